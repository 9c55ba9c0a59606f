#pragma once

#include <map>

#include "common/support/messages.hpp"

namespace rasterlab::assignment2 {

/// For `Assignment::finding_words`.
std::map<std::string, Text> finding_words();

}  // namespace rasterlab::assignment2
