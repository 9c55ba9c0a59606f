#include "common/grader/compile/staging.hpp"

#include "common/support/strings.hpp"
#include "tests/support/files.hpp"

namespace rasterlab {
namespace {

/// What the compiler would be given, by file name, if `answer` were wanted from a.cpp.
FileSet staged_files(const FileSet& files, const Staging& staging) {
    const Scratch home;
    const Scratch folder;
    write_files(home, files);
    const Submission submission(list_submission(home.path()), kDefaultNameEncoding);
    const BuildPlan plan{{&submission.source(submission.files().at(0))}, {{"answer", "Forms"}}};
    FileSet texts;
    for (const fs::path& file : stage(submission, plan, staging, folder.path()).files) {
        texts[file.filename()] = read_file(file);
    }
    return texts;
}

constexpr const char* kCode =
    "int unused() {\n return 1;\n}\nint used() { return 2; }\nint answer() { return used(); }";

TEST(Staging, UntouchedTextIsTheStudentsOwn) {
    EXPECT_EQ(trimmed(staged_files({{"a.cpp", kCode}}, {}).at(staged_name(0))), kCode);
}

TEST(Staging, TrimmingKeepsEveryLinesNumber) {
    const auto lines = split(staged_files({{"a.cpp", kCode}}, {true}).at(staged_name(0)), '\n');
    EXPECT_EQ(trimmed(lines.at(0) + lines.at(1) + lines.at(2)), "");
    EXPECT_EQ(lines.at(3), "int used() { return 2; }");
    EXPECT_SAYS(lines.at(4), "answer() { return used(); }");
}

TEST(Staging, IncludesAreRespelledForThisMachine) {
    const FileSet texts =
        staged_files({{"a.cpp",
                       "#include \"..\\Inc\\Mine.H\"\n#include <eigen3/eigen/dense>\n#include "
                       "<opencv2/highgui.hpp>\n#include <Windows.h>\n"},
                      {"mine.h", "int mine;"}},
                     {});
    EXPECT_EQ(trimmed(texts.at(staged_name(0))),
              "#include \"student-1.cpp\"\n#include <Eigen/Dense>\n#include <opencv.hpp>\n#include "
              "\"outside-0.hpp\"");
    EXPECT_EQ(trimmed(texts.at(staged_name(1))), "int mine;");
    EXPECT_SAYS(texts.at("outside-0.hpp"), "#if __has_include(<windows.h>)");
}

TEST(Staging, CallsComeAfterTheLastLineAndTellAClassFromANamespace) {
    const FileSet texts =
        staged_files({{"a.cpp", "struct Kind {};\nnamespace room {} // ends in \\"}},
                     {false, {{0, ""}, {0, "room"}, {0, "Kind"}}});
    EXPECT_TRUE(texts.at(staged_name(0)).ends_with("\\\n\n#include \"probes-0.hpp\"\n"));
    const auto calls = split(texts.at("probes-0.hpp"), '\n');
    EXPECT_SAYS(calls.at(0), "Forms, answer)");
    EXPECT_SAYS(calls.at(1), "Forms, ::room::answer)");
    EXPECT_SAYS(calls.at(2), "instance<::Kind>");
}

TEST(Staging, AnExpressionIsReroutedOnlyWhereThereAreProbes) {
    const Scratch home;
    write_files(home, {{"a.cpp", "int answer() { return twice(1 + 2); }"}});
    const Submission submission(list_submission(home.path()), kDefaultNameEncoding);
    const Source& source = submission.source(submission.files().at(0));
    BuildPlan plan{{&source}, {{"answer", "Forms"}}};
    plan.rerouted = {{&source, {8, 11}, "noted"}};
    const auto text_for = [&](const Staging& staging) {
        const Scratch folder;
        stage(submission, plan, staging, folder.path());
        return read_file(folder.path() / staged_name(0));
    };
    EXPECT_SAYS(text_for({false, {{0, ""}}}), "twice(rasterlab_probe::noted(1 + 2));");
    EXPECT_SAYS(text_for({}), "twice(1 + 2);");
}

}  // namespace
}  // namespace rasterlab
