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
    bool has_format = false;
    for (const CLI::ConfigItem& item : CLI::ConfigTOML().from_config(text)) {
        const std::string key = item.parents.empty() ? item.name : item.parents.front();
        const std::set<std::string> words(item.inputs.begin(), item.inputs.end());
        if (key == "format") {
            has_format = number(item) == kWeightsFormat;
        } else if (key == "slip_share") {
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
        } else {
            throw std::runtime_error(damaged);
        }
    }
    return has_format ? weights : throw std::runtime_error(damaged);
}

}  // namespace rasterlab
