#include "common/grader/classroom/roster/table.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>

#include "common/grader/base/encodings.hpp"
#include "common/grader/base/regex.hpp"
#include "common/grader/compile/compiler.hpp"
#include "common/grader/sandbox/scratch.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr std::uintmax_t kMaxTableBytes = 16U << 20U;
constexpr size_t kMaxColumns = 2000;

struct Parsed {
    std::vector<Row> rows = {{}};
    bool is_well_formed = true;
};

/// Also trims the no-break and full-width spaces that come with pasted text.
std::string trimmed_cell(std::string cell) {
    for (const std::string_view space : {"\u00a0", "\u3000"}) {
        for (size_t at = cell.find(space); at != std::string::npos; at = cell.find(space, at)) {
            cell.replace(at, space.size(), " ");
        }
    }
    return trimmed(cell);
}

Row trimmed_row(Row row) {
    std::ranges::transform(row, row.begin(), trimmed_cell);
    return row;
}

Parsed parse(const std::string& text, char separator) {
    const auto on_cell = [](void* bytes, size_t size, void* parsed) {
        static_cast<Parsed*>(parsed)->rows.back().push_back(
            size == 0 ? "" : std::string(static_cast<const char*>(bytes), size));
    };
    const auto on_row = [](int /*line_end*/, void* parsed) {
        static_cast<Parsed*>(parsed)->rows.emplace_back();
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    Parsed parsed;
    csv_parse(&parser, text.data(), text.size(), on_cell, on_row, &parsed);
    // Strict only here, where it detects a quote that has swallowed the rest of the file.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    parsed.is_well_formed = csv_fini(&parser, on_cell, on_row, &parsed) == 0;
    csv_free(&parser);
    for (Row& row : parsed.rows) {
        while (!row.empty() && trimmed_cell(row.back()).empty()) {
            row.pop_back();
        }
    }
    return parsed;
}

std::string first_visible_sheet_of(const fs::path& workbook) {
    const std::optional<fs::path> program = find_program("xlsx2csv");
    if (!program) {
        throw UsageError(workbook.string() +
                         " is a workbook. Install xlsx2csv, or save it as \"CSV UTF-8\"");
    }
    const Scratch folder;
    write_for_jobs(folder.path() / "book.xlsx", read_file(workbook));
    // Only with --all does it skip hidden sheets. It starts each with a line that has this byte.
    constexpr char kSheetMark = 7;
    Job job = tool_job({*program, "--all", "--exclude_hidden_sheets", "--sheetdelimiter=x07",
                        "--floatformat=%.15g", "--dateformat=%Y-%m-%d %H:%M:%S", "book.xlsx"},
                       folder.path(), folder.path());
    job.output_bytes = kMaxTableBytes + 1;
    const JobEnd end = run_confined(job);
    folder.reclaim();
    const Strings sheets = split(end.output, kSheetMark);
    if (!end.succeeded() || sheets.size() < 2 || end.output.size() > kMaxTableBytes) {
        throw UsageError(workbook.string() +
                         " is a workbook that cannot be read as .xlsx, within a table's limit of "
                         "16 MiB. Save it as \"CSV UTF-8\"");
    }
    // A date with no time comes out as the start of its day, and means the whole of it.
    static const auto midnight = regex_of(R"((\d{4}-\d\d-\d\d) 00:00:00)");
    return std::regex_replace(sheets[1].substr(sheets[1].find('\n') + 1), midnight, "$1");
}

std::string read_text(const fs::path& file, const TableEncoding& encoding) {
    if (fs::is_regular_file(file) && fs::file_size(file) > kMaxTableBytes) {
        throw UsageError(file.string() + " is larger than a table's limit of 16 MiB");
    }
    const std::string bytes = read_file(file);
    const bool is_workbook = bytes.starts_with("PK\x03\x04");
    if (is_workbook && encoding.may_be_workbook) {
        return with_unix_line_ends(first_visible_sheet_of(file));
    }
    if (is_workbook || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw UsageError(
            file.string() +
            (encoding.may_be_workbook
                 ? " is an old or encrypted workbook. Save it as .xlsx or \"CSV UTF-8\""
                 : " is a workbook, whose cells may not hold what they show. Save it as \"CSV "
                   "UTF-8\", and move the workbook away"));
    }
    const std::string name = encoding.exact.empty() ? encoding.otherwise : encoding.exact;
    const std::optional<std::string> text = encoding.exact.empty() && !name.empty()
                                                ? decode_utf8_or(bytes, name)
                                                : decode_text(bytes, name.empty() ? "UTF-8" : name);
    if (!text || text->find('\0') != std::string::npos) {
        throw UsageError(fmt::format(
            "{} is not in the encoding {}. Save it as \"CSV UTF-8\", or name its encoding: "
            "--csv-encoding GBK for Chinese Windows, CP1252 for Western European",
            file.string(), name.empty() ? "UTF-8" : name));
    }
    return with_unix_line_ends(*text);
}

std::string csv_cell(const std::string& cell) {
    if (cell.find_first_of(",;\"\t\n") == std::string::npos && cell == trimmed(cell)) {
        return cell;
    }
    std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
    csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
    return quoted;
}

}  // namespace

void Table::complain(size_t row, const std::string& problem) const {
    throw UsageError(fmt::format("{}, row {}: {}", file.string(), row_numbers[row], problem));
}

void Table::add_column(const std::string& heading) {
    header.push_back(heading);
    for (size_t i = 0; i < rows.size(); ++i) {
        rows[i].emplace_back();
        untrimmed_rows[i].emplace_back();
    }
}

Table read_table(const fs::path& file, const TableEncoding& encoding, const HeaderTest& is_header,
                 const std::string& wanted) {
    const std::string text = read_text(file, encoding);
    Table table{file, {}, {}, {}, {}};
    Parsed best;
    size_t header_index = 0;
    for (const char separator : {',', ';', '\t'}) {
        Parsed parsed = parse(text, separator);
        // The widest of the candidates near the top: a title above the header can look like one.
        bool is_better = false;
        for (size_t i = 0; i < parsed.rows.size() && i < 30; ++i) {
            const auto next = std::find_if(parsed.rows.begin() + i + 1, parsed.rows.end(),
                                           [](const Row& row) { return !row.empty(); });
            if (parsed.rows[i].size() > table.header.size() &&
                is_header(trimmed_row(parsed.rows[i]),
                          next == parsed.rows.end() ? Row() : trimmed_row(*next))) {
                table.header = trimmed_row(parsed.rows[i]);
                header_index = i;
                is_better = true;
            }
        }
        if (is_better) {
            best = std::move(parsed);
        }
    }
    if (table.header.empty()) {
        throw UsageError(
            fmt::format("{} has no header row with {}, separated by commas, semicolons or tabs",
                        file.string(), wanted));
    }
    if (!best.is_well_formed || table.header.size() > kMaxColumns) {
        throw UsageError(fmt::format(
            "{}, row {}: {}", file.string(),
            best.is_well_formed ? header_index + 1 : best.rows.size(),
            best.is_well_formed ? "more than 2000 columns" : "a quotation mark is never closed"));
    }
    for (size_t i = header_index + 1; i < best.rows.size(); ++i) {
        if (best.rows[i].empty() || trimmed_row(best.rows[i]) == table.header) {
            continue;
        }
        table.rows.push_back(trimmed_row(best.rows[i]));
        table.untrimmed_rows.push_back(std::move(best.rows[i]));
        table.row_numbers.push_back(i + 1);
        if (table.rows.back().size() > table.header.size()) {
            table.complain(table.rows.size() - 1,
                           "it has more cells than the header; is a comma or semicolon unquoted?");
        }
        table.rows.back().resize(table.header.size());
        table.untrimmed_rows.back().resize(table.header.size());
    }
    return table;
}

std::optional<size_t> find_column(const Row& header, const Strings& headings) {
    for (const std::string& heading : headings) {
        for (size_t column = 0; column < header.size(); ++column) {
            if (plain_heading(header[column]) == plain_heading(heading)) {
                return column;
            }
        }
    }
    return std::nullopt;
}

std::optional<double> parse_cell_number(std::string cell) {
    cell = folded(cell);
    std::ranges::replace(cell, ',', '.');
    return parse_number(cell);
}

bool is_formula(const std::string& cell) {
    // A signed number or a telephone number calls nothing.
    const bool is_numeric =
        cell.find_first_not_of("0123456789 .,-", 1) == std::string::npos || parse_number(cell);
    return !cell.empty() && contains(is_numeric ? "=@" : "=@+-\t", cell.substr(0, 1));
}

std::string as_text(const std::string& cell) {
    return is_formula(cell) ? "'" + cell : cell;
}

std::string verbatim_csv(const std::vector<Row>& rows) {
    std::string text;
    for (Row row : rows) {
        std::ranges::transform(row, row.begin(), csv_cell);
        text += join(row, ",") + "\r\n";
    }
    return text;
}

std::string csv_text(std::vector<Row> rows) {
    for (Row& row : rows) {
        for (std::string& cell : row) {
            cell = as_text(printable(cell, true));
        }
    }
    return verbatim_csv(rows);
}

}  // namespace rasterlab
