#include "common/support/terminal.hpp"

#include <algorithm>
#include <iostream>

#include "common/support/strings.hpp"
#include "common/support/system.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {

Terminal standard_output() {
    const std::optional<size_t> own = terminal_columns();
    const double columns =
        parse_number(environment_or("COLUMNS", "")).value_or(static_cast<double>(own.value_or(0)));
    Terminal terminal;
    terminal.is_coloured = own && environment_or("NO_COLOR", "").empty();
    terminal.keeps_errors_whole = columns < 1;
    if (columns >= 1) {
        terminal.width = static_cast<size_t>(std::clamp(columns, 30.0, 1e4));
    }
    return terminal;
}

void clear_screen() {
    std::cout << (terminal_columns() ? "\x1b[H\x1b[2J" : "");
}

size_t columns_of(std::string_view text) {
    const auto starts_wide_one = [](unsigned char byte) { return byte >= 0xe0; };
    return count_characters(text) + std::ranges::count_if(text, starts_wide_one);
}

fs::path seen_from_here(const fs::path& path) {
    std::error_code ignored;
    const fs::path relative = fs::relative(path.empty() ? "." : path, ignored);
    const bool is_shorter = !relative.empty() && relative.native().size() <= path.native().size();
    return relative == "." ? fs::path() : (is_shorter ? relative : path);
}

}  // namespace rasterlab
