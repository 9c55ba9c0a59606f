#include <CLI/Config.hpp>
#include <sstream>
#include "common/student/verdict.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {

Weights read_weights(const fs::path& file) {
    const std::string damaged = file.string() + " is damaged. Copy it again from the handout";
    const auto number = [&](const CLI::ConfigItem& item) {
        const std::optional<double> value = parse_number(join(item.inputs, " "));
        return value ? *value : throw std::runtime_error(damaged);
    };
    std::istringstream text(read_file(file));
    Weights weights;
    std::set<std::string> missing = {"format", "slip_share", "has_bonus", "points"};
    for (const CLI::ConfigItem& item : CLI::ConfigTOML().from_config(text)) {
        const std::string key = item.parents.empty() ? item.name : item.parents.front();
        const std::set<std::string> words(item.inputs.begin(), item.inputs.end());
        missing.erase(key);
        if (key == "slip_share") {
            weights.slip_share = number(item);
        } else if (key == "has_bonus") {
            weights.has_bonus = words.contains("true");
        } else if (key == "points") {
            weights.points[item.name] = number(item);
        } else if (key == "note_penalties") {
            weights.note_penalties[item.name] = number(item);
        } else if (key == "conventions") {
            weights.conventions[item.name] = words;
        } else if (key == "waived") {
            weights.waived = words;
        } else if (key != "format" || number(item) != kWeightsFormat) {
            throw std::runtime_error(damaged);
        }
    }
    return missing.empty() ? weights : throw std::runtime_error(damaged);
}

}  // namespace rasterlab
