#include "common/math/camera.hpp"

#include "common/math/transform.hpp"
#include "common/math/view_volume.hpp"
#include "tests/support/matrices.hpp"

namespace rasterlab {
namespace {

using Eigen::Vector3f;

TEST(LookAt, AgreesWithGlmFromATargetOrAGaze) {
    Random random;
    for (int i = 0; i < 100; ++i) {
        const Vector3f eye = random.vector(10);
        const Vector3f target = random.vector(10);
        const Vector3f up = random.vector(1);
        const auto expected = from_glm(glm::lookAt(to_glm(eye), to_glm(target), to_glm(up)));
        EXPECT_TRUE(is_near(look_at(eye, target, up), expected));
        EXPECT_TRUE(is_near(look_along(eye, 3 * (target - eye), up), expected));
    }
}

TEST(LookAt, DegenerateInputIsAnError) {
    EXPECT_THROW(look_at({1, 2, 3}, {1, 2, 3}), std::invalid_argument);
    EXPECT_THROW(look_at({0, 5, 0}, {0, 0, 0}), std::invalid_argument);
    EXPECT_THROW(look_at({0, 0, 5}, {0, 0, 0}, {0, 0, 0}), std::invalid_argument);
}

TEST(FlyCamera, FacesAlongItsYawAndPitch) {
    EXPECT_TRUE(is_near(forward({60, 30}), Vector3f(0.433F, 0.5F, 0.75F)));
    EXPECT_TRUE(is_near(forward(heading_of({1, -2, 2})), Vector3f(1, -2, 2) / 3));
}

TEST(FlyCamera, PitchAndZoomStopAtTheirLimits) {
    EXPECT_EQ(turned({}, 0, 500).pitch_degrees, 89);
    EXPECT_EQ(turned({}, 0, -500).pitch_degrees, -89);
    EXPECT_EQ(zoomed(45, 100), 1);
    EXPECT_EQ(zoomed(40, -100), 45);
}

TEST(FlyCamera, StepsToItsOwnRightAndAhead) {
    const FlyCamera facing_x{{0, 0, 0}, {0, 0}};
    EXPECT_TRUE(is_near(moved(facing_x, {1, 2, 3}).eye, Vector3f(3, 2, 1)));
}

TEST(OrbitCamera, KeepsItsTargetStraightAhead) {
    Random random;
    for (int i = 0; i < 100; ++i) {
        const OrbitCamera camera{random.vector(5),
                                 random.between(1, 9),
                                 {random.between(-180, 180), random.between(-89, 89)}};
        const auto view = look_along(eye_of(camera), forward(camera.heading));
        EXPECT_TRUE(
            is_near(transform_point(view, camera.target), Vector3f(0, 0, -camera.distance)));
    }
}

TEST(ViewVolume, OrthographicAgreesWithGlm) {
    EXPECT_TRUE(is_near(orthographic({-1, 3, -2, 5, 0.5F, 9}),
                        from_glm(glm::ortho(-1.0F, 3.0F, -2.0F, 5.0F, 0.5F, 9.0F))));
    EXPECT_TRUE(is_near(orthographic(2, 1.5F, 1, 7),
                        from_glm(glm::ortho(-3.0F, 3.0F, -2.0F, 2.0F, 1.0F, 7.0F))));
    EXPECT_THROW(orthographic(2, 1, 5, 5), std::invalid_argument);
}

TEST(ViewVolume, ViewportAgreesWithGlm) {
    const glm::vec3 pixel = glm::project(glm::vec3(0.3F, -0.6F, 0), glm::mat4(1), glm::mat4(1),
                                         glm::vec4(0, 0, 800, 600));
    EXPECT_TRUE(is_near(transform_point(viewport(800, 600), {0.3F, -0.6F, 0}),
                        Vector3f(pixel.x, pixel.y, 0)));
}

TEST(ViewVolume, InFrustumTakesEitherSignOfW) {
    EXPECT_TRUE(in_frustum({1, -2, 0.5F, 2}));
    EXPECT_TRUE(in_frustum({1, -2, 0.5F, -2}));
    EXPECT_FALSE(in_frustum({0, 0, 2.1F, -2}));
    EXPECT_FALSE(in_frustum({0, 0, 0, 0}));
}

}  // namespace
}  // namespace rasterlab
