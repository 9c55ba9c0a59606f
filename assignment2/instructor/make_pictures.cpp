// make_pictures FOLDER: draws the lesson's pictures. The solution fills their pixels.
#include <iostream>

#include "assignment2/judge/work.hpp"
#include "assignment2/linked/calls.hpp"
#include "common/judging/pixels/magnifier.hpp"
#include "common/student/child_calls.hpp"
#include "common/viewer/font.hpp"
#include "common/viewer/paint.hpp"

namespace rasterlab::assignment2 {
namespace {

using Corners = std::array<Point, 3>;

constexpr Colour kInk{255, 255, 255};
constexpr Colour kDim{150, 150, 150};
constexpr Colour kYes{110, 230, 140};
constexpr Colour kNo{255, 110, 110};
constexpr Rgb kWarm{235, 150, 60};
constexpr Rgb kCool{70, 130, 220};
/// The lesson's example.
constexpr Corners kExample = {{{1, 1}, {9, 3}, {3, 7}}};
constexpr Point kInside{5.5, 3.5};
constexpr Point kOutside{7.5, 5.5};

/// Eleven pixels by nine, from the origin, with room around them for numbers and a caption.
struct Board {
    static constexpr int kCell = 40;
    Figure figure{11 * kCell + 50, 9 * kCell + 70, {}, {}, {}};
    Lens lens{{5, 4}, 5, 4, kCell, {32, 10}};

    Figure::Point at(Point point, float right = 0, float down = 0) const {
        return {lens.place.x + static_cast<float>(point.x) * kCell + right,
                lens.place.y + static_cast<float>(9 - point.y) * kCell + down};
    }
    void line(Point from, Point to, Colour colour, int thickness = 2) {
        figure.lines.push_back({at(from), at(to), colour, thickness});
    }
    void label(Figure::Point place, const Text& text, Colour colour) {
        figure.labels.push_back({place, text, colour, Figure::Align::centre});
    }
    void dot(Point point, const std::string& name, Colour colour) {
        figure.lines.push_back({at(point), at(point), colour, 9});
        label(at(point, -4, -10), name, colour);
    }
    void caption(const Text& text) { label(at({5.5, 0}, 0, 48), text, kInk); }
};

Work solution() {
    return work_in_handout(linked_caller(call_linked));
}

Picture filled(const Painter& paint, const std::vector<Shape>& shapes, int width = 11,
               int height = 9) {
    return paint({width, height, shapes}).picture;
}

Board magnified(const Picture& picture, const std::vector<Shape>& shapes, const Pattern& samples) {
    Board board;
    magnify(board.figure, board.lens, picture, shapes, samples);
    // The lens outlines its middle pixel last, and a lesson has no pixel to point at.
    board.figure.lines.resize(board.figure.lines.size() - 4);
    return board;
}

/// `shift` is 0 to number the grid's lines, and a half to number its pixels.
void add_scales(Board& board, double shift) {
    for (int i = 0; i < 11; ++i) {
        board.label(board.at({i + shift, 0}, 0, 18), i, kDim);
        board.label(board.at({0, i + shift}, -14, 5), i < 9 ? Text(i) : Text(), kDim);
    }
}

Board ruled() {
    Board board;
    for (int i = 0; i <= 11; ++i) {
        board.line({1.0 * i, 0}, {1.0 * i, 9}, {52, 52, 52}, 1);
        board.line({0, std::min(9.0, 1.0 * i)}, {11, std::min(9.0, 1.0 * i)}, {52, 52, 52}, 1);
    }
    add_scales(board, 0);
    return board;
}

void add_arrow(Board& board, Point from, Point to, Colour colour) {
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    const Point step{(to.x - from.x) / length / 3, (to.y - from.y) / length / 3};
    const Point tip{(from.x + to.x) / 2, (from.y + to.y) / 2};
    board.line(from, to, colour);
    for (const double side : {-0.5, 0.5}) {
        board.line(tip, {tip.x - step.x - side * step.y, tip.y - step.y + side * step.x}, colour);
    }
}

/// The edge with the index `failing`, if any, has the point on its right.
Figure draw_sides(Point point, const std::string& name, size_t failing, const Text& caption) {
    Board board = ruled();
    for (size_t i = 0; i < 3; ++i) {
        add_arrow(board, kExample[i], kExample[(i + 1) % 3], i == failing ? kNo : kYes);
        board.line(kExample[i], point, kDim, 1);
    }
    for (size_t i = 0; i < 3; ++i) {
        board.dot(kExample[i], std::string(1, "ABC"[i]), kInk);
    }
    board.dot(point, name, kFocusColour);
    board.caption(caption);
    return board.figure;
}

Figure draw_centres() {
    const Shape shape{{{{1.3, 1.2}, {9.8, 3.4}, {3.2, 7.7}}}, {5, 5, 5}, kCool};
    Board board = magnified(filled(solution().paint, {shape}), {shape}, kCentres);
    const std::array<Point, 4> box = {{{1, 1}, {10, 1}, {10, 8}, {1, 8}}};
    for (size_t i = 0; i < box.size(); ++i) {
        board.line(box[i], box[(i + 1) % box.size()], kFocusColour);
    }
    add_scales(board, 0.5);
    board.caption({"Dots: the centres. Yellow: the bounding box", "小点是像素中心，黄框是包围盒"});
    return board.figure;
}

Figure draw_weights() {
    const std::array<Colour, 3> bright = {{{255, 170, 70}, {90, 200, 255}, {200, 150, 255}}};
    Board board = ruled();
    for (size_t i = 0; i < 3; ++i) {
        const Point from = kExample[(i + 1) % 3];
        const Point to = kExample[(i + 2) % 3];
        const auto dimmed = [](std::uint8_t value) {
            return static_cast<std::uint8_t>(value * 2 / 5);
        };
        board.figure.areas.push_back(
            {{board.at(from), board.at(to), board.at(kInside)},
             {dimmed(bright[i].red), dimmed(bright[i].green), dimmed(bright[i].blue)}});
        board.line(from, to, bright[i]);
        board.line(from, kInside, kInk, 1);
        board.label(
            board.at({(from.x + to.x + kInside.x) / 3, (from.y + to.y + kInside.y) / 3}, 0, 6),
            std::string(i == 1 ? "1/2" : "1/4"), bright[i]);
    }
    for (size_t i = 0; i < 3; ++i) {
        board.dot(kExample[i], std::string(1, "ABC"[i]), bright[i]);
    }
    board.dot(kInside, "P", kFocusColour);
    board.caption({"Each corner weighs as much as the part opposite it",
                   "每个顶点的权重，是它对面那一块的面积比例"});
    return board.figure;
}

/// Without the test, the second triangle is simply put in front.
Figure draw_crossing(bool has_test) {
    constexpr int kScale = 8;
    const double left = has_test ? 8 : 1;
    const double right = has_test ? 4 : 1;
    const Picture picture = filled(solution().paint,
                                   {{{{{6, 14}, {84, 36}, {10, 62}}}, {4, 8, 4}, kWarm},
                                    {{{{4, 34}, {78, 6}, {80, 66}}}, {left, right, right}, kCool}},
                                   11 * kScale, 9 * kScale);
    Board board;
    for (int i = 0; i < picture.width * picture.height; ++i) {
        const Pixel pixel{i % picture.width, i / picture.width};
        const auto corner = [&](int across, int up) {
            return board.at({1.0 * (pixel.x + across) / kScale, 1.0 * (pixel.y + up) / kScale});
        };
        board.figure.areas.push_back({{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)},
                                      colour_of(picture.at(pixel))});
    }
    board.caption(
        has_test ? Text("With the test, the nearer one wins at each pixel",
                        "有深度测试：每个像素都是近处的胜出")
                 : Text("Without it, the last one drawn wins", "没有深度测试：后画的总是胜出"));
    return board.figure;
}

/// For the seam, the front triangle is drawn on black, and hides whatever it touches.
Figure draw_seam(bool is_right) {
    const Shape back{{{{-20, -20}, {60, -20}, {-20, 60}}}, {8, 8, 8}, kCool};
    const Shape front{{{{-2, 0.4}, {14, 7.6}, {-2, 30}}}, {4, 4, 4}, kWarm};
    Picture picture = filled(solution().paint_bonus, {back, front});
    const Picture alone = filled(solution().paint_bonus, {front});
    for (size_t i = 0; !is_right && i < picture.colours.size(); ++i) {
        picture.colours[i] = alone.colours[i][0] > 0 ? alone.colours[i] : picture.colours[i];
    }
    Board board = magnified(picture, {front}, kQuarters);
    board.caption(is_right
                      ? Text("A colour for each sample: the two colours mix",
                             "每个采样点各有颜色：两种颜色相互混合")
                      : Text("Only a count of samples: a dark seam", "只数采样点的个数：出现黑边"));
    return board.figure;
}

void make_pictures(const fs::path& folder) {
    const std::map<std::string, std::vector<Figure>> pictures = {
        {"sides",
         {draw_sides(kInside, "P", 3,
                     {"P is on the left of every edge: inside", "P 在每条边的左侧：在内部"}),
          draw_sides(kOutside, "Q", 1,
                     {"Q is on the right of the edge from B to C: outside",
                      "Q 在 B 到 C 这条边的右侧：在外部"})}},
        {"centres", {draw_centres()}},
        {"weights", {draw_weights()}},
        {"depth", {draw_crossing(true), draw_crossing(false)}},
        {"samples", {draw_seam(true), draw_seam(false)}}};
    if (language_that_shows(Language::zh) != Language::zh) {
        throw std::runtime_error("there is no Chinese font; see docs/setup.md");
    }
    for (const auto& [name, figures] : pictures) {
        for (const Language language : {Language::en, Language::zh}) {
            cv::Mat strip = paint_figure(figures[0], language);
            if (figures.size() > 1) {
                cv::hconcat(strip, paint_figure(figures[1], language), strip);
            }
            save_image(strip, folder / (name + (language == Language::zh ? ".zh.png" : ".png")));
        }
    }
}

}  // namespace
}  // namespace rasterlab::assignment2

int main(int argc, char** argv) try {
    rasterlab::assignment2::make_pictures(argc > 1 ? argv[1] : ".");
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << "\n";
    return 1;
}
