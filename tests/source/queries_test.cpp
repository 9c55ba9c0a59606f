#include <gtest/gtest.h>

#include "common/grader/source/directives.hpp"
#include "common/grader/source/mentions.hpp"

namespace rasterlab {
namespace {

Strings texts_of(const std::vector<Spelled>& tokens) {
    Strings texts;
    for (const Spelled& token : tokens) {
        texts.emplace_back(token.text);
    }
    return texts;
}

TEST(Mentions, KnowWhatStandsAroundAWord) {
    const Source source = scan_source(
        "a.cpp", "r->SetView(f(a, b), -2); ns::set_view; set_view.begin(); // set_view()");
    const std::vector<Mention> found = mentions_of(source, "set_view");
    ASSERT_EQ(found.size(), 3U);
    EXPECT_TRUE(found[0].is_member && found[1].is_qualified && !found[2].is_member);
    EXPECT_EQ(found[2].member, "begin");
    ASSERT_EQ(found[0].arguments.size(), 2U);
    EXPECT_EQ(text_of(source, found[0].arguments[0]).text, "f(a, b)");
    EXPECT_EQ(sign_of_number(source, found[0].arguments[0]), std::nullopt);
    EXPECT_EQ(sign_of_number(source, found[0].arguments[1]), -1);
}

TEST(Directives, NumbersAndRenumberingsAreFoundInThemToo) {
    const Source source = scan_source("a.cpp", "#define W 700\n#line 5\nint h = 2;\n");
    EXPECT_EQ(texts_of(numbers_in(source)), (Strings{"2", "700", "5"}));
    EXPECT_EQ(texts_of(renumbering_tokens(source)), (Strings{"line", "5"}));
}

}  // namespace
}  // namespace rasterlab
