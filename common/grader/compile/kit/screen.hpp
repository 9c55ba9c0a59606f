#pragma once

// What stands behind a submission's window and picture files. An assignment that grades whole
// programs sets it in its calling.hpp.
namespace rasterlab_probe {

/// A picture that the program shows or writes: three numbers for each pixel, the top row first.
struct Shown {
    const void* pixels = nullptr;
    int rows = 0;
    int columns = 0;
    /// Floats, or else bytes.
    bool has_floats = false;
    bool starts_with_blue = true;
    /// What the numbers are still to be multiplied by.
    double factor = 1;
};

struct Screen {
    void (*show)(const Shown&) = nullptr;
    /// Returns the key that the program is told of.
    int (*press)() = nullptr;
};

inline Screen& screen() {
    static Screen one;
    return one;
}

}  // namespace rasterlab_probe
