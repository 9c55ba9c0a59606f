#include "assignment3/judge/bilinear.hpp"

#include <algorithm>
#include <cmath>

namespace rasterlab::assignment3 {
namespace {

constexpr std::array<float, 16> kLevels = {40,  200, 72,  240, 16, 160, 224, 56,
                                           184, 24,  136, 248, 88, 208, 32,  152};
constexpr std::array<int, 2> kSides = {16, 8};
/// Blending in bytes rounds at each step.
constexpr float kRounding = 3.5F;

/// Where a sampler takes its texels to be.
enum class Grid { centres, lower_corners, upper_corners, ends };
/// How it goes from one texel to the next.
enum class Blend { even, reversed, only_rises, only_falls, nearest, lower, upper };

struct Way {
    Grid grid;
    Blend blend;
};

/// The level that is read at `place` along an axis.
float level_at(float place, int axis, Way way) {
    const int side = kSides[axis];
    const float texels = std::array{place * side - 0.5F, place * side, place * side - 1,
                                    place * (side - 1)}[static_cast<size_t>(way.grid)];
    const auto first = static_cast<size_t>(texels);
    const float share = texels - first;
    const float from = kLevels[first];
    const float to = kLevels[first + 1];
    return std::array{std::lerp(from, to, share),
                      std::lerp(to, from, share),
                      std::lerp(from, std::max(from, to), share),
                      std::lerp(std::max(from, to), to, share),
                      share < 0.5F ? from : to,
                      from,
                      to}[static_cast<size_t>(way.blend)];
}

struct Samples {
    std::vector<Fragment> asked;
    Vecs got = {};

    float miss(size_t i, int axis, Way way) const {
        const float apart = std::abs(got[i][axis] - level_at(asked[i].place[axis], axis, way));
        return std::isnan(apart) ? INFINITY : apart;
    }
    size_t worst(int axis, Way way) const {
        size_t found = 0;
        for (size_t i = 0; i < got.size(); ++i) {
            found = miss(i, axis, way) > miss(found, axis, way) ? i : found;
        }
        return found;
    }
};

std::optional<Way> way_along(const Samples& samples, int axis) {
    for (int i = 0; i < 7 * 4; ++i) {
        const Way way{static_cast<Grid>(i % 4), static_cast<Blend>(i / 4)};
        if (samples.miss(samples.worst(axis, way), axis, way) <= kRounding) {
            return way;
        }
    }
    return std::nullopt;
}

/// Whether each sample is the one texel that the course's getColor gives, wherever that reads.
bool is_only_get_color(const Shader& sampler, const Samples& samples) {
    const Map map = striped_map();
    const auto are_equal = [](const Vec& a, const Vec& b) { return distance(a, b) == 0; };
    for (const Vec& colour : samples.got) {
        if (std::ranges::none_of(map.texels,
                                 [&](const Vec& one) { return are_equal(one, colour); })) {
            return false;
        }
    }
    return std::ranges::equal(
        samples.got, Shader{sampler.call, kNearest}.try_shade({map, samples.asked}), are_equal);
}

/// Two texels from every edge.
Samples samples_between_lines() {
    Samples samples;
    for (int i = 0; i < 96; ++i) {
        const float u = (2.03F + (i * 37 % 96) / 8.0F) / kSides[0];
        const float v = (2.01F + (i * 11 % 96) / 24.0F) / kSides[1];
        samples.asked.push_back({grey(0), grey(0), grey(0), {u, v, 0}});
    }
    return samples;
}

Samples samples_on_lines() {
    Samples samples;
    for (int half = 4; half < 12; ++half) {
        samples.asked.push_back({grey(0), grey(0), grey(0), {half / 2.0F / kSides[0], 0.4F, 0}});
        samples.asked.push_back({grey(0), grey(0), grey(0), {0.4F, half / 2.0F / kSides[1], 0}});
    }
    return samples;
}

/// The sample that is furthest from an even blend on these grids, and what was due there.
std::pair<size_t, Vec> worst_of(const Samples& samples, const std::array<Grid, 2>& grids) {
    std::pair<size_t, Vec> worst;
    float furthest = -1;
    for (size_t i = 0; i < samples.got.size(); ++i) {
        const float red = level_at(samples.asked[i].place[0], 0, {grids[0], Blend::even});
        const float green = level_at(samples.asked[i].place[1], 1, {grids[1], Blend::even});
        const Vec due(red, green, red * green / 256);
        if (distance(samples.got[i], due) > furthest) {
            furthest = distance(samples.got[i], due);
            worst = {i, due};
        }
    }
    return worst;
}

/// At the texture's corners, every grid has only the corner's texel to give.
Verdict judge_edges(const Shader& sampler) {
    const Map map = striped_map();
    for (const int corner : {0, 1, 2, 3}) {
        const int right = corner % 2;
        const int top = corner / 2;
        const Vec place(1.0F * right, 1.0F * top, 0);
        const Vec& due = map.texels[top * (map.height - 1) * map.width + right * (map.width - 1)];
        const auto found = [&](const Text& outcome) {
            return Verdict{
                {mistake("bilinear.edges", Term::whole, tell("given.stripes", {shown_place(place)}),
                         {outcome, shown(due)})}};
        };
        try {
            if (const Vec got = sampler.shade({map, {{grey(0), grey(0), grey(0), place}}})[0];
                distance(got, due) > kRounding) {
                return found(tell("returns", {shown(got)}));
            }
        } catch (const Stopped& stopped) {
            return found(stopped.end->failure);
        }
    }
    return {};
}

constexpr int kStepsInTexel = 8;

/// Whether the levels run straight from each knot to the next, and differ.
bool is_joined_up(const Vecs& line, int axis, size_t first_knot) {
    float steepest = 0;
    for (size_t i = first_knot; i + kStepsInTexel < line.size(); ++i) {
        const size_t past = (i - first_knot) % kStepsInTexel;
        const float from = line[i - past][axis];
        const float to = line[i - past + kStepsInTexel][axis];
        if (!(std::abs(line[i][axis] - std::lerp(from, to, 1.0F * past / kStepsInTexel)) <=
              kRounding)) {
            return false;
        }
        steepest = std::max(steepest, std::abs(to - from));
    }
    return steepest > 30;
}

/// The course suggests a smaller texture to show the blend off, and some samplers make their own.
bool blends_smaller_copy(const Shader& sampler, int factor) {
    const Map small = striped_map();
    const Map large =
        make_map(factor * small.width, factor * small.height, [&](int column, int row) {
            return small.texels[row / factor * small.width + column / factor];
        });
    std::vector<Batch> lines(2, {large});
    for (int step = 0; step <= 4 * kStepsInTexel; ++step) {
        const float texels = 2.001F + 1.0F * step / kStepsInTexel;
        lines[0].fragments.push_back({grey(0), grey(0), grey(0), {texels / small.width, 0.4F, 0}});
        lines[1].fragments.push_back({grey(0), grey(0), grey(0), {0.4F, texels / small.height, 0}});
    }
    const std::vector<Vecs> got = sampler(lines);
    return std::ranges::any_of(std::array{0, kStepsInTexel / 2}, [&](size_t knot) {
        return is_joined_up(got[0], 0, knot) && is_joined_up(got[1], 1, knot);
    });
}

}  // namespace

Map striped_map() {
    return make_map(kSides[0], kSides[1], [](int column, int row) {
        return Vec(kLevels[column], kLevels[row], std::round(kLevels[column] * kLevels[row] / 256));
    });
}

Verdict judge_bilinear(const Shader& sampler, bool is_texture_ours) {
    Samples between = samples_between_lines();
    Samples on_lines = samples_on_lines();
    const std::vector<Vecs> colours =
        sampler({{striped_map(), between.asked}, {striped_map(), on_lines.asked}});
    between.got = colours[0];
    on_lines.got = colours[1];
    const std::array ways = {way_along(between, 0), way_along(between, 1)};
    const auto count = [&](std::initializer_list<Blend> blends) {
        return std::ranges::count_if(
            ways, [&](const auto& way) { return way && has(blends, way->blend); });
    };
    std::array<Grid, 2> grids{};
    for (const int axis : {0, 1}) {
        grids[axis] =
            ways[axis] && ways[axis]->blend < Blend::nearest ? ways[axis]->grid : Grid::centres;
    }
    Verdict verdict;
    const auto is_off = [&](const Samples& samples) {
        const auto [index, due] = worst_of(samples, grids);
        return distance(samples.got[index], due) > 2 * kRounding;
    };
    const auto add = [&](Symptom symptom, const Samples& samples) {
        const auto [index, due] = worst_of(samples, grids);
        verdict.add({{mistake(symptom, Term::whole,
                              tell("given.stripes", {shown_place(samples.asked[index].place)}),
                              {shown(samples.got[index]), shown(due)})}});
    };
    const auto steps = count({Blend::nearest, Blend::lower, Blend::upper});
    if (steps == 2 || (!is_texture_ours && is_only_get_color(sampler, between))) {
        add("bilinear.missing.nearest", between);
        return verdict;
    }
    if (!ways[0] || !ways[1]) {
        if (blends_smaller_copy(sampler, 2) || blends_smaller_copy(sampler, 4)) {
            return {
                .notes = {{"bilinear_copy", tell("note.bilinear_copy"), Doubt::never, kBilinear}}};
        }
        add("bilinear.wrong", between);
        return verdict;
    }
    if (count({Blend::only_rises, Blend::only_falls}) > 0) {
        add("bilinear.byte_arithmetic", between);
    }
    if (count({Blend::reversed}) > 0) {
        add("bilinear.weights_reversed", between);
    }
    if (steps == 1) {
        add("bilinear.one_axis", between);
    }
    if (!verdict.mistakes.empty()) {
        return verdict;
    }
    if (is_off(between)) {
        add("bilinear.wrong", between);
    } else if (is_off(on_lines)) {
        add("bilinear.on_texel_lines", on_lines);
    } else if (Verdict at_edges = is_texture_ours ? judge_edges(sampler) : Verdict();
               !at_edges.mistakes.empty()) {
        return at_edges;
    } else if (grids != std::array{Grid::centres, Grid::centres}) {
        verdict.notes.push_back(
            {"bilinear_grid", tell("note.bilinear_grid"), Doubt::never, kBilinear});
    }
    return verdict;
}

}  // namespace rasterlab::assignment3
