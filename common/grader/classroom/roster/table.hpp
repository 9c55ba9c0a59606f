#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/support/files.hpp"
#include "common/support/lists.hpp"

namespace rasterlab {

using Row = Strings;

/// The cells of a CSV file, trimmed. Every row is as wide as the header, and none is empty.
struct Table {
    fs::path file;
    Row header;
    std::vector<Row> rows;
    /// The same with their spaces, to be written back.
    std::vector<Row> untrimmed_rows;
    /// For each row, its number in a spreadsheet.
    std::vector<size_t> row_numbers;

    [[noreturn]] void complain(size_t row, const std::string& problem) const;
    void add_column(const std::string& heading);
};

/// A byte-order mark overrules either name.
struct TableEncoding {
    /// This file's, if it was named.
    std::string exact = {};
    /// That of any table which is not UTF-8.
    std::string otherwise = {};
    /// Not for a table of points or times: a workbook gives 10% as 0.1, and some dates as numbers.
    bool may_be_workbook = false;
};

/// Whether a row, above that next one, may be the header.
using HeaderTest = std::function<bool(const Row& row, const Row& next)>;

/// Reads a workbook's first visible sheet, or a table separated by commas, semicolons or tabs,
/// whose header is the first row that `is_header` accepts. `wanted` describes that header for the
/// error. Throws UsageError.
Table read_table(const fs::path& file, const TableEncoding& encoding, const HeaderTest& is_header,
                 const std::string& wanted);

/// The first of these headings that the row has, whatever the letter case, spaces and underscores.
std::optional<size_t> find_column(const Row& header, const Strings& headings);

/// A number with either decimal mark.
std::optional<double> parse_cell_number(std::string cell);

/// Whether a spreadsheet would run the cell.
bool is_formula(const std::string& cell);

/// With a leading ' if it is a formula.
std::string as_text(const std::string& cell);

/// Comma-separated, with CRLF.
std::string verbatim_csv(const std::vector<Row>& rows);

/// The same for anyone's text: each cell is made printable, and no formula.
std::string csv_text(std::vector<Row> rows);

}  // namespace rasterlab
