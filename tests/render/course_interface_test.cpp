#include <cmath>

#include "rasterizer.hpp"
#include "tests/support/matrices.hpp"

namespace rasterlab {
namespace {

// Unqualified, as programs written for the course have it.
const Vector3f kWhite(255, 255, 255);

struct CourseScene {
    rst::rasterizer rasterizer{700, 700};
    rst::pos_buf_id positions = rasterizer.load_positions({{2, 0, -2}, {0, 2, -2}, {-2, 0, -2}});
    rst::ind_buf_id indices = rasterizer.load_indices({{0, 1, 2}});

    CourseScene() {
        rasterizer.set_view(from_glm(glm::translate(glm::mat4(1), {0, 0, -5})));
        rasterizer.set_projection(
            from_glm(glm::perspective(glm::radians(45.0F), 1.0F, 0.1F, 50.0F)));
    }
    const Vector3f& at(int x, int y) { return rasterizer.frame_buffer()[(699 - y) * 700 + x]; }
};

TEST(CourseInterface, DrawsTheCornersWhereTheyAreDueWithEitherPrimitive) {
    CourseScene scene;
    scene.rasterizer.set_model(from_glm(glm::rotate(glm::mat4(1), glm::radians(20.0F), {0, 0, 1})));
    for (const rst::Primitive primitive : {rst::Primitive::Triangle, rst::Primitive::Line}) {
        scene.rasterizer.draw(scene.positions, scene.indices, primitive);
        EXPECT_EQ(scene.at(576, 432), kWhite);
        EXPECT_EQ(scene.at(267, 576), kWhite);
        EXPECT_EQ(scene.at(123, 267), kWhite);
        scene.rasterizer.clear(rst::Buffers::Depth);
        EXPECT_EQ(scene.at(123, 267), kWhite);
        scene.rasterizer.clear(rst::Buffers::Color | rst::Buffers::Depth);
        EXPECT_TRUE(scene.at(123, 267).isZero());
    }
}

TEST(CourseInterface, SetPixelReachesTheBottomRowAndIgnoresWhatIsOffScreen) {
    rst::rasterizer rasterizer(4, 3);
    for (const Vector3f& point : {Vector3f(3, 0, 0), Vector3f(4, 0, 0), Vector3f(0, -1, 0),
                                  Vector3f(1e30F, 0, 0), Vector3f(NAN, 1, 0)}) {
        rasterizer.set_pixel(point, kWhite);
    }
    const std::vector<Vector3f>& pixels = rasterizer.frame_buffer();
    EXPECT_EQ(pixels.back(), kWhite);
    EXPECT_EQ(std::count(pixels.begin(), pixels.end(), kWhite), 1);
}

TEST(CourseInterface, BadIdsAndIndicesAreErrors) {
    CourseScene scene;
    rst::rasterizer& r = scene.rasterizer;
    EXPECT_THROW(r.draw({99}, scene.indices, rst::Primitive::Triangle), std::out_of_range);
    EXPECT_THROW(r.draw(scene.positions, {99}, rst::Primitive::Triangle), std::out_of_range);
    EXPECT_THROW(r.draw(scene.positions, r.load_indices({{0, 1, 3}}), rst::Primitive::Triangle),
                 std::out_of_range);
}

TEST(CourseInterface, NanIsNotSilent) {
    CourseScene scene;
    scene.rasterizer.set_model(Matrix4f::Constant(NAN));
    testing::internal::CaptureStderr();
    scene.rasterizer.draw(scene.positions, scene.indices, rst::Primitive::Triangle);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "NaN", testing::internal::GetCapturedStderr());
}

TEST(CourseInterface, TriangleKeepsWhatItIsGiven) {
    Triangle triangle;
    triangle.setVertex(1, {1, 2, 3});
    triangle.setColor(2, 255, 0, 51);
    EXPECT_EQ(triangle.b(), Vector3f(1, 2, 3));
    EXPECT_EQ(triangle.toVector4()[1], Vector4f(1, 2, 3, 1));
    EXPECT_TRUE(is_near(triangle.color[2], Vector3f(1, 0, 0.2F)));
    EXPECT_THROW(triangle.setVertex(3, {0, 0, 0}), std::out_of_range);
    EXPECT_THROW(triangle.setColor(0, 256, 0, 0), std::out_of_range);
}

}  // namespace
}  // namespace rasterlab
