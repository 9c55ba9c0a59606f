#include "assignment1/check/explain.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "assignment1/autograde/goldens.hpp"
#include "assignment1/judge/assess.hpp"
#include "common/grader/base/install.hpp"
#include "common/math/transform.hpp"
#include "tests/support/frustum.hpp"

namespace rasterlab::assignment1 {
namespace {

TEST(MatrixInWords, TellsEachStepInTheOrderThatItActs) {
    const Eigen::Matrix4f scale = scaling({24.1F, 1, 0.5F});
    const Eigen::Matrix4f move = translation({0, 0, 25.05F});
    EXPECT_EQ(matrix_in_words(scale * move).en,
              "moves z by 25.05, then scales x by 24.1, z by 0.5");
    EXPECT_EQ(matrix_in_words(scale * move).zh, "先把 z 加上 25.05，再把 x 乘以 24.1、z 乘以 0.5");
    EXPECT_EQ(matrix_in_words(move * scale).en, "moves z by 50.1, then scales x by 24.1, z by 0.5");
    EXPECT_EQ(matrix_in_words(move * rotation_y(-30)).en,
              "turns by 30 degrees about (0, -1, 0), then moves z by 25.05");
    EXPECT_EQ(matrix_in_words(Eigen::Matrix4f::Identity()).en, "leaves every point where it is");
    EXPECT_EQ(matrix_in_words(scaling({1, 0, 2})).en, "carries (x, y, z) to (x, 0, 2z)");
    EXPECT_TRUE(matrix_in_words(scaling({1, NAN, 2})).en.starts_with("has an entry that is NaN"));
}

TEST(MatrixInWords, NamesThePlanesThatASquashKeeps) {
    const ViewBox box{-1, 1, -1, 1, 2, 6};
    const Eigen::Matrix4f squash =
        (flip_handedness() * orthographic(box)).inverse() * lecture_frustum(box);
    EXPECT_EQ(matrix_in_words(squash).en,
              "carries (x, y, z) to (-2x, -2y, -8z - 12), then divides by w = z; only z = -2 and z "
              "= -6 keep their depth");
}

TEST(DuePictures, AreTheGoldensButForOnePixelOfRounding) {
    const Goldens goldens = load_goldens(data_path("assignment1/autograde/golden"));
    const std::vector<Canvas> due = due_pictures();
    for (size_t i = 0; i < goldens.pictures.size(); ++i) {
        EXPECT_LE(std::inner_product(due.at(i).pixels.begin(), due[i].pixels.end(),
                                     goldens.pictures[i].pixels.begin(), 0, std::plus(),
                                     std::not_equal_to()),
                  1);
    }
}

}  // namespace
}  // namespace rasterlab::assignment1
