#include "common/grader/intake/choose.hpp"

#include "common/support/strings.hpp"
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
    const Choice choice = choose_sources(submission, {1, {"f", "g"}, {"shade"}});
    std::vector<std::string> names;
    names.reserve(choice.sources.size());
    for (const Source* source : choice.sources) {
        names.push_back(source->name);
    }
    return (choice.is_ambiguous ? "? " : "") + join(names, " ") +
           (choice.is_guess ? " (guess)" : "") + (choice.is_another_assignment ? " (other)" : "");
}

TEST(Choose, TakesAssignmentOneFromAWholeCourse) {
    EXPECT_EQ(
        chosen_from(
            {{"作业1/main.cpp", kAnswer}, {"作业2/main.cpp", kOther}, {"hw10/main.cpp", kOther}}),
        "作业1/main.cpp");
}

TEST(Choose, ReadsNumbersWhereThePathsPart) {
    for (const auto& [ours, theirs] : std::vector<std::pair<std::string, std::string>>{
             {"ch1", "ch2"},
             {"Course01", "Course03"},
             {"Assignment1/Assignment0", "Assignment2"},
             {"hw1/Assignment1", "hw1/Assignment2"},
             {"7-张三/01_mvp", "7-张三/02_depth"},
             {"02_mine/pa1", "01_course/pa2"}}) {
        EXPECT_EQ(chosen_from({{ours + "/main.cpp", kAnswer}, {theirs + "/main.cpp", kOther}}),
                  ours + "/main.cpp");
    }
}

TEST(Choose, KnowsALaterAssignmentByItsCode) {
    const std::string later = kOther + "int main() { shade(); }";
    EXPECT_EQ(chosen_from({{"wire/main.cpp", kAnswer}, {"solid/main.cpp", later}}),
              "wire/main.cpp");
    EXPECT_EQ(chosen_from({{"main.cpp", later}}), "main.cpp (other)");
    EXPECT_EQ(chosen_from({{"hw2/main.cpp", kAnswer}}), "hw2/main.cpp (other)");
}

TEST(Choose, AFileWithoutAMainBelongsToTheProgramsThatUseIt) {
    FileSet files = {{"matrix.cpp", kAnswer}, {"main.cpp", "int main() { shade(f(1)); }"}};
    EXPECT_EQ(chosen_from(files), "matrix.cpp (other)");
    files["wire.cpp"] = "int main() { f(1); }";
    EXPECT_EQ(chosen_from(files), "matrix.cpp");
}

TEST(Choose, AdmitsAGuessAndTakesNoVersionForAnAssignment) {
    EXPECT_EQ(chosen_from({{"demo-01/main.cpp", kAnswer}, {"demo-02/main.cpp", kOther}}),
              "demo-01/main.cpp (guess)");
    EXPECT_EQ(chosen_from({{"given/main.cpp", kStarter}, {"Lecture4/main.cpp", kAnswer}}),
              "given/main.cpp (guess)");
    EXPECT_EQ(chosen_from({{"v1/main.cpp", kAnswer}, {"v2/main.cpp", kOther}}),
              "? v1/main.cpp v2/main.cpp");
}

TEST(Choose, AHeaderComesFromTheSameTreeUnlessItsPathIsExact) {
    const auto headers_of = [](const std::string& include, const std::string& header) {
        const Scratch folder;
        write_files(folder, {{"hw1/main.cpp", "#include \"" + include + "\"\n" + kAnswer},
                             {"tracer/main.cpp", ""},
                             {header, ""}});
        Submission submission(list_submission(folder.path()), kDefaultNameEncoding);
        return submission.closure(submission.sources_with({"f"})).size() - 1;
    };
    EXPECT_EQ(headers_of("a.hpp", "hw1/include/a.hpp"), 1);
    EXPECT_EQ(headers_of("a.hpp", "shared/3rd/a.hpp"), 1);
    EXPECT_EQ(headers_of("a.hpp", "hw5/a.hpp"), 0);
    EXPECT_EQ(headers_of("a.hpp", "ch5/include/a.hpp"), 0);
    EXPECT_EQ(headers_of("a.hpp", "tracer/a.hpp"), 0);
    EXPECT_EQ(headers_of("../hw5/a.hpp", "hw5/a.hpp"), 1);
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
              "main.cpp (guess)");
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

TEST(Choose, TakesALooseSpellingOnlyIfNoFileHasTheExactOne) {
    EXPECT_EQ(chosen_from({{"a.cpp", "int F(int x) { return x; }"}}), "a.cpp");
    EXPECT_EQ(chosen_from({{"a.cpp", kAnswer}, {"lib/b.hpp", "int G(int x) { return x; }"}}),
              "a.cpp");
}

TEST(Choose, ListsRivalsThatNothingDecidesBetween) {
    EXPECT_EQ(chosen_from({{"a/main.cpp", kAnswer}, {"b/main.cpp", kOther}}),
              "? a/main.cpp b/main.cpp");
}

}  // namespace
}  // namespace rasterlab
