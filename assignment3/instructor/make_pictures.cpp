// make_pictures FOLDER: draws the lesson's pictures, and the spheres that a handout's report shows.
#include <iostream>

#include "assignment3/judge/pictures/spheres.hpp"
#include "assignment3/linked/calls.hpp"
#include "common/student/child_calls.hpp"
#include "common/viewer/font.hpp"
#include "common/viewer/paint.hpp"

namespace rasterlab::assignment3 {
namespace {

using Point = Figure::Point;

constexpr Colour kWhite{240, 240, 240};
constexpr Colour kGrey{140, 146, 158};
constexpr Colour kGround{70, 58, 46};
constexpr Colour kYellow{250, 210, 90};
constexpr Colour kBlue{112, 184, 255};
constexpr Colour kGreen{96, 212, 142};

void write_at(Figure& figure, Point place, const Text& words, Colour colour) {
    figure.labels.push_back({place, words, colour, Figure::Align::centre});
}

/// At so many degrees clockwise from straight up, with its name past its tip.
void add_arrow(Figure& figure, Point foot, float degrees, float reach, Colour colour,
               const Text& name) {
    const auto along = [](Point from, float angle, float far) {
        const Vec step = scaled(turned({0, 1, 0}, {1, 0, 0}, angle), far);
        return Point{from.x + step[0], from.y - step[1]};
    };
    const Point tip = along(foot, degrees, reach);
    figure.lines.push_back({foot, tip, colour, 2});
    figure.areas.push_back(
        {{along(tip, degrees, 4), along(tip, degrees + 155, 11), along(tip, degrees - 155, 11)},
         colour});
    const Point label = along(foot, degrees, reach + 22);
    write_at(figure, {label.x, label.y + 5}, name, colour);
}

Figure draw_directions() {
    Figure figure{640, 270, {{{{40, 225}, {600, 225}, {600, 245}, {40, 245}}, kGround}}, {}, {}};
    const Point foot{320, 225};
    add_arrow(figure, foot, 0, 170, kWhite, {"n", "n"});
    add_arrow(figure, foot, -58, 170, kYellow, {"l", "l"});
    add_arrow(figure, foot, 22, 170, kBlue, {"v", "v"});
    add_arrow(figure, foot, -18, 170, kGreen, {"h", "h"});
    write_at(figure, {85, 150}, {"to the light", "指向光源"}, kYellow);
    write_at(figure, {465, 62}, {"to the eye", "指向相机"}, kBlue);
    write_at(figure, {160, 50}, {"midway between l and v", "l 与 v 的正中间"}, kGreen);
    return figure;
}

Figure draw_slopes() {
    constexpr std::array<float, 9> kHeights = {20, 20, 45, 90, 110, 110, 75, 30, 30};
    Figure figure{640, 290, {}, {}, {}};
    for (size_t i = 0; i + 1 < kHeights.size(); ++i) {
        const float left = 40 + 70.0F * i;
        const float top = 250 - kHeights[i];
        figure.areas.push_back(
            {{{left, top}, {left + 68, top}, {left + 68, 250}, {left, 250}}, kGround});
        const float lean = degrees_between({0, 1, 0}, {(kHeights[i + 1] - kHeights[i]) / 70, 1, 0});
        figure.lines.push_back({{left + 34, top}, {left + 34, top - 70}, kGrey, 1});
        add_arrow(figure, {left + 34, top}, kHeights[i + 1] > kHeights[i] ? -lean : lean, 66,
                  kGreen, {});
    }
    write_at(figure, {320, 28},
             {"Each normal leans away from a higher next texel", "下一个纹素更高时，法线就向后偏"},
             kGreen);
    write_at(figure, {320, 276},
             {"The texels' heights, as u grows to the right", "各纹素的高度，u 向右增大"}, kGrey);
    return figure;
}

Figure draw_texels() {
    Figure figure{640, 300, {}, {}, {}};
    constexpr std::array kLevels = {40, 120, 80, 200};
    const auto at = [](float x, float y) { return Point{190 + 130 * x, 280 - 130 * y}; };
    for (int i = 0; i < 4; ++i) {
        const float x = i % 2 == 0 ? 0 : 1;
        const float y = i < 2 ? 0 : 1;
        const auto level = static_cast<std::uint8_t>(kLevels[i] * 0.6);
        figure.areas.push_back(
            {{at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)}, {level, level, level}});
        figure.lines.push_back({at(x + 0.5F, y + 0.5F), at(x + 0.5F, y + 0.5F), kWhite, 8});
        write_at(figure, at(x + 0.5F, y + (i < 2 ? 0.28F : 0.62F)), kLevels[i], kWhite);
    }
    for (const float y : {0.5F, 1.5F}) {
        figure.lines.push_back({at(0.5F, y), at(1.5F, y), kBlue, 2});
    }
    figure.lines.push_back({at(0.75F, 0.5F), at(0.75F, 1.5F), kGreen, 2});
    figure.lines.push_back({at(0.75F, 1), at(0.75F, 1), kYellow, 10});
    write_at(figure, at(0.55F, 0.96F), std::string("P"), kYellow);
    write_at(figure, {95, 150}, {"first along u", "先沿 u 插值"}, kBlue);
    write_at(figure, {545, 150}, {"then along v", "再沿 v 插值"}, kGreen);
    return figure;
}

cv::Mat painted(const Motif& motif, int side) {
    ColourImage image =
        picture_of(work_in_handout(linked_caller(call_linked)), motif, side).value();
    cv::Mat picture(side, side, CV_8UC3);
    for (int i = 0; i < side * side; ++i) {
        picture.at<cv::Vec3b>(i) = {image.pixels[i].blue, image.pixels[i].green,
                                    image.pixels[i].red};
    }
    return picture;
}

cv::Mat strip_of(const std::vector<Motif>& motifs) {
    std::vector<cv::Mat> pictures;
    pictures.reserve(motifs.size());
    for (const Motif& motif : motifs) {
        pictures.push_back(painted(motif, 200));
    }
    cv::Mat strip;
    cv::hconcat(pictures, strip);
    return strip;
}

void make_pictures(const fs::path& folder) {
    for (const Motif& motif : all_motifs()) {
        save_image(painted(motif, kProofSide), folder / (motif.golden() + ".png"));
    }
    save_image(
        strip_of(
            {{kInterpolation, Term::colour}, {kInterpolation, Term::normal}, {kInterpolation}}),
        folder / "blends.png");
    save_image(
        strip_of(
            {{kPhong, Term::ambient}, {kPhong, Term::diffuse}, {kPhong, Term::specular}, {kPhong}}),
        folder / "terms.png");
    save_image(strip_of({{kTexture}, {kBump}, {kDisplacement}}), folder / "maps.png");
    if (language_that_shows(Language::zh) != Language::zh) {
        throw std::runtime_error("there is no Chinese font; see docs/setup.md");
    }
    for (const auto& [name, figure] :
         std::map<std::string, Figure>{{"directions", draw_directions()},
                                       {"slopes", draw_slopes()},
                                       {"texels", draw_texels()}}) {
        save_image(paint_figure(figure, Language::en), folder / (name + ".png"));
        save_image(paint_figure(figure, Language::zh), folder / (name + ".zh.png"));
    }
}

}  // namespace
}  // namespace rasterlab::assignment3

int main(int argc, char** argv) try {
    rasterlab::assignment3::make_pictures(argc > 1 ? argv[1] : ".");
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << "\n";
    return 1;
}
