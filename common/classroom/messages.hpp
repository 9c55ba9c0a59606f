#pragma once

#include "common/text/text.hpp"

namespace rasterlab {

/// What grading a class says, which is mostly to the course staff.
std::span<const Message> staff_messages();

inline Text tell_staff(std::string_view key, const std::vector<Text>& arguments = {}) {
    return format_message(staff_messages(), key, arguments);
}

}  // namespace rasterlab
