#pragma once

#include "common/judging/sections.hpp"
#include "common/support/terminal.hpp"

namespace rasterlab {

struct TextStyle {
    Language language = Language::en;
    Terminal terminal = {};
    /// Where the student's files are, as seen from the current folder.
    fs::path folder = {};
};

/// Each is its code in a terminal.
enum class Tint { plain = 0, bold = 1, faint = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

/// Text for a terminal, put together paragraph by paragraph.
struct TextPage {
    /// That of whatever belongs to the line above it.
    static constexpr size_t kIndent = 6;

    TextStyle style;
    std::string text = {};

    std::string tinted(Tint tint, const std::string& words) const;
    /// In the page's language, and safe to show.
    std::string plain(const Text& words) const;

    /// Ends a paragraph with one empty line.
    void add_gap();
    /// Wrapped to the terminal's width. Nothing if there are no words.
    void add_prose(const Text& words, size_t indent = 0, Tint tint = Tint::plain);
    /// Prose that hangs beside a label, which starts at `indent` and has `room` columns.
    void add_labelled(const Text& label, Tint tint, const Text& words, size_t indent = 0,
                      size_t room = kIndent);
    /// Indented, so that nothing a student prints can pass for one of our lines.
    void add_block(const std::string& block, size_t max_lines);
    /// "path:line:column: error: message", which editors read as they read a compiler.
    void add_diagnostic(const SourcePlace& place, Severity severity, const Text& message);
    void add_quotation(const QuotedLine& line);
};

/// The text, and after it the spaces that make it at least `columns` wide. There is always one.
std::string padded(const std::string& text, size_t columns);

}  // namespace rasterlab
