// An author's slip is the grader's error, and never a student's zero.
#include "common/grader/pipeline/verdicts.hpp"

#include "tests/support/files.hpp"
#include "tests/support/results.hpp"

namespace rasterlab {
namespace {

std::string fault_after(const std::function<void(Evidence&)>& slip) {
    Assignment assignment = small_assignment();
    assignment.finding_ids = {"light.wrong"};
    Evidence evidence = failing({"light"});
    slip(evidence);
    try {
        require_consistent(assignment, evidence);
    } catch (const GraderError& error) {
        return error.what();
    }
    return "none";
}

TEST(Contract, EvidenceMustUseTheAssignmentsOwnNames) {
    EXPECT_EQ(fault_after([](Evidence&) {}), "none");
    EXPECT_SAYS(fault_after([](Evidence& e) { e.checks[1].item = "shaddow"; }), "shaddow");
    EXPECT_SAYS(fault_after([](Evidence& e) { e.checks.pop_back(); }),
                "\"gloss\" is an item with no check");
    EXPECT_SAYS(fault_after([](Evidence& e) { e.findings[0].id = "light.wrnog"; }), "finding_ids");
    EXPECT_SAYS(fault_after([](Evidence& e) { e.checks[1].lost_to = {"other"}; }),
                "\"other\" fails a check");
    EXPECT_SAYS(fault_after([](Evidence& e) { e.checks[0].lost_to = {}; }), "fails no check");
}

TEST(Contract, OnlyAFunctionThatWasFoundCanBeCalled) {
    const Kit kit{{}, {}, {}, Descriptor(-1)};
    const Runner runner({}, {"shade"}, kit);
    EXPECT_TRUE(runner.function("shade").mode.empty());
    EXPECT_THROW(runner.function("shaed"), GraderError);
    EXPECT_THROW(runner.call(runner.function("shade"), {}), GraderError);
}

TEST(Contract, OnlyABonusThatIsNotWrittenIsNoDoubt) {
    const Scratch folder;
    write_files(folder, {{"a.cpp", "int written(int, int) { return 0; }"}});
    const Submission submission(list_submission(folder.path()), kDefaultNameEncoding);
    const Library library{"", {}, {}, {&submission.source(submission.files()[0])}, 1};
    Toolchain toolchain({});
    const auto doubts = [&](const Wanted& wanted) {
        return find_by_name(submission, toolchain, {{}, {wanted}}, library).notes.size();
    };
    EXPECT_EQ(doubts({"absent", "Forms", true}), 0U);
    EXPECT_EQ(doubts({"written", "Forms", true}), 1U);
    EXPECT_EQ(doubts({"absent", "Forms", false}), 1U);
}

TEST(FindByName, ABonusThatIsLeftOutHasNoModeAndNoDoubt) {
    Toolchain toolchain({});
    const BuildPlan plan{{}, {{"blend", "BlendForms", true}}};
    const Callables callables =
        find_by_name(Submission({}, kDefaultNameEncoding), toolchain, plan, {});
    EXPECT_TRUE(callables.functions.at("blend").mode.empty());
    EXPECT_TRUE(callables.notes.empty());
}

}  // namespace
}  // namespace rasterlab
