#include "assignment3/judge/pictures/scene.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rasterlab::assignment3 {
namespace {

constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;

/// The tangent points upwards, so u runs up each model and v round it.
Fragment point_of(Model model, float u, float v) {
    // Some samplers read past the map at its very edge.
    const Vec place(std::lerp(0.002F, 0.998F, u), std::lerp(0.002F, 0.998F, v), 0);
    const Vec up(0, 1, 0);
    const Vec outward(std::sin(kFullTurn * v), 0, -std::cos(kFullTurn * v));
    if (model == Model::floor) {
        return {{2.5F - 5 * v, 0, 2.5F - 5 * u}, kClay, up, place};
    }
    const float climb = (u - 0.5F) * (model == Model::torus ? kFullTurn : kFullTurn / 2);
    const Vec normal = plus(scaled(outward, std::cos(climb)), up, std::sin(climb));
    if (model == Model::torus) {
        return {plus(scaled(outward, 2.3F), normal, 1.1F), kClay, normal, place};
    }
    return {scaled(normal, 3.3F), plus(grey(0.5F), normal, 0.35F), normal, place};
}

/// Turns the two coordinates about the third.
Vec rotated(Vec vector, int first, int second, float degrees) {
    const float angle = degrees / 360 * kFullTurn;
    const float a = vector[first];
    const float b = vector[second];
    vector[first] = a * std::cos(angle) - b * std::sin(angle);
    vector[second] = a * std::sin(angle) + b * std::cos(angle);
    return vector;
}

}  // namespace

Vec on_screen(const Vec& point, int side) {
    const float scale = kZoom / -point[2];
    return {side * (1 + scale * point[0]) / 2, side * (1 + scale * point[1]) / 2, 0};
}

std::vector<Face> faces_of(Model model, float turn_degrees, float tip_degrees) {
    // The ball is coarse, so that interpolation has something to do.
    const auto [steps_u, steps_v] =
        std::array<std::pair<int, int>, 3>{{{24, 48}, {6, 10}, {1, 1}}}[static_cast<size_t>(model)];
    const auto posed = [&](const Vec& vector) {
        return rotated(rotated(vector, 2, 0, turn_degrees), 1, 2, tip_degrees);
    };
    const auto corner = [&, columns = steps_u, rows = steps_v](int column, int row) {
        Fragment point =
            point_of(model, static_cast<float>(column) / columns, static_cast<float>(row) / rows);
        point.position = plus(posed(point.position), kSceneCentre);
        point.normal = posed(point.normal);
        return point;
    };
    std::vector<Face> faces;
    for (int i = 0; i < steps_u * steps_v; ++i) {
        const int column = i % steps_u;
        const int row = i / steps_u;
        faces.push_back(
            {corner(column, row), corner(column + 1, row), corner(column + 1, row + 1)});
        faces.push_back(
            {corner(column, row), corner(column + 1, row + 1), corner(column, row + 1)});
    }
    // The ball's poles leave triangles with no area.
    std::erase_if(faces, [](const Face& face) {
        return length(cross(minus(face[1].position, face[0].position),
                            minus(face[2].position, face[0].position))) < 1e-4F;
    });
    return faces;
}

Map colour_map() {
    return make_map(64, 128, [](int column, int row) {
        const bool is_light = (column / 8 + row / 8) % 2 == 0;
        return is_light ? Vec(245, 240, 225)
                        : Vec(30.0F + 3 * column, 70, 220.0F - 3 * std::abs(row - 64));
    });
}

Map height_map() {
    return make_map(96, 192, [](int column, int row) {
        const float x = (column % 12 - 5.5F) / 4.6F;
        const float y = (row % 12 - 5.5F) / 4.6F;
        return grey(std::round(64 * std::max(0.0F, 1 - x * x - y * y)));
    });
}

Map tiny_map() {
    const std::array<Vec, 5> colours = {
        {{235, 70, 60}, {250, 210, 70}, {30, 40, 70}, {60, 170, 230}, {240, 240, 235}}};
    return make_map(8, 4, [&](int column, int row) { return colours[(column + 2 * row) % 5]; });
}

}  // namespace rasterlab::assignment3
