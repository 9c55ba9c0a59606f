#include "common/grader/classroom/downloads/attempts.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "common/grader/base/regex.hpp"
#include "common/grader/classroom/downloads/layouts.hpp"
#include "common/grader/classroom/roster/names.hpp"
#include "common/grader/intake/file_kinds.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// How far on it is by each way of saying so: "final", "revised", "v2" and a browser's "(1)".
using Age = std::array<int, 4>;
constexpr Age unmarked = {};

struct NamedAttempt {
    std::string entry;
    std::string stem;
    Age age = {};
};

NamedAttempt read_attempt(const std::string& entry) {
    static const auto ending = regex_of(
        R"((.+?)(?:[-_ ]*(?:\(|（)?(?:(最终版|最终|终版)|(修改版|修订版|修正版|更新版|修改|重交|补交))(\d?)(?:\)|）)?)"
        R"(|[-_ ]+(?:(final)|(revised|updated|fixed|resubmitted|resubmission))(\d?)|[-_ ]+v(\d\d?)|[-_ ]*(?:\(|（)(\d\d?)(?:\)|）)))",
        std::regex::ECMAScript | std::regex::icase);
    NamedAttempt attempt{entry, bare_name(entry)};
    for (std::smatch match;
         attempt.stem.size() < 300 && std::regex_match(attempt.stem, match, ending);
         attempt.stem = match.str(1)) {
        const int round = std::stoi("0" + match.str(4) + match.str(7));
        attempt.age[0] += match[2].matched || match[5].matched ? std::max(round, 1) : 0;
        attempt.age[1] += match[3].matched || match[6].matched ? std::max(round, 1) : 0;
        attempt.age[2] += std::stoi("0" + match.str(8));
        attempt.age[3] += std::stoi("0" + match.str(9));
    }
    return attempt;
}

/// "homework (2)" and "Group (2)" are numbered because they are somebody else's.
bool names_somebody(const std::string& stem, const std::string& topic) {
    static const auto student_number = regex_of(R"(\d{5})");
    Strings words = personal_words(stem);
    std::erase_if(words, [&](const std::string& word) {
        return word == topic || is_one_of(word, {"group", "team", "student", "archive", "download",
                                                 "组", "小组", "学生"});
    });
    return !words.empty() || std::regex_search(stem, student_number);
}

/// In "Li Wu (4)" and "Li Wu (5)", with nothing before them, the numbers tell namesakes apart.
bool has_first_attempt(const std::vector<NamedAttempt>& attempts) {
    return std::ranges::any_of(attempts, [](const NamedAttempt& one) { return one.age[3] <= 1; });
}

}  // namespace

std::vector<Attempts> find_attempts(const Strings& entries, const std::string& topic) {
    // A write-up that is sent again does not replace the code.
    std::map<std::pair<std::string, std::string>, std::vector<NamedAttempt>> by_student;
    for (const std::string& entry : entries) {
        const NamedAttempt attempt = read_attempt(entry);
        const bool is_part = is_for_marker(entry) || kind_of(entry) == FileKind::header;
        by_student[{read_plain_name(attempt.stem + "/").name, is_part ? extension_of(entry) : ""}]
            .push_back(attempt);
    }
    std::vector<Attempts> found;
    for (auto& [student, attempts] : by_student) {
        std::ranges::stable_sort(
            attempts, [](const NamedAttempt& a, const NamedAttempt& b) { return a.age > b.age; });
        const NamedAttempt& newest = attempts.front();
        if (newest.age == unmarked || !names_somebody(student.first, topic) ||
            !has_first_attempt(attempts)) {
            continue;
        }
        Attempts& one = found.emplace_back(Attempts{
            newest.entry, newest.stem + newest.entry.substr(bare_name(newest.entry).size())});
        one.is_revision = newest.age[0] + newest.age[1] > 0 || newest.age[2] > 1;
        for (auto other = attempts.begin() + 1; other != attempts.end(); ++other) {
            one.earlier.push_back(other->entry);
            one.is_guess = one.is_guess || other->age == newest.age ||
                           !std::equal(other->age.begin(), other->age.end(), newest.age.begin(),
                                       std::less_equal());
        }
    }
    return found;
}

}  // namespace rasterlab
