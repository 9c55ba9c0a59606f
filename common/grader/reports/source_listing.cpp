#include "common/grader/reports/html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

/// Of all files together. A page is for reading.
constexpr size_t kMostShownBytes = 256U << 10U;

std::string shown_code(const std::string& code) {
    return escape_html(printable(join(split(code, '\t'), "    ")));
}

/// A quotation may be cut short, so the marks are looked for in the whole line.
std::string marked_line(const std::string& line, const QuotedLine& quoted) {
    const std::string code = shown_code(line);
    std::string html;
    size_t copied = 0;
    for (size_t i = 0; i < quoted.pieces.size(); ++i) {
        const std::string piece = escape_html(quoted.pieces[i]);
        if (code.compare(copied, piece.size(), piece) != 0) {
            break;
        }
        html += i % 2 == 1 ? "<mark>" + piece + "</mark>" : piece;
        copied += piece.size();
    }
    return html + code.substr(copied);
}

/// HTML, since a template would take longer over so many lines than the rest of a regrade.
std::string listing_of(const ShownSource& source, const Evidence& evidence, Language language,
                       size_t& room) {
    std::map<size_t, std::pair<const QuotedLine*, std::string>> blamed;
    for (const Cause& cause : evidence.causes) {
        for (size_t i = 0; cause.file == source.name && i < cause.lines.size(); ++i) {
            auto& [quoted, ids] = blamed[cause.lines[i].number];
            quoted = &cause.lines[i];
            ids += " " + cause.id;
        }
    }
    std::string html;
    size_t number = 0;
    for (const std::string& line :
         split(source.text.substr(0, source.text.find_last_not_of('\n') + 1), '\n')) {
        // An empty line takes room on the page too.
        const size_t cost = line.size() + 8;
        if (cost > room) {
            return html + "<i>" + escape_html(say("source.cut").in(language)) + "</i>";
        }
        room -= cost;
        const auto blame = blamed.find(++number);
        html += fmt::format(R"(<span class="line">{}</span>)", number);
        html += blame == blamed.end()
                    ? shown_code(line)
                    : fmt::format(R"(<span class="blamed" id="{}">{}  <b>&larr;{}</b></span>)",
                                  line_anchor(evidence, source.name, number),
                                  marked_line(line, *blame->second.first),
                                  escape_html(blame->second.second));
        html += "\n";
    }
    return html;
}

std::string size_text(std::uint64_t bytes) {
    return bytes < 1000 ? fmt::format("{} B", bytes)
                        : fmt::format("{:.1f} kB", static_cast<double>(bytes) / 1000);
}

}  // namespace

std::string line_anchor(const Evidence& evidence, const std::string& file, size_t line) {
    const std::vector<ShownSource>& sources = evidence.contents.sources;
    const auto found = std::ranges::find(sources, file, &ShownSource::name);
    return fmt::format("line-{}-{}", found - sources.begin(), line);
}

PageFields contents_fields(const Evidence& evidence, Language language) {
    const Contents& contents = evidence.contents;
    PageList sources;
    size_t room = kMostShownBytes;
    for (const ShownSource& source : contents.sources) {
        const bool has_cause = has(evidence.causes, source.name, &Cause::file);
        sources.emplace_back(PageFields{{"name", source.name},
                                        {"is_open", source.is_answer || has_cause},
                                        {"listing", listing_of(source, evidence, language, room)}});
    }
    PageList files;
    for (const ListedFile& file : contents.files) {
        files.emplace_back(PageFields{{"name", file.name}, {"size", size_text(file.size)}});
    }
    if (contents.unlisted > 0) {
        files.emplace_back(
            PageFields{{"name", say("list.more", {contents.unlisted}).in(language)}, {"size", ""}});
    }
    constexpr size_t kFewFiles = 20;
    return {{"has_sources", !sources.empty()},
            {"sources", sources},
            {"has_handed_in", !files.empty()},
            {"handed_in", files},
            {"handed_in_count", std::to_string(contents.files.size() + contents.unlisted)},
            {"has_few_files", files.size() <= kFewFiles}};
}

}  // namespace rasterlab
