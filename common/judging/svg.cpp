#include "common/judging/figure.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

namespace rasterlab {
namespace {

std::string hex(Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

}  // namespace

std::string escape_html(const std::string& text) {
    std::string escaped;
    for (const char letter : text) {
        const size_t place = std::string_view("&<>\"'").find(letter);
        escaped += place == std::string_view::npos
                       ? std::string(1, letter)
                       : std::array{"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"}.at(place);
    }
    return escaped;
}

std::string to_svg(const Canvas& canvas, const std::vector<Colour>& palette) {
    std::map<Ink, std::string> paths;
    for (const size_t pixel : lit_pixels(canvas)) {
        paths[canvas.pixels[pixel]] +=
            fmt::format("M{} {}h1", pixel % canvas.width, pixel / canvas.width);
    }
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}"><rect width="{0}" height="{1}"/>)",
        canvas.width, canvas.height);
    for (const auto& [ink, path] : paths) {
        svg += fmt::format(R"(<path d="{}" stroke="{}" stroke-width="4" stroke-linecap="round"/>)",
                           path, hex(palette.at(ink)));
    }
    return svg + "</svg>";
}

std::string to_svg(const ColourImage& image) {
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -0.5 {} {}" shape-rendering="crispEdges">)",
        image.width, image.height);
    for (int i = 0; i < image.width * image.height; ++i) {
        svg += fmt::format(R"(<path d="M{} {}h1" stroke="{}"/>)", i % image.width, i / image.width,
                           hex(image.pixels[i]));
    }
    return svg + "</svg>";
}

std::string to_svg(const Figure& figure, Language language) {
    // For labels at the sides, whose width only the browser knows.
    constexpr int kMargin = 24;
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="{2} 0 {0} {1}" )"
        R"(font-family="sans-serif" font-size="15"><rect x="{2}" width="{0}" height="{1}"/>)",
        figure.width + 2 * kMargin, figure.height, -kMargin);
    for (const Figure::Area& area : figure.areas) {
        std::string points;
        for (const Figure::Point& corner : area.corners) {
            points += fmt::format("{:.0f},{:.0f} ", corner.x, corner.y);
        }
        svg += fmt::format(R"(<polygon points="{}" fill="{}"/>)", points, hex(area.colour));
    }
    for (const Figure::Line& line : figure.lines) {
        svg += fmt::format(
            R"(<path d="M{:.0f} {:.0f}L{:.0f} {:.0f}" stroke="{}" stroke-width="{}"/>)",
            line.from.x, line.from.y, line.to.x, line.to.y, hex(line.colour), line.thickness);
    }
    for (const Figure::Label& label : figure.labels) {
        svg +=
            fmt::format(R"(<text x="{:.0f}" y="{:.0f}" fill="{}" text-anchor="{}">{}</text>)",
                        label.baseline.x, label.baseline.y, hex(label.colour),
                        std::array{"start", "middle", "end"}.at(static_cast<size_t>(label.align)),
                        escape_html(label.text.in(language)));
    }
    return svg + "</svg>";
}

}  // namespace rasterlab
