#pragma once

// Never called: it makes the compiler instantiate the sums, outer products, blocks and geometry
// types with which students write a rotation about any axis.
namespace rasterlab_warm_up {

/// Each way of storing an expression is a template of its own.
template <typename Matrix, typename Expression>
void store(Matrix& m, const Expression& expression) {
    const Matrix made = expression;
    m = expression;
    if constexpr (Matrix::SizeAtCompileTime == 9) {
        Eigen::Matrix4f whole;
        whole.block<3, 3>(0, 0) = expression;
    }
}

template <typename Matrix, typename Outer>
void sum_with(Matrix& m, const Outer& outer, float f) {
    store(m, outer);
    store(m, f * m + outer + f * m);
    store(m, f * Matrix::Identity() + outer + f * m);
}

template <typename Matrix, typename Vector>
void combine(Matrix& m, Vector& v, float f, double d) {
    const Vector& fixed = v;
    store(m, m);
    store(m, f * m);
    store(m, m * f);
    store(m, d * m + d * m);
    store(m, m + m + m);
    store(m, f * Matrix::Identity());
    store(m, f * m + f * m + f * m);
    store(m, Matrix::Identity() + f * m + f * m * m);
    store(m, v * v.transpose());
    store(m, m.transpose());
    sum_with(m, f * v * v.transpose(), f);
    sum_with(m, f * (v * v.transpose()), f);
    sum_with(m, f * fixed * fixed.transpose(), f);
    store(m, m * f + f * v * v.transpose() + f * m);
    store(m, m + m + f * m);
    m += f * m;
    m = m - m;
    m = -m;
    v = m * v;
    v = v / f;
    f = v.dot(v) + v.squaredNorm();
}

inline void use_algebra(float f, double d, int i) {
    Eigen::Matrix4f m4;
    Eigen::Matrix3f m3;
    Eigen::Vector3f v3;
    Eigen::Vector4f v4(f, f, f, i);
    Eigen::RowVector4f row(f, f, f, i);
    fill(v4, f, d, i);
    fill(row, f, d, i);
    use_vector(v4, f);
    combine(m3, v3, f, d);
    combine(m4, v4, f, d);
    sum_with(m4, f * v4 * row, f);
    store(m4, m4.transpose() * m4 * m4);
    store(m4, m4.inverse() * m4 * m4);
    store(m4, m4.transpose() * m4);
    v3 = v3.cross(v3);
    m4.block(0, 0, 3, 3) = m3;
    m4.block(0, 0, 3, 3) << m3;
    m4.topLeftCorner<3, 3>() = m3;
    m4.row(0) << f, f, f, f;
    m4.row(0) = v4;
    m3 = Eigen::AngleAxisf(f, v3).toRotationMatrix();
    Eigen::Affine3f turn = Eigen::Affine3f::Identity();
    turn.rotate(Eigen::AngleAxisf(f, Eigen::Vector3f::UnitZ()));
    m4 = turn.matrix();
}

}  // namespace rasterlab_warm_up
