#include "common/judging/plain_words.hpp"

#include <algorithm>
#include <csignal>

#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

struct Complaint {
    /// A part of the assertion.
    const char* sign;
    CommonMessage what;
    CommonMessage hint;
};

constexpr Complaint kComplaints[] = {
    {"Too many coefficients", "eigen.too_many", "eigen.too_many.hint"},
    {"Too many rows", "eigen.too_many", "eigen.too_many.hint"},
    {"Too few coefficients", "eigen.too_few", "eigen.too_few.hint"},
    {"row < rows()", "eigen.entry", "eigen.entry.hint"},
    {"index < size()", "eigen.entry", "eigen.entry.hint"},
    {"aliasing detected", "eigen.aliasing", "eigen.aliasing.hint"},
    {"i<xpr.rows()", "eigen.block", "eigen.block.hint"},
    {"<= xpr.rows()", "eigen.block", "eigen.block.hint"},
    {"list_size == ", "eigen.braces", "eigen.braces.hint"},
    {"list.size() == ", "eigen.braces", "eigen.braces.hint"},
    {"invalid matrix product", "eigen.sizes", "eigen.sizes.hint"},
    {"Invalid sizes when resizing", "eigen.sizes", "eigen.sizes.hint"},
    {"does not actually allow to resize", "eigen.sizes", "eigen.sizes.hint"},
    {"hs.rows() == ", "eigen.sizes", "eigen.sizes.hint"},
    {"dst.rows() == ", "eigen.sizes", "eigen.sizes.hint"},
};

/// The sentence that an assertion has after its condition. Empty if it has none.
std::string sentence_in(const std::string& condition) {
    const Strings pieces = split(condition, '"');
    return pieces.size() > 2 ? printable(pieces[1]) : "";
}

/// Empty unless it is an error that beginners find hard to read.
Text meaning_of(const std::string& error) {
    const auto says = [&](std::initializer_list<const char*> signs) {
        return std::ranges::any_of(signs, [&](const char* sign) { return contains(error, sign); });
    };
    if (says({"DIFFERENT_SIZES", "INVALID_MATRIX_PRODUCT", "INVALID_VECTOR_VECTOR_PRODUCT"})) {
        return say("eigen.sizes.compiling");
    }
    if (says({"YOU_MIXED_DIFFERENT_NUMERIC_TYPES"})) {
        return say("eigen.types.compiling");
    }
    if (says({"ONLY_FOR_VECTORS_OF_A_SPECIFIC_SIZE"})) {
        return say("eigen.length.compiling");
    }
    if (says({"BRACKET_OPERATOR_IS_ONLY_FOR_VECTORS"})) {
        return say("eigen.brackets.compiling");
    }
    if (says({"or ';' before"})) {
        return say("compile.semicolon");
    }
    if (says({"expected ';' before", "expected ';' after expression"})) {
        return say("compile.comma");
    }
    if (says({"from 'void' to non-scalar type 'Eigen::"})) {
        return say("eigen.in_place.compiling");
    }
    // GCC may spell these characters as escapes, which few would recognise.
    return says({"\\U0000ff", "；", "，", "（", "）"}) ? say("compile.full_width") : Text();
}

}  // namespace

Crash crash_by_assertion(const std::string& condition) {
    const std::string sentence = sentence_in(condition);
    const Complaint* known = std::ranges::find_if(
        kComplaints, [&](const Complaint& one) { return contains(condition, one.sign); });
    if (known == std::end(kComplaints)) {
        const std::string words = sentence.empty() ? printable(condition) : sentence;
        return {say("run.aborted") + say("run.last_words", {"\"" + words + "\""})};
    }
    return {say(known->what) + (sentence.empty() ? Text() : say("eigen.own_words", {sentence})),
            say(known->hint)};
}

Crash crash_by_signal(int number) {
    switch (number) {
        case SIGABRT:
            return {say("run.aborted")};
        case SIGFPE:
            return {say("run.divided"), say("run.divided.hint")};
        case SIGILL:
#ifdef SIGTRAP
        case SIGTRAP:
#endif
            return {say("run.no_return"), say("run.no_return.hint")};
        case SIGSEGV:
#ifdef SIGBUS
        case SIGBUS:
#endif
            return {say("run.bad_memory")};
        default:
            return {say("run.signal", {number})};
    }
}

std::string without_asides(std::string message) {
    for (const auto& [opening, closing] :
         {std::pair(" {aka ", '}'), {" [with ", ']'}, {" [-f", ']'}, {" [-W", ']'}}) {
        for (size_t at = 0; (at = message.find(opening, at)) != std::string::npos;) {
            message.erase(at, std::min(message.find(closing, at), message.size()) - at + 1);
        }
    }
    // Clang spells out a static assertion's whole condition, before its message.
    if (const size_t at = message.find(" due to requirement '"); at != std::string::npos) {
        message.erase(at, message.rfind('\'') + 1 - at);
    }
    // A Chinese font draws GCC's curly quotes as wide as a character.
    for (const std::string_view quote : {"‘", "’"}) {
        for (size_t at = 0; (at = message.find(quote, at)) != std::string::npos;) {
            message.replace(at, quote.size(), "'");
        }
    }
    return abridged(message, 240);
}

Text compile_error_text(const std::string& error) {
    const Text meaning = meaning_of(error);
    return meaning.empty() ? say("compile.failed")
                           : say("sentences", {say("compile.failed"), meaning});
}

}  // namespace rasterlab
