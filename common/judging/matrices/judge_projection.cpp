// Judges get_projection_matrix in three parts: w, then x and y, then depth.
#include <array>
#include <cmath>
#include <optional>

#include "common/judging/describe.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/judging/matrices/messages.hpp"
#include "common/math/transform.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::matrices {
namespace {

Finding finding(const std::string& suffix, const Sample& sample, const Text& measured,
                const Text& due, const Text& hint) {
    return make_finding(Function::projection, suffix, sample.arguments, measured, due, hint);
}

bool has_perspective_w(const Sample& sample) {
    const auto size = [&](int column) { return std::abs(double{sample.matrix(3, column)}); };
    // The last entry is added to k * z, so it is weighed against the nearest z.
    const double stray = size(0) + size(1) + size(3) / std::abs(sample.arguments[2]);
    return size(2) > 0 && stray <= kTolerance * size(2);
}

Finding wrong_w_row(const Sample& sample) {
    const auto size = [&](int column) { return std::abs(sample.matrix(3, column)); };
    Text hint;
    if (size(0) != 0 || size(1) != 0) {
        hint = tell("wrong_w_row.hint");
    } else if (size(2) == 0) {
        hint = size(3) == 0 ? tell("wrong_w_row.zero") : tell("wrong_w_row.no_squash");
    } else {
        hint = size(3) == 1 ? tell("wrong_w_row.left_over") : tell("wrong_w_row.order");
    }
    return finding("wrong_w_row", sample, describe_last_row(sample), tell("wrong_w_row.due"), hint);
}

/// Where the point one unit ahead, one to the right and one up lands, measured from the centre.
Eigen::Vector2d magnification(const Sample& sample) {
    const double w = -sample.matrix(3, 2);
    return {sample.matrix(0, 0) / w, sample.matrix(1, 1) / w};
}

/// Whether x on the screen comes from x alone, and y from y alone.
bool is_centred(const Sample& sample) {
    for (int i = 0; i < 8; ++i) {
        const double entry = double{sample.matrix(i / 4, i % 4)} / sample.matrix(3, 2);
        if (i / 4 != i % 4 && !is_close(entry, 0)) {
            return false;
        }
    }
    return true;
}

/// The point of the frustum at that distance which is due at x and y on the screen.
Eigen::Vector4d point_due_at(const Sample& sample, double x, double y, double ahead) {
    const double top = std::tan(to_radians(sample.arguments[0]) / 2);
    return {x * top * sample.arguments[1] * ahead, y * top * ahead, -ahead, 1};
}

Eigen::Vector2d landing(const Sample& sample, const Eigen::Vector4d& point) {
    const Eigen::Matrix4d matrix = sample.matrix.cast<double>();
    const Eigen::Vector4d clip = matrix * point;
    return {clip.x() / clip.w(), clip.y() / clip.w()};
}

/// Where the frustum's top right edge lands. It is due at (1, 1).
Eigen::Vector2d landing_corner(const Sample& sample) {
    return landing(sample, point_due_at(sample, 1, 1, std::abs(sample.arguments[2])));
}

/// A way to misuse the aspect ratio: the power of it by which x and y are magnified.
struct AspectUse {
    int x_power;
    int y_power;
    /// None for the right way.
    std::optional<MatrixMessage> hint;
};

constexpr std::array<AspectUse, 5> kAspectUses = {{{-1, 0, {}},
                                                   {1, 0, MatrixMessage("wrong_aspect.inverted")},
                                                   {0, 0, MatrixMessage("wrong_aspect.unused")},
                                                   {0, 1, MatrixMessage("wrong_aspect.on_y")},
                                                   {0, -1, MatrixMessage("wrong_aspect.on_y")}}};

/// A set of slips in x and y. It is believed only if it reproduces every sample.
struct Slips {
    bool as_radians = false;
    bool not_halved = false;
    /// An abs() around the tangent hides the sign changes that the slips above can cause.
    bool absolute = false;
    bool x_negated = false;
    bool y_negated = false;
    AspectUse aspect = kAspectUses[0];
};

bool reproduces(const Slips& slips, const Sample& sample) {
    const double fov = slips.as_radians ? sample.arguments[0] : to_radians(sample.arguments[0]);
    const double tangent = std::tan(slips.not_halved ? fov : fov / 2);
    const double zoom = 1 / (slips.absolute ? std::abs(tangent) : tangent);
    const double aspect = sample.arguments[1];
    const Eigen::Vector2d measured = magnification(sample);
    return is_centred(sample) &&
           is_close(measured.x() / std::pow(aspect, slips.aspect.x_power),
                    slips.x_negated ? -zoom : zoom) &&
           is_close(measured.y() / std::pow(aspect, slips.aspect.y_power),
                    slips.y_negated ? -zoom : zoom);
}

std::optional<Slips> find_slips(const std::vector<Sample>& samples) {
    for (const AspectUse& aspect : kAspectUses) {
        for (unsigned choice = 0; choice < 32; ++choice) {
            const auto bit = [&](unsigned index) { return (choice >> index & 1U) != 0; };
            const Slips slips{bit(0), bit(1), bit(2), bit(3), bit(4), aspect};
            if (holds_for_all(samples, [&](const Sample& s) { return reproduces(slips, s); })) {
                return slips;
            }
        }
    }
    return std::nullopt;
}

Finding corner_finding(const std::string& suffix, MatrixMessage measured, const Sample& sample,
                       const Text& hint, const ClipSpace& space) {
    const Eigen::Vector2d corner = landing_corner(sample);
    return finding(
        suffix, sample,
        tell(measured, {short_number(corner.x()), short_number(space.y_sign * corner.y())}),
        tell("corner.due", {short_number(space.y_sign)}), hint);
}

/// Shows whichever corner of whichever frustum lands furthest from its place.
Finding worst_corner_finding(const std::vector<Sample>& samples, const Text& hint,
                             const ClipSpace& space) {
    Finding worst;
    double worst_miss = -1;
    for (const Sample& sample : samples) {
        for (unsigned corner = 0; corner < 8; ++corner) {
            const double x = (corner & 1U) != 0 ? -1 : 1;
            const double y = (corner & 2U) != 0 ? -1 : 1;
            const double ahead = std::abs(sample.arguments[corner < 4 ? 2 : 3]);
            const Eigen::Vector4d point = point_due_at(sample, x, y, ahead);
            const Eigen::Vector2d at = landing(sample, point);
            const double miss = std::hypot(at.x() - x, at.y() - y);
            if (miss > worst_miss + kTolerance) {
                worst_miss = miss;
                const Eigen::Vector3f shown =
                    Eigen::Vector3d(point.x(), point.y(), point.z()).cast<float>();
                worst = finding(
                    "wrong_scale", sample,
                    tell("wrong_scale.other_corner", {describe_vector(shown), short_number(at.x()),
                                                      short_number(space.y_sign * at.y())}),
                    tell("other_corner.due", {short_number(x), short_number(space.y_sign * y)}),
                    hint);
            }
        }
    }
    return worst;
}

Finding fov_finding(const std::string& suffix, const Sample& sample, const Text& hint) {
    const double fov = 2 * to_degrees(std::atan(1 / std::abs(magnification(sample).y())));
    const double size = 100 * std::abs(landing_corner(sample).y());
    return finding(suffix, sample,
                   tell("fov.measured",
                        {short_number(std::round(fov * 10) / 10), short_number(std::round(size))}),
                   tell("fov.due", {short_number(sample.arguments[0])}), hint);
}

Finding aspect_finding(const std::vector<Sample>& samples, const Text& hint) {
    const Sample* oblong =
        first_failure(samples, [](const Sample& s) { return s.arguments[1] == 1; });
    const Sample& sample = oblong != nullptr ? *oblong : samples.front();
    const Eigen::Vector2d corner = landing_corner(sample);
    return finding("wrong_aspect", sample,
                   tell("aspect.measured",
                        {short_number(std::abs(corner.x())), short_number(std::abs(corner.y()))}),
                   tell("aspect.due"), hint);
}

/// Looks for a pattern in x and y that none of the named slips covers.
Text wrong_scale_hint(const std::vector<Sample>& samples) {
    const auto zoom = [](const Sample& s) { return std::abs(magnification(s).y()); };
    const auto size = [](const Sample& s) { return std::abs(landing_corner(s).y()); };
    const auto is_always = [&](auto measure, auto due) {
        return holds_for_all(samples,
                             [&](const Sample& s) { return is_close(measure(s) / due(s), 1); });
    };
    const auto half_fov = [](const Sample& s) { return to_radians(s.arguments[0]) / 2; };
    const auto z_near = [](const Sample& s) { return std::abs(double{s.arguments[2]}); };
    const Sample& first = samples.front();
    if (!holds_for_all(samples, is_centred)) {
        return tell("wrong_scale.off_centre");
    }
    if (is_always(size, [](const Sample&) { return 1.0; })) {
        return tell("wrong_scale.x_only");
    }
    if (is_always(size, [&](const Sample&) { return size(first); })) {
        return tell("wrong_scale.factor", {short_number(size(first))});
    }
    if (is_always(size, z_near) ||
        is_always(size, [&](const Sample& s) { return 1 / z_near(s); })) {
        return tell("wrong_scale.near");
    }
    if (is_always(zoom, z_near) || is_always(zoom, [&](const Sample&) { return zoom(first); })) {
        return tell("wrong_scale.fov_unused");
    }
    if (is_always(zoom, [&](const Sample& s) { return std::tan(half_fov(s)); }) ||
        is_always(zoom, [&](const Sample& s) { return 1 / std::atan(half_fov(s)); }) ||
        is_always(zoom, [&](const Sample& s) { return 1 / std::sin(half_fov(s)); })) {
        return tell("wrong_scale.not_tangent");
    }
    if (is_always(zoom, [&](const Sample& s) {
            return z_near(s) / std::abs(std::tan(half_fov(s) * z_near(s)));
        })) {
        return tell("wrong_scale.near_in_tangent");
    }
    return tell("wrong_scale.hint");
}

std::vector<Finding> judge_x_and_y(std::vector<Sample> samples, const ClipSpace& space) {
    for (Sample& sample : samples) {
        sample.matrix = upright(sample.matrix, space);
    }
    const Sample& first = samples.front();
    std::vector<Finding> findings;
    std::optional<Slips> slips = find_slips(samples);
    if (!slips) {
        const Sample* bad = first_failure(samples, [](const Sample& s) {
            const Eigen::Vector2d at = landing_corner(s);
            return is_centred(s) && is_close(std::abs(at.x()), 1) && is_close(std::abs(at.y()), 1);
        });
        const Sample& shown = bad != nullptr ? *bad : first;
        const Eigen::Vector2d corner = landing_corner(shown);
        const Text hint = wrong_scale_hint(samples);
        findings.push_back(
            is_close(corner.x(), 1) && is_close(corner.y(), 1)
                ? worst_corner_finding(samples, hint, space)
                : corner_finding("wrong_scale", "wrong_scale.measured", shown, hint, space));
        // Where one axis is right, the other's sign and size are one mistake.
        for (const int axis : {0, 1}) {
            if (holds_for_all(samples, [&](const Sample& s) {
                    return is_centred(s) && is_close(landing_corner(s)[axis], 1);
                })) {
                return findings;
            }
        }
        const auto is_always_negated = [&](int axis) {
            return holds_for_all(samples,
                                 [&](const Sample& s) { return magnification(s)[axis] < 0; });
        };
        slips = Slips{.x_negated = is_always_negated(0), .y_negated = is_always_negated(1)};
        // An entry in the wrong place leaves any sign on the diagonal.
        if (slips->x_negated != slips->y_negated && !holds_for_all(samples, is_centred)) {
            return findings;
        }
    }
    if (slips->x_negated && slips->y_negated) {
        findings.push_back(corner_finding("upside_down", "upside_down.measured", first,
                                          tell("upside_down.hint"), space));
    } else if (slips->x_negated || slips->y_negated) {
        const std::string axis = slips->x_negated ? "x" : "y";
        findings.push_back(corner_finding(
            "mirrored", "mirrored.measured", first,
            space.y_sign < 0 ? tell("y_down.hint") : tell("mirrored.hint", {axis}), space));
    }
    if (slips->as_radians) {
        findings.push_back(fov_finding("degrees_as_radians", first, tell("fov_as_radians.hint")));
    }
    if (slips->not_halved) {
        findings.push_back(fov_finding("fov_not_halved", first, tell("fov_not_halved.hint")));
    }
    if (slips->aspect.hint) {
        findings.push_back(aspect_finding(samples, tell(*slips->aspect.hint)));
    }
    return findings;
}

/// A w of the wrong size spoils x, y and depth. If it is the squash's, the translation that
/// follows carries it into the third row too.
bool is_right_but_for_w(const std::vector<Sample>& samples, double factor, const ClipSpace& space) {
    return std::ranges::any_of(std::array{0.0, 1.0, -1.0}, [&](double translation) {
        std::vector<Sample> mended = samples;
        for (auto& [arguments, matrix] : mended) {
            const double change = matrix(3, 2) * (factor - 1);
            const double centre = (arguments[3] + arguments[2]) / (arguments[3] - arguments[2]);
            matrix(2, 2) += static_cast<float>(translation * centre * change);
            matrix(3, 2) += static_cast<float>(change);
        }
        return judge_x_and_y(mended, space).empty() && !judge_depth(mended, space);
    });
}

std::vector<Finding> measure_projection(const std::vector<Sample>& samples,
                                        const ClipSpace& space) {
    if (const Sample* bad = first_failure(samples, has_perspective_w)) {
        return {wrong_w_row(*bad)};
    }
    std::vector<Finding> findings = judge_x_and_y(samples, space);
    if (const std::optional<Finding> depth = judge_depth(samples, space)) {
        findings.push_back(*depth);
    }
    const double factor = landing_corner(samples[0]).x();
    if (findings.size() > 1 && factor > 0 && is_right_but_for_w(samples, factor, space)) {
        return {finding("wrong_w_row", samples[0], describe_last_row(samples[0]),
                        tell("wrong_w_row.factor.due"),
                        tell("wrong_w_row.factor", {short_number(1 / factor)}))};
    }
    return findings;
}

}  // namespace

Eigen::Matrix4f upright(Eigen::Matrix4f projection, const ClipSpace& space) {
    for (int column = 0; column < 4; ++column) {
        projection(1, column) *= space.y_sign;
    }
    return projection;
}

std::vector<Finding> judge_projection(const std::vector<Sample>& samples, const ClipSpace& space) {
    std::vector<Finding> findings = measure_projection(samples, space);
    std::vector<Sample> transposed = samples;
    for (Sample& sample : transposed) {
        sample.matrix.transposeInPlace();
    }
    if (!findings.empty() && measure_projection(transposed, space).empty()) {
        for (Finding& one : findings) {
            one.hint = tell("transposed.hint");
        }
    }
    return findings;
}

}  // namespace rasterlab::matrices
