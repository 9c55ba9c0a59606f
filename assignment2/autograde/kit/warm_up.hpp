#pragma once

// Never called: it makes the compiler instantiate what rasterizers usually use. An expression that
// is missing here still compiles, only more slowly, and then runs unoptimised.
#include <cfloat>
#include <climits>
#include <fstream>
#include <limits>
#include <optional>
#include <tuple>

namespace rasterlab_warm_up {

template <typename Vector>
void use_vector(Vector v, float f, double d, int i) {
    const Vector fixed = v;
    f = v.x() + v.y() + v[0] + v(0) + fixed.x() + fixed.y() + fixed[0] + fixed(0) + v.dot(v);
    v << f, f, d, i;
    Vector made[] = {v - v, v + v, v * f, f * v, v / f, v * d, v / d, v * i, v / i, Vector::Zero()};
    v = v - v;
    v = v + v;
    v = v * f;
    v = v / f;
    v = Vector::Zero();
    v = std::move(made[0]);
    v = fixed;
    v += v;
    v /= f;
    v *= f;
    v.setZero();
}

template <typename Value>
void use_buffer(std::vector<Value> buffer, Value value, int i) {
    const std::vector<Value> sized(i), filled(i, value), listed{value, value};
    std::vector<Value> other;
    other = listed;
    other = std::move(buffer);
    buffer.resize(i);
    buffer.resize(i, value);
    buffer.push_back(value);
    buffer.push_back(std::move(value));
    std::fill(buffer.begin(), buffer.end(), value);
    for (Value& one : buffer) {
        one = buffer[i] = *buffer.data() = listed[listed.size()];
    }
}

template <typename Value>
void use_store(std::map<int, std::vector<Value>> store, const std::vector<Value>& list, int i) {
    std::map<int, std::vector<Value>> other;
    store.emplace(i, list);
    store[i] = list;
}

inline void use_matrices(float f, double d, int i) {
    Eigen::Matrix4f m = Eigen::Matrix4f::Identity(), unset;
    m << f, f, d, i;
    m(0, 0) = static_cast<const Eigen::Matrix4f&>(m)(0, 0);
    const Eigen::Matrix4f zero = Eigen::Matrix4f::Zero(), two = m * m, three = m * m * m,
                          four = m * m * m * m, moved = std::move(unset);
    m = zero;
    m = m * m;
    m = m * m * m;
    m = m * m * m * m;
    Eigen::Vector4f v = m * Eigen::Vector4f(f, f, f, f);
    v /= v.w() + v.z();
    Eigen::Vector3f head = v.head<3>();
    // Many keep Rodrigues' formula from the assignment before.
    Eigen::Matrix3f turn = Eigen::Matrix3f::Identity();
    turn << f, i, d;
    turn = f * turn + f * head * head.transpose() + f * turn;
    turn = f * Eigen::Matrix3f::Identity() + f * head * head.transpose() + f * turn;
}

inline void use_entries(float f, double d, int i) {
    using Eigen::Vector2f, Eigen::Vector3f, Eigen::Vector3i, Eigen::Vector4f;
    Vector3f v, spelled[] = {{f, f, f}, {i, i, i}, {d, d, d}, {f, f, i}, {i, i, f},
                             {d, i, i}, {d, d, i}, {i, d, i}, {f, f, d}, {d, d, f}};
    Vector2f flat, flats[] = {{f, f}, {i, i}, {d, d}};
    Vector4f wide;
    const Vector3f fixed = v;
    const Vector4f fixed_wide = wide;
    Vector3i face{i, i, i};
    use_vector(v, f, d, i);
    use_vector(flat, f, d, i);
    use_vector(wide, f, d, i);
    f = v.z() + fixed.z() + fixed_wide.z() + fixed_wide.w() + face[0] + std::as_const(face)[0];
    v = v.cross(v);
    v = (v - v).cross(v - v);
    v = (v - v).cross(v);
    v = v.cross(v - v);
    v = v + v + v + v;
    v = (v + v + v + v) / f;
    v += v / f;
    v += v * f;
    v = v * f / f;
    flat = v.head(2);
    flat = v.head<2>();
    flat = flat - fixed.head(2);
    flat = fixed.head(2) - fixed.head(2);
    flat = fixed.head<2>();
    flat = (v - v).head<2>();
    const Vector3f shares[] = {v * f / f,     v * i / d,           v * i / i,
                               f * v + f * v, (v + v + v + v) / i, Vector3f(i)};

    use_buffer(std::vector<Vector3f>(), v, i);
    use_buffer(std::vector<Vector3i>(), face, i);
    use_buffer(std::vector<Vector2f>(), flat, i);
    use_buffer(std::vector<float>(), f, i);
    use_buffer(std::vector<std::vector<float>>(), {}, i);
    use_buffer(std::vector<std::array<float, 4>>(), {}, i);
    use_buffer(std::vector<std::array<Vector3f, 4>>(), {}, i);
    use_buffer(std::vector<std::vector<Vector3f>>(), {}, i);
    std::vector<float> depths;
    rasterlab_probe::depth_buffer(depths);
    rasterlab_probe::side<0>(
        rasterlab_probe::side<1>(rasterlab_probe::extent<0>(rasterlab_probe::extent<1>(i))));
    use_store<Vector3f>({}, {}, i);
    use_store<Vector3i>({}, {}, i);

    std::array<Vector4f, 3> corners;
    std::array<Vector3f, 3> places;
    corners[0] = std::as_const(corners)[0];
    for (const Vector4f& corner : corners) {
        wide = corner;
    }
    places[0] = std::as_const(places)[0];
    std::tuple<float, float, float> weights{f, f, f};
    auto [alpha, beta, gamma] = std::move(weights);
    std::tie(alpha, beta, gamma) = std::make_tuple(f + 1, f + 1, f + 1);
    f = std::min(f, f) + std::max(f, f) + std::min({f, f}) + std::max({f, f}) + std::min(i, i) +
        std::max(i, i) + std::floor(f) + std::ceil(f) + std::tan(f) + std::abs(f);
    std::string name = "output.png";
    name = std::string("");
    std::cout << name << i << f << v << '\n' << std::endl;
}

}  // namespace rasterlab_warm_up
