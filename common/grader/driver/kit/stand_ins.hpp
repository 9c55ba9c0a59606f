#pragma once

// What a `main` in the course's layout hands to its rasterizer passes through these, which put an
// order's values in its place. Anything of a type that we do not know passes unchanged.
#include <Eigen/Core>
#include <cmath>
#include <csetjmp>
#include <cstring>
#include <type_traits>
#include <vector>

#include "wire.hpp"

namespace rasterlab_probe {

/// One of the program's own, whatever its elements are.
struct DepthBuffer {
    const void* own;
    /// Its depths, or the first of each element's.
    std::vector<float> (*read)(const void* own);
};

struct Visit {
    enum Part { positions = 1, indices = 2, colours = 4, model = 8, view = 16, projection = 32 };

    rasterlab::wire::Order order = {};
    rasterlab::wire::Report report = {};
    std::vector<Eigen::Vector3f> corners;
    std::vector<Eigen::Vector3i> faces;
    std::vector<Eigen::Vector3f> corner_colours;
    Eigen::Matrix4f matrices[3];
    /// The parts that `main` has handed over.
    int parts = 0;
    bool is_earlier_frame = false;
    int pictures = 0;
    std::vector<DepthBuffer> depth_buffers;
    float* pixels = nullptr;
    std::jmp_buf way_out;
};

inline Visit& visit() {
    static Visit one;
    return one;
}

template <typename Given, typename Known>
using UnlessIs = std::enable_if_t<!std::is_same<std::decay_t<Given>, Known>::value, Given&&>;

template <typename Given>
UnlessIs<Given, std::vector<Eigen::Vector3f>> positions(Given&& own) {
    return static_cast<Given&&>(own);
}

inline std::vector<Eigen::Vector3f>& positions(const std::vector<Eigen::Vector3f>& own) {
    if ((visit().parts & Visit::positions) == 0 && !own.empty()) {
        visit().report.own_first_corner = {own[0].x(), own[0].y(), own[0].z()};
    }
    visit().parts |= Visit::positions;
    return visit().corners;
}

template <typename Given>
UnlessIs<Given, std::vector<Eigen::Vector3i>> indices(Given&& own) {
    return static_cast<Given&&>(own);
}

inline std::vector<Eigen::Vector3i>& indices(const std::vector<Eigen::Vector3i>& /*own*/) {
    visit().parts |= Visit::indices;
    return visit().faces;
}

template <typename Given>
UnlessIs<Given, std::vector<Eigen::Vector3f>> colours(Given&& own) {
    return static_cast<Given&&>(own);
}

inline std::vector<Eigen::Vector3f>& colours(const std::vector<Eigen::Vector3f>& /*own*/) {
    visit().parts |= Visit::colours;
    return visit().corner_colours;
}

/// `which` counts the model, the view and the projection.
inline Eigen::Matrix4f& swap_matrix(int which, const Eigen::Matrix4f& own) {
    using rasterlab::wire::Matrices;
    Visit& now = visit();
    const auto member = std::array{&Matrices::model, &Matrices::view, &Matrices::projection}[which];
    std::memcpy((now.report.own_matrices.*member).data(), own.data(), sizeof own);
    const auto& ordered =
        which == 2 && now.is_earlier_frame ? now.order.earlier : now.order.matrices.*member;
    std::memcpy(now.matrices[which].data(), now.order.has_matrices ? ordered.data() : own.data(),
                sizeof own);
    now.parts |= Visit::model << which;
    return now.matrices[which];
}

template <typename Given, typename = void>
constexpr bool kIsMatrix = false;
template <typename Given>
constexpr bool kIsMatrix<
    Given, std::enable_if_t<std::is_same<typename Given::PlainObject, Eigen::Matrix4f>::value>> =
    true;

template <int which, typename Given>
decltype(auto) matrix(Given&& own) {
    if constexpr (kIsMatrix<std::decay_t<Given>>) {
        return swap_matrix(which, own);
    } else {
        return static_cast<Given&&>(own);
    }
}

/// A rasterizer's width or height. A small number there is something else, such as a count.
inline int swap_side(int which, int own) {
    Visit& now = visit();
    int& noted = now.report.own_sides[which];
    noted = noted == 0 && own >= 256 ? own : noted;
    const int ordered = which == 0 ? now.order.width : now.order.height;
    return ordered != 0 && own == noted ? ordered : own;
}

/// The rows or the columns of a cv::Mat, which follow the rasterizer's.
inline int swap_extent(int which, int own) {
    const Visit& now = visit();
    const auto& sides = now.report.own_sides;
    const int ordered = which == 0 ? now.order.height : now.order.width;
    return ordered != 0 && (own == sides[0] || own == sides[1]) ? ordered : own;
}

template <int (*swap)(int, int), int which, typename Given>
auto number(Given own) {
    if constexpr (std::is_arithmetic<Given>::value) {
        return static_cast<Given>(swap(which, static_cast<int>(own)));
    } else {
        return own;
    }
}

template <int which, typename Given>
auto side(Given own) {
    return number<swap_side, which>(own);
}

template <int which, typename Given>
auto extent(Given own) {
    return number<swap_extent, which>(own);
}

template <typename Number>
std::enable_if_t<std::is_arithmetic<Number>::value, float> first_depth(const Number& depth,
                                                                       int /*preferred*/) {
    return static_cast<float>(depth);
}

template <typename List>
auto first_depth(const List& list, int /*preferred*/)
    -> decltype(static_cast<float>(*list.data())) {
    return list.size() > 0 ? static_cast<float>(*list.data()) : INFINITY;
}

template <typename Other>
float first_depth(const Other& /*other*/, long /*otherwise*/) {
    return INFINITY;
}

template <typename Other>
Other& depth_buffer(Other& own) {
    return own;
}

/// Only notes where it is, for the window to show.
template <typename Element>
std::vector<Element>& depth_buffer(std::vector<Element>& own) {
    const auto read = [](const void* buffer) {
        std::vector<float> depths;
        for (const auto& element : *static_cast<const std::vector<Element>*>(buffer)) {
            depths.push_back(first_depth(element, 0));
        }
        return depths;
    };
    if (visit().order.wants_depths && visit().depth_buffers.size() < 16) {
        visit().depth_buffers.push_back({&own, read});
    }
    return own;
}

}  // namespace rasterlab_probe
