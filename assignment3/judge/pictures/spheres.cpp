#include "assignment3/judge/pictures/spheres.hpp"

#include <algorithm>
#include <cmath>

#include "assignment3/judge/pictures/scene.hpp"
#include "common/judging/pixels/picture.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment3 {
namespace {

constexpr std::array kTermNames = {"whole",    "ambient", "diffuse", "specular",
                                   "view_pos", "color",   "normal",  "tex_coords"};

std::string name_of(Term term) {
    return kTermNames.at(static_cast<size_t>(term));
}

/// A true sphere, so that no mistake in interpolation shows on it. For the sampler it is a square.
Layer exact_layer(int side, bool is_square) {
    constexpr float kHalfTurn = 3.14159265F;
    Layer layer{side, {}};
    for (int i = 0; i < side * side; ++i) {
        const int row = i / side;
        const Vec place((i % side + 0.5F) / side, (row + 0.5F) / side, 0);
        const float x = 2.1F * (place[0] - 0.5F);
        const float y = 2.1F * (place[1] - 0.5F);
        const Vec normal(x, y, std::sqrt(std::max(0.0F, 1 - x * x - y * y)));
        if (is_square) {
            // Clear of the edges, where some samplers read outside.
            layer.pixels.emplace_back(Fragment{
                normal, kClay, normal, {0.25F + place[0] / 2, 0.26F + 0.48F * place[1], 0}});
        } else if (normal[2] > 0) {
            const Vec wrapped(0.5F + 0.6F * std::asin(y) / kHalfTurn,
                              0.5F - 0.3F * std::atan2(x, normal[2]) / kHalfTurn, 0);
            layer.pixels.emplace_back(
                Fragment{plus(kSceneCentre, normal, 2.5F), kClay, normal, wrapped});
        } else {
            layer.pixels.emplace_back();
        }
    }
    return layer;
}

Vec field_as_colour(const Fragment& fragment, Term term) {
    if (term == Term::position) {
        return plus(grey(127.5F), minus(fragment.position, kSceneCentre), 38);
    }
    if (term == Term::normal) {
        return plus(grey(127.5F), unit(fragment.normal), 127.5F);
    }
    return scaled(term == Term::colour ? fragment.colour : fragment.place, 255);
}

Vecs colours_of(const Work& work, const Motif& motif, const std::vector<Fragment>& fragments) {
    const bool is_of_ball = motif.function == kInterpolation;
    if (is_of_ball && motif.term != Term::whole) {
        Vecs colours;
        for (const Fragment& fragment : fragments) {
            colours.push_back(field_as_colour(fragment, motif.term));
        }
        return colours;
    }
    const Shader shader{work.call, is_of_ball ? kPhong : motif.function, false};
    const Batch batch = motif.is_lighting ? lighting_batch(shader.name, kClay, fragments)
                                          : Batch{map_for(shader.name), fragments};
    return shade_term(shader, batch, motif.term);
}

}  // namespace

Vecs shade_term(const Shader& shader, const Batch& batch, Term term) {
    if (term == Term::whole) {
        return shader.shade(batch);
    }
    std::vector<Batch> batches = {batch};
    for (Fragment& fragment : batches[0].fragments) {
        fragment.colour = grey(0);
    }
    batches[0].map = shader.name == kTexture ? plain_map(grey(0)) : batch.map;
    if (term == Term::diffuse) {
        batches.push_back(batch);
    }
    const std::vector<Vecs> results = shader(batches);
    Vecs colours = results.back();
    Vec ambient = grey(INFINITY);
    for (const Vec& dark : results[0]) {
        ambient = dark[0] < ambient[0] ? dark : ambient;
    }
    for (size_t i = 0; i < colours.size(); ++i) {
        colours[i] = term == Term::ambient
                         ? ambient
                         : minus(colours[i], term == Term::diffuse ? results[0][i] : ambient);
    }
    return colours;
}

Map map_for(const std::string& function) {
    if (function == kBump || function == kDisplacement) {
        return height_map();
    }
    return function == kBilinear ? tiny_map() : colour_map();
}

Colour colour_for(const Vec& colour, Term term) {
    const bool is_negative = term == Term::diffuse && colour[0] < -0.5F;
    const Vec seen = is_negative ? Vec(0, -colour[0], 60 - 2 * colour[0]) : colour;
    const auto channel = [&](int i) {
        return std::isnan(seen[i]) ? 0 : std::clamp(seen[i], 0.0F, 255.0F);
    };
    return pixels::colour_of({channel(0), channel(1), channel(2)});
}

std::string Motif::golden() const {
    const Part part = part_for(is_lighting ? kPhong : function);
    return part.item + (term == Term::whole ? "" : "_" + name_of(term));
}

Text Motif::title() const {
    if (function == kInterpolation) {
        return term == Term::whole ? tell("proof.lit") : tell("proof.field", {name_of(term)});
    }
    if (term == Term::whole) {
        return function == kBilinear ? tell("proof.bilinear") : tell("proof.whole", {function});
    }
    if (term == Term::specular) {
        return tell("proof.term", {tell("term.specular")});
    }
    return term == Term::ambient ? tell("proof.ambient") : tell("proof.diffuse");
}

std::vector<Motif> all_motifs() {
    std::vector<Motif> motifs;
    motifs.reserve(kParts.size() + kTermNames.size());
    for (const Part& part : kParts) {
        motifs.push_back({part.function});
    }
    for (size_t i = 1; i < kTermNames.size(); ++i) {
        const auto term = static_cast<Term>(i);
        motifs.push_back({term <= Term::specular ? kPhong : kInterpolation, term});
    }
    return motifs;
}

std::optional<Motif> motif_of(const Mistake& mistake) {
    const Finding& finding = mistake.finding;
    // The pictures are shaded pixel by pixel with a texture of ours, which would hide these two.
    if (finding.does_nothing || never_returns(finding) ||
        is_one_of(finding.id, {"interpolation.shaded_at_vertices", "interpolation.no_texture"})) {
        return std::nullopt;
    }
    const bool is_of_a_term = finding.function != kInterpolation && mistake.term != Term::whole;
    return Motif{finding.function, mistake.term, is_of_a_term};
}

std::optional<ColourImage> picture_of(const Work& work, const Motif& motif, int side) try {
    const Layer layer = motif.function == kInterpolation
                            ? work.draw(faces_of(Model::ball, 0, 20), side)
                            : exact_layer(side, motif.function == kBilinear);
    const Vecs colours = colours_of(work, motif, fragments_in(layer));
    ColourImage image{side, side, std::vector<Colour>(layer.pixels.size())};
    size_t next = 0;
    for (int i = 0; i < side * side; ++i) {
        if (layer.pixels[i]) {
            const Vec colour = scaled(colours[next++], motif.term == Term::ambient ? 4 : 1);
            image.pixels[(side - 1 - i / side) * side + i % side] = colour_for(colour, motif.term);
        }
    }
    return image;
} catch (const Stopped&) {
    return std::nullopt;
}

}  // namespace rasterlab::assignment3
