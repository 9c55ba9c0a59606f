#pragma once

#include "assignment2/judge/scene.hpp"
#include "common/viewer/input.hpp"

namespace rasterlab::assignment2 {

/// Everything that keys, the mouse and flags can change. It knows nothing of windows.
struct View {
    /// The pixel under the magnifier. At first, one where the green triangle's edge crosses the
    /// blue.
    Pixel focus = {501, 439};
    /// How many pixels the magnifier shows on each side of it.
    int reach = 4;
    bool is_supersampled = false;
    /// Plain and supersampled, side by side.
    bool compares = false;
    bool is_swapped = false;
    bool shows_depth = false;
    /// Without the bonus, the keys for supersampling do nothing.
    bool has_bonus = true;
};

/// Side by side, each picture shows half of its columns, from this one on.
int first_column(const View& view);

/// Its clicks and drags are in the scene's own pixels, from the top left.
void apply_input(View& view, const Input& input);

}  // namespace rasterlab::assignment2
