#include "common/grader/repair/value.hpp"

#include <gtest/gtest.h>

#include <random>

namespace rasterlab::repair {
namespace {

TEST(RandomValues, AMatrixOfAnySizeTimesItsInverseIsTheIdentity) {
    std::mt19937 random(23);
    std::uniform_real_distribution<double> entry(-1, 1);
    for (int round = 0; round < 60; ++round) {
        const int size = 2 + round % 3;
        Value matrix = diagonal_matrix(size, size, 5);
        for (int i = 0; i < matrix.size(); ++i) {
            matrix.at(i / size, i % size) += entry(random);
        }
        Value product = matrix;
        ASSERT_TRUE(apply_method(Op::inverse, product, Value(0)));
        ASSERT_TRUE(apply_binary(Op::multiply, product, matrix));
        ASSERT_EQ(product.size(), matrix.size());
        for (int i = 0; i < product.size(); ++i) {
            EXPECT_NEAR(product.at(i / size, i % size), i / size == i % size ? 1 : 0, 1e-12);
        }
    }
}

}  // namespace
}  // namespace rasterlab::repair
