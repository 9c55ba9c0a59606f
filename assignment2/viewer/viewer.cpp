#include "assignment2/viewer/viewer.hpp"
#include <cmath>
#include "assignment2/viewer/frame.hpp"
#include "common/support/strings.hpp"
#include "common/viewer/font.hpp"

namespace rasterlab::assignment2 {
namespace {

Pixel read_pixel(const std::string& text) {
    const Strings pieces = split(text, ',');
    const auto coordinate = [&](size_t index) {
        const double number = pieces.size() == 2 ? parse_number(pieces[index]).value_or(-1) : -1;
        if (number < 0 || number >= kSceneSide || number != std::floor(number)) {
            throw UsageError("--at needs two whole numbers from 0 to 699, such as 350,589, not \"" +
                             text + "\"");
        }
        return static_cast<int>(number);
    };
    return {coordinate(0), coordinate(1)};
}

}  // namespace

Viewer& viewer() {
    static FillViewer only;
    return only;
}

void FillViewer::read(const FlagValues& values) {
    if (values.contains("FILE")) {
        picture_file_ = values.at("FILE");
    }
    if (values.contains("--at")) {
        view_.focus = read_pixel(values.at("--at"));
    }
    view_.is_supersampled = values.contains("--supersampled");
    view_.is_swapped = values.contains("--swap");
    view_.shows_depth = values.contains("--depth");
    view_.compares = values.contains("--compare");
    view_.shows_findings = values.contains("--info");
    is_whole_window_ = values.contains("--at") || view_.compares || view_.shows_findings;
}

Text FillViewer::show(const std::vector<Judged>& judged) {
    subject_.emplace(judged);
    return judged.empty() ? tell("note.no_picture") : Text();
}

std::vector<Text> FillViewer::write(Language language) {
    const Rendition& rendition = subject_->scene(view_.is_supersampled, view_.is_swapped);
    save_image(is_whole_window_ ? paint({}, language_that_shows(language)).image
                                : scene_image(rendition, view_),
               *picture_file_);
    return rendition.remark.empty() ? std::vector<Text>() : std::vector{rendition.remark};
}

cv::Size FillViewer::window_size() const {
    return {kSceneSide + kPanelWidth, kSceneSide};
}

Painted FillViewer::paint(const std::vector<TextLine>& help, Language language) {
    return {window_image(*subject_, view_, help, language)};
}

}  // namespace rasterlab::assignment2
