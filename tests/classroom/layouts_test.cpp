#include "common/grader/classroom/downloads/layouts.hpp"

#include "tests/support/files.hpp"

namespace rasterlab {
namespace {

/// "name|id|file|attempt", and then "|late" if it is.
std::string parts_of(const std::optional<EntryName>& entry) {
    return !entry ? "nothing"
                  : entry->name + "|" + entry->id + "|" + entry->file + "|" + entry->attempt +
                        (entry->is_late ? "|late" : "");
}

TEST(Layouts, EachPlatformsNamesGiveTheStudentAndTheirOwnFileName) {
    EXPECT_EQ(parts_of(read_canvas_name("doejane_31_900_my_main.cpp")), "doejane|31|my_main.cpp|");
    EXPECT_EQ(parts_of(read_canvas_name("doejane_LATE_31_900_a.zip")), "doejane|31|a.zip||late");
    EXPECT_EQ(parts_of(read_moodle_name("Jane Doe_77_assignsubmission_file_/")), "Jane Doe|77||");
    EXPECT_EQ(parts_of(read_blackboard_name("HW_jdoe_attempt_2026-03-01-10-00-00_a.cpp")),
              "HW_jdoe||a.cpp|2026-03-01-10-00-00");
    EXPECT_EQ(parts_of(read_gradescope_name("submission_12/")), "submission_12|||");
}

TEST(Layouts, AStudentsOwnNamingIsTakenForNoPlatforms) {
    for (const NameReader read :
         {read_canvas_name, read_moodle_name, read_blackboard_name, read_gradescope_name}) {
        for (const char* entry :
             {"Jane_2026_01_final.zip", "20260001_张三.zip", "submission_final/"}) {
            EXPECT_EQ(parts_of(read(entry)), "nothing") << entry;
        }
    }
}

TEST(Layouts, APlainNameLosesTheAssignmentsNameWhicheverItIs) {
    for (const char* entry :
         {"张三_hw1.zip", "张三-Assignment 02.tar.gz", "张三作业一/", "张三_作业二.zip"}) {
        EXPECT_EQ(read_plain_name(entry).name, "张三") << entry;
    }
    EXPECT_EQ(read_plain_name("Joshua Shaw1.zip").name, "Joshua Shaw1");
}

TEST(Layouts, APatternNamesItsParts) {
    EXPECT_EQ(parts_of(pattern_reader("{id}_{name}_v{attempt}")("A12_Li_Wu_v3.zip")),
              "Li_Wu|A12|A12_Li_Wu_v3.zip|3");
    EXPECT_EQ(parts_of(pattern_reader("{id}{name}")("2026张三/")), "张三|2026||");
    EXPECT_EQ(parts_of(pattern_reader("({id})")("12/")), "nothing");
    EXPECT_SAYS(complaint_of([] { pattern_reader("hw*"); }), "{name}");
}

}  // namespace
}  // namespace rasterlab
