#pragma once

/// The linker puts this in place of any function that only draws. The zeros are for one that
/// returns a reference.
extern "C" __attribute__((weak)) void* rasterlab_stand_in() {
    static long zeros[32];
    return zeros;
}
