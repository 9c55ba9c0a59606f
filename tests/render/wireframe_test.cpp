#include "common/render/wireframe.hpp"

#include <algorithm>
#include <limits>

#include "common/math/camera.hpp"
#include "common/math/transform.hpp"
#include "common/render/compare.hpp"
#include "tests/support/matrices.hpp"

namespace rasterlab {
namespace {

using Eigen::Matrix4f;
using Eigen::Vector2f;

constexpr int kSide = 96;

Matrix4f perspective() {
    return from_glm(glm::perspective(glm::radians(90.0F), 1.0F, 0.1F, 50.0F));
}

Canvas drawn(const Mesh& mesh, const Transforms& transforms, const DrawOptions& options = {}) {
    Canvas canvas(kSide, kSide);
    draw_wireframe(canvas, mesh, transforms, options);
    return canvas;
}

std::vector<Vector2f> lit_centres(const Canvas& canvas) {
    std::vector<Vector2f> centres;
    for (const size_t pixel : lit_pixels(canvas)) {
        const size_t row = kSide - 1 - pixel / kSide;
        centres.emplace_back(static_cast<float>(pixel % kSide) + 0.5F,
                             static_cast<float>(row) + 0.5F);
    }
    return centres;
}

float distance_to_segment(const Vector2f& point, const Vector2f& from, const Vector2f& to) {
    const float t =
        std::clamp((point - from).dot(to - from) / (to - from).squaredNorm(), 0.0F, 1.0F);
    return (from + t * (to - from) - point).norm();
}

TEST(Wireframe, LinesStayWithinAPixelOfTheIdealAndHaveNoGaps) {
    Random random;
    for (int i = 0; i < 150; ++i) {
        // Short lines, long ones and ones that leave the screen.
        const Eigen::Vector3f start = random.vector(1.2F);
        const Eigen::Vector3f end = start + random.vector(i % 2 == 0 ? 1.5F : 0.06F);
        const std::vector<Vector2f> lit = lit_centres(drawn(make_lines({start, end}), {}));
        const Vector2f from = (start.head<2>().array() + 1) * kSide / 2;
        const Vector2f to = (end.head<2>().array() + 1) * kSide / 2;
        for (const Vector2f& centre : lit) {
            ASSERT_LE(distance_to_segment(centre, from, to), 1) << "line " << i;
        }
        for (int step = 0; step <= 20; ++step) {
            const Vector2f ideal = from + (to - from) * step / 20;
            const bool is_on_screen = ideal.minCoeff() >= 0 && ideal.maxCoeff() < kSide;
            const auto is_beside = [&](const Vector2f& centre) {
                return (centre - ideal).cwiseAbs().maxCoeff() <= 1;
            };
            ASSERT_TRUE(!is_on_screen || std::any_of(lit.begin(), lit.end(), is_beside))
                << "line " << i << " misses " << ideal.transpose();
        }
    }
}

TEST(Wireframe, ThePictureIsTheSameForEitherSignOfW) {
    Random random;
    for (int i = 0; i < 40; ++i) {
        // The eye is often inside the cube, so that edges pass behind it.
        const Matrix4f view = look_at(random.vector(2), random.vector(0.5F));
        const Canvas positive = drawn(make_cube(), {Matrix4f::Identity(), view, perspective()});
        const Canvas negative =
            drawn(make_cube(), {Matrix4f::Identity(), view, -4 * perspective()});
        EXPECT_FALSE(lit_pixels(positive).empty()) << "view " << i;
        EXPECT_TRUE(compare_pictures(positive, negative, 1).matches()) << "view " << i;
    }
}

TEST(Wireframe, WhatIsBehindTheEyeIsNotDrawn) {
    for (const float sign : {1.0F, -1.0F}) {
        const Transforms behind{.model = translation({0, 0, 5}),
                                .projection = sign * perspective()};
        EXPECT_TRUE(lit_pixels(drawn(make_cube(), behind)).empty());
        const Mesh passing = make_lines({{1, 0, -4}, {1, 0, 4}});
        const std::vector<Vector2f> lit =
            lit_centres(drawn(passing, {.projection = sign * perspective()}));
        ASSERT_EQ(lit.size(), kSide * 3 / 8);
        EXPECT_GT(lit.front().x(), kSide / 2) << "the half behind the eye was mirrored";
    }
}

TEST(Wireframe, AWrongDepthRowBlanksThePictureOnlyOnRequest) {
    const Transforms right{.model = translation({0, 0, -4}), .projection = perspective()};
    Transforms wrong = right;
    wrong.projection(2, 3) = 100;
    EXPECT_TRUE(
        compare_pictures(drawn(make_cube(), right), drawn(make_cube(), wrong), 1).matches());
    EXPECT_TRUE(lit_pixels(drawn(make_cube(), wrong, {.clip_near_and_far = true})).empty());
}

TEST(Wireframe, SurfacesHideOnlyWhatIsBehindThem) {
    const Mesh wall = make_mesh({{-9, -9, -3}, {9, -9, -3}, {0, 9, -3}}, {{0, 1, 2}});
    for (const float sign : {1.0F, -1.0F}) {
        const Transforms transforms{.projection = sign * perspective()};
        const DepthBuffer depths = surface_depths(Canvas(kSide, kSide), wall, transforms);
        const Mesh before = make_lines({{-1, 0, -2}, {1, 0, -2}});
        const Mesh beyond = make_lines({{-1, 0, -4}, {1, 0, -4}});
        EXPECT_EQ(lit_pixels(drawn(before, transforms, {.hidden_by = &depths})).size(),
                  kSide / 2 + 1);
        EXPECT_TRUE(lit_pixels(drawn(beyond, transforms, {.hidden_by = &depths})).empty());
    }
}

Matrix4f wild_matrix(Random& random, const Matrix4f& sane) {
    using Limits = std::numeric_limits<float>;
    const std::array extremes = {0.0F,
                                 1e6F,
                                 1e-6F,
                                 1e30F,
                                 Limits::max(),
                                 Limits::denorm_min(),
                                 Limits::infinity(),
                                 Limits::quiet_NaN()};
    Matrix4f matrix = sane;
    for (size_t changes = random.below(3) * random.below(6); changes > 0; --changes) {
        const float size =
            random.below(2) == 0 ? extremes[random.below(extremes.size())] : random.between(0, 3);
        matrix(static_cast<int>(random.below(16))) = random.below(2) == 0 ? size : -size;
    }
    return matrix;
}

// The sanitizers watch for stray writes and bad conversions while this runs.
TEST(Wireframe, NoMatrixLightsMoreThanOneCrossingOfTheCanvasPerEdge) {
    Random random;
    const Mesh triangle = make_mesh({{2, 0, -2}, {0, 2, -2}, {-2, 0, -2}}, {{0, 1, 2}});
    int pictures = 0;
    for (int i = 0; i < 1500; ++i) {
        const Transforms transforms{wild_matrix(random, Matrix4f::Identity()),
                                    wild_matrix(random, translation({0, 0, -1})),
                                    wild_matrix(random, perspective())};
        const DepthBuffer depths = surface_depths(Canvas(kSide, kSide), triangle, transforms);
        const DrawOptions options{1, i % 2 == 0, i % 3 == 0 ? &depths : nullptr};
        const size_t lit = lit_pixels(drawn(triangle, transforms, options)).size();
        ASSERT_LE(lit, 3 * (kSide + 2)) << "case " << i;
        pictures += lit > 0 ? 1 : 0;
    }
    EXPECT_GT(pictures, 300) << "too few of the cases draw anything to be a fair test";
}

}  // namespace
}  // namespace rasterlab
