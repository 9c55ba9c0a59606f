#include "assignment2/autograde/program.hpp"

#include <cstring>

#include "assignment2/judge/fault.hpp"

namespace rasterlab::assignment2 {
namespace {

/// A larger picture is not taken for one.
constexpr int kLargestSide = 2100;

wire::Matrix to_wire(const Eigen::Matrix4f& matrix) {
    wire::Matrix numbers;
    std::copy_n(matrix.data(), numbers.size(), numbers.begin());
    return numbers;
}

wire::Order order_for(Way way, int width, int height) {
    wire::Order order;
    // Its padding too, since calls are remembered by their bytes.
    std::memset(&order, 0, sizeof order);
    order.has_file_argument = way.has_file_argument;
    order.picture = way.picture;
    order.width = way.keeps_size ? 0 : width;
    order.height = way.keeps_size ? 0 : height;
    return order;
}

/// The report is all zeros unless `main` came to its picture or its end.
wire::Report send(const Caller& call, const wire::Order& order,
                  const std::vector<SceneTriangle>& triangles, bool is_scored, RunEnd& end) {
    const size_t pixels = size_t{1} * order.window.width * order.window.height;
    Call sent{std::vector<float>(wire::kFloatsOf<wire::Order>),
              wire::kFloatsOf<wire::Report> + 4 * pixels,
              order.width == 0 || order.width > kSheetSide, is_scored};
    std::memcpy(sent.arguments.data(), &order, sizeof order);
    for (const SceneTriangle& triangle : triangles) {
        for (const auto& numbers :
             {triangle.corners[0], triangle.corners[1], triangle.corners[2], triangle.colour}) {
            sent.arguments.insert(sent.arguments.end(), numbers.begin(), numbers.end());
        }
    }
    end = call(kFillFunction, {sent}).value_or(RunEnd());
    wire::Report report{};
    if (!end.results.empty()) {
        std::memcpy(&report, end.results[0].data(), sizeof report);
    }
    return report;
}

}  // namespace

Survey survey_program(const Caller& call, Way way) {
    Survey survey{way};
    const wire::Report report =
        send(call, order_for(way, kSheetSide, kSheetSide), {}, true, survey.end);
    const auto [least, most] = std::minmax(report.width, report.height);
    if (way.keeps_size ? least < kSheetSide || most > kLargestSide
                       : least != kSheetSide || most != kSheetSide) {
        return survey;
    }
    survey.width = report.width;
    survey.height = report.height;
    // A rasterizer may take them in either order, but no one makes a tall window.
    const auto [shorter, longer] = std::minmax(report.own_sides[0], report.own_sides[1]);
    survey.own_aspect = way.keeps_size ? 1.0F * report.width / report.height
                        : shorter > 0  ? 1.0F * longer / shorter
                                       : 1;
    const auto& [model, view, projection] = report.own_matrices;
    survey.own = {Eigen::Matrix4f(model.data()), Eigen::Matrix4f(view.data()),
                  Eigen::Matrix4f(projection.data())};
    const auto [x, y, z] = report.own_first_corner;
    survey.own_first_corner = {x, y, z, 1};
    return survey;
}

Drawn take_shot(const Caller& call, Way way, const Shot& shot) {
    wire::Order order = order_for(way, shot.width, shot.height);
    order.window = shot.window;
    order.has_matrices = true;
    order.matrices = {to_wire(shot.transforms.model), to_wire(shot.transforms.view),
                      to_wire(shot.transforms.projection)};
    order.is_second_frame = shot.earlier.has_value();
    order.earlier = to_wire(shot.earlier.value_or(shot.transforms.projection));
    order.wants_depths = shot.wants_depths;
    order.triangles = static_cast<int>(shot.triangles.size());
    Drawn drawn;
    const wire::Report report = send(call, order, shot.triangles, shot.is_scored, drawn.end);
    if (report.width == shot.width && report.height == shot.height) {
        drawn.picture = picture_of(shot.window.width, shot.window.height,
                                   &drawn.end.results[0][wire::kFloatsOf<wire::Report>]);
    }
    drawn.end.results.clear();
    return drawn;
}

}  // namespace rasterlab::assignment2
