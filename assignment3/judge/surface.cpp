#include "assignment3/judge/surface.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace rasterlab::assignment3 {
namespace {

constexpr float kDegree = std::numbers::pi_v<float> / 180;

}  // namespace

Map make_map(int width, int height, const std::function<Vec(int, int)>& texel) {
    Map map{width, height, {}};
    for (int i = 0; i < width * height; ++i) {
        map.texels.push_back(texel(i % width, i / width));
    }
    return map;
}

Map plain_map(const Vec& colour) {
    return make_map(16, 16, [&](int, int) { return colour; });
}

Vec scaled(const Vec& vector, float factor) {
    const float* v = vector.data();
    return {v[0] * factor, v[1] * factor, v[2] * factor};
}

Vec plus(const Vec& one, const Vec& other, float share) {
    const float* a = one.data();
    const float* b = other.data();
    return {a[0] + share * b[0], a[1] + share * b[1], a[2] + share * b[2]};
}

Vec minus(const Vec& one, const Vec& other) {
    return plus(one, other, -1);
}

Vec unit(const Vec& vector) {
    const float size = length(vector);
    return size > 0 ? scaled(vector, 1 / size) : vector;
}

Vec cross(const Vec& one, const Vec& other) {
    const float* a = one.data();
    const float* b = other.data();
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

float dot(const Vec& one, const Vec& other) {
    const float* a = one.data();
    const float* b = other.data();
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

float length(const Vec& vector) {
    return std::sqrt(dot(vector, vector));
}

float distance(const Vec& one, const Vec& other) {
    const float apart = length(minus(one, other));
    return std::isnan(apart) ? INFINITY : apart;
}

float degrees_between(const Vec& one, const Vec& other) {
    return std::atan2(length(cross(one, other)), dot(one, other)) / kDegree;
}

Vec turned(const Vec& from, const Vec& to, float degrees) {
    const Vec sideways = unit(cross(cross(from, to), from));
    return plus(scaled(unit(from), std::cos(degrees * kDegree)), sideways,
                std::sin(degrees * kDegree));
}

bool is_near(double measured, double due, double share) {
    return std::abs(measured - due) <= share * std::abs(due);
}

std::string shown(double number) {
    if (!std::isfinite(number)) {
        return std::isnan(number) ? "NaN" : "inf";
    }
    const double rounded = std::round(number * 1000) / 1000 + 0.0;
    return fmt::format("{:.4g}", rounded);
}

std::string shown(const Vec& vector) {
    return "(" + shown(vector[0]) + ", " + shown(vector[1]) + ", " + shown(vector[2]) + ")";
}

std::string shown_place(const Vec& place) {
    return "(" + shown(place[0]) + ", " + shown(place[1]) + ")";
}

}  // namespace rasterlab::assignment3
