// Each mistake here is a kind that real solutions make, written as a change to GLM's matrices.
#include "common/judging/matrices/judge.hpp"

#include <limits>
#include <set>

#include "common/judging/matrices/messages.hpp"
#include "common/math/transform.hpp"
#include "common/support/strings.hpp"
#include "tests/support/matrices.hpp"

namespace rasterlab::matrices {
namespace {

using Eigen::Matrix4f;
using Formula = std::function<Matrix4f(float, float, float, float)>;

constexpr float kDegreesPerRadian = 57.29578F;

std::vector<Finding> findings_for(Function function, const Formula& formula, std::uint32_t seed) {
    Answer answer;
    for (const Arguments& call : graded_calls(function, seed)) {
        answer.samples.push_back({call, formula(call[0], call[1], call[2], call[3])});
    }
    return judge(function, answer);
}

/// The findings' suffixes in alphabetical order. It also checks that the seed changes nothing.
std::string verdict(Function function, const Formula& formula) {
    std::set<std::string> verdicts;
    for (std::uint32_t seed = 0; seed < 25; ++seed) {
        std::set<std::string> suffixes;
        for (const Finding& finding : findings_for(function, formula, seed)) {
            suffixes.insert(finding.id.substr(finding.id.find('.') + 1));
        }
        verdicts.insert(join({suffixes.begin(), suffixes.end()}, " "));
    }
    return join({verdicts.begin(), verdicts.end()}, " OR ");
}

Matrix4f turn(float x, float y, float z, float degrees) {
    return from_glm(glm::rotate(glm::mat4(1), glm::radians(degrees), {x, y, z}));
}

Matrix4f perspective(float fov, float aspect, float z_near, float z_far) {
    return from_glm(glm::perspective(glm::radians(fov), aspect, z_near, z_far));
}

Formula angle_times(float factor) {
    return
        [=](float x, float y, float z, float degrees) { return turn(x, y, z, degrees * factor); };
}

Formula fov_times(float factor) {
    return [=](float fov, float aspect, float n, float f) {
        return perspective(fov * factor, aspect, n, f);
    };
}

Formula followed_by(const Formula& first, const Matrix4f& second) {
    return
        [=](float a, float b, float c, float d) -> Matrix4f { return second * first(a, b, c, d); };
}

TEST(JudgeRotation, NamesEachMistakeInBothFunctions) {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const std::vector<std::pair<Formula, std::string>> cases = {
        {turn, ""},
        {angle_times(3.14F / 3.14159265F), ""},
        {angle_times(0), "not_implemented"},
        {angle_times(nan), "not_finite"},
        {angle_times(-1), "clockwise"},
        {angle_times(kDegreesPerRadian), "degrees_as_radians"},
        {angle_times(-kDegreesPerRadian), "clockwise degrees_as_radians"},
        {angle_times(0.5F), "wrong_angle"},
        {angle_times(3 / 3.14159265F), "wrong_angle"},
        {[](float x, float y, float z, float a) { return turn(z, x, y, a); }, "wrong_axis"},
        {followed_by(turn, scaling({1, 1, 0})), "not_a_rotation"},
        {followed_by(turn, scaling({-1, 1, 1})), "not_a_rotation"},
        {followed_by(turn, translation({0, 1, 0})), "not_a_rotation"},
        {followed_by(turn, Eigen::Vector4f(1, 1, 1, 0.5F).asDiagonal()), "not_a_rotation"}};
    for (const Function function : {Function::model, Function::rotation}) {
        for (size_t i = 0; i < cases.size(); ++i) {
            EXPECT_EQ(verdict(function, cases[i].first), cases[i].second) << "case " << i;
        }
    }
}

TEST(JudgeRotation, NamesAnAxisThatIsNotNormalized) {
    const Formula unit_only = [](float x, float y, float z, float degrees) -> Matrix4f {
        return turn(x, y, z, degrees) * scaling(Eigen::Vector3f::Constant(x * x + y * y + z * z));
    };
    EXPECT_EQ(verdict(Function::rotation, unit_only), "axis_not_normalized");
}

TEST(JudgeRotation, RandomCallsDefeatATableOfAnswers) {
    const Formula table = [](float x, float y, float z, float degrees) {
        const std::vector<Arguments> known = fixed_calls(Function::model);
        return turn(x, y, z,
                    std::count(known.begin(), known.end(), about_z(degrees)) > 0 ? degrees : 0);
    };
    EXPECT_EQ(verdict(Function::model, table), "wrong_angle");
}

TEST(JudgeProjection, AcceptsEitherDepthDirectionAtAnyScale) {
    Random random;
    for (int i = 0; i < 20; ++i) {
        const float scale = std::pow(10.0F, random.between(-6, 6)) * (i % 2 == 0 ? 1.0F : -1.0F);
        const Matrix4f form = scale * (i % 4 < 2 ? flip_handedness() : Matrix4f::Identity());
        EXPECT_EQ(verdict(Function::projection, followed_by(perspective, form)), "") << form;
    }
    EXPECT_EQ(verdict(Function::projection, fov_times(3.14F / 3.14159265F)), "");
}

TEST(JudgeProjection, NamesEveryMistakeThatHolds) {
    const Formula behind = [](float fov, float aspect, float n, float f) -> Matrix4f {
        return perspective(fov, aspect, n, f) * flip_handedness();
    };
    const Formula inverted = [](float fov, float aspect, float n, float f) {
        return perspective(fov, 1 / aspect, n, f);
    };
    const Formula square = [](float fov, float, float n, float f) {
        return perspective(fov, 1, n, f);
    };
    const std::vector<std::pair<Formula, std::string>> cases = {
        {behind, "planes_behind_camera upside_down"},
        {followed_by(behind, rotation_z(180)), "planes_behind_camera"},
        {followed_by(perspective, rotation_z(180)), "upside_down"},
        {followed_by(perspective, scaling({1, -1, 1})), "mirrored"},
        {fov_times(kDegreesPerRadian), "degrees_as_radians"},
        {fov_times(2), "fov_not_halved"},
        {inverted, "wrong_aspect"},
        {square, "wrong_aspect"},
        {followed_by(square, scaling({-1, -1, 2})), "upside_down wrong_aspect wrong_depth"},
        {followed_by(perspective, scaling({0.95F, 0.95F, 1})), "wrong_scale"},
        {followed_by(perspective, translation({0.1F, 0, 0})), "wrong_scale"},
        {followed_by(perspective, translation({0, 0, 0.05F})), "wrong_depth"},
        {followed_by(perspective, Matrix4f::Zero()), "wrong_w_row"},
        {[](float fov, float aspect, float n, float f) -> Matrix4f {
             const Matrix4f centre = translation({0, 0, (f + n) / (f - n)});
             const Matrix4f doubled_w = Eigen::Vector4f(1, 1, 1, 2).asDiagonal();
             return centre * doubled_w * centre.inverse() * perspective(fov, aspect, n, f);
         },
         "wrong_w_row"},
        {followed_by(perspective, translation({0.1F, 0, 0}) * scaling({2, -1, 1})), "wrong_scale"},
        {[](float fov, float aspect, float n, float f) -> Matrix4f {
             return perspective(fov, aspect, n, f).transpose() + Matrix4f::Identity();
         },
         "wrong_w_row"}};
    for (size_t i = 0; i < cases.size(); ++i) {
        EXPECT_EQ(verdict(Function::projection, cases[i].first), cases[i].second) << "case " << i;
    }
}

TEST(JudgeProjection, ShowsAPointThatReallyMisses) {
    // Its top right corner is where it is due, and its left side is not.
    const Formula lopsided = [](float fov, float aspect, float n, float f) {
        const float top = n * std::tan(glm::radians(fov) / 2);
        return from_glm(glm::frustum(-top, top * aspect, -top, top, n, f));
    };
    for (std::uint32_t seed = 0; seed < 25; ++seed) {
        const std::vector<Finding> found = findings_for(Function::projection, lopsided, seed);
        ASSERT_EQ(found.size(), 1U);
        EXPECT_TRUE(found[0].due.en.starts_with("x = -1,")) << found[0].due.en;
        EXPECT_FALSE(found[0].measured.en.ends_with(found[0].due.en)) << found[0].measured.en;
    }
}

TEST(JudgeProjection, TellsTheCausesOfAWrongLastRowApart) {
    const auto hint_for = [](const Eigen::Vector4f& last_row) {
        const Formula formula = [=](float fov, float aspect, float n, float f) {
            Matrix4f matrix = perspective(fov, aspect, n, f);
            matrix.row(3) = last_row;
            return matrix;
        };
        return findings_for(Function::projection, formula, kDefaultSeed).at(0).hint.en;
    };
    EXPECT_EQ(hint_for({0, 0, 0, 0}), tell("wrong_w_row.zero").en);
    EXPECT_EQ(hint_for({0, 0, 0, 1}), tell("wrong_w_row.no_squash").en);
    EXPECT_EQ(hint_for({0, 0, -1, 1}), tell("wrong_w_row.left_over").en);
    EXPECT_EQ(hint_for({0, 0, 1, -1}), tell("wrong_w_row.left_over").en);
    EXPECT_EQ(hint_for({0, 0, -1, 25}), tell("wrong_w_row.order").en);
    EXPECT_EQ(hint_for({1, 0, -1, 0}), tell("wrong_w_row.hint").en);
    EXPECT_EQ(hint_for({0, 1, 0, 0}), tell("wrong_w_row.hint").en);
}

TEST(JudgeProjection, TellsTheCausesOfWrongDepthApart) {
    const auto cause_when_shifted = [](float (*shift)(float n, float f)) {
        const Formula formula = [=](float fov, float aspect, float n, float f) -> Matrix4f {
            return translation({0, 0, shift(n, f)}) * perspective(fov, aspect, n, f);
        };
        return findings_for(Function::projection, formula, kDefaultSeed).at(0).hint.en;
    };
    EXPECT_EQ(cause_when_shifted([](float n, float f) { return (n + f) / (f - n); }),
              tell("wrong_depth.not_centred").en);
    EXPECT_EQ(cause_when_shifted([](float n, float f) { return 2 * (n + f) / (f - n); }),
              tell("wrong_depth.shift_sign").en);
    EXPECT_EQ(cause_when_shifted([](float n, float f) { return (n + f) / (f - n) - (n + f) / 2; }),
              tell("wrong_depth.order").en);
}

TEST(Judge, NonsenseAlwaysGetsAFindingInBothLanguages) {
    Random random;
    for (int i = 0; i < 150; ++i) {
        const Function function = kFunctions[i % 3];
        Matrix4f nonsense =
            function == Function::projection ? perspective(50, 1, 1, 2) : Matrix4f::Identity();
        nonsense(static_cast<int>(random.below(16))) += std::pow(10.0F, random.between(0, 38));
        const auto findings = findings_for(
            function, [&](float, float, float, float) { return nonsense; }, i);
        ASSERT_FALSE(findings.empty()) << nonsense;
        EXPECT_NE(findings[0].hint.en, findings[0].hint.zh);
    }
}

}  // namespace
}  // namespace rasterlab::matrices
