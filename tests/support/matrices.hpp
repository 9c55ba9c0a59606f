#pragma once

#include <gtest/gtest.h>

#include <Eigen/Core>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <random>

namespace rasterlab {

/// The cases of a property test. The seed is fixed, so a failure repeats.
class Random {
public:
    float between(float low, float high) {
        return std::uniform_real_distribution<float>(low, high)(engine_);
    }
    size_t below(size_t count) { return engine_() % count; }
    Eigen::Vector3f vector(float reach) {
        return {between(-reach, reach), between(-reach, reach), between(-reach, reach)};
    }

private:
    std::mt19937 engine_{2026};
};

inline glm::vec3 to_glm(const Eigen::Vector3f& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

/// Both libraries store a matrix column by column.
inline Eigen::Matrix4f from_glm(const glm::mat4& matrix) {
    return Eigen::Matrix4f(glm::value_ptr(matrix));
}

inline testing::AssertionResult is_near(const Eigen::MatrixXf& actual,
                                        const Eigen::MatrixXf& expected, float tolerance = 1e-3F) {
    if (((actual - expected).array().abs() <= tolerance * expected.array().abs().max(1)).all()) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "\nexpected:\n" << expected << "\nactual:\n" << actual;
}

}  // namespace rasterlab
