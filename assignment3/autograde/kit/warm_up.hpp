#pragma once

// Never called: it makes the compiler instantiate what shaders and the course's rasterizer usually
// use. An expression that is missing here still compiles, only more slowly.
#include <cfloat>
#include <climits>
#include <fstream>
#include <functional>
#include <limits>
#include <optional>
#include <tuple>

#include "opencv.hpp"

namespace rasterlab_warm_up {

using Eigen::Matrix3f, Eigen::Matrix4f, Eigen::Vector2f, Eigen::Vector2i, Eigen::Vector3f,
    Eigen::Vector3i, Eigen::Vector4f;

/// In each way that a result is kept.
template <typename Plain, typename... Values>
void keep(const Values&... values) {
    Plain kept[] = {values...};
    ((kept[0] = values), ...);
}

template <typename... Values>
void add_up(Vector3f sum, const Values&... values) {
    keep<Vector3f>(values...);
    ((sum += values), ...);
}

template <typename... Values>
void measure(const Vector3f& other, const Values&... values) {
    keep<Vector3f>(values.normalized()...);
    const float sizes[] = {values.norm()..., values.squaredNorm()..., values.dot(values)...,
                           other.dot(values)...};
}

template <typename Vector>
void read(Vector v, const Vector& fixed, float f) {
    f = v.x() + v.y() + v[0] + v(0) + fixed.x() + fixed.y() + fixed[0] + fixed(0) + *v.data() +
        *fixed.data();
    v << f, f;
    v = fixed;
    v = Vector(fixed);
}

inline void light(Vector3f v, const Vector3f c, float f, double d, int i) {
    const Vector3f listed[] = {{i, i, i}, {f, f, f}, {d, d, d},  {f, f, d},
                               {f, f, i}, {f, i, i}, Vector3f(), Vector3f::Zero()};
    read(v, c, f);
    measure(v, v, v - v, v + v);
    add_up(v, v, v + v, v - v, -v, v + v + v, v * f, f * v, v / f, v * d, d * v, v * i, v / i,
           v / d, f * v * f, v.cwiseProduct(v), v.cwiseProduct(v / f), v.cwiseProduct(v / f) * f,
           f * v.cwiseProduct(v / f), v.cwiseProduct(v) * f, v.cwiseProduct(v) / f,
           v.cwiseProduct(v) / f * f, f * v.cwiseProduct(v), f * v.cwiseProduct(v) / f,
           v + f * v * f, v + f * v, v + v * f, v + f * (v - v), f * v + f * v,
           f * v + f * v + f * v, (f * v + f * v + f * v) / f, (v + v) / f, v.cross(v));
    keep<Vector3f>(c.head<3>().normalized());
    // The three terms in one sum, as they are most often written.
    add_up(v, v + v * f + v * f, v + f * v + f * v, (v + v) * f, (v + v) / f * f, v + v + v * f,
           v.cwiseProduct(v) + v.cwiseProduct(v / f) * f + v.cwiseProduct(v / f) * f,
           v.cwiseProduct(v / f) * f + v.cwiseProduct(v / f) * f);
    v.normalize();
    v *= f;
    v /= f;
    f = v.z() + c.z();
    v << f, f, f;
}

inline void tilt(Matrix3f frame, Vector3f v, float f) {
    const Matrix3f unset, identity = Matrix3f::Identity();
    frame << f, f, f;
    frame.col(0) = v;
    frame << v, v, v;
    keep<Vector3f>(frame * v, (frame * v).normalized());
}

inline void sample(cv::Vec3b texel, const cv::Mat& picture, float f) {
    cv::Mat copy = picture;
    cv::cvtColor(copy, copy, 0);
    copy = cv::imread("");
    texel = picture.at<cv::Vec3b>(0, 0) + f * (texel - texel) + texel * f;
    const Vector3f colour(texel[0], texel[1], texel[2]);
}

inline void project(Matrix4f m, Vector4f wide, const Vector4f fixed, Vector2f place, float f,
                    double d, int i) {
    Matrix4f unset;
    unset = m.inverse().transpose();
    keep<Matrix4f>(m.inverse().transpose());
    m << f, d, i;
    m(0, 0) = std::as_const(m)(0, 0);
    keep<Matrix4f>(m, Matrix4f::Identity(), Matrix4f::Zero(), m * m, m * m * m, m * m * m * m,
                   (m * m).inverse().transpose());
    keep<Vector4f>(wide, m * wide, m * m * wide, wide / f, Vector4f(f, f, f, f));
    keep<Vector3f>(wide.head<3>(), fixed.head<3>());
    keep<Vector2f>(place, f * place + f * place + f * place, Vector2f(f, f));
    read(wide, fixed, wide.z() + wide.w() + fixed.z() + fixed.w());
    read(place, place, f);
    read(Vector2i(i, i), Vector2i{i, i}, f);
    wide << f, f, d, i;
    place << d, d;
    wide /= f;
}

inline void store(std::vector<Vector3f> frame, std::vector<float> depths,
                  std::array<Vector4f, 3> corners, std::array<Vector3f, 3> places, float f, int i) {
    std::map<int, std::vector<Vector3f>> positions;
    std::map<int, std::vector<Vector3i>> indices;
    positions.emplace(i, std::as_const(frame));
    indices.emplace(i, std::as_const(indices[i]));
    frame.push_back(frame[0]);
    std::vector<Triangle*> triangles;
    triangles.push_back(nullptr);
    for (const auto& triangle : triangles) {
        f = std::minmax({f, f}).first;
    }
    frame.resize(i);
    depths.resize(i);
    std::fill(frame.begin(), frame.end(), frame[frame.size()]);
    std::fill(depths.begin(), depths.end(), depths[i]);
    corners[0] = std::as_const(corners)[0];
    places[0] = std::as_const(places)[0];
    auto [alpha, beta, gamma] = std::tuple<float, float, float>{f, f, f};
    f = std::min(f, f) + std::max(f, f) + std::min({f, f}) + std::max({f, f}) + std::min(i, i) +
        std::max(i, i) + std::pow(f, f) + std::pow(f, i) + std::max(0.0, 1.0) + std::clamp(f, f, f);
    std::cout << std::string("") << f << i << std::endl;
}

}  // namespace rasterlab_warm_up
