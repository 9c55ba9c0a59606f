#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/io/files.hpp"

namespace rasterlab {

using Row = std::vector<std::string>;

/// The cells of a CSV file, trimmed. Every row is as wide as the header, and none is empty.
struct Table {
    fs::path file;
    Row header;
    std::vector<Row> rows;
    /// For each row, its number in a spreadsheet.
    std::vector<size_t> row_numbers;

    [[noreturn]] void complain(size_t row, const std::string& problem) const;
};

/// Reads a table separated by commas, semicolons or tabs, whose header is the first row that
/// `is_header` accepts. `wanted` describes that header for the error. Throws UsageError.
Table read_table(const fs::path& file, const std::string& encoding,
                 const std::function<bool(const Row&)>& is_header, const std::string& wanted);

/// The first of these headings that the row has, whatever the letter case, spaces and underscores.
std::optional<size_t> find_column(const Row& header, const std::vector<std::string>& headings);

/// A number with either decimal mark.
std::optional<double> parse_cell_number(std::string cell);

/// Comma-separated, with CRLF. Text that a spreadsheet would run as a formula gets a leading '.
std::string csv_text(const std::vector<Row>& rows);

}  // namespace rasterlab
