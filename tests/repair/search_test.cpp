#include "common/grader/repair/search.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "common/grader/causes/patch.hpp"
#include "common/grader/repair/printing.hpp"
#include "common/grader/repair/slips.hpp"
#include "common/support/strings.hpp"
#include "tests/support/programs.hpp"

namespace rasterlab::repair {
namespace {

std::vector<Edit> edits_of(Parsed& parsed) {
    Seen seen{{parsed.program}, parsed.routine.value(), {}};
    parsed.run(&seen.sights);
    return general_edits(seen);
}

std::string text_with(Parsed& parsed, const std::vector<const Edit*>& edits) {
    const Applied applied(edits, parsed.machine);
    return patched_bytes(parsed.source.code.text, 0,
                         replacements_for(parsed.program, parsed.machine, edits));
}

/// The function as the search would have it, to give these numbers for (3, 5).
std::string repaired(const std::string& text, const std::vector<double>& due) {
    Parsed parsed(text);
    const auto distance = [&](const std::vector<Run>& runs) {
        std::vector<double> numbers = numbers_of(runs[0]);
        numbers.resize(due.size(), NAN);
        double wrong = 0;
        for (size_t i = 0; i < due.size(); ++i) {
            wrong += std::abs(numbers[i] - due[i]) < 1e-6 ? 0 : 1;
        }
        return wrong;
    };
    const Goal goal{parsed.routine.value(),
                    {{Value(3), Value(5)}},
                    distance,
                    [](const Run&) { return 0; },
                    [] { return true; }};
    const std::vector<Edit> edits = edits_of(parsed);
    return text_with(parsed, search(parsed.machine, goal, edits));
}

TEST(Search, UndoesEachSlipAndKeepsTheRestAsItWasTyped) {
    EXPECT_EQ(repaired("auto f(float a, float b) { return Vector3f(a+b/7, -a /* left */, b); }",
                       {8 / 7.0, 3, 5}),
              "auto f(float a, float b) { return Vector3f((a + b) / 7, a /* left */, b); }");
    EXPECT_EQ(repaired("float f(float a, float b) {\n    float c = a * b;\n}", {15}),
              "float f(float a, float b) {\n    float c = a * b;\n    return c;\n}");
}

TEST(Search, ChangesNothingWhenNoRepairIsInReach) {
    const std::string text = "float f(float a, float b) { return a + b; }";
    EXPECT_EQ(repaired(text, {1234.567}), text);
}

TEST(Edits, ThePrintedTextOfAnyOneOrTwoDoesWhatTheTreeDid) {
    Parsed parsed(R"(auto f(float a, float b) {
        float c = -a / 2 * b - tan(a * b) + 1 / 2, d = a - b / -c + 4;
        Matrix3f m, n = Matrix3f::Identity();
        m << a, -b, 0, c - -d, 1, (float)2 / d, 0, a * -c, 7;
        n(0, 1) = b - a;
        return m * n.transpose() * Vector3f(a, b, c);
    })");
    const std::vector<Edit> edits = edits_of(parsed);
    std::set<std::string> kinds;
    for (size_t i = 0; i < 3 * edits.size(); ++i) {
        std::vector<const Edit*> chosen = {&edits[i % edits.size()]};
        kinds.insert(chosen[0]->kind.id());
        if (i >= edits.size()) {
            chosen.push_back(&edits[(i + 1 + i / edits.size() * 2) % edits.size()]);
        }
        const std::string text = text_with(parsed, chosen);
        Parsed printed(text);
        ASSERT_TRUE(printed.routine) << text;
        const Applied applied(chosen, parsed.machine);
        const std::vector<double> by_tree = numbers_of(parsed.run());
        const std::vector<double> by_text = numbers_of(printed.run());
        ASSERT_EQ(by_tree.size(), by_text.size()) << text;
        for (size_t at = 0; at < by_tree.size(); ++at) {
            EXPECT_FALSE(std::abs(by_tree[at] - by_text[at]) > 1e-9 * std::abs(by_tree[at]))
                << text;
        }
        EXPECT_FALSE(contains(text, "--") || contains(text, "++")) << text;
    }
    EXPECT_GE(kinds.size(), 12);
}

}  // namespace
}  // namespace rasterlab::repair
