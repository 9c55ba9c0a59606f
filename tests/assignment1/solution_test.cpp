// Holds the reference solution against other people's mathematics, and the goldens against it.
#include <Eigen/Geometry>

#include "assignment1/autograde/goldens.hpp"
#include "assignment1/linked/calls.hpp"
#include "assignment1/transforms.hpp"
#include "common/math/transform.hpp"
#include "common/render/compare.hpp"
#include "common/student/child_calls.hpp"
#include "tests/support/files.hpp"
#include "tests/support/frustum.hpp"
#include "tests/support/matrices.hpp"
#include "transforms.hpp"

namespace rasterlab::assignment1 {
namespace {

/// The lecture's form is OpenGL's with depth reversed, times -1.
Eigen::Matrix4f in_lecture_form(const glm::mat4& opengl) {
    return -flip_handedness() * from_glm(opengl);
}

TEST(Solution, RotationsAgreeWithGlmAndAngleAxis) {
    Random random;
    for (int i = 0; i < 200; ++i) {
        const Eigen::Vector3f axis = random.vector(4);
        const float angle = random.between(-360, 360);
        const float radians = glm::radians(angle);
        EXPECT_TRUE(is_near(get_model_matrix(angle),
                            from_glm(glm::rotate(glm::mat4(1), radians, {0, 0, 1}))));
        EXPECT_TRUE(is_near(get_rotation(axis, angle),
                            from_glm(glm::rotate(glm::mat4(1), radians, to_glm(axis)))));
        EXPECT_TRUE(is_near(get_rotation(axis, angle).topLeftCorner<3, 3>(),
                            Eigen::AngleAxisf(radians, axis.normalized()).matrix()));
    }
}

TEST(Solution, ProjectionAgreesWithGlm) {
    Random random;
    for (int i = 0; i < 200; ++i) {
        const float fov = random.between(10, 150);
        const float aspect = random.between(0.3F, 3);
        const float z_near = random.between(0.05F, 5);
        const float z_far = z_near * random.between(1.5F, 100);
        EXPECT_TRUE(
            is_near(get_projection_matrix(fov, aspect, z_near, z_far),
                    in_lecture_form(glm::perspective(glm::radians(fov), aspect, z_near, z_far))));
    }
}

TEST(Solution, OffCentreFrustumAgreesWithGlmInBothForms) {
    const ViewBox box{-1, 3, -0.5F, 2, 2, 9};
    const glm::mat4 expected = glm::frustum(-1.0F, 3.0F, -0.5F, 2.0F, 2.0F, 9.0F);
    EXPECT_TRUE(is_near(opengl_frustum(box), from_glm(expected)));
    EXPECT_TRUE(is_near(lecture_frustum(box), in_lecture_form(expected)));
    EXPECT_THROW(opengl_frustum({-1, 1, -1, 1, 2, 2}), std::invalid_argument);
    EXPECT_THROW(lecture_frustum({-1, 1, -1, 1, 0, 2}), std::invalid_argument);
}

TEST(Goldens, AreNotStale) {
    SCOPED_TRACE("to regenerate them: cmake --build build --target goldens");
    const Goldens committed = load_goldens(data_path("assignment1/autograde/golden"));
    const Goldens fresh = make_goldens(matrix_caller(linked_caller(call_linked)));
    for (const auto& [function, samples] : fresh.matrices) {
        for (size_t i = 0; i < samples.size(); ++i) {
            EXPECT_TRUE(
                is_near(committed.matrices.at(function).at(i).matrix, samples[i].matrix, 1e-5F));
        }
    }
    for (size_t i = 0; i < fresh.pictures.size(); ++i) {
        EXPECT_TRUE(compare_pictures(committed.pictures.at(i), fresh.pictures[i], 1).matches());
    }
}

TEST(Goldens, ShowTheTrianglesCornersWhereTheyAreDue) {
    const Canvas picture = load_goldens(data_path("assignment1/autograde/golden")).pictures[1];
    for (const auto& [x, y] : {std::pair(576, 432), {267, 576}, {123, 267}}) {
        EXPECT_NE(picture.pixels[picture.index(x, y)], 0) << x << ", " << y;
    }
}

TEST(Goldens, DamagedOnesAreTheGradersFault) {
    const Scratch folder;
    Goldens goldens = make_goldens(matrix_caller(linked_caller(call_linked)));
    std::swap(goldens.pictures[0], goldens.pictures[1]);
    save_goldens(goldens, folder.path());
    EXPECT_THROW(load_goldens(folder.path()), GraderError);
}

}  // namespace
}  // namespace rasterlab::assignment1
