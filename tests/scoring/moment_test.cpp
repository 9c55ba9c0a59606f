#include "common/grader/scoring/moment.hpp"

#include <gtest/gtest.h>

#include <random>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// Every reading, each with its offset in minutes.
std::string read_as(const std::string& text) {
    std::vector<std::string> readings;
    for (const Moment& moment : readings_of(text)) {
        readings.push_back(moment_text(moment));
        if (moment.utc_offset) {
            readings.back() += " at " + std::to_string(moment.utc_offset->count());
        }
    }
    return join(readings, " or ");
}

TEST(Moment, WhatPlatformsAndSpreadsheetsWriteIsRead) {
    for (const char* text :
         {"2026-03-15 21:05", "2026-03-15T21:05:00.123456", "2026-03-15-21-05-00",
          "2026/3/15 9:05:00 PM", "2026.3.15 21:05", "3/15/2026 21:05", "3/15/26 9:05\u202fPM",
          "15/03/2026 21:05", "15.03.2026 21:05", "15.03.26 21:05", "15-Mar-26 21:05",
          "15-Mar-2026 21:05", "Sunday, 15 March 2026, 9:05 PM", "Sun, Mar. 15, 2026 9:05 pm",
          "Mar 15, 2026 at 9:05pm", "Sonntag, 15. März 2026, 21:05", "2026年03月15日 星期日 21:05",
          "2026年3月15日 下午9:05", "２０２６年３月１５日２１：０５"}) {
        EXPECT_EQ(read_as(text), "2026-03-15 21:05") << text;
    }
    EXPECT_EQ(read_as("05.03.2026"), "2026-03-05");
    EXPECT_EQ(read_as("3/3/2026"), "2026-03-03");
    EXPECT_EQ(read_as("Mar 2, 2026 at 12am"), "2026-03-02 00:00");
    EXPECT_EQ(read_as("2026-03-01 24:00"), "2026-03-02 00:00");
}

TEST(Moment, AnOffsetIsNeverTakenForATime) {
    EXPECT_EQ(read_as("2026-03-01 -05:00"), "2026-03-01 at -300");
    EXPECT_EQ(read_as("2026-03-01 -00:30"), "2026-03-01 at -30");
    EXPECT_EQ(read_as("2026-03-01 +08"), "2026-03-01 at 480");
    EXPECT_EQ(read_as("2026-03-01T10:00:00.000000-0800"), "2026-03-01 10:00 at -480");
    EXPECT_EQ(read_as("2026-03-01 10:00 UTC+8"), "2026-03-01 10:00 at 480");
    EXPECT_EQ(read_as("2026-03-01 10:00:00.123456789 Z"), "2026-03-01 10:00 at 0");
    EXPECT_EQ(read_as("2026-03-01 10:00 UTC"), "2026-03-01 10:00 at 0");
}

TEST(Moment, AnAmbiguousDateHasBothReadingsAndNoValue) {
    EXPECT_EQ(read_as("3/5/2026 8:00"), "2026-03-05 08:00 or 2026-05-03 08:00");
    EXPECT_FALSE(parse_moment("3/5/2026 8:00"));
    EXPECT_FALSE(parse_moment("25/03/26"));
}

TEST(Moment, WhatIsNoDateHasNoReading) {
    for (const char* text : {"", "-", "46082", "2 Mar 26", "30 February 2026", "2026-13-01", "3/15",
                             "2026-03-02 13:00 pm", "2026-03-02 25:00", "2026-03-02 10:61",
                             "2026-03-01 10:00 +99:00", "2026-03-01 10:00 EST", "2026-03-01 soon",
                             "mardi 3 mars 2026, 10:00", "2026-03-0110:00"}) {
        EXPECT_EQ(read_as(text), "") << text;
    }
}

TEST(Moment, AnyMinuteReadsBackAsItIsWritten) {
    using namespace std::chrono;
    std::mt19937 dice(5);
    for (int i = 0; i < 500; ++i) {
        const Moment moment{sys_days(2020y / January / 1) + minutes(dice() % 10'000'000), {}};
        ASSERT_EQ(parse_moment(moment_text(moment)), moment) << moment_text(moment);
    }
}

}  // namespace
}  // namespace rasterlab
