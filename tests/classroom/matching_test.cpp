#include "common/grader/classroom/downloads/matching.hpp"

#include "common/grader/classroom/downloads/layouts.hpp"
#include "tests/support/files.hpp"

namespace rasterlab {
namespace {

std::vector<Entrant> matched(const std::vector<std::string>& entries) {
    const Scratch folder;
    const std::string people =
        "ID,Name\n20260001,张三\n20260002,张三丰\n20260003,\"Doe, Jane\"\n20260004,Li "
        "Wu\n20260005,Li Wu\n";
    Download download;
    for (const std::string& entry : entries) {
        download.entrants.push_back({entry, read_plain_name(entry).name});
    }
    match_roster(download, read_roster(write_files(folder, {{"r.csv", people}}), {}, ""),
                 {"shader"});
    return download.entrants;
}

TEST(Matching, AnIdOrAWholeNameIsEnough) {
    const std::map<std::string, size_t> rows = {
        {"20260001.zip", 0},       {"张三丰的作业.zip", 1},    {"20260002张三丰第二次作业.zip", 1},
        {"jane_doe_final.zip", 2}, {"20260003_Shader.zip", 2}, {"20260005_li_wu.zip", 4}};
    for (const auto& [entry, row] : rows) {
        const Entrant entrant = matched({entry})[0];
        EXPECT_EQ(entrant.roster_row, row) << entry;
        EXPECT_TRUE(entrant.doubt_of_owner.empty()) << entry;
    }
}

TEST(Matching, WhatIsDoubtfulIsLeftWithItsReason) {
    const std::map<std::string, std::string> reasons = {
        {"20260001_张三丰.zip", "the name is another"},
        {"20269999_张三.zip", "20269999 is not"},
        {"Li Wu.zip", "several people"},
        {"jane.zip", "matches nobody"}};
    for (const auto& [entry, reason] : reasons) {
        const Entrant entrant = matched({entry})[0];
        EXPECT_FALSE(entrant.roster_row) << entry;
        EXPECT_SAYS(entrant.doubt_of_owner.en, reason) << entry;
    }
}

TEST(Matching, TheAbsentAreAddedAndTwoEntriesOfOnePersonBothGetTheirRow) {
    const std::vector<Entrant> entrants = matched({"张三.zip", "20260001.zip"});
    ASSERT_EQ(entrants.size(), 6U);
    EXPECT_EQ(entrants[0].roster_row, 0U);
    EXPECT_EQ(entrants[1].roster_row, 0U);
    EXPECT_EQ(entrants[2].name, "张三丰");
    EXPECT_EQ(entrants[2].attempts, 0U);
}

TEST(Matching, EveryEntrantGetsALabelAndASafeFolderOfTheirOwn) {
    std::vector<Entrant> entrants = {
        {"a", "Li Wu", "4"}, {"b", "Li Wu", "5"}, {"c", "../x"}, {"d", "../X"}};
    name_entrants(entrants);
    std::string names;
    for (const Entrant& entrant : entrants) {
        names += entrant.label + " in " + entrant.folder + "; ";
    }
    EXPECT_EQ(names,
              "../x in ___x; ../X #2 in ___X__2; Li Wu (4) in Li_Wu__4_; Li Wu (5) in Li_Wu__5_; ");
}

}  // namespace
}  // namespace rasterlab
