#pragma once

#include <cstddef>
#include <functional>

namespace rasterlab {

/// The processors that this process may use.
unsigned available_cores();

/// Calls `work` with each index below `count`, on `threads` threads, showing progress and time left
/// if standard error is a terminal. If one throws, the rest are not started and it is rethrown.
void for_each_index(size_t count, unsigned threads, const std::function<void(size_t)>& work);

}  // namespace rasterlab
