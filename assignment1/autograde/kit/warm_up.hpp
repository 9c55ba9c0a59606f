#pragma once

// Never called: it makes the compiler instantiate what students use to fill in matrices and
// multiply them. An expression that is missing here still compiles, only more slowly.
namespace rasterlab_warm_up {

template <typename Matrix>
void fill(Matrix& m, float f, double d, int i) {
    m << f, f, d, i;
    m(0, 0) = static_cast<const Matrix&>(m)(0, 0) + m.rows() + m.cols();
    m.setZero();
    m = Matrix::Zero();
    Matrix zero = Matrix::Zero();
    m = zero;
    m = Matrix(std::move(zero));
    m *= f;
    m /= f;
}

template <typename Vector>
void use_vector(Vector& v, float f) {
    const Vector& fixed = v;
    f = v.x() + v.y() + v.z() + v[0] + v(0) + fixed.x() + fixed.y() + fixed.z() + fixed[0] +
        fixed(0);
    f = v.norm();
    v.normalize();
    v = v.normalized();
}

inline void use_entries(float f, double d, int i) {
    Eigen::Matrix4f m{{f, f, f, f}, {f, f, f, f}, {f, f, f, f}, {f, f, f, f}};
    Eigen::Matrix3f corner = Eigen::Matrix3f::Identity();
    Eigen::Vector3f v(f, f, f), whole_numbers(i, i, i), doubles(d, d, d);
    fill(m, f, d, i);
    fill(corner, f, d, i);
    fill(v, f, d, i);
    use_vector(v, f);
    v = Eigen::Vector3f(-v);
    m.setIdentity();
    m = Eigen::Matrix4f::Identity();
    m = m * m;
    m = m * m * m;
    m = m * m * m * m;
    m = m * m * m * m * m;
    m *= m;
    const Eigen::Matrix4f identity = Eigen::Matrix4f::Identity(), two = m * m, three = m * m * m,
                          four = m * m * m * m, sized(4, 4);
    std::cout << m << std::endl;
    f = std::cos(f) + std::sin(f) + std::tan(f) + std::abs(f) + std::sqrt(f) + std::pow(f, i);

    f = rasterlab_probe::InAxis(&f).value.x() + rasterlab_probe::In<0>(&f).value +
        rasterlab_probe::In<1>(&f).value + rasterlab_probe::In<2>(&f).value +
        rasterlab_probe::In<3>(&f).value;

    // The members of the course's classes.
    const std::map<int, std::vector<Eigen::Vector3f>> positions;
    const std::map<int, std::vector<Eigen::Vector3i>> indices;
    const std::vector<Eigen::Vector3f> points{{f, f, f}};
    const std::vector<Eigen::Vector3i> faces{{i, i, i}};
    const std::vector<float> depths;
    const std::array<Eigen::Vector4f, 3> corners;
    const Eigen::Vector2f texture;
}

}  // namespace rasterlab_warm_up
