#pragma once

#include <functional>
#include <map>

#include "common/grader/pipeline/callables.hpp"
#include "common/judging/result.hpp"

namespace rasterlab {

/// The one that a command is for, unless it is told otherwise.
constexpr int kDefaultAssignment = 1;

/// How far one picture is from what is due: all of it, and the pixel that a finding names.
struct Miss {
    double total = 0;
    double at_witness = 0;
    /// What it took to measure, where a small picture is 1.
    int cost = 1;
};

/// The verdict on code that was changed to look for a cause.
struct Trial {
    /// Only its findings and checks are read.
    Evidence evidence;
    /// As in `Measured`, for all the functions.
    std::map<std::string, std::string> symptoms = {};
    /// The ids of the notes that tell of a flaw.
    Strings remarks = {};
    /// Measures just what showed that finding, through another runner. Nothing if it cannot.
    std::function<std::optional<Miss>(const Runner&, const std::string& finding)> gauge = {};
};

/// All that common/ knows of an assignment.
struct Assignment {
    int number;
    /// From the project's root. docs/new-assignment.md lists what is looked for in it.
    fs::path folder;
    Text title;
    /// One plain English word, by which hosted graders know it.
    std::string topic;
    /// Words, in lower case, by which its column in a gradebook may be known.
    Strings keywords;

    /// The handout's file that students edit, in lower case.
    std::string answer_file;
    /// The files that define any of these are the answer.
    Strings functions;
    /// Failing those, the files that define any of these are.
    Strings other_functions = {};
    /// Names that only the programs of other assignments use.
    Strings foreign_names = {};
    /// Headers that stand in for any that a submission lacks, by the name that it includes.
    std::map<std::string, fs::path> supplied_headers = {};
    /// What its autograde/kit includes from other folders.
    KitSources more_kit_sources = {};
    /// A change to a file in these folders may change a grade.
    std::vector<fs::path> data_folders = {};

    std::vector<RubricItem> items;
    Strings finding_ids;
    /// Words for each part of those ids, before the dot and after it.
    std::map<std::string, Text> finding_words = {};
    /// The checklist of a student at work.
    std::vector<Step> steps = {};
    /// The notes that a rubric may charge for.
    Strings chargeable_notes = {};
    /// Its own rubric keys, each with its choices. One of "false" and "true" is a switch; of any
    /// others, a rubric lists those that it accepts.
    std::map<std::string, Strings> conventions = {};

    /// What instructor/variants.yaml may ask and say about a course's choice of those.
    std::function<std::map<std::string, Text>(const Conventions&)> convention_words = {};

    /// What to ask the compiler for, given the files to compile.
    std::function<BuildPlan(const Submission&, const Sources& units)> plan;
    /// Which of the compiled functions to grade.
    std::function<Callables(const Submission&, Toolchain&, const BuildPlan&, const Library&)>
        find_functions = find_by_name;
    /// Calls them and judges their answers. The status and the files are not its to fill in.
    std::function<Evidence(const Runner&, std::uint32_t seed)> examine;
    /// Takes the place of `examine` in a search that makes guesses. `before` is what that gave.
    std::function<Trial(const Runner&, const Evidence& before, std::uint32_t seed)> try_guesses =
        {};
    /// Loads what `examine` keeps for every submission, before a class's workers each would.
    std::function<void()> preload = [] {};

    fs::path default_rubric() const { return data_path(folder / "autograde/rubric.yaml"); }
    /// What the toolchain precompiles for it.
    KitSources kit_sources() const {
        KitSources sources = more_kit_sources;
        sources.push_back(data_path(folder / "autograde/kit"));
        return sources;
    }
};

}  // namespace rasterlab
