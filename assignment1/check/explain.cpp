#include "assignment1/check/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>

#include <Eigen/Geometry>
#include "assignment1/judge/messages.hpp"
#include "assignment1/judge/scene.hpp"
#include "common/judging/describe.hpp"
#include "common/math/transform.hpp"

namespace rasterlab::assignment1 {
namespace {

/// Four significant digits, since a depth scale is often below a thousandth.
std::string digits(double number) {
    return fmt::format("{:.4g}", number + 0.0);
}

bool is_nearly(double number, double due) {
    return std::abs(number - due) < 1e-5;
}

void add_phrase(Text& text, OwnMessage joint, const Text& more) {
    if (!more.empty()) {
        text = text.empty() ? more : tell(joint, {text, more});
    }
}

/// Such as "moves x by 1, z by 2", leaving out each axis whose amount changes nothing.
Text by_axis(OwnMessage verb, OwnMessage each_axis, const Eigen::Vector3f& amounts,
             float no_change) {
    Text list;
    for (int axis = 0; axis < 3; ++axis) {
        if (!is_nearly(amounts[axis], no_change)) {
            add_phrase(list, "words.and",
                       tell(each_axis, {std::string{"xyz"[axis]}, digits(amounts[axis])}));
        }
    }
    return list.empty() ? list : tell(verb, {list});
}

/// Such as "2x - z + 3".
std::string row_as_sum(const Eigen::Matrix4f& matrix, int row) {
    std::string sum;
    for (int column = 0; column < 4; ++column) {
        const float factor = matrix(row, column);
        if (factor != 0) {
            sum += sum.empty() ? (factor < 0 ? "-" : "") : (factor < 0 ? " - " : " + ");
            sum += column < 3 && std::abs(factor) == 1 ? "" : digits(std::abs(factor));
            sum += column < 3 ? std::string{"xyz"[column]} : "";
        }
    }
    return sum.empty() ? "0" : sum;
}

/// Nothing if the corner is no rotation.
Text turn_in(const Eigen::Matrix4f& m) {
    const Eigen::Vector3f x(m(0, 0), m(1, 0), m(2, 0));
    const Eigen::Vector3f y(m(0, 1), m(1, 1), m(2, 1));
    const Eigen::Vector3f z(m(0, 2), m(1, 2), m(2, 2));
    const Eigen::Vector3f normal = x.cross(y);
    const Eigen::Vector3f twice_sine(m(2, 1) - m(1, 2), m(0, 2) - m(2, 0), m(1, 0) - m(0, 1));
    if (!is_nearly(x.norm(), 1) || !is_nearly(y.norm(), 1) || !is_nearly(z.norm(), 1) ||
        !is_nearly(normal.dot(z), 1) || is_nearly(twice_sine.norm(), 0)) {
        return {};
    }
    const double angle = std::atan2(twice_sine.norm(), x.x() + y.y() + z.z() - 1);
    return tell("words.turns",
                {digits(to_degrees(angle)), describe_vector(twice_sine.normalized())});
}

/// The depths that a perspective divide leaves where they are.
Text fixed_depths(const Eigen::Matrix4f& m) {
    const double middle = (double{m(2, 2)} - m(3, 3)) / (2 * m(3, 2));
    const double spread = std::sqrt(middle * middle + m(2, 3) / m(3, 2));
    if (!std::isfinite(spread) || m(2, 0) != 0 || m(2, 1) != 0 || m(3, 0) != 0 || m(3, 1) != 0) {
        return {};
    }
    return tell("words.keeps", {digits(middle + spread), digits(middle - spread)});
}

}  // namespace

Text matrix_in_words(const Eigen::Matrix4f& matrix) {
    if (!matrix.allFinite()) {
        return tell("words.not_finite");
    }
    Text words = tell("words.carries",
                      {row_as_sum(matrix, 0), row_as_sum(matrix, 1), row_as_sum(matrix, 2)});
    if (row_as_sum(matrix, 3) != "1") {
        add_phrase(words, "words.then", tell("words.divides", {row_as_sum(matrix, 3)}));
        add_phrase(words, "words.so", fixed_depths(matrix));
        return words;
    }
    const Eigen::Vector3f scale(matrix(0, 0), matrix(1, 1), matrix(2, 2));
    const Eigen::Vector3f shift(matrix(0, 3), matrix(1, 3), matrix(2, 3));
    bool only_scales = true;
    for (int i = 0; i < 9; ++i) {
        only_scales = only_scales && (matrix(i / 3, i % 3) == 0) == (i % 4 != 0);
    }
    if (only_scales) {
        words = by_axis("words.moves", "words.moves.axis", shift.cwiseQuotient(scale), 0);
        add_phrase(words, "words.then", by_axis("words.scales", "words.scales.axis", scale, 1));
    } else if (const Text turn = turn_in(matrix); !turn.empty()) {
        words = turn;
        add_phrase(words, "words.then", by_axis("words.moves", "words.moves.axis", shift, 0));
    }
    return words.empty() ? tell("words.nothing") : words;
}

}  // namespace rasterlab::assignment1

void explain_matrix(const Eigen::Matrix4f& matrix, const char* name) {
    // The window calls the functions for every frame, and only a change is news.
    static std::map<std::string, rasterlab::Strings> said;
    const std::string words =
        rasterlab::assignment1::matrix_in_words(matrix).in(rasterlab::language_of_locale());
    if (rasterlab::Strings& before = said[name]; !rasterlab::has(before, words)) {
        before.push_back(words);
        before.erase(before.begin(),
                     before.end() - std::min<std::ptrdiff_t>(std::ssize(before), 8));
        std::cout << name << (*name != '\0' ? ": " : "") << words << std::endl;
    }
}

void explain_matrix(const Eigen::Matrix4f& matrix) {
    explain_matrix(matrix, "");
}
