#pragma once

// The precompiled header. Nearly all of a plain compile goes on parsing Eigen and instantiating its
// templates, so this does both once, for the expressions that students write. An expression that is
// missing here still compiles, only more slowly.
#include "portability.hpp"

#include <Eigen/Eigen>
#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstdio>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <numbers>
#include <stdexcept>
#include <string>
#include <vector>

namespace rasterlab_warm_up {

template <typename Matrix>
void fill(Matrix& m, float f, double d, int i, long double l) {
    m << f, f, d, i, l;
    m << static_cast<float>(d), 0;
    m(0, 0) = m.coeff(0, 0) + m.coeffRef(0, 0);
    f = static_cast<const Matrix&>(m)(0, 0) + m.rows() + m.cols();
    m.setZero();
    m = Matrix::Zero();
    m = m * f;
    m = f * m;
    m = m * d;
    m = m / f;
    m = -m;
    m = m + m;
    m += m;
    m *= f;
    m /= f;
    const Matrix zero = Matrix::Zero(), scaled = f * m, sum = m + m, moved = std::move(m);
    m = zero;
    m = Matrix();
    std::cout << m << std::endl;
}

template <typename Matrix>
void multiply(Matrix& m, float f, double d) {
    m.setIdentity();
    m = Matrix::Identity();
    m = m * m;
    m = m * m * m;
    m = m * m * m * m;
    m = m * m * m * m * m;
    m = m * (m * m);
    m *= m;
    m = m.transpose();
    m = m.inverse();
    m += f * m;
    m = m + m + m;
    m = m + f * m + f * m;
    m = f * m + f * m + f * m;
    m = m + f * m + f * m * m;
    m = Matrix::Identity() + f * m + f * m * m;
    m = Matrix::Identity() + f * m + f * (m * m);
    m = f * Matrix::Identity() + f * m + f * m;
    const Matrix identity = Matrix::Identity(), sized = Matrix::Identity(4, 4), two = m * m,
                 three = m * m * m, four = m * m * m * m, five = m * m * m * m * m,
                 turned = m.transpose(), inverse = m.inverse(), sum = m + m + m,
                 mixed = f * m + f * m + f * m, scaled = f * Matrix::Identity(),
                 series = Matrix::Identity() + f * m + f * m * m, squared = m + f * m + f * m * m,
                 from_identity = f * Matrix::Identity() + f * m + f * m, by_double = d * m;
}

template <typename Vector>
void use_vector(Vector& v, float f) {
    const Vector& fixed = v;
    f = v.x() + v.y() + v.z() + v[0] + v(0) + fixed.x() + fixed.y() + fixed.z() + fixed[0] +
        fixed(0);
    f = v.norm() + v.squaredNorm() + v.dot(v);
    v.normalize();
    v = v.normalized();
    v = v / f;
    const Vector unit = v.normalized(), divided = v / f;
}

/// Every way of storing a matrix expression.
template <typename Matrix, typename Expression>
void store(Matrix& m, Eigen::Matrix4f& whole, const Expression& expression) {
    const Matrix made = expression;
    m = expression;
    if constexpr (Matrix::RowsAtCompileTime == 3) {
        whole.block<3, 3>(0, 0) = expression;
        whole.block(0, 0, 3, 3) = expression;
    }
}

template <typename Matrix, typename Vector>
void sum_outer_products(Matrix& m, Vector& v, Eigen::Matrix4f& whole, float f) {
    store(m, whole, m);
    store(m, whole, v * v.transpose());
    store(m, whole, f * v * v.transpose());
    store(m, whole, f * (v * v.transpose()));
    store(m, whole, f * m + f * m + f * m);
    store(m, whole, f * m + f * v * v.transpose() + f * m);
    store(m, whole, f * m + f * (v * v.transpose()) + f * m);
    store(m, whole, f * Matrix::Identity() + f * v * v.transpose() + f * m);
    store(m, whole, f * Matrix::Identity() + f * (v * v.transpose()) + f * m);
    store(m, whole, m * f + f * v * v.transpose() + f * m);
    store(m, whole, Matrix::Identity() * f + f * v * v.transpose() + f * m);
    m += f * v * v.transpose();
    v = m * v;
}

inline void use_everything(float f, double d, int i) {
    Eigen::Matrix4f m4{{f, f, f, f}, {f, f, f, f}, {f, f, f, f}, {f, f, f, f}};
    Eigen::Matrix3f m3;
    Eigen::Vector3f v3(f, f, f), whole_numbers(i, i, i), doubles(d, d, d);
    Eigen::Vector4f v4(f, f, f, f);
    fill(m4, f, d, i, d);
    fill(m3, f, d, i, d);
    fill(v3, f, d, i, d);
    fill(v4, f, d, i, d);
    multiply(m4, f, d);
    multiply(m3, f, d);
    use_vector(v3, f);
    use_vector(v4, f);
    sum_outer_products(m3, v3, m4, f);
    sum_outer_products(m4, v4, m4, f);
    v3 = v3.cross(v3);
    v4 << v3, f;
    m4.topLeftCorner<3, 3>() = m3;
    m4.topLeftCorner(3, 3) = m3;
    m4.block<3, 3>(0, 0) << m3;
    m4.row(0) << f, f, f, f;
    m4.col(0) << f, f, f, f;
    m3 = Eigen::AngleAxisf(f, v3).toRotationMatrix();
    f = std::cos(f) + std::sin(f) + std::tan(f) + std::abs(f) + std::sqrt(f) + std::pow(f, i);

    // The members of the course's classes.
    const std::map<int, std::vector<Eigen::Vector3f>> positions;
    const std::map<int, std::vector<Eigen::Vector3i>> indices;
    const std::vector<float> depths;
    const std::array<Eigen::Vector4f, 3> corners;
    const Eigen::Vector2f texture;
}

}  // namespace rasterlab_warm_up
