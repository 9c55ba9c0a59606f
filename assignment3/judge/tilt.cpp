#include "assignment3/judge/tilt.hpp"

#include <algorithm>
#include <cmath>

#include "assignment3/judge/terms.hpp"

namespace rasterlab::assignment3 {
namespace {

/// What a rise of `kRise` levels is due to give, if the height is one channel.
constexpr float kDueSlope = 0.02F * kRise;

/// The tangent, the bitangent and the normal.
using Axes = std::array<Vec, 3>;

/// The handout's tangent is level with the surface. The course's leans out of it, and its bitangent
/// may be normalised or not.
enum class Frame { level, leaning, leaning_with_unit_bitangent };
constexpr std::array kFrames = {Frame::level, Frame::leaning, Frame::leaning_with_unit_bitangent};

/// Of the matrix. An inverse is the same as a transpose, unless the tangent leans.
enum class Layout { columns, transposed, inverted };

Axes axes_at(const Vec& normal, Frame frame, Layout layout) {
    Vec up = turned(normal, {0, 1, 0}, 90);
    up = frame == Frame::level ? up : Vec(-up[0], up[1], -up[2]);
    const Vec side = frame == Frame::leaning ? cross(normal, up) : unit(cross(normal, up));
    if (layout == Layout::columns) {
        return {up, side, normal};
    }
    const Axes rows = layout == Layout::inverted
                          ? Axes{cross(side, normal), cross(normal, up), cross(up, side)}
                          : Axes{up, side, normal};
    const auto column = [&](int i) { return Vec(rows[0][i], rows[1][i], rows[2][i]); };
    return {column(0), column(1), column(2)};
}

/// The slopes in u and v that would give this normal.
Vec slopes_of(const Vec& normal, const Axes& axes) {
    const float along = dot(normal, cross(axes[0], axes[1]));
    return {-dot(normal, cross(axes[1], axes[2])) / along,
            -dot(normal, cross(axes[2], axes[0])) / along, 0};
}

// The ramps, by their places in the list.
enum Place { kFlat, kWideU, kTallU, kWideV, kTallV, kFirstOblique };

std::vector<Ramp> all_ramps() {
    const Vec steep = unit({0.7F, 0.55F, 0.45F});
    const Vec backward = unit({-0.5F, -0.4F, 0.77F});
    // These tilt the normal towards +x, +y and +z, in case a shader cuts off what is negative.
    return {{kLevelNormal, 0, 0},
            {kLevelNormal, -kRise, 0},
            {kLevelNormal, -kRise, 0, 8, 16},
            {kLevelNormal, 0, kRise},
            {kLevelNormal, 0, kRise, 8, 16},
            {steep, 0, 0},
            {steep, -kRise, kRise},
            {backward, -kRise, -kRise},
            {backward, 0, 0},
            kObliqueRamp,
            kLiftRamps[0],
            kLiftRamps[1]};
}

class TiltJudge {
public:
    TiltJudge(const NormalReader& read, float least_slope)
        : normals_(read(ramps_)), least_slope_(least_slope) {}

    Tilt judge() {
        tilt_.flat_normal = unit(normals_[kFlat]);
        tilt_.keeps_flat_normal = distance(tilt_.flat_normal, kLevelNormal) < 0.02F;
        const bool is_transposed =
            distance(tilt_.flat_normal,
                     axes_at(kLevelNormal, Frame::level, Layout::transposed)[2]) < 0.02F;
        layout_ = is_transposed ? Layout::transposed : Layout::columns;
        tilt_.is_readable = tilt_.keeps_flat_normal || is_transposed;
        if (!tilt_.keeps_flat_normal) {
            add(is_transposed ? Symptom("bump.tbn_transposed") : Symptom("bump.wrong.flat"), kFlat,
                {shown(tilt_.flat_normal), shown(kLevelNormal)});
        }
        if (tilt_.is_readable && judge_slopes()) {
            judge_length();
            judge_frame();
        }
        return tilt_;
    }

private:
    void add(Symptom symptom, size_t ramp, const std::vector<Text>& arguments) {
        tilt_.verdict.add({{mistake(symptom, Term::whole, ramps_[ramp].describe(), arguments)}});
    }

    Vec level_slopes(size_t ramp) const {
        return slopes_of(normals_[ramp], axes_at(kLevelNormal, Frame::level, layout_));
    }

    /// Along the ramp, for a rise.
    float slope_on(size_t ramp) const {
        return ramp < kWideV ? -level_slopes(ramp)[0] : level_slopes(ramp)[1];
    }

    void add_slopes(Symptom symptom, size_t ramp) {
        const Vec due(ramps_[ramp].rise_u * kDueSlope / kRise,
                      ramps_[ramp].rise_v * kDueSlope / kRise, 0);
        add(symptom, ramp,
            {shown(unit(normals_[ramp])), shown_place(level_slopes(ramp)), shown_place(due)});
    }

    /// A height may be one channel, the colour's length, or the sum of its channels. A sampler that
    /// spans one texel fewer sees a little less.
    static bool is_fair(float slope, float least_share = 0.85F) {
        return std::ranges::any_of(std::array{1.0F, std::sqrt(3.0F), 3.0F}, [&](float factor) {
            return std::abs(slope) > least_share * factor * kDueSlope &&
                   std::abs(slope) < 1.05F * factor * kDueSlope;
        });
    }

    /// False if they are too far off to go on.
    bool judge_slopes() {
        constexpr std::array<size_t, 4> kSloped = {kWideU, kTallU, kWideV, kTallV};
        const auto sideways = [&](size_t ramp) {
            return level_slopes(ramp)[ramp < kWideV ? 1 : 0];
        };
        if (std::ranges::all_of(kSloped, [&](size_t ramp) {
                return std::abs(slope_on(ramp)) < 0.03F && is_fair(sideways(ramp));
            })) {
            add_slopes("bump.axes_swapped", kWideV);
            return false;
        }
        for (const size_t ramp : kSloped) {
            if (!(std::abs(sideways(ramp)) < 0.03F)) {
                add_slopes("bump.wrong.sideways", ramp);
                return false;
            }
        }
        const auto steepness = [&](size_t ramp) { return std::abs(slope_on(ramp)); };
        const auto [least, most] = std::ranges::minmax(kSloped, {}, steepness);
        if (steepness(most) < least_slope_) {
            add_slopes("bump.flat", kWideV);
            return false;
        }
        if (steepness(least) < 0.8F * steepness(most)) {
            const auto unfair = std::ranges::find_if_not(
                kSloped, [&](size_t ramp) { return is_fair(slope_on(ramp)); });
            add_slopes("bump.step", unfair != kSloped.end() ? *unfair : most);
        } else if (!is_fair(slope_on(most), 0.92F)) {
            add_slopes("bump.strength", most);
        } else if (steepness(most) > 1.2F * kDueSlope) {
            tilt_.verdict.readings.push_back(tell("reading.height"));
        }
        // A slope that was read from the wrong texels may have any sign.
        for (const size_t wide : {kWideU, kWideV}) {
            if (slope_on(wide) < -least_slope_ &&
                is_near(slope_on(wide + 1), slope_on(wide), 0.2)) {
                add_slopes("bump.slope_sign", wide);
            }
        }
        return true;
    }

    void judge_length() {
        for (const size_t ramp : {kWideU, kWideV}) {
            const float own = length(normals_[ramp]) / length(normals_[kFlat]);
            if (!is_near(own, 1, 0.02)) {
                add("bump.not_unit", ramp, {shown(own)});
            }
        }
    }

    /// Whether the slopes that showed at the level normal show at this one too.
    bool agrees(size_t ramp, Frame frame, Layout layout) const {
        const Axes axes = axes_at(ramps_[ramp].normal, frame, layout);
        const Vec slopes(slope_on(kWideU) * ramps_[ramp].rise_u / kRise,
                         slope_on(kWideV) * ramps_[ramp].rise_v / kRise, 0);
        // What has been cut off at 0 cannot be read.
        const bool is_cut =
            std::min({normals_[ramp][0], normals_[ramp][1], normals_[ramp][2]}) == 0;
        return is_cut ||
               distance(slopes_of(normals_[ramp], axes), slopes) < 0.03F + 0.03F * length(slopes);
    }

    void judge_frame() {
        tilt_.on_lift_ramps = {unit(normals_[normals_.size() - 2]), unit(normals_.back())};
        // Slopes from the wrong texels need not be the same on another map.
        if (tilt_.verdict.has("bump.step")) {
            return;
        }
        const size_t end = ramps_.size() - kLiftRamps.size();
        size_t furthest = kFirstOblique;
        for (const Frame frame : kFrames) {
            size_t ramp = kFirstOblique;
            while (ramp < end &&
                   (agrees(ramp, frame, layout_) ||
                    (layout_ == Layout::transposed && agrees(ramp, frame, Layout::inverted)))) {
                ++ramp;
            }
            if (ramp == end) {
                append(tilt_.verdict.readings, frame == Frame::level
                                                   ? std::vector<Text>()
                                                   : std::vector{tell("reading.tangent")});
                return;
            }
            furthest = std::max(furthest, ramp);
        }
        // A tangent of the wrong length scales the slopes too.
        std::erase_if(tilt_.verdict.mistakes,
                      [](const Mistake& one) { return one.finding.id == "bump.strength"; });
        // A slope that loses its sign shows only past the first, where the ramps go the other way.
        const bool is_past_first = furthest > kFirstOblique + 1;
        const Axes axes = axes_at(ramps_[furthest].normal, Frame::level, Layout::columns);
        add(is_past_first ? Symptom("bump.wrong.oblique") : Symptom("bump.tangent"), furthest,
            {shown(unit(normals_[furthest])), shown(axes[0]), shown(axes[1])});
    }

    const std::vector<Ramp> ramps_ = all_ramps();
    const Vecs normals_;
    float least_slope_;
    Layout layout_ = Layout::columns;
    Tilt tilt_;
};

}  // namespace

Batch Ramp::batch() const {
    const int own_column = static_cast<int>(x);
    const int own_row = static_cast<int>(y);
    const Map map = make_map(width, height, [&](int column, int row) {
        // Each ramp is a narrow strip, so that a shader which reads elsewhere misses it.
        const int right = column - own_column;
        const int up = row - own_row;
        const int rise =
            (std::abs(up) <= 2 ? rise_u * right : 0) + (std::abs(right) <= 2 ? rise_v * up : 0);
        return grey(std::clamp<float>(kMiddleHeight + rise, 0, 255));
    });
    return {map, {{{0, 0, -9}, grey(0.4F), normal, {x / width, y / height, 0}}}};
}

Text Ramp::describe() const {
    return rise_u == 0 && rise_v == 0
               ? tell("given.flat", {shown(normal)})
               : tell("given.ramp", {shown(normal), width, height, rise_u, rise_v});
}

NormalReader read_through_lighting(const Shader& shader) {
    return [shader](const std::vector<Ramp>& ramps) {
        // So far that no lift matters, and with a kd that brings the results near 200.
        constexpr float kFar = 2e4F;
        std::vector<Batch> batches;
        for (const Ramp& ramp : ramps) {
            Batch& batch = batches.emplace_back(ramp.batch());
            batch.fragments.resize(12, batch.fragments[0]);
            for (int i = 0; i < 12; ++i) {
                batch.fragments[i].position = kBetweenLamps;
                batch.fragments[i].position[i / 4] += i % 4 < 2 ? -kFar : kFar;
                batch.fragments[i].colour = grey(i % 2 == 0 ? 3e5F : 0);
            }
        }
        Vecs normals;
        for (const Vecs& colours : shader(batches)) {
            const auto part = [&](size_t first) {
                return (colours[first][0] - colours[first + 1][0]) -
                       (colours[first + 2][0] - colours[first + 3][0]);
            };
            normals.emplace_back(part(0), part(4), part(8));
        }
        return normals;
    };
}

Tilt judge_tilt(const NormalReader& read, float least_slope) {
    return TiltJudge(read, least_slope).judge();
}

}  // namespace rasterlab::assignment3
