#include "common/grader/classroom/downloads/layouts.hpp"
#include "common/grader/classroom/downloads/matching.hpp"
#include "tests/support/files.hpp"

namespace rasterlab {
namespace {

/// For each person in turn: + has work, 0 is absent, ? is absent with a doubt.
std::string shares_of(const std::string& entry, bool has_teams = false) {
    const Scratch folder;
    const fs::path file = write_files(
        folder,
        {{"r.csv",
          "学号,姓名,小组\n20260001,张三,1\n20260002,李四,1\n20260003,王五,1\n20260004,赵六,2\n"}});
    Roster roster = read_roster(file, {}, "");
    if (has_teams) {
        read_teams(file, {}, roster);
    }
    Download download;
    download.entrants.push_back({entry, read_plain_name(entry).name});
    match_roster(download, roster);
    std::string shares(4, ' ');
    for (const Entrant& entrant : download.entrants) {
        if (entrant.roster_row) {
            shares[*entrant.roster_row] = entrant.attempts > 0               ? '+'
                                          : entrant.doubt_of_absence.empty() ? '0'
                                                                             : '?';
        }
    }
    return shares;
}

TEST(Groups, AnEntryNamedAfterTheGroupOrAllOfItIsEachMembers) {
    for (const char* entry : {"第1组.zip", "Group 1_作业1.zip", "第1组_张三.zip",
                              "张三_李四_王五.zip", "20260001_20260002_20260003.zip"}) {
        EXPECT_EQ(shares_of(entry), "+++0") << entry;
    }
}

TEST(Groups, SomeMembersStandForAllOnlyInATeam) {
    EXPECT_EQ(shares_of("张三.zip"), "+??0");
    EXPECT_EQ(shares_of("张三.zip", true), "+++0");
    EXPECT_EQ(shares_of("张三_李四.zip", true), "+++0");
    EXPECT_EQ(shares_of("张三_赵六.zip", true), "0000");
}

}  // namespace
}  // namespace rasterlab
