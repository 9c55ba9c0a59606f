#pragma once

#include "assignment2/judge/fill.hpp"
#include "assignment2/judge/work.hpp"
#include "common/judging/result.hpp"

/// All that decides the score. The grader and the student's check both go through here.
namespace rasterlab::assignment2 {

struct Assessment {
    /// Its findings, checks, notes and what was printed.
    Evidence evidence;
    /// One for each finding.
    Faults faults;
    /// Of the required fill and of the bonus, which in the course's layout are the same.
    FillVerdict fill;
    Coverage bonus_coverage;
    matrices::Answer projection;
    /// Those of the notes that are on what the task does not ask for.
    std::vector<Note> remarks;
};

struct Judged {
    Work work;
    Assessment assessment;
};

std::vector<RubricItem> rubric_items();

std::vector<Step> steps();

Strings finding_ids();
std::map<std::string, Text> finding_words();

Assessment assess(const Work& work, std::uint32_t seed);

}  // namespace rasterlab::assignment2
