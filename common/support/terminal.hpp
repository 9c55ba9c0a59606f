#pragma once

#include <string>
#include <string_view>

#include "common/support/files.hpp"

namespace rasterlab {

/// Where text goes. The defaults suit a file or a web page.
struct Terminal {
    size_t width = 96;
    bool is_coloured = false;
    /// An editor may be reading, which takes only the first line of an error.
    bool keeps_errors_whole = false;
};

/// As wide as COLUMNS says, or else as the terminal is. Its errors stay whole if neither tells.
Terminal standard_output();

/// Does nothing unless standard output is a terminal.
void clear_screen();

/// The columns that UTF-8 text takes, where a Chinese character takes two.
size_t columns_of(std::string_view text);

/// The shortest plain way to name it from the current folder. Empty for that folder itself.
fs::path seen_from_here(const fs::path& path);

}  // namespace rasterlab
