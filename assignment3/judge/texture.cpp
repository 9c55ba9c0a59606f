#include <cmath>

#include "assignment3/judge/stages.hpp"

namespace rasterlab::assignment3 {
namespace {

constexpr int kBlockSide = 16;
constexpr int kBlockColumns = 4;
constexpr int kBlockRows = 3;

/// No two are alike, even with red and blue swapped.
Vec block_colour(int block) {
    return {16.0F * (block + 1), 16.0F * (block * 5 % 12 + 1), 16.0F * (block * 7 % 12) + 8};
}

/// By the student's bilinear sampler. Empty if that does not return.
Vecs sampled_by(const Shader& shader, const Batch& batch) try {
    return Shader{shader.call, kBilinear}.shade(batch);
} catch (const Stopped&) {
    return {};
}

}  // namespace

Verdict judge_texture(const Shader& shader, std::uint32_t seed) {
    Verdict verdict = judge_lighting(shader, seed);
    // It faces both lights, as this shader takes them, and has no highlight.
    const Vec normal = scaled(unit({0, 4, 1}), verdict.has("light.direction_reversed") ? -1 : 1);
    const auto lit_point = [&](const Vec& colour, const Vec& place) {
        return Fragment{{0, 0, -9}, colour, normal, place};
    };
    const Map blocks =
        make_map(kBlockColumns * kBlockSide, kBlockRows * kBlockSide, [](int column, int row) {
            return block_colour(row / kBlockSide * kBlockColumns + column / kBlockSide);
        });
    // Any sampler gives a block's own colour this far inside it.
    Batch on_blocks{blocks};
    for (int i = 0; i < 2 * kBlockColumns * kBlockRows; ++i) {
        const int column = i / 2 % kBlockColumns;
        const int row = i / 2 / kBlockColumns;
        const float inset = i % 2 == 0 ? 3.25F : kBlockSide - 3.25F;
        on_blocks.fragments.push_back(
            lit_point(grey(1), {(column * kBlockSide + inset) / blocks.width,
                                (row * kBlockSide + inset) / blocks.height, 0}));
    }
    constexpr float kLevel = 128;
    const std::vector<Fragment> two = {lit_point(grey(1), kUsualPlace),
                                       lit_point(grey(0.25F), kUsualPlace)};
    const std::vector<Vecs> colours =
        shader({{plain_map(grey(0)), two}, {plain_map(grey(kLevel)), two}, on_blocks});
    const Vec& base = colours[0][0];
    const float gain = (colours[1][0][0] - base[0]) / kLevel;
    const Text call = describe_given(two[0].position, two[0].normal);

    // With no diffuse term there is nothing for the texture to colour.
    if (verdict.has("light.diffuse_missing") || !std::isfinite(gain) ||
        (gain == 0 && verdict.has("light.wrong"))) {
        for (Mistake& one : verdict.mistakes) {
            one.hides_the_rest |= one.term == Term::diffuse;
        }
        return verdict;
    }
    if (gain == 0) {
        verdict.add({{mistake("texture.not_used", Term::whole, call, {shown(base)})}});
        return verdict;
    }
    if (distance(colours[1][0], colours[1][1]) > 1e-3F * length(colours[1][0])) {
        return {{mistake("texture.wrong.mixed", Term::whole, call,
                         {shown(colours[1][0]), shown(colours[1][1])})}};
    }
    Vecs own_texels;
    for (size_t i = 0; i < on_blocks.fragments.size(); ++i) {
        const Vec used = scaled(minus(colours[2][i], base), 1 / gain);
        const Vec due = block_colour(static_cast<int>(i / 2));
        if (distance(used, due) < 6) {
            continue;
        }
        const Text at_place = tell("given.blocks", {shown_place(on_blocks.fragments[i].place)});
        own_texels = own_texels.empty() ? sampled_by(shader, on_blocks) : own_texels;
        // The shader is right to trust its sampler, whose mistake is the bonus's unless it is
        // gross.
        if (!own_texels.empty() && distance(used, own_texels[i]) < 6 + 0.03F * length(used)) {
            if (distance(used, due) > 64) {
                verdict.add({{mistake("texture.sampler", Term::whole, at_place,
                                      {shown(used), shown(due)})}});
            }
            continue;
        }
        bool is_elsewhere = false;
        for (int block = 0; block < kBlockColumns * kBlockRows; ++block) {
            is_elsewhere = is_elsewhere || distance(used, block_colour(block)) < 6;
        }
        const Mistake found =
            mistake(is_elsewhere ? Symptom("texture.coordinates") : Symptom("texture.wrong.colour"),
                    Term::whole, at_place, {shown(used), shown(due)});
        // The lighting was measured on a colour that it did not use.
        verdict = is_elsewhere ? verdict : Verdict();
        verdict.add({{found}});
        break;
    }
    return verdict;
}

}  // namespace rasterlab::assignment3
