#include "common/grader/driver/driver.hpp"

#include <cstring>

namespace rasterlab::driver {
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
wire::Report send(const RunMain& run, const wire::Order& order,
                  const std::vector<SceneTriangle>& triangles, bool is_scored, RunEnd& end) {
    const size_t pixels = size_t{1} * order.window.width * order.window.height;
    Call sent{std::vector<float>(wire::kFloatsOf<wire::Order>),
              wire::kFloatsOf<wire::Report> + 4 * pixels,
              order.width == 0 || order.width > kSheetSide, is_scored};
    std::memcpy(sent.arguments.data(), &order, sizeof order);
    for (const SceneTriangle& triangle : triangles) {
        for (const auto& numbers :
             {triangle.corners[0], triangle.corners[1], triangle.corners[2], triangle.colour}) {
            append(sent.arguments, numbers);
        }
    }
    end = run(sent);
    wire::Report report{};
    if (!end.results.empty()) {
        std::memcpy(&report, end.results[0].data(), sizeof report);
    }
    return report;
}

}  // namespace

OwnSetup observe_setup(const RunMain& run, Way way) {
    OwnSetup setup{way};
    const wire::Report report =
        send(run, order_for(way, kSheetSide, kSheetSide), {}, true, setup.end);
    const auto [least, most] = std::minmax(report.width, report.height);
    if (way.keeps_size ? least < kSheetSide || most > kLargestSide
                       : least != kSheetSide || most != kSheetSide) {
        return setup;
    }
    setup.width = report.width;
    setup.height = report.height;
    // A rasterizer may take them in either order, but no one makes a tall window.
    const auto [shorter, longer] = std::minmax(report.own_sides[0], report.own_sides[1]);
    const float asked_aspect = shorter > 0 ? 1.0F * longer / shorter : 1;
    setup.own_aspect = way.keeps_size ? 1.0F * report.width / report.height : asked_aspect;
    const auto& [model, view, projection] = report.own_matrices;
    setup.own = {Eigen::Matrix4f(model.data()), Eigen::Matrix4f(view.data()),
                 Eigen::Matrix4f(projection.data())};
    const auto [x, y, z] = report.own_first_corner;
    setup.own_first_corner = {x, y, z, 1};
    return setup;
}

Drawn draw_through_main(const RunMain& run, Way way, const Scene& scene) {
    wire::Order order = order_for(way, scene.width, scene.height);
    order.window = scene.window;
    order.has_matrices = true;
    order.matrices = {to_wire(scene.transforms.model), to_wire(scene.transforms.view),
                      to_wire(scene.transforms.projection)};
    order.is_second_frame = scene.earlier.has_value();
    order.earlier = to_wire(scene.earlier.value_or(scene.transforms.projection));
    order.wants_depths = scene.wants_depths;
    order.triangles = static_cast<int>(scene.triangles.size());
    Drawn drawn;
    const wire::Report report = send(run, order, scene.triangles, scene.is_scored, drawn.end);
    if (report.width == scene.width && report.height == scene.height) {
        drawn.picture = picture_of(scene.window.width, scene.window.height,
                                   &drawn.end.results[0][wire::kFloatsOf<wire::Report>]);
    }
    drawn.end.results.clear();
    return drawn;
}

}  // namespace rasterlab::driver
