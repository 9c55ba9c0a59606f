#pragma once

#include "assignment2/judge/placement.hpp"
#include "assignment2/judge/probes.hpp"
#include "assignment2/judge/work.hpp"
#include "common/grader/driver/driver.hpp"

namespace rasterlab::assignment2 {

using namespace driver;

/// In the course's layout, calling the fill means running `main`.
RunMain main_of(const Caller& call);

/// Has a program draw sheets. Its own projection gives the depths, so that any way of settling
/// their sign stands. It has no say in x and y, so that a mistake there is charged only once.
struct CoursePainter {
    Caller call;
    OwnSetup setup;
    /// Its last two rows are used.
    Eigen::Matrix4f depth_rows;
    /// What the program does to a picture on the way out, which is undone.
    Placement flip = Placement::right;
    Rgb background = {};
    bool swaps_red_and_blue = false;

    Drawn operator()(const Sheet& sheet) const;

    /// Learns those three from `ProbeSet::landmark`.
    void calibrate(const Probes& landmark);

    Drawn draw_scene(const SceneRequest& request) const;
    Eigen::Matrix4f world_to_clip() const;
};

/// The program's own projection, or if that gives no depths, one for each way that z may point.
std::vector<Eigen::Matrix4f> depth_rows_for(const OwnSetup& setup);

/// One for each of `depth_rows_for`. None if the setup has no picture.
std::vector<Work> works_of(const Caller& call, const OwnSetup& setup, std::uint32_t seed);

/// One for each different picture that `main` shows in its window or writes to a file. None if it
/// cannot be made to show our triangles.
std::vector<Work> works_in_course(const Caller& call, bool may_assume_size, std::uint32_t seed);

}  // namespace rasterlab::assignment2
