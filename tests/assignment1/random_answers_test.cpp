// Whatever numbers a student's functions return, they get a verdict and never a grader's error.
#include <limits>
#include <random>

#include "assignment1/autograde/definition.hpp"
#include "assignment1/autograde/examine.hpp"
#include "common/grader/pipeline/verdicts.hpp"
#include "tests/support/matrices.hpp"
#include "tests/support/rounds.hpp"

namespace rasterlab::assignment1 {
namespace {

Eigen::Matrix4f right_matrix(Function function, const Arguments& call) {
    const auto [a, b, c, d] = call;
    return from_glm(function == Function::projection
                        ? glm::perspective(glm::radians(a), b, c, d)
                        : glm::rotate(glm::mat4(1), glm::radians(d), {a, b, c}));
}

float odd_number(std::mt19937& dice) {
    using Limits = std::numeric_limits<float>;
    constexpr std::array kOdd = {0.0F,
                                 1.0F,
                                 -1.0F,
                                 2.0F,
                                 1.0004F,
                                 1.002F,
                                 1e-7F,
                                 1e-30F,
                                 1e9F,
                                 Limits::max(),
                                 Limits::infinity(),
                                 Limits::quiet_NaN()};
    return dice() % 4 == 0 ? static_cast<float>(dice() % 2001) / 100 - 10
                           : kOdd[dice() % kOdd.size()];
}

void spoil(Eigen::Matrix4f& matrix, std::mt19937 dice) {
    for (size_t changes = dice() % 8 == 0 ? 16 : dice() % 3; changes > 0; --changes) {
        const auto row = static_cast<int>(dice() % 4);
        const auto column = static_cast<int>(dice() % 4);
        const float number = odd_number(dice);
        switch (dice() % 5) {
            case 0:
                matrix *= number;
                break;
            case 1:
                matrix.row(row) *= number;
                break;
            case 2:
                matrix(row, column) *= number;
                break;
            case 3:
                matrix(row, column) += number;
                break;
            default:
                matrix(row, column) = number;
        }
    }
}

/// Right, or spoiled in one way at every call or at only one. It may also die half way.
Answer random_answer(Function function, const std::vector<Arguments>& calls, std::mt19937& dice) {
    const std::mt19937 spoiling(dice());
    const size_t only_call = dice() % (3 * calls.size());
    const size_t fatal_call = dice() % (6 * calls.size());
    Answer answer;
    for (size_t i = 0; i < calls.size(); ++i) {
        if (i == fatal_call) {
            return {answer.samples, dice() % 2 == 0 ? Outcome::crashed : Outcome::timed_out,
                    calls[i]};
        }
        answer.samples.push_back({calls[i], right_matrix(function, calls[i])});
        if (only_call >= calls.size() || i == only_call) {
            spoil(answer.samples.back().matrix, spoiling);
        }
    }
    return answer;
}

TEST(RandomMatrices, AlwaysGetAConsistentVerdict) {
    const Assignment assignment = definition();
    const Goldens goldens = load_goldens(assignment.data_folders[0]);
    for (std::uint32_t seed = 0; seed < rounds(40); ++seed) {
        std::mt19937 dice(seed);
        const MatrixCaller call = [&](Function function, const std::vector<Arguments>& calls) {
            return random_answer(function, calls, dice);
        };
        EXPECT_NO_THROW(require_consistent(assignment, examine(call, goldens, seed)))
            << "seed " << seed;
    }
}

}  // namespace
}  // namespace rasterlab::assignment1
