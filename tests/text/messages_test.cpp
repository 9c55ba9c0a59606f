#include "assignment1/judge/messages.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include <span>
#include "assignment2/causes/messages.hpp"
#include "assignment2/judge/messages.hpp"
#include "assignment3/causes/messages.hpp"
#include "assignment3/judge/messages.hpp"
#include "common/grader/classroom/messages.hpp"
#include "common/grader/repair/slip_messages.hpp"
#include "common/judging/matrices/messages.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

std::set<char> arguments_in(std::string_view text) {
    std::set<char> numbers;
    for (size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
        numbers.insert(text.at(at + 1));
    }
    return numbers;
}

bool is_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; });
}

TEST(Catalogue, NoMessageLacksALanguageOrAnArgument) {
    const std::vector<std::span<const Message>> catalogues = {kCommonMessages,
                                                              kStaffMessages,
                                                              matrices::kMatrixMessages,
                                                              assignment1::kMessages,
                                                              repair::kSlipMessages,
                                                              assignment2::kMessages,
                                                              assignment2::kCauseMessages,
                                                              assignment3::kMessages,
                                                              assignment3::kCauseMessages};
    for (const std::span<const Message> messages : catalogues) {
        std::set<std::string_view> keys;
        for (const Message& entry : messages) {
            const struct { std::string_view key, en, zh; } message{entry.id, entry.en, entry.zh};
            SCOPED_TRACE(message.key);
            const bool has_words = message.en.find_first_of("aeiouAEIOU") != std::string::npos;
            EXPECT_TRUE(keys.insert(message.key).second);
            EXPECT_FALSE(message.en.empty() || message.zh.empty());
            EXPECT_TRUE(is_ascii(message.en));
            EXPECT_TRUE(is_utf8(message.zh) && !(has_words && is_ascii(message.zh)));
            EXPECT_EQ(arguments_in(message.en), arguments_in(message.zh));
        }
    }
}

TEST(Catalogue, ArgumentsStayText) {
    EXPECT_EQ(say("labelled", {std::string("{1}"), std::string("{}")}).en, "{1}: {}");
}

TEST(Printable, SpellsOutControlsAndMendsBadBytes) {
    EXPECT_EQ(printable("\x1b[2J张三\n"), "\\x1b[2J张三\\x0a");
    EXPECT_TRUE(is_utf8(printable("\xd5\xc5\xc8\xfd")));
    EXPECT_FALSE(contains(printable("\xc2\x9b"), "\xc2\x9b")) << "this one also starts an escape";
    EXPECT_EQ(shortened("张三", 5), "张");
}

TEST(ParseNumber, TakesOnlyAWholeFiniteNumber) {
    EXPECT_EQ(parse_number("-2.5e1"), -25);
    for (const char* text : {"", "abc", "20abc", "nan", "inf", "1e999", "1,5"}) {
        EXPECT_FALSE(parse_number(text)) << text;
    }
}

}  // namespace
}  // namespace rasterlab
