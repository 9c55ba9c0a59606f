#include "common/intake/choose.hpp"

#include "common/text/strings.hpp"
#include "tests/support/files.hpp"

namespace rasterlab {
namespace {

const std::string kStarter = "int f(int x) { return 0; }";
const std::string kAnswer = "int f(int x) { return x; }";
const std::string kOther = "int f(int x) { return -x; }";

/// The names of the chosen files, after a question mark if they are rivals.
std::string chosen_from(const FileSet& files) {
    const Scratch folder;
    write_files(folder, files);
    Submission submission(list_submission(folder.path()), kDefaultNameEncoding);
    const Choice choice = choose_sources(submission, {"f", "g"}, 1);
    std::vector<std::string> names;
    names.reserve(choice.sources.size());
    for (const Source* source : choice.sources) {
        names.push_back(source->name);
    }
    return (choice.is_ambiguous ? "? " : "") + join(names, " ");
}

TEST(Choose, TakesAssignmentOneFromAWholeCourse) {
    EXPECT_EQ(
        chosen_from(
            {{"作业1/main.cpp", kAnswer}, {"作业2/main.cpp", kOther}, {"hw10/main.cpp", kOther}}),
        "作业1/main.cpp");
}

TEST(Choose, NeverBorrowsFromALaterAssignment) {
    EXPECT_EQ(chosen_from({{"hw1/main.cpp", kStarter}, {"hw2/main.cpp", kAnswer}}), "hw1/main.cpp");
}

TEST(Choose, PassesOverStartersBackupsCopiesAndLitter) {
    EXPECT_EQ(chosen_from({{"Assignment1/main.cpp", kStarter}, {"mine.cpp", kAnswer}}), "mine.cpp");
    EXPECT_EQ(chosen_from({{"main.cpp", kAnswer}, {"main - 副本.cpp", kOther}}), "main.cpp");
    EXPECT_EQ(chosen_from({{"main.cpp", kAnswer}, {"sent/main.cpp", "// sent\n" + kAnswer}}),
              "main.cpp");
    EXPECT_EQ(chosen_from({{"main.cpp", kAnswer},
                           {"__MACOSX/._main.cpp", kOther},
                           {"build/CMakeFiles/id.cpp", kOther}}),
              "main.cpp");
}

TEST(Choose, PrefersALooseFileToOneInAnArchiveBesideIt) {
    EXPECT_EQ(chosen_from({{"main.cpp", kAnswer},
                           {"code.zip", pack({{"main.cpp", kOther}}, ArchiveFormat::zip)}}),
              "main.cpp");
}

TEST(Choose, FollowsTheStudentsOwnBuildFile) {
    EXPECT_EQ(chosen_from({{"a.cpp", kAnswer},
                           {"b.cpp", kOther},
                           {"CMakeLists.txt", "# a.cpp\nadd_executable(R b.cpp)"}}),
              "b.cpp");
}

TEST(Choose, JoinsFunctionsFromSeveralFiles) {
    EXPECT_EQ(chosen_from({{"f.hpp", kAnswer}, {"g.cpp", "int g(int x) { return x; }"}}),
              "f.hpp g.cpp");
}

TEST(Choose, ListsRivalsThatNothingDecidesBetween) {
    EXPECT_EQ(chosen_from({{"a/main.cpp", kAnswer}, {"b/main.cpp", kOther}}),
              "? a/main.cpp b/main.cpp");
}

}  // namespace
}  // namespace rasterlab
