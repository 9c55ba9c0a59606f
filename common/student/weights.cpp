#include "common/student/verdict.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// Those of a list such as ["a", "b"].
std::set<std::string> words_in(const std::string& list) {
    const Strings pieces = split(list, '"');
    std::set<std::string> words;
    for (size_t i = 1; i < pieces.size(); i += 2) {
        words.insert(pieces[i]);
    }
    return words;
}

}  // namespace

Weights read_weights(const fs::path& file) {
    const std::string damaged = file.string() + " is damaged. Copy it again from the handout";
    Weights weights;
    std::set<std::string> missing = {"format", "slip_share", "has_bonus", "points"};
    for (const std::string& line : split(read_file(file), '\n')) {
        if (trimmed(line).empty() || line.starts_with('#')) {
            continue;
        }
        // Each is "key = value" or "key.name = value".
        const Strings sides = split(line, '=');
        const Strings path = split(trimmed(sides.front()), '.');
        const std::string& key = path.front();
        const std::string value = trimmed(sides.back());
        const auto number = [&] {
            return parse_number(value) ? *parse_number(value) : throw std::runtime_error(damaged);
        };
        missing.erase(key);
        if (key == "slip_share") {
            weights.slip_share = number();
        } else if (key == "has_bonus") {
            weights.has_bonus = value == "true";
        } else if (key == "points") {
            weights.points[path.back()] = number();
        } else if (key == "note_penalties") {
            weights.note_penalties[path.back()] = number();
        } else if (key == "conventions") {
            weights.conventions[path.back()] = words_in(value);
        } else if (key == "waived") {
            weights.waived = words_in(value);
        } else if (key != "format" || number() != kWeightsFormat) {
            throw std::runtime_error(damaged);
        }
    }
    return missing.empty() ? weights : throw std::runtime_error(damaged);
}

}  // namespace rasterlab
