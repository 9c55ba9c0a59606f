#pragma once

#include <cctype>

namespace rasterlab {

constexpr int kEscapeKey = 27;
constexpr int kTabKey = 9;

/// One thing that the user did, whatever toolkit reported it.
struct Input {
    enum class Kind { key, left_drag, right_drag, wheel, resize, click };
    Kind kind = Kind::key;
    /// The character typed, in ASCII.
    int key = 0;
    /// Pixels to the right and down for a drag. For the wheel, `dy` is notches away from the user.
    /// For a resize, the new width and height. For a click, where it was.
    float dx = 0;
    float dy = 0;
};

/// The input's key in lower case, or 0 if it is no key of ASCII's.
inline int typed_key(const Input& input) {
    return input.kind == Input::Kind::key && input.key < 128 ? std::tolower(input.key) : 0;
}

}  // namespace rasterlab
