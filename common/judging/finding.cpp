#include "common/judging/finding.hpp"

#include "common/support/strings.hpp"

namespace rasterlab {

bool is_crash(const Finding& finding) {
    return finding.id.ends_with(".crashed");
}

bool lacks_return(const Finding& finding) {
    return finding.measured == say("run.no_return");
}

bool is_timeout(const Finding& finding) {
    return finding.id.ends_with(".timed_out");
}

bool never_returns(const Finding& finding) {
    return is_crash(finding) || is_timeout(finding);
}

void add_once(std::vector<Note>& notes, const std::optional<Note>& note) {
    if (note && !has(notes, note->id, &Note::id)) {
        notes.push_back(*note);
    }
}

std::vector<FindingLine> lines_of(const Finding& finding) {
    std::vector<FindingLine> lines = {{say("label.call"), finding.call},
                                      {say("label.measured"), finding.measured},
                                      {say("label.due"), finding.due},
                                      {say("label.hint"), finding.hint}};
    std::erase_if(lines, [](const FindingLine& line) { return line.value.empty(); });
    return lines;
}

std::string finding_message(const Finding& finding, Language language) {
    Strings lines;
    for (const FindingLine& line : lines_of(finding)) {
        lines.push_back(say("labelled", {line.label, line.value}).in(language));
    }
    return join(lines, "\n");
}

}  // namespace rasterlab
