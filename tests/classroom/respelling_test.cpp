#include "common/grader/classroom/marking/respelling.hpp"

#include <gtest/gtest.h>

#include <set>

namespace rasterlab {
namespace {

TEST(Respelling, WhatASpreadsheetMakesOfACellIsTheSameCellAndNoOther) {
    const std::vector<std::vector<std::string>> cells = {
        {"2026-03-09", "2026/3/9", "3/9/2026", "09.03.2026", "9/3/26", "9 March", "9-Mar", "Mar 9",
         "3/9", "3月9日", "9.3."},
        {"2026-03-10"},
        {"2026-03-09 10:05:30", "3/9/2026 10:05 AM"},
        {"1.50", "1,5"},
        {"true", "TRUE"},
        {"seen again"}};
    std::set<std::string> all;
    for (const std::vector<std::string>& spellings : cells) {
        EXPECT_TRUE(all.insert(one_spelling(spellings[0])).second) << spellings[0];
        for (const std::string& spelling : spellings) {
            EXPECT_EQ(one_spelling(spelling), one_spelling(spellings[0])) << spelling;
        }
    }
}

}  // namespace
}  // namespace rasterlab
