#include <algorithm>
#include <cmath>

#include "assignment3/judge/fading.hpp"
#include "assignment3/judge/highlight.hpp"
#include "assignment3/judge/stages.hpp"

namespace rasterlab::assignment3 {
namespace {

using Law = Fading::Law;

/// One term, once its shape is known.
struct Fitted {
    Term term;
    Text name;
    double due;
    std::vector<Strengths> strengths;
};

double largest_of(const std::vector<Site>& sites, std::vector<double> Site::*term) {
    double largest = 0;
    for (const Site& site : sites) {
        for (const double value : site.*term) {
            largest = std::fmax(largest, std::abs(value));
        }
    }
    return largest;
}

/// Of all three terms, for Term::whole.
double sum_of(const std::vector<Site>& sites, Term term) {
    double sum = 0;
    for (const Site& site : sites) {
        for (size_t i = 0; i < site.normals.size(); ++i) {
            sum += term == Term::whole || term == Term::ambient ? std::abs(site.ambient) : 0;
            sum += term == Term::whole || term == Term::diffuse ? std::abs(site.diffuse[i]) : 0;
            sum += term == Term::whole || term == Term::specular ? std::abs(site.specular[i]) : 0;
        }
    }
    return sum;
}

/// A shader that takes kd from its map seems to have no diffuse term, since the probes' map is
/// black.
std::optional<Mistake> map_taken_as_kd(const Shader& shader) {
    const Vec texel(200, 100, 40);
    // Far enough below the lights to face them still when it has been lifted.
    const Fragment given{{0, -40, -9}, grey(0), unit({0, 4, 1}), kUsualPlace};
    const Vec returned = shader.shade({plain_map(texel), {given}})[0];
    if (!(returned[0] - returned[2] > 0.01F * std::abs(returned[2]))) {
        return std::nullopt;
    }
    return mistake("light.wrong.map_as_kd", Term::diffuse,
                   describe_given(given.position, given.normal), {shown(texel), shown(returned)});
}

class LightingJudge {
public:
    LightingJudge(const Shader& shader, std::uint32_t seed)
        : is_textured_(shader.name == kTexture), terms_(measure_terms(shader, make_sites(seed))) {}

    Verdict judge() {
        if (terms_.oddity) {
            const auto& [given, returned] = *terms_.oddity;
            add(std::isfinite(length(returned)) ? Symptom("light.wrong.tinted")
                                                : Symptom("light.wrong.not_finite"),
                Term::whole,
                tell("given.kd",
                     {describe_given(given.position, given.normal), shown(given.colour)}),
                {shown(returned)});
            verdict_.mistakes[0].hides_the_rest = true;
            return verdict_;
        }
        free_terms_of_kd();
        const std::optional<Fitted> diffuse = fit_diffuse();
        // A light vector that points the wrong way spoils the highlight as well.
        const std::optional<Fitted> specular =
            verdict_.has("light.direction_reversed") ? std::nullopt : fit_specular();
        judge_fading(diffuse, specular);
        judge_ambient(judge_range(diffuse, specular));
        // In the lesson's order, which is also the one in which they are best put right.
        std::ranges::stable_sort(verdict_.mistakes, {}, &Mistake::term);
        return verdict_;
    }

private:
    const std::vector<Site>& sites() const { return terms_.sites; }
    const Site& first() const { return terms_.sites[0]; }
    Text at_first() const { return tell("given.point", {shown(first().point)}); }

    void add(Symptom symptom, Term term, const Text& call, const std::vector<Text>& arguments) {
        add(mistake(symptom, term, call, arguments));
    }

    void add(Mistake found) {
        found.lighting_sum = sum_of(sites(), found.term);
        verdict_.add({{found}});
    }

    /// Tells of the normal at which the term is furthest from what that profile makes due.
    void add_at_worst(Symptom symptom, Term term, const Profile& profile) {
        const bool is_diffuse = term == Term::diffuse;
        double worst = -1;
        Mistake found;
        for (const Site& site : sites()) {
            for (size_t i = 0; i < site.normals.size(); ++i) {
                const double due = due_total(site, site.normals[i], profile,
                                             is_diffuse ? kDueDiffuse : kDueSpecular);
                const double own = is_diffuse ? site.diffuse[i] : site.specular[i];
                const bool counts =
                    symptom.key != std::string("light.diffuse_not_clamped") || due == 0;
                if (found.finding.id.empty() || (counts && std::abs(own - due) > 1.2 * worst)) {
                    worst = counts ? std::fmax(0, std::abs(own - due)) : 0;
                    found = mistake(symptom, term, describe_given(site.point, site.normals[i]),
                                    {shown(own), shown(due)});
                }
            }
        }
        add(found);
    }

    /// An ambient or specular term that is multiplied by kd is measured as part of the diffuse one.
    /// This moves it back.
    void free_terms_of_kd() {
        const auto least = [](const Site& site) { return std::ranges::min(site.diffuse); };
        const auto hides_ambient = [&](const Site& site) {
            return site.ambient == 0 &&
                   (is_near(least(site), kDueAmbient) || is_near(least(site), 2 * kDueAmbient));
        };
        if (std::ranges::all_of(sites(), hides_ambient)) {
            add("light.kd_in_other_term", Term::ambient, at_first(), {tell("term.ambient")});
            for (Site& site : terms_.sites) {
                site.ambient = least(site);
                std::ranges::for_each(site.diffuse, [&](double& value) { value -= site.ambient; });
            }
        }
        for (size_t eye = 0; eye < kEyes.size() && largest_of(sites(), &Site::specular) == 0;
             ++eye) {
            std::vector<Site> freed = sites();
            for (Site& site : freed) {
                for (size_t i = 0; i < site.normals.size(); ++i) {
                    site.specular[i] =
                        due_total(site, site.normals[i], Highlight{eye}, kDueSpecular);
                    site.diffuse[i] -= site.specular[i];
                }
            }
            if (strengths_for(freed, &Site::diffuse, facing())) {
                add("light.kd_in_other_term", Term::specular, at_first(), {tell("term.specular")});
                terms_.sites = freed;
            }
        }
    }

    std::optional<Fitted> fit_diffuse() {
        const auto fit = [&](float ahead, float behind) {
            return strengths_for(sites(), &Site::diffuse, facing(ahead, behind));
        };
        if (largest_of(sites(), &Site::diffuse) < 1e-4) {
            add_at_worst("light.diffuse_missing", Term::diffuse, facing());
            return std::nullopt;
        }
        auto strengths = fit(1, 0);
        if (!strengths && ((strengths = fit(1, 1)) || (strengths = fit(1, -1)))) {
            add_at_worst("light.diffuse_not_clamped", Term::diffuse, facing());
        } else if (!strengths && (strengths = fit(0, -1))) {
            add_at_worst("light.direction_reversed", Term::diffuse, facing());
        } else if (!strengths) {
            add_at_worst("light.wrong.diffuse", Term::diffuse, facing());
            return std::nullopt;
        }
        return Fitted{Term::diffuse, tell("term.diffuse"), kDueDiffuse, *strengths};
    }

    std::optional<Fitted> fit_specular() {
        if (terms_.overflow) {
            const auto& [given, returned] = *terms_.overflow;
            add("light.half_not_unit.long", Term::specular,
                describe_given(given.position, given.normal), {shown(returned[0])});
            return std::nullopt;
        }
        if (largest_of(sites(), &Site::specular) <= 1e-5 * std::abs(first().ambient)) {
            add_at_worst("light.specular_missing", Term::specular, Highlight());
            return std::nullopt;
        }
        for (const Highlight& highlight : known_highlights(first())) {
            if (const auto strengths = strengths_for(sites(), &Site::specular, highlight)) {
                judge_highlight(highlight);
                if (!highlight.ignores_eye() && is_shortened(highlight, *strengths)) {
                    add_at_worst("light.half_not_unit.short", Term::specular,
                                 Highlight{highlight.eye});
                    return std::nullopt;
                }
                return Fitted{Term::specular, tell("term.specular"), kDueSpecular, *strengths};
            }
        }
        // On the axis, what is due does not depend on the eye.
        const bool is_right_on_axis =
            strengths_for({first()}, &Site::specular, Highlight()).has_value();
        add_at_worst(
            is_right_on_axis ? Symptom("light.wrong.eye") : Symptom("light.wrong.specular"),
            Term::specular, Highlight());
        return std::nullopt;
    }

    /// Whether each highlight is as faint as the mean of two unit vectors would make it.
    bool is_shortened(const Highlight& highlight, const std::vector<Strengths>& strengths) const {
        for (size_t i = 0; i < 2 * sites().size(); ++i) {
            const Vec to_lamp = sites()[i / 2].to_lamp(i % 2);
            const double due = kDueSpecular / dot(to_lamp, to_lamp) *
                               highlight(sites()[i / 2], i % 2, unit(to_lamp));
            if (std::abs(strengths[i / 2][i % 2] - due) > 0.05 * due + 0.01) {
                return false;
            }
        }
        return true;
    }

    void judge_highlight(const Highlight& own) {
        const Highlight due{own.eye};
        const Site& site = own.view == Highlight::View::eye_itself ? sites()[2] : first();
        const Text call = tell("given.light", {shown(site.point), shown(kLamps[0])});
        const Text own_peak = shown(own.peak(site, 0));
        const Text due_peak = shown(due.peak(site, 0));
        const Vec aside = turned(own.peak(site, 0), site.to_lamp(0), 5);
        const Text width = shown(std::round(100 * own(site, 0, aside)));
        highlight_ = own;
        if (own.ignores_eye()) {
            add("light.view_direction.unused", Term::specular, call, {own_peak, due_peak});
        } else if (own.view != Highlight::View::to_eye) {
            add("light.view_direction", Term::specular, call, {own_peak, due_peak});
        } else if (own.has_raw_light || own.has_raw_view) {
            add("light.half_of_raw_vectors", Term::specular, call, {own_peak, due_peak});
        }
        if (own.is_phong) {
            add("light.phong_not_blinn", Term::specular, call, {width});
        } else if (own.exponent != kDueExponent) {
            add("light.exponent", Term::specular, call, {width, shown(own.exponent)});
        }
        if (own.has_twin) {
            verdict_.readings.push_back(tell("reading.twin"));
        }
        if (own.eye != 0 && own.view == Highlight::View::to_eye) {
            verdict_.readings.push_back(tell("reading.eye"));
        }
    }

    void add_fading(Symptom symptom, const Fitted& fitted) {
        const auto& [near, far] = std::tie(sites().front(), sites().back());
        const double near_distance = length(near.to_lamp(0));
        const double far_distance = length(far.to_lamp(0));
        add(symptom, fitted.term, tell("given.light_alone", {shown(kLamps[0])}),
            {fitted.name, shown(fitted.strengths.front()[0]), shown(near_distance),
             shown(fitted.strengths.back()[0]), shown(far_distance),
             shown(fitted.due / near_distance / near_distance),
             shown(fitted.due / far_distance / far_distance)});
    }

    void judge_fading(const std::optional<Fitted>& diffuse, const std::optional<Fitted>& specular) {
        diffuse_fading_ = diffuse ? fading_of(sites(), diffuse->strengths, diffuse->due) : Fading();
        specular_fading_ =
            specular ? fading_of(sites(), specular->strengths, specular->due) : Fading();
        for (const auto& [fitted, fading] :
             {std::tie(diffuse, diffuse_fading_), std::tie(specular, specular_fading_)}) {
            if (!fitted || fading.law == Law::right) {
                continue;
            }
            if (fading.law == Law::one_light) {
                add("light.one_light", fitted->term, at_first(),
                    {fitted->name, shown(kLamps[fading.lamp])});
            } else if (fading.law == Law::unknown) {
                add_fading("light.wrong.fading", *fitted);
            } else if (fading.law == Law::by_distance_alone && fitted->term == Term::diffuse &&
                       (specular_fading_.law == Law::right || (!specular && terms_.overflow))) {
                add_fading("light.direction_not_unit", *fitted);
            } else {
                add_fading("light.falloff", *fitted);
            }
        }
        // One vector that was never normalised is one mistake.
        if (verdict_.has("light.direction_not_unit") && !highlight_.has_raw_view) {
            std::erase_if(verdict_.mistakes, [](const Mistake& one) {
                return one.finding.id == "light.half_of_raw_vectors";
            });
        }
    }

    /// Returns the share of 255 that the shader's results come in.
    double judge_range(const std::optional<Fitted>& diffuse,
                       const std::optional<Fitted>& specular) {
        const auto is_about = [](const Fading& fading, double share) {
            return fading.share && is_near(*fading.share, share);
        };
        const double ambient = first().ambient * 255;
        const bool is_dim = is_about(specular_fading_, 1.0 / 255) ||
                            (!specular_fading_.share &&
                             (is_about(diffuse_fading_, 1.0 / 255) ||
                              is_near(ambient, kDueAmbient) || is_near(ambient, 2 * kDueAmbient)));
        const double scale = is_dim ? 1.0 / 255 : 1;
        if (is_dim) {
            add("light.range", Term::whole, at_first(), {});
        }
        const bool takes_raw_texels = is_textured_ && is_about(diffuse_fading_, 255 * scale) &&
                                      !is_about(specular_fading_, 255 * scale);
        if (takes_raw_texels) {
            add("texture.range", Term::diffuse, at_first(), {});
        }
        for (const auto& [fitted, fading] :
             {std::tie(diffuse, diffuse_fading_), std::tie(specular, specular_fading_)}) {
            const bool is_excused = takes_raw_texels && fitted && fitted->term == Term::diffuse;
            if (fading.law == Law::right && !is_about(fading, scale) && !is_excused) {
                add("light.wrong.strength", fitted->term, at_first(),
                    {fitted->name, shown(*fading.share / scale)});
            }
        }
        return scale;
    }

    void judge_ambient(double scale) {
        const auto is_everywhere = [&](double due) {
            return std::ranges::all_of(sites(), [&](const Site& site) {
                return std::abs(site.ambient / scale - due) < 0.2 + site.rounding;
            });
        };
        if (is_everywhere(2 * kDueAmbient)) {
            verdict_.readings.push_back(tell("reading.ambient"));
        } else if (is_everywhere(0) && std::abs(first().ambient) < 1e-6) {
            add("light.ambient_missing", Term::ambient, at_first(), {shown(first().ambient)});
        } else if (!is_everywhere(kDueAmbient)) {
            const Site& site = *std::ranges::max_element(sites(), {}, [&](const Site& one) {
                return std::abs(one.ambient / scale - kDueAmbient);
            });
            add("light.wrong.ambient", Term::ambient, tell("given.point", {shown(site.point)}),
                {shown(site.ambient)});
        }
    }

    bool is_textured_;
    Terms terms_;
    Verdict verdict_;
    Highlight highlight_;
    Fading diffuse_fading_;
    Fading specular_fading_;
};

}  // namespace

Text describe_given(const Vec& point, const Vec& normal) {
    return tell("given.normal", {shown(point), shown(normal)});
}

Verdict judge_lighting(const Shader& shader, std::uint32_t seed) {
    Verdict verdict = LightingJudge(shader, seed).judge();
    for (Mistake& one : verdict.mistakes) {
        if (one.finding.id == "light.diffuse_missing" && shader.name != kTexture) {
            one = map_taken_as_kd(shader).value_or(one);
        }
    }
    return verdict;
}

}  // namespace rasterlab::assignment3
