#pragma once

namespace rasterlab {

constexpr int kEscapeKey = 27;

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

}  // namespace rasterlab
