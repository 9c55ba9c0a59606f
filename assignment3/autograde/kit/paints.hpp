#pragma once

// How a payload's fields are painted as colours. The grader reads them back with the same table.
namespace rasterlab_probe {

/// A value is painted as `zero + gain * value`. That keeps it from 0 to 255, and large enough for a
/// rasterizer that rounds.
struct Paint {
    float zero;
    float gain;
};

/// Positions are measured from (0, 0, -10). The extras are u squared, and 1 if there is a texture.
enum { kPlacePaint, kPositionPaint, kColourPaint, kNormalPaint, kExtraPaint };
constexpr Paint kPaints[] = {{20, 200}, {128, 25}, {20, 200}, {128, 100}, {20, 200}};

/// It is painted beside (u, v), and tells a pixel that was drawn from any background.
constexpr float kMark = 0.77F;

}  // namespace rasterlab_probe
