#pragma once

#include <optional>

#include "common/student/project.hpp"
#include "common/text/text.hpp"

namespace rasterlab {

/// The work of the `watch` target: at every save it builds again and prints the verdict.
class SaveFollower {
public:
    enum class News {
        none,
        /// The next poll builds it, so that a window can say so first.
        saved,
        built,
        broken,
        /// It was built, and does not start.
        unstartable
    };

    SaveFollower(Project project, Language language)
        : project_(std::move(project)), language_(language) {}

    News poll();

    /// For a machine with no display.
    [[noreturn]] void follow_without_window();

private:
    Project project_;
    Language language_;
    bool is_announced_ = false;
    std::optional<fs::file_time_type> built_;
};

}  // namespace rasterlab
