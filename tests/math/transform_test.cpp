#include "common/math/transform.hpp"

#include <Eigen/Geometry>
#include <glm/gtc/matrix_inverse.hpp>

#include "common/math/interpolate.hpp"
#include "tests/support/matrices.hpp"

namespace rasterlab {
namespace {

using Eigen::Matrix4f;
using Eigen::Vector3f;

glm::mat4 glm_turn(float degrees, const glm::vec3& axis) {
    return glm::rotate(glm::mat4(1), glm::radians(degrees), axis);
}

TEST(Transform, ComposesScaleThenRotationThenTranslation) {
    const Matrix4f expected{{-1.732F, 0, 1, 5}, {0, 2, 0, 0}, {-1, 0, -1.732F, 25}, {0, 0, 0, 1}};
    EXPECT_TRUE(is_near(compose({5, 0, 25}, rotation_y(150), {2, 2, 2}), expected));
}

TEST(Transform, CameraInALeftHandedWorldGivesARightHandedView) {
    const Matrix4f turn = rotation_x(30);
    const Frame camera{
        {0, 10, -10}, turn.col(0).head<3>(), turn.col(1).head<3>(), turn.col(2).head<3>()};
    const Matrix4f expected{
        {1, 0, 0, 0}, {0, 0.866F, 0.5F, -3.66F}, {0, 0.5F, -0.866F, -13.66F}, {0, 0, 0, 1}};
    EXPECT_TRUE(is_near(flip_handedness() * parent_to_frame(camera), expected));
}

TEST(Transform, AgreesWithGlm) {
    Random random;
    for (int i = 0; i < 100; ++i) {
        const Vector3f v = random.vector(5);
        const float angle = random.between(-720, 720);
        EXPECT_TRUE(is_near(translation(v), from_glm(glm::translate(glm::mat4(1), to_glm(v)))));
        EXPECT_TRUE(is_near(scaling(v), from_glm(glm::scale(glm::mat4(1), to_glm(v)))));
        EXPECT_TRUE(is_near(rotation_about(v, angle), from_glm(glm_turn(angle, to_glm(v)))));
        EXPECT_TRUE(is_near(rotation_x(angle), from_glm(glm_turn(angle, {1, 0, 0}))));
        EXPECT_TRUE(is_near(rotation_y(angle), from_glm(glm_turn(angle, {0, 1, 0}))));
        EXPECT_TRUE(is_near(rotation_z(angle), from_glm(glm_turn(angle, {0, 0, 1}))));
    }
}

TEST(Transform, EulerAnglesTurnAboutZThenXThenY) {
    Random random;
    for (int i = 0; i < 100; ++i) {
        const Vector3f angles = random.vector(180);
        const glm::mat4 expected = glm_turn(angles.y(), {0, 1, 0}) *
                                   glm_turn(angles.x(), {1, 0, 0}) *
                                   glm_turn(angles.z(), {0, 0, 1});
        EXPECT_TRUE(is_near(euler_rotation(angles), from_glm(expected)));
    }
}

TEST(Transform, NormalsGoThroughTheInverseTranspose) {
    const Matrix4f model = compose({1, 2, 3}, euler_rotation({10, 20, 30}), {1, 4, 0.5F});
    const glm::mat3 expected = glm::inverseTranspose(glm::mat3(glm::make_mat4(model.data())));
    EXPECT_TRUE(is_near(normal_matrix(model), Eigen::Matrix3f(glm::value_ptr(expected))));
}

TEST(Transform, ChangeOfFrameGoesBothWaysWithSlantedAxes) {
    const Frame frame{{1, 2, 3}, {2, 0, 0}, {1, 1, 0}, {0, 1, 3}};
    EXPECT_TRUE(is_near(transform_point(frame_to_parent(frame), {1, 1, 1}), Vector3f(4, 4, 6)));
    EXPECT_TRUE(is_near(transform_point(parent_to_frame(frame), {4, 4, 6}), Vector3f(1, 1, 1)));
}

TEST(Transform, DegenerateInputIsAnError) {
    EXPECT_THROW(rotation_about({0, 0, 0}, 10), std::invalid_argument);
    EXPECT_THROW(normal_matrix(scaling({1, 0, 1})), std::invalid_argument);
    EXPECT_THROW(parent_to_frame({.z = {1, 1, 0}}), std::invalid_argument);
}

TEST(Interpolate, FollowsTheLineAndTheBezierCurve) {
    EXPECT_FLOAT_EQ(interpolate_linear(2.0F, 10.0F, 0.3F), glm::mix(2.0F, 10.0F, 0.3F));
    const Vector3f from(0, 0, 0);
    const Vector3f control(1, 2, 0);
    const Vector3f to(2, 0, 0);
    EXPECT_TRUE(is_near(interpolate_quadratic(from, control, to, 0.5F), Vector3f(1, 1, 0)));
    EXPECT_TRUE(is_near(interpolate_quadratic(from, control, to, 1.0F), to));
}

}  // namespace
}  // namespace rasterlab
