#include "common/grader/classroom/roster/names.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <iterator>

#include "common/grader/base/encodings.hpp"
#include "common/grader/base/regex.hpp"
#include "common/grader/intake/assignment_number.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kChineseLetterBytes = 3;

bool is_han(char32_t letter) {
    return (letter >= 0x3400 && letter <= 0x9fff) || letter >= 0x20000;
}

bool is_punctuation(char32_t letter) {
    const char kind = utf8proc_category_string(static_cast<utf8proc_int32_t>(letter))[0];
    return kind != 'L' && kind != 'M' && kind != 'N';
}

bool is_among(const std::string& word, const Strings& words) {
    return has(words, word);
}

}  // namespace

std::string plain_id(const std::string& id) {
    static const auto in_thousands = regex_of(R"(\d{1,3}(?:[., ]\d{3}){2,6})");
    std::string plain = folded(id.starts_with('\'') ? id.substr(1) : id);
    if (plain.size() < 30 && std::regex_match(plain, in_thousands)) {
        std::erase_if(plain, [](char letter) { return contains("., ", {&letter, 1}); });
    }
    const size_t mark = plain.find_first_not_of("0123456789");
    if (mark != std::string::npos && mark > 0 && contains(".,", plain.substr(mark, 1)) &&
        plain.find_first_not_of('0', mark + 1) == std::string::npos) {
        plain.erase(mark);
    }
    return plain.empty() ? plain
                         : plain.substr(std::min(plain.find_first_not_of('0'), plain.size() - 1));
}

Strings words_of(const std::string& name) {
    const std::string text = shortened(folded(name), 1000);
    Strings words = {""};
    bool was_han = false;
    for (auto at = text.begin(); at != text.end();) {
        const char32_t letter = utf8::next(at, text.end());
        if (is_punctuation(letter) || is_han(letter) != was_han) {
            words.emplace_back();
        }
        if (!is_punctuation(letter)) {
            utf8::append(letter, std::back_inserter(words.back()));
        }
        was_han = is_han(letter);
    }
    std::erase(words, "");
    return words;
}

std::string plain_name(const std::string& name) {
    return join(words_of(name), "");
}

Strings spellings_of(const std::string& name) {
    Strings words = words_of(shortened(name, 200));
    Strings spellings;
    for (size_t i = 0; i < words.size(); ++i) {
        spellings.push_back(join(words, ""));
        std::rotate(words.begin(), words.begin() + 1, words.end());
    }
    return spellings;
}

std::string safe_file_name(const std::string& label) {
    std::string name = shortened(label, 120);
    std::replace_if(
        name.begin(), name.end(),
        [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0 && byte != '-'; },
        '_');
    return name.empty() || name[0] == '-' ? "_" + name : name;
}

bool is_chinese(const std::string& word) {
    return !word.empty() && is_han(utf8::peek_next(word.begin(), word.end()));
}

Strings personal_words(const std::string& entry) {
    static const auto chinese_filler =
        regex_of(std::string("第") + kChineseDigit + "次|(?:的)?作业" + kChineseDigit +
                 "?|代码|框架|计算机|图形学|课程|实验|报告|提交|最终版|最终|修改版|副本");
    static const auto filler = regex_of(
        "assignment|homework|hw|pa|lab|project|work|games|cg|graphics|code|src|main|report|"
        "final|submission|submit|version|new|copy|late|.*\\d.*");
    Strings words = words_of(std::regex_replace(shortened(entry, 300), chinese_filler, " "));
    std::erase_if(words, [](const std::string& word) { return std::regex_match(word, filler); });
    return words;
}

bool has_name(const std::string& entry, const std::string& name) {
    const Strings theirs = words_of(name);
    const Strings spellings = spellings_of(name);
    Strings words = words_of(entry);
    const Strings personal = personal_words(entry);
    append(words, personal);
    const bool has_every_word =
        std::ranges::all_of(theirs, [&](const std::string& word) { return is_among(word, words); });
    words.insert(words.end(), {join(personal, ""), plain_name(entry)});
    return !theirs.empty() &&
           (has_every_word || std::ranges::any_of(words, [&](const std::string& word) {
                return is_among(word, spellings);
            }));
}

bool has_other_name(const std::string& entry, const std::string& name) {
    const Strings theirs = words_of(name);
    if (theirs.empty() || has_name(entry, name)) {
        return false;
    }
    const bool has_chinese = std::ranges::any_of(theirs, is_chinese);
    const Strings words = personal_words(entry);
    return std::ranges::any_of(words, [&](const std::string& word) {
        if (is_chinese(word) != has_chinese || is_among(word, theirs)) {
            return false;
        }
        // A longer run of Chinese is a phrase, which may hold the name.
        return !has_chinese || word.size() <= 4 * kChineseLetterBytes ||
               !contains(word, plain_name(name));
    });
}

}  // namespace rasterlab
