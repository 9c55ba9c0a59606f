#pragma once

#include "assignment3/judge/assess.hpp"

namespace rasterlab::assignment3 {

/// The two rows of a projection that give z and w, as multiples of the view's z and of 1.
struct DepthRows {
    std::array<float, 2> z;
    std::array<float, 2> w;
};

/// What the shader that we install paints besides the payload's fields.
struct Extras {
    float u_squared;
    bool has_texture;
};

struct Painting {
    Layer layer;
    /// For each of its pixels, if they were asked for.
    std::vector<Extras> extras = {};
    /// The corners had the colours that we gave them.
    bool has_our_colours = false;
};

/// Draws with a rasterizer in the course's layout, through kit/rasterizer_calls.hpp. Each field of
/// the payload is painted in turn, and read back from the frame buffer.
struct Painter {
    Caller call;
    DepthRows rows;
    /// A rasterizer that counts on the course's canvas is given that, and its picture is shrunk.
    bool needs_full_size = false;

    /// With `fields` 1, only (u, v) is read. With 5, the extras are too. Throws Stopped.
    std::vector<Painting> operator()(const std::vector<std::vector<Face>>& scenes, int side,
                                     int fields, bool is_scored = true) const;
};

}  // namespace rasterlab::assignment3
