#pragma once

#include "assignment3/judge/terms.hpp"

/// Where a highlight lies and how wide it is, as the normal turns.
namespace rasterlab::assignment3 {

constexpr double kDueExponent = 150;

/// One way in which a shader may place its highlights. The default is the handout's.
struct Highlight {
    enum class View { to_eye, eye_itself, from_eye };

    size_t eye = 0;
    View view = View::to_eye;
    /// The vector is weighed by its length.
    bool has_raw_light = false;
    bool has_raw_view = false;
    /// It compares the reflected ray with the view.
    bool is_phong = false;
    double exponent = kDueExponent;
    /// An even power of a negative cosine makes a second highlight, on the side that is never seen.
    bool has_twin = false;

    /// The eye's position is taken for a direction, and is zero. Or the eye is not used at all.
    bool ignores_eye() const { return view == View::eye_itself && length(kEyes[eye]) == 0; }
    /// The normal that gets the most.
    Vec peak(const Site& site, size_t lamp) const;
    /// A `Profile`.
    double operator()(const Site& site, size_t lamp, const Vec& normal) const;
};

/// The right ones first, and then those with one mistake. The last have the width that was measured
/// at this site.
std::vector<Highlight> known_highlights(const Site& site);

/// They would show any of those.
Vecs normals_near_highlights(const Site& site);

}  // namespace rasterlab::assignment3
