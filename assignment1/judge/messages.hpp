#pragma once

#include "common/text/text.hpp"

namespace rasterlab::assignment1 {

/// This assignment's part of the catalogue.
std::span<const Message> assignment_messages();

inline Text tell(std::string_view key, const std::vector<Text>& arguments = {}) {
    return format_message(assignment_messages(), key, arguments);
}

}  // namespace rasterlab::assignment1
