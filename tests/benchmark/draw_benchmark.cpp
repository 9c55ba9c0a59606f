// Prints the CPU seconds of a 100,000-triangle frame, of cv::line over the same triangles, and of a
// 1,000,000-triangle frame.
#include <algorithm>
#include <ctime>
#include <iostream>
#include <opencv2/imgproc.hpp>

#include "assignment1/judge/scene.hpp"
#include "assignment1/transforms.hpp"
#include "common/math/transform.hpp"
#include "common/math/view_volume.hpp"
#include "common/render/wireframe.hpp"

namespace rasterlab::assignment1 {
namespace {

/// Other work on the machine only ever adds time.
template <typename Work>
double least_seconds(Work work) {
    std::array<double, 50> times{};
    for (double& time : times) {
        const std::clock_t start = std::clock();
        work();
        time = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
    return *std::min_element(times.begin(), times.end());
}

/// A whole frame: clearing, transforming, clipping against all six planes, and drawing.
double our_seconds(const Mesh& mesh, const Transforms& transforms) {
    return least_seconds([&] {
        Canvas canvas(kSceneSize, kSceneSize);
        draw_wireframe(canvas, mesh, transforms, {.clip_near_and_far = true});
    });
}

/// OpenCV is given the vertices already in pixels, and a canvas of one byte a pixel like ours.
double opencv_seconds(const Mesh& mesh, const Transforms& transforms) {
    const Eigen::Matrix4f to_pixels = viewport(kSceneSize, kSceneSize) * transforms.projection *
                                      transforms.view * transforms.model;
    std::vector<cv::Point> points;
    for (const Eigen::Vector3f& position : mesh.positions) {
        const Eigen::Vector3i pixel = transform_point(to_pixels, position).cast<int>();
        points.emplace_back(pixel.x(), pixel.y());
    }
    return least_seconds([&] {
        cv::Mat image = cv::Mat::zeros(kSceneSize, kSceneSize, CV_8UC1);
        for (const Eigen::Vector3i& triangle : mesh.triangles) {
            for (int corner = 0; corner < 3; ++corner) {
                cv::line(image, points[triangle[corner]], points[triangle[(corner + 1) % 3]], 255);
            }
        }
    });
}

}  // namespace
}  // namespace rasterlab::assignment1

int main() {
    using namespace rasterlab;
    using namespace rasterlab::assignment1;
    const Transforms transforms{compose({0, 0, 0}, euler_rotation({25, 30, 0}), {1.6F, 1.6F, 1.6F}),
                                scene_view(), get_projection_matrix(45, 1, 0.1F, 50)};
    const Mesh sphere = make_sphere(250, 201);
    std::cout << our_seconds(sphere, transforms) << " " << opencv_seconds(sphere, transforms) << " "
              << our_seconds(make_sphere(800, 626), transforms) << "\n";
}
