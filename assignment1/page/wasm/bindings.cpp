// The functions that web/worker.ts calls.
#include <emscripten/bind.h>

#include "assignment1/page/requests.hpp"

namespace rasterlab::assignment1 {
namespace {

std::string check(const std::string& source, bool searches, const std::string& language) {
    return json_text(reports_on(read_answer(source), searches, language_named(language)));
}

std::string draw(const std::string& source, const std::string& view, const std::string& language) {
    return json_text(pictures_of(read_answer(source), Json::parse(view), language_named(language)));
}

std::string decode(const std::string& bytes) {
    return json_text(source_text(bytes));
}

EMSCRIPTEN_BINDINGS(page) {
    emscripten::function("check", &check);
    emscripten::function("draw", &draw);
    emscripten::function("decode", &decode);
}

}  // namespace
}  // namespace rasterlab::assignment1
