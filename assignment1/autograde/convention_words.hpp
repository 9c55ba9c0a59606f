#pragma once

#include "common/judging/conventions.hpp"
#include "common/support/text.hpp"

namespace rasterlab::assignment1 {

/// For instructor/variants.yaml. There are none for the usual clip space.
std::map<std::string, Text> convention_words(const Conventions& conventions);

}  // namespace rasterlab::assignment1
