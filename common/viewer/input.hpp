#pragma once

#include <cctype>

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

/// What an input asks for beyond a change of view.
enum class Request { none, quit, screenshot, replay };

/// The input's key in lower case, or 0 if that is not ASCII.
inline int typed_key(const Input& input) {
    return input.key < 128 ? std::tolower(input.key) : 0;
}

/// Every viewer has these keys.
inline Request usual_request(int key) {
    switch (key) {
        case kEscapeKey:
            return Request::quit;
        case 'p':
            return Request::screenshot;

        default:
            return Request::none;
    }
}

}  // namespace rasterlab
