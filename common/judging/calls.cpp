#include "common/judging/calls.hpp"
#include <map>
#include <memory>

namespace rasterlab {

Caller remembering(const Caller& call) {
    using Memory = std::map<std::string, std::optional<RunEnd>>;
    return [call, memory = std::make_shared<Memory>()](const std::string& function,
                                                       const std::vector<Call>& calls) {
        std::string key = function;
        for (const Call& one : calls) {
            key.append(reinterpret_cast<const char*>(one.arguments.data()),
                       one.arguments.size() * sizeof(float));
        }
        if (!memory->contains(key)) {
            (*memory)[key] = call(function, calls);
        }
        return memory->at(key);
    };
}

Finding finding_of_failure(const std::string& topic, const std::string& function, const RunEnd& end,
                           const Text& hint_for_crash) {
    const Text usual_hint = end.timed_out ? say("run.late.hint") : hint_for_crash;
    return {topic + (end.timed_out ? ".timed_out" : ".crashed"),
            {},
            end.failure,
            say("run.due", {function}),
            end.hint.empty() ? usual_hint : end.hint,
            function,
            end.place};
}

}  // namespace rasterlab
