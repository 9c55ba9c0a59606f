// What the default rubric gives to the solution's matrices, once they are spoiled.
#include "assignment1/autograde/definition.hpp"
#include "assignment1/autograde/examine.hpp"
#include "assignment1/linked/calls.hpp"
#include "common/grader/scoring/rubric.hpp"
#include "common/math/transform.hpp"
#include "common/student/child_calls.hpp"
#include "tests/support/matrices.hpp"
#include "transforms.hpp"

namespace rasterlab::assignment1 {
namespace {

using Eigen::Matrix4f;
using Spoiler = std::function<Matrix4f(const Sample&)>;

double score_with(Function spoiled, const Spoiler& spoil) {
    static const Assignment assignment = definition();
    static const Rubric rubric = load_rubric(assignment);
    static const Goldens goldens = load_goldens(data_path("assignment1/autograde/golden"));
    const MatrixCaller call = [&](Function function, const std::vector<Arguments>& calls) {
        Answer answer = matrix_caller(linked_caller(call_linked))(function, calls);
        for (Sample& sample : answer.samples) {
            sample.matrix = function == spoiled ? spoil(sample) : sample.matrix;
        }
        return answer;
    };
    const Evidence evidence = examine(call, goldens, rubric.seed);
    return score_evidence(assignment, rubric, "", evidence).score.value_or(-1);
}

double score_after(Function spoiled, const Matrix4f& error) {
    return score_with(spoiled, [&](const Sample& s) -> Matrix4f { return error * s.matrix; });
}

double score_at_size(float size) {
    return score_after(Function::projection, scaling({size, size, 1}));
}

TEST(PictureShare, IsKeptWhileTheWholeTriangleShows) {
    for (const float size : {1.05F, 0.74F, 0.34F, 2.0F, -1.0F, -0.5F}) {
        EXPECT_EQ(score_at_size(size), 22) << "at " << size << " times its size";
    }
    EXPECT_EQ(score_after(Function::projection, translation({0.2F, -0.1F, 0})), 22);
    EXPECT_EQ(score_after(Function::model, rotation_z(70)), 20);
}

TEST(PictureShare, IsLostToABlankADotASliverOrAPart) {
    EXPECT_EQ(score_at_size(0.05F), 12);
    EXPECT_EQ(score_at_size(20), 12);
    EXPECT_EQ(score_after(Function::projection, scaling({1, 0.02F, 1})), 12);
    EXPECT_EQ(score_after(Function::projection, translation({1.5F, 0, 0})), 12);
    EXPECT_EQ(score_after(Function::model, translation({0, 0, 14})), 10) << "behind the eye";
    EXPECT_EQ(score_with(Function::projection, [](const Sample&) { return Matrix4f::Identity(); }),
              10);
}

TEST(PictureShare, ASmallerErrorNeverScoresUnderALargerOneOfItsKind) {
    struct Kind {
        const char* name;
        Function spoiled;
        /// For an amount from 0, which is no error, to 1.
        Matrix4f (*error)(float);
    };
    // clang-format off
    const std::vector<Kind> kinds = {
        {"larger", Function::projection, [](float t) { return scaling({1 + 9 * t, 1 + 9 * t, 1}); }},
        {"smaller", Function::projection, [](float t) { return scaling({1 - t, 1 - t, 1}); }},
        {"narrower", Function::projection, [](float t) { return scaling({1 - t, 1, 1}); }},
        {"shifted", Function::projection, [](float t) { return translation({3 * t, -t, 0}); }},
        {"deeper", Function::projection, [](float t) { return translation({0, 0, 3 * t}); }},
        {"turned", Function::model, [](float t) { return rotation_z(180 * t); }},
        {"moved", Function::model, [](float t) { return translation({0, 6 * t, 0}); }}};
    // clang-format on
    Random random;
    for (const Kind& kind : kinds) {
        double before = 35;
        float amount = 0.0005F;
        while (amount < 1) {
            const double score = score_after(kind.spoiled, kind.error(amount));
            EXPECT_LE(score, before) << kind.name << " by " << amount;
            before = score;
            amount *= random.between(1.5F, 3);
        }
        EXPECT_LT(before, 35) << kind.name;
    }
}

}  // namespace
}  // namespace rasterlab::assignment1
