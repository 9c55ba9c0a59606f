#include "common/judging/progress.hpp"

#include <gtest/gtest.h>

#include "common/judging/text_report.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// A finding "f.x" is about the function f, and costs the item f. "f.blocks" costs the item g too.
Result result_with(const Strings& ids, const std::set<std::string>& waived = {}) {
    Evidence evidence;
    evidence.checks = {{"f", {}}, {"g", {}}, {"b", {}}};
    for (const std::string& id : ids) {
        const std::string function = id.substr(0, 1);
        Finding& finding =
            evidence.findings.emplace_back(Finding{id, {}, "seen " + id, {}, {}, function});
        finding.place = {"a.cpp", 3, 7};
        finding.is_to_do = id.ends_with("empty");
        for (Check& check : evidence.checks) {
            if (check.item == function || (check.item == "g" && id == "f.blocks")) {
                check.lost_to.push_back(id);
            }
        }
    }
    Weights weights;
    weights.points = {{"f", 1}, {"g", 1}, {"b", 1}};
    weights.waived = waived;
    Result result = score_items({}, {{"f", {}}, {"g", {}}, {"b", {}, true}}, weights, "", evidence);
    for (const std::string name : {"f", "g", "b"}) {
        result.steps.push_back({name, "Step " + name, "Write " + name, {name}});
    }
    return result;
}

std::string current_in(const Result& result) {
    const std::vector<StepProgress> progress = progress_of(result);
    return current_step(progress) != nullptr ? current_step(progress)->step.function : "";
}

Strings fixed(const Strings& before, const Strings& after) {
    Strings names;
    for (const Text& one : fixed_since(memory_of(result_with(before)), result_with(after))) {
        names.push_back(one.en);
    }
    return names;
}

TEST(Progress, RequiredWorkComesBeforeTheBonus) {
    EXPECT_EQ(current_in(result_with({"b.wrong", "g.empty"})), "g");
    EXPECT_EQ(current_in(result_with({"b.wrong", "m.of_no_step"})), "m");
    EXPECT_EQ(current_in(result_with({"b.wrong", "f.x"}, {"f.x"})), "b");
    EXPECT_EQ(current_in(result_with({})), "");
}

TEST(Progress, AStepThatCouldNotBeJudgedIsNotDone) {
    EXPECT_EQ(progress_of(result_with({"f.blocks"}))[1].state, StepState::waiting);
    EXPECT_EQ(progress_of(result_with({"f.x"}))[1].state, StepState::done);
}

TEST(Progress, WhatIsGoneIsFixedUnlessSomethingNewMayHideIt) {
    EXPECT_EQ(fixed({"f.empty", "g.x", "g.y"}, {"g.y"}), (Strings{"Step f", "g: x"}));
    EXPECT_EQ(fixed({"f.x"}, {"g.x"}), Strings{"f: x"});
    EXPECT_EQ(fixed({"f.x"}, {"f.crashed"}), Strings());
    EXPECT_EQ(fixed({"f.x"}, {"f.empty"}), Strings());
    EXPECT_EQ(fixed({"f.blocks", "g.x"}, {"f.blocks"}), Strings());
    EXPECT_TRUE(fixed_since("format 2\nf.x f wrong\n", result_with({})).empty());
}

TEST(NextStep, OneMistakeIsInFullAndEachHasItsLineForAnEditor) {
    const std::string text = next_step_text(result_with({"f.empty", "g.x", "g.y", "b.x"}), "",
                                            {Language::en, {}, "my folder"});
    for (const char* part :
         {"\nmy folder/a.cpp:3:7: note: to do: Step f [f.empty]\n      Write f\n",
          "\nmy folder/a.cpp:3:7: error: g: x [g.x]\n      measured  seen g.x\n",
          "\nmy folder/a.cpp:3:7: error: g: y [g.y]\nmy folder/a.cpp:3:7: warning: b: x [b.x]\n"}) {
        EXPECT_TRUE(contains(text, part)) << part << " is not in\n" << text;
    }
}

TEST(NextStep, ALongLineOfCodeIsCutAndKeepsItsMark) {
    for (size_t width = 30; width < 130; ++width) {
        TextPage page{{Language::en, {width}}};
        page.add_quotation({7, {"    " + std::string(60, 'a') + "角", "b", std::string(40, 'c')}});
        const Strings lines = split(page.text, '\n');
        ASSERT_LE(columns_of(lines[0]), width) << page.text;
        ASSERT_EQ(columns_of(lines[0].substr(0, lines[0].find('b'))), lines[1].find('^'))
            << page.text;
    }
}

}  // namespace
}  // namespace rasterlab
