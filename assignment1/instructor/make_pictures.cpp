// make_pictures FOLDER: draws the lesson's pictures.
#include <iostream>

#include "assignment1/judge/squash_view.hpp"
#include "common/math/camera.hpp"
#include "common/math/transform.hpp"
#include "common/math/view_volume.hpp"
#include "common/render/wireframe.hpp"
#include "common/viewer/font.hpp"
#include "common/viewer/paint.hpp"
#include "transforms.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr int kPanelWidth = 340;
constexpr int kPanelHeight = 300;
/// The lesson's example: (60, 1, 2, 6).
constexpr float kFov = 60;
constexpr float kNearPlane = 2;
constexpr float kFarPlane = 6;
const std::vector<Colour> kInks = {{0, 0, 0},      {110, 110, 110}, {255, 180, 40},
                                   {80, 220, 255}, {170, 140, 255}, {255, 255, 255}};

Mesh carried(Mesh mesh, const Eigen::Matrix4f& matrix) {
    for (Eigen::Vector3f& position : mesh.positions) {
        position = transform_point(matrix, position);
    }
    return mesh;
}

/// The four sides of the cube's face at this z, or with two values of z the edges between faces.
Mesh cube_edges(float from_z, float to_z) {
    std::vector<Eigen::Vector3f> ends;
    for (int i = 0; i < 4; ++i) {
        const Eigen::Vector3f corner =
            transform_point(rotation_z(90.0F * static_cast<float>(i)), {1, 1, from_z});
        ends.push_back(corner);
        ends.push_back(from_z == to_z ? Eigen::Vector3f(-corner.y(), corner.x(), to_z)
                                      : Eigen::Vector3f(corner.x(), corner.y(), to_z));
    }
    return make_lines(ends);
}

/// The frustum and two equal squares in it, after `step`, seen from outside.
cv::Mat draw_step(const Eigen::Matrix4f& step, const Text& caption, Language language) {
    const Eigen::Matrix4f from_cube =
        get_projection_matrix(kFov, 1, kNearPlane, kFarPlane).inverse();
    const Transforms onlooker{
        .view = look_at({10, 3, 1.5F}, {0, 0, -2.6F}),
        .projection = orthographic(4.9F, float{kPanelWidth} / kPanelHeight, 1, 30)};
    Canvas canvas(kPanelWidth, kPanelHeight);
    const auto draw = [&](const Mesh& mesh, Ink ink) {
        draw_wireframe(canvas, mesh, onlooker, {.ink = ink});
    };
    const std::vector<std::pair<Eigen::Vector3f, std::string>> axes = {
        {{3, 0, 0}, "x"}, {{0, 3, 0}, "y"}, {{0, 0, -7.4F}, "-z"}};
    for (const auto& [tip, name] : axes) {
        draw(make_lines({Eigen::Vector3f::Zero(), tip}), 1);
    }
    draw(carried(cube_edges(1, -1), step * from_cube), 2);
    draw(carried(cube_edges(1, 1), step * from_cube), 3);
    draw(carried(cube_edges(-1, -1), step * from_cube), 4);
    for (const float z : {-2.5F, -5.0F}) {
        draw(carried(cube_edges(0, 0), step * translation({0, 0, z}) * scaling({0.8F, 0.8F, 1})),
             5);
    }
    cv::Mat image = paint_canvas(canvas, kInks);
    for (const auto& [tip, name] : axes) {
        const Eigen::Vector3f at = transform_point(
            viewport(kPanelWidth, kPanelHeight) * onlooker.projection * onlooker.view, tip);
        write_text(image, name, {cvRound(at.x()) - 12, kPanelHeight - cvRound(at.y()) - 4},
                   {170, 170, 170});
    }
    const Font heading{15, true};
    const std::string& words = caption.in(language);
    write_text(image, words, {(kPanelWidth - text_width(words, heading)) / 2, kPanelHeight - 12},
               {255, 255, 255}, heading);
    return image;
}

cv::Mat draw_steps(Language language) {
    const Eigen::Matrix4f whole = get_projection_matrix(kFov, 1, kNearPlane, kFarPlane);
    const float top = kNearPlane * static_cast<float>(std::tan(to_radians(kFov) / 2));
    const Eigen::Matrix4f ortho = flip_handedness() * orthographic(top, 1, kNearPlane, kFarPlane);
    cv::Mat strip;
    cv::hconcat(
        std::vector{
            draw_step(Eigen::Matrix4f::Identity(), {"1. The frustum", "1. 视锥"}, language),
            draw_step(ortho.inverse() * whole,
                      {"2. After the squash: a box", "2. 挤压之后：长方体"}, language),
            draw_step(whole, {"3. After the ortho step: the cube", "3. 正交投影之后：标准立方体"},
                      language)},
        strip);
    return strip;
}

cv::Mat draw_squash(const Eigen::Matrix4f& projection, Language language) {
    return paint_figure(squash_view({kSquashProjection, projection}, scene_triangle(), scene_view(),
                                    {}, {kSceneSize, 560}),
                        language);
}

void make_pictures(const fs::path& folder) {
    const auto [fov, aspect, z_near, z_far] = kSquashProjection;
    const Eigen::Matrix4f right = get_projection_matrix(fov, aspect, z_near, z_far);
    const Eigen::Matrix4f behind =
        scaling({-1, -1, 1}) * get_projection_matrix(fov, aspect, -z_near, -z_far);
    for (const auto& [language, ending] :
         {std::pair(Language::en, ".png"), {Language::zh, ".zh.png"}}) {
        if (language_that_shows(language) != language) {
            throw std::runtime_error("there is no Chinese font; see docs/setup.md");
        }
        save_image(draw_steps(language), folder / (std::string("steps") + ending));
        save_image(draw_squash(right, language), folder / (std::string("right") + ending));
        save_image(draw_squash(behind, language), folder / (std::string("behind") + ending));
    }
}

}  // namespace
}  // namespace rasterlab::assignment1

int main(int argc, char** argv) {
    try {
        rasterlab::assignment1::make_pictures(argc > 1 ? argv[1] : ".");
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << "\n";
        return 1;
    }
}
