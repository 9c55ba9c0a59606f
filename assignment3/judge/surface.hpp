#pragma once

#include <Eigen/Core>
#include <array>
#include <functional>
#include <vector>

#include "common/support/text.hpp"

/// Points of a surface, and the pictures that are wrapped around it.
namespace rasterlab::assignment3 {

using Vec = Eigen::Vector3f;
using Vecs = std::vector<Vec>;

/// What a shader is given, and what a triangle's corner has.
struct Fragment {
    Vec position;
    Vec colour;
    Vec normal;
    /// u, v and 0.
    Vec place;
};

using Face = std::array<Fragment, 3>;

/// A texture or a height map, bottom row first.
struct Map {
    int width;
    int height;
    Vecs texels;
};

Map make_map(int width, int height, const std::function<Vec(int column, int row)>& texel);
Map plain_map(const Vec& colour);

// Each of these is compiled once, where Eigen's expressions would be compiled at every use.

inline Vec grey(float level) {
    return {level, level, level};
}
Vec scaled(const Vec& vector, float factor);
/// `one` plus `share` of `other`.
Vec plus(const Vec& one, const Vec& other, float share = 1);
Vec minus(const Vec& one, const Vec& other);
Vec unit(const Vec& vector);
Vec cross(const Vec& one, const Vec& other);
float dot(const Vec& one, const Vec& other);
float length(const Vec& vector);
/// Infinite if either is not a number.
float distance(const Vec& one, const Vec& other);
float degrees_between(const Vec& one, const Vec& other);
/// The unit vector that is so many degrees from `from`, on the way to `to`.
Vec turned(const Vec& from, const Vec& to, float degrees);

/// Within that share of what is due.
bool is_near(double measured, double due, double share = 0.03);

/// With at most four digits each.
std::string shown(double number);
std::string shown(const Vec& vector);
/// "(u, v)"
std::string shown_place(const Vec& place);

}  // namespace rasterlab::assignment3
