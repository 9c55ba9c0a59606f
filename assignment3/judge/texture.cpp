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

bool is_some_block(const Vec& colour) {
    for (int block = 0; block < kBlockColumns * kBlockRows; ++block) {
        if (distance(colour, block_colour(block)) < 6) {
            return true;
        }
    }
    return false;
}

/// Two points in each block, so far inside it that any sampler gives its own colour.
Batch blocks_with(Fragment point) {
    Batch batch{
        make_map(kBlockColumns * kBlockSide, kBlockRows * kBlockSide, [](int column, int row) {
            return block_colour(row / kBlockSide * kBlockColumns + column / kBlockSide);
        })};
    for (int i = 0; i < 2 * kBlockColumns * kBlockRows; ++i) {
        const int column = i / 2 % kBlockColumns;
        const int row = i / 2 / kBlockColumns;
        const float inset = i % 2 == 0 ? 3.25F : kBlockSide - 3.25F;
        point.place = {(column * kBlockSide + inset) / batch.map.width,
                       (row * kBlockSide + inset) / batch.map.height, 0};
        batch.fragments.push_back(point);
    }
    return batch;
}

}  // namespace

bool reads_elsewhere(const Shader& sampler) {
    const Vecs texels = sampler.try_shade(blocks_with({grey(0), grey(0), grey(0), grey(0)}));
    for (size_t i = 0; i < texels.size(); ++i) {
        if (is_some_block(texels[i]) &&
            distance(texels[i], block_colour(static_cast<int>(i / 2))) > 6) {
            return true;
        }
    }
    return false;
}

Verdict judge_texture(const Shader& shader, std::uint32_t seed) {
    Verdict verdict = judge_lighting(shader, seed);
    // It faces both lights, as this shader takes them, and has no highlight.
    const Vec normal = scaled(unit({0, 4, 1}), verdict.has("light.direction_reversed") ? -1 : 1);
    const auto lit_point = [&](const Vec& colour) {
        return Fragment{{0, 0, -9}, colour, normal, kUsualPlace};
    };
    const Batch on_blocks = blocks_with(lit_point(grey(1)));
    constexpr float kLevel = 128;
    const std::vector<Fragment> two = {lit_point(grey(1)), lit_point(grey(0.25F))};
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
        own_texels =
            own_texels.empty() ? Shader{shader.call, kBilinear}.try_shade(on_blocks) : own_texels;
        // The shader is right to trust its sampler, whose mistake is the bonus's unless it is
        // gross.
        if (!own_texels.empty() && distance(used, own_texels[i]) < 6 + 0.03F * length(used)) {
            if (distance(used, due) > 64) {
                verdict.add({{mistake("texture.sampler", Term::whole, at_place,
                                      {shown(used), shown(due)})}});
            }
            continue;
        }
        const bool is_elsewhere = is_some_block(used);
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
