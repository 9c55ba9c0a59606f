#pragma once

#include <string>

/// Our readers of what users write, each given any bytes at all.
namespace rasterlab {

/// `kind` is "source", "table", "date", "name" or "rubric". Refusing the bytes with a message is
/// fine. Any other exception gets out, and so does one for a result that cannot be right.
void read_as(const std::string& kind, const std::string& bytes);

}  // namespace rasterlab
