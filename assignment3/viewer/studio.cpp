#include "assignment3/viewer/studio.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "assignment3/judge/pictures/spheres.hpp"

namespace rasterlab::assignment3 {
namespace {

/// The first view shows the normals, and calls no shader.
const char* function_of(const View& view) {
    return kParts.at(view.shader).function;
}

bool is_lit(const View& view) {
    const std::string function = function_of(view);
    return function == kPhong || function == kTexture || function == kDisplacement;
}

Term term_of(const View& view) {
    return is_lit(view) ? view.term : Term::whole;
}

Text name_of_term(Term term) {
    return std::array{tell("window.all_terms"), tell("term.ambient"), tell("term.diffuse"),
                      tell("term.specular")}
        .at(static_cast<size_t>(term));
}

constexpr int kLabelRoom = 104;

void describe_texels(const Map& map, const Vec& place, bool is_height_map, Panel& panel) {
    const auto texel = [&](int right, int up) {
        const auto index = [](float along, int side, int step) {
            return static_cast<int>(
                std::fmin(std::fmax(std::floor(along * side) + step, 0), side - 1));
        };
        return map.texels[index(place[1], map.height, up) * map.width +
                          index(place[0], map.width, right)];
    };
    panel.add_labelled(
        is_height_map ? tell("window.height") : tell("window.texel"),
        is_height_map ? tell("window.heights",
                             {shown(texel(0, 0)[0]), shown(texel(1, 0)[0]), shown(texel(0, 1)[0])})
                      : shown(texel(0, 0)),
        kLabelRoom);
}

Text why(const Stopped& stopped, const std::string& function) {
    return stopped.end ? tell("window.failed", {function, stopped.end->failure})
                       : tell("window.absent", {function});
}

}  // namespace

Vecs Studio::shade(const View& view, const std::vector<Fragment>& fragments, Term term) const {
    if (view.shader > 0) {
        return shade_term({work_.call, function_of(view), false},
                          {map_for(function_of(view)), fragments}, term);
    }
    Vecs colours;
    for (const Fragment& fragment : fragments) {
        colours.push_back(plus(grey(127.5F), fragment.normal, 127.5F));
    }
    return colours;
}

void Studio::shoot(const View& view, int side) {
    if (const std::pair wanted(view.pose, side); std::exchange(posed_, wanted) != wanted) {
        shaded_.reset();
        try {
            layer_ = work_.draw(
                faces_of(view.pose.model, view.pose.turn_degrees, view.pose.tip_degrees), side);
            const std::vector<Fragment> all = fragments_in(layer_);
            const bool has_normals = std::ranges::any_of(
                all, [](const Fragment& one) { return length(one.normal) > 0; });
            fill_problem_ = has_normals   ? Text()
                            : all.empty() ? tell("window.no_pixels")
                                          : tell("window.no_payloads");
        } catch (const Stopped& stopped) {
            layer_ = {side, std::vector<std::optional<Fragment>>(size_t{1} * side * side)};
            fill_problem_ = why(stopped, work_.interpolation_name);
        }
    }
    if (const std::pair wanted(view.shader, term_of(view));
        std::exchange(shaded_, wanted) == wanted) {
        return;
    }
    shot_ = {{}, fill_problem_};
    try {
        shot_.colours =
            fill_problem_.empty() ? shade(view, fragments_in(layer_), term_of(view)) : Vecs();
    } catch (const Stopped& stopped) {
        shot_.problem = why(stopped, function_of(view));
    }
    const auto is_black = [](const Vec& colour) { return length(colour) == 0; };
    if (shot_.problem.empty() && term_of(view) == Term::whole &&
        std::ranges::all_of(shot_.colours, is_black)) {
        shot_.problem = tell("window.unwritten", {std::string(function_of(view))});
    }
}

void Studio::describe_focus(const View& view, Panel& panel) const {
    const auto [x, y] = *view.focus;
    const int at = y * layer_.side / kPictureSide * layer_.side + x * layer_.side / kPictureSide;
    const std::optional<Fragment>& given = layer_.pixels[at];
    panel.add_gap();
    panel.add_heading(tell("window.received"), tell("window.pixel", {x, y}));
    if (!given) {
        panel.add_text(tell("window.empty"), theme::kFaint);
        return;
    }
    panel.add_labelled(std::string("view_pos"), shown(given->position), kLabelRoom);
    panel.add_labelled(std::string("color"), shown(given->colour), kLabelRoom);
    panel.add_labelled(std::string("normal"), shown(given->normal), kLabelRoom);
    panel.add_labelled(std::string("tex_coords"), shown_place(given->place), kLabelRoom);
    if (const std::string function = function_of(view);
        function == kTexture || function == kBump || function == kDisplacement) {
        describe_texels(map_for(function), given->place, function != kTexture, panel);
    }
    if (shot_.colours.empty() || view.shader == 0) {
        return;
    }
    // The second faces away from the lights, and so shows the ambient term.
    const std::vector<Fragment> both = {
        *given, {given->position, given->colour, unit({0, -3, -1}), given->place}};
    panel.add_gap();
    panel.add_heading(tell("window.returned"), shown(shade(view, {*given}, Term::whole)[0]));
    for (const Term term : {Term::ambient, Term::diffuse, Term::specular}) {
        if (is_lit(view)) {
            panel.add_labelled(name_of_term(term), shown(shade(view, both, term)[0]), kLabelRoom);
        }
    }
}

Painted Studio::paint(const View& view, int side, Language language) {
    shoot(view, side);
    Painted painted{cv::Mat(side, side, CV_8UC3, cv::Scalar(0, 0, 0)), {}, Panel(language)};
    size_t next = 0;
    bool has_negative = false;
    for (int i = 0; i < side * side; ++i) {
        if (!layer_.pixels[i]) {
            continue;
        }
        // Where there is nothing to show yet, the model's outline still is.
        const Vec own = shot_.problem.empty() ? shot_.colours[next++] : grey(34);
        has_negative = has_negative || (term_of(view) == Term::diffuse && own[0] < -0.5F);
        const Colour colour = colour_for(own, term_of(view));
        painted.picture.ptr<cv::Vec3b>(side - 1 - i / side)[i % side] = {colour.blue, colour.green,
                                                                         colour.red};
    }
    const Text name = view.shader == 0 ? tell("window.normals") : steps()[view.shader].title;
    painted.status = tell("window.status", {name, shown(std::round(view.pose.turn_degrees))});
    painted.problems = shot_.problem.empty() ? std::vector<Text>() : std::vector{shot_.problem};
    Panel& panel = painted.above;
    panel.add_gap();
    panel.add_heading(name, is_lit(view) ? name_of_term(view.term) : Text());
    panel.add_text(!is_lit(view) && view.term != Term::whole ? tell("window.no_terms") : Text(),
                   theme::kAccent);
    panel.add_text(has_negative ? tell("window.negative") : Text(), theme::kAccent);
    panel.add_text(view.has_bonus ? tell("window.keys") : tell("window.keys_no_bonus"),
                   theme::kFaint);
    try {
        if (view.focus) {
            describe_focus(view, panel);
        } else {
            panel.add_text(tell("window.click"), theme::kFaint);
        }
    } catch (const Stopped& stopped) {
        painted.problems.push_back(why(stopped, function_of(view)));
    }
    return painted;
}

}  // namespace rasterlab::assignment3
