#include "common/support/wrapping.hpp"

#include <gtest/gtest.h>

#include <random>

#include "common/support/strings.hpp"
#include "common/support/terminal.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

Strings wrapped_to(size_t width, const std::string& text, bool breaks_words) {
    return wrap_lines(
        text, [&](const std::string& line, size_t) { return columns_of(line) <= width; },
        breaks_words);
}

TEST(Wrapping, EnglishBreaksAtSpacesAndChineseAnywhereButBeforePunctuation) {
    EXPECT_EQ(wrapped_to(9, "the near plane", false), (Strings{"the near", "plane"}));
    EXPECT_EQ(wrapped_to(8, "图像颠倒，请检查", false), (Strings{"图像颠", "倒，请检", "查"}));
}

TEST(Wrapping, AShortFormulaStaysWhole) {
    EXPECT_EQ(wrapped_to(10, "at (1, 2, 3) is z = -1", false),
              (Strings{"at", "(1, 2, 3)", "is z = -1"}));
}

TEST(Wrapping, ALongWordIsBrokenOnlyOnRequest) {
    EXPECT_EQ(wrapped_to(4, "a rotation", false), (Strings{"a", "rotation"}));
    EXPECT_EQ(wrapped_to(4, "rotation", true), (Strings{"rota", "tion"}));
}

TEST(Wrapping, EveryLineFitsAndNoLetterIsLost) {
    const Strings pieces = {" ",  " ",  "a",  "plane", "get_projection_matrix",
                            "视", "锥", "，", "（",    "）"};
    const auto without_spaces = [](const std::string& text) { return join(split(text, ' '), ""); };
    std::mt19937 dice(25);
    for (int round = 0; round < 300; ++round) {
        std::string text;
        for (size_t count = dice() % 40; count > 0; --count) {
            text += pieces[dice() % pieces.size()];
        }
        const size_t width = 2 + dice() % 30;
        const Strings lines = wrapped_to(width, text, true);
        for (const std::string& line : lines) {
            ASSERT_TRUE(is_utf8(line) && columns_of(trimmed(line)) <= width)
                << text << " at " << width;
        }
        ASSERT_EQ(without_spaces(join(lines, "")), without_spaces(text));
    }
}

}  // namespace
}  // namespace rasterlab
