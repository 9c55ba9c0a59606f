#include "common/grader/causes/patch.hpp"

#include <gtest/gtest.h>

#include "common/grader/causes/bench.hpp"
#include "common/grader/repair/quoting.hpp"

namespace rasterlab {
namespace {

/// Replaces the "b" of the file's text.
std::string with_b_as(const std::string& bytes, const std::string& text) {
    const size_t at = source_text(bytes).find('b');
    return patched_bytes(bytes, 0, {{{0, at, at + 1}, text}});
}

TEST(PatchedBytes, KeepTheEncodingTheMarkAndTheLineEnds) {
    using namespace std::string_literals;
    EXPECT_EQ(with_b_as("a\r\n\r\nb\r\nc", "x\ny"), "a\r\n\r\nx\r\ny\r\nc");
    EXPECT_EQ(with_b_as("a\rb", "x\ny"), "a\rx\ry");
    EXPECT_EQ(with_b_as("\xEF\xBB\xBF// 近\nb", "x"), "\xEF\xBB\xBF// 近\nx");
    EXPECT_EQ(with_b_as("// \xBD\xFC\xC6\xBD\r\nb;", "x"), "// \xBD\xFC\xC6\xBD\r\nx;");
    EXPECT_EQ(with_b_as("// caf\xE9\nb;", "x"), "// caf\xE9\nx;");
    EXPECT_EQ(with_b_as("\xFF\xFE;\0b\0"s, "xy"), "\xFF\xFE;\0x\0y\0"s);
}

TEST(SwitchedText, NestsTheGuessesThatShareAPlace) {
    const auto around = [](size_t begin, size_t end, const char* before, const char* after) {
        return repair::Guess{.wraps = {{{0, begin, end}, before, after}}};
    };
    const std::vector guesses = {around(0, 1, "(", ")"), around(1, 3, "<", ">"),
                                 around(0, 3, "[", "]"), around(0, 1, "{", "}")};
    EXPECT_EQ(patched_bytes("abc", 0, switched_text(guesses)), "[({a})<bc>]");
}

TEST(QuotedLines, AreTheFirstThreeMarkedAndSafeToShow) {
    const Source source = scan_source("a.cpp", "\ta; // \x1b[2J\nb +\nc;\nd;\n");
    const std::vector<QuotedLine> lines =
        quote_lines(source, {{0, 12, 17}, {0, 1, 2}, {0, 16, 17}, {0, 19, 20}});
    ASSERT_EQ(lines.size(), 3);
    EXPECT_EQ(lines[0].pieces, (std::vector<std::string>{"    ", "a", "; // \\x1b[2J"}));
    EXPECT_EQ(lines[1].pieces, (std::vector<std::string>{"", "b +", ""}));
    EXPECT_EQ(lines[2].number, 3);
}

}  // namespace
}  // namespace rasterlab
