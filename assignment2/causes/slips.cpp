#include "assignment2/causes/slips.hpp"
#include <algorithm>
#include <functional>
#include <set>
#include "common/grader/source/statements.hpp"

namespace rasterlab::assignment2 {
namespace {

/// One file, and the slip that is being gathered from it.
struct Reader {
    const Source& source;
    int file;
    Slip& slip;

    void replace(const Spelled& token, const std::string& text, bool is_marked = true) const {
        const repair::Span span{file, token.begin, token.end};
        slip.fix.push_back({span, text});
        if (is_marked) {
            slip.marks.push_back(span);
        }
    }

    /// The token is a value's first, which may be a minus sign.
    void negate(const Spelled& token, bool is_marked = true) const {
        replace(token, token.text == "-" ? "" : "-" + std::string(token.text), is_marked);
    }

    /// The calls to the inside test, and its declarations, that have at least so many arguments.
    std::vector<Mention> inside_tests(size_t fewest) const {
        std::vector<Mention> tests = mentions_of(source, "insideTriangle");
        std::erase_if(tests, [&](const Mention& one) { return one.arguments.size() < fewest; });
        return tests;
    }
};

/// An inside test with this many takes its point as an x and a y, which come first.
constexpr size_t kXYAndTriangle = 3;

Slip gather(const Sources& sources, const std::function<void(const Reader&)>& read) {
    Slip slip;
    for (size_t file = 0; file < sources.size(); ++file) {
        read({*sources[file], static_cast<int>(file), slip});
    }
    return slip;
}

}  // namespace

Slip int_parameters(const Sources& sources) {
    return gather(sources, [](const Reader& reader) {
        for (const Mention& test : reader.inside_tests(kXYAndTriangle)) {
            for (const TokenRange coordinate : {test.arguments[0], test.arguments[1]}) {
                const std::optional<Spelled> type = parameter_type(reader.source, coordinate);
                if (type && type->text == "int") {
                    reader.replace(*type, "float");
                }
            }
        }
    });
}

Slip half_pixel_missing(const Sources& sources) {
    return gather(sources, [](const Reader& reader) {
        for (const Mention& test : reader.inside_tests(kXYAndTriangle)) {
            const std::vector<Loop> loops = loops_around(reader.source, test);
            for (const TokenRange coordinate : {test.arguments[0], test.arguments[1]}) {
                const std::optional<Spelled> name = lone_token(reader.source, coordinate);
                if (name && has(loops, name->text, &Loop::counter)) {
                    reader.replace(*name, std::string(name->text) + " + 0.5f");
                }
            }
        }
    });
}

Slip loops_stop_short(const Sources& sources) {
    return gather(sources, [](const Reader& reader) {
        std::set<size_t> replaced;
        for (const Mention& test : reader.inside_tests(1)) {
            std::vector<Loop> loops = loops_around(reader.source, test);
            // Any further loops are over a pixel's samples.
            loops.resize(std::min<size_t>(loops.size(), 2));
            for (const Loop& loop : loops) {
                for (const Spelled& less : loop.strict_limits) {
                    if (replaced.insert(less.begin).second) {
                        reader.replace(less, "<=");
                    }
                }
            }
        }
    });
}

Slip depth_sign(const Sources& sources) {
    // The course's `draw` scales z, as in `vert.z() = vert.z() * f1`.
    Slip in_viewport = gather(sources, [](const Reader& reader) {
        for (const Spelled& value : scalings_of(reader.source, "z")) {
            reader.negate(value);
        }
    });
    if (!in_viewport.marks.empty()) {
        return in_viewport;
    }
    return gather(sources, [](const Reader& reader) {
        for (const ElementPartner& depth : partners_of_elements(reader.source, names_depths)) {
            reader.negate(depth.first_token, depth.is_compared);
        }
    });
}

}  // namespace rasterlab::assignment2
