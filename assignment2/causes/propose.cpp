#include "assignment2/causes/propose.hpp"

#include <algorithm>

#include "assignment1/causes/propose.hpp"
#include "assignment2/judge/fault.hpp"

namespace rasterlab::assignment2 {
namespace {

using repair::Measured;
using repair::Proposal;
using repair::ProposedCause;

// They say what is wrong and why, and never what to write.
// clang-format off
constexpr Message kCauseMessages[] = {
    {"int_parameters", "The inside test takes its point as whole numbers, so any fraction of a pixel is dropped on the way in.",
     "三角形内判断的参数是整数，传入时不足一个像素的小数部分会被截掉。"},
    {"half_pixel_missing", "The point that is tested is the pixel's corner, and not its centre.", "拿去判断的点是像素的角点，而不是像素的中心。"},
    {"loops_stop_short", "The loop stops before the last row or column that the triangle reaches.", "循环在三角形覆盖到的最后一行或最后一列之前就停止了。"},
    {"depth_reversed", "Depth is taken the wrong way round, so the test keeps the farther value. Its sign can be settled here.", "深度的方向弄反了，所以测试保留的是较远的那个值。可以在这里确定它的符号。"},
    {"depth_leans_on_projection", "The depth test works only because of the projection's mistake. Once that is put right, z points the other way.",
     "深度测试能得到正确结果，全靠投影里的那处错误。把它改正之后，z 的方向就反过来了。"},
};
// clang-format on

constexpr const char* kCorners = "coverage.corner_sampling";
constexpr const char* kBox = "coverage.box_too_small";
constexpr const char* kFarWins = "depth.far_wins";

/// How many repairs have failed on it. Negative if it is not sought.
int failures_of(const Measured& function, const std::string& finding) {
    return function.is_sought && function.findings.contains(finding) ? function.findings.at(finding)
                                                                     : -1;
}

void add(Proposal& proposal, const std::string& id, const Slip& slip, const std::string& function,
         const std::vector<std::string>& explains,
         const std::vector<std::string>& together_with = {}) {
    if (!slip.marks.empty()) {
        proposal.causes.push_back({id, function, format_message(kCauseMessages, id, {}), slip.marks,
                                   explains, together_with, slip.fix});
        proposal.fix.insert(proposal.fix.end(), slip.fix.begin(), slip.fix.end());
    }
}

/// Only the slips that this scene shows. The others cost nothing here.
Proposal propose_for_projection(const Sources& sources, const Measured& projection) {
    const auto is_open = [&](const std::string& id) {
        return failures_of(projection, id) == 0 || failures_of(projection, id) == 1;
    };
    if (std::ranges::none_of(projection.findings,
                             [&](const auto& one) { return is_open(one.first); })) {
        return {};
    }
    Proposal whole = assignment1::propose(sources, {projection}, {});
    Proposal shown;
    for (ProposedCause& cause : whole.causes) {
        std::erase_if(cause.explains, std::not_fn(is_open));
        if (!cause.explains.empty() || !cause.together_with.empty()) {
            shown.causes.push_back(cause);
            shown.fix.insert(shown.fix.end(), cause.fix.begin(), cause.fix.end());
        }
    }
    const auto overlaps_another = [&](const repair::Replacement& one) {
        return std::ranges::count_if(shown.fix, [&](const repair::Replacement& other) {
                   return one.span.file == other.span.file && one.span.begin <= other.span.end &&
                          other.span.begin <= one.span.end;
               }) > 1;
    };
    return shown.causes.size() == whole.causes.size() ||
                   std::ranges::any_of(shown.fix, overlaps_another)
               ? whole
               : shown;
}

}  // namespace

Proposal propose(const Sources& sources, const std::vector<Measured>& functions,
                 const Conventions& /*conventions*/) {
    const Measured& projection = functions.at(0);
    const Measured& fill = functions.at(1);
    Proposal of_projection = propose_for_projection(sources, projection);
    Proposal proposal;
    if (const int failures = failures_of(fill, kCorners); failures == 0 || failures == 1) {
        // A call that adds no half pixel may be in code that never runs, so the parameters come
        // first.
        const Slip parameters = int_parameters(sources);
        const Slip half = half_pixel_missing(sources);
        const bool has_both = !parameters.marks.empty() && !half.marks.empty();
        if (failures == 0 || has_both) {
            add(proposal, "int_parameters", parameters, kFillFunction, {kCorners});
            add(proposal, "half_pixel_missing", has_both && failures == 0 ? Slip() : half,
                kFillFunction, {kCorners});
        }
    }
    if (failures_of(fill, kBox) == 0) {
        add(proposal, "loops_stop_short", loops_stop_short(sources), kFillFunction, {kBox});
    }
    // Putting the planes right turns depth round, unless the framework settles its sign.
    const bool turns_depth =
        std::ranges::any_of(of_projection.causes,
                            [](const auto& one) { return one.id == "planes_positive"; }) &&
        std::ranges::none_of(sources, [](const Source* one) {
            return has_phrase(*one, {"Frame", "&"});
        });
    const bool has_retried =
        std::ranges::any_of(projection.findings, [](const auto& one) { return one.second > 0; });
    if (turns_depth != has_retried && !of_projection.causes.empty() &&
        !fill.findings.contains(kFarWins)) {
        add(proposal, "depth_leans_on_projection", depth_sign(sources), kProjectionFunction, {},
            {of_projection.causes[0].id});
    } else if (turns_depth && fill.findings.contains(kFarWins)) {
        of_projection.causes[0].explains.emplace_back(kFarWins);
    } else if (failures_of(fill, kFarWins) == 0) {
        add(proposal, "depth_reversed", depth_sign(sources), kFillFunction, {kFarWins});
    }
    // The last cause is blamed if the whole breaks something.
    proposal.causes.insert(proposal.causes.end(), of_projection.causes.begin(),
                           of_projection.causes.end());
    proposal.fix.insert(proposal.fix.end(), of_projection.fix.begin(), of_projection.fix.end());
    return proposal;
}

std::span<const Message> cause_messages() {
    return kCauseMessages;
}

}  // namespace rasterlab::assignment2
