#include "assignment2/viewer/viewer.hpp"
#include <cmath>
#include "assignment2/viewer/frame.hpp"
#include "common/support/strings.hpp"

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

Output FillViewer::read(const FlagValues& values, const Weights& weights) {
    if (values.contains("--at")) {
        view_.focus = read_pixel(values.at("--at"));
    }
    view_.is_supersampled = values.contains("--supersampled");
    view_.is_swapped = values.contains("--swap");
    view_.shows_depth = values.contains("--depth");
    view_.compares = values.contains("--compare");
    view_.has_bonus = weights.has_bonus;
    Output output{.is_whole_window =
                      values.contains("--at") || view_.compares || values.contains("--info")};
    if (values.contains("FILE")) {
        output.file = values.at("FILE");
    }
    is_bare_ = output.file && !output.is_whole_window;
    return output;
}

Text FillViewer::show(const std::vector<Judged>& judged) {
    subject_.emplace(judged);
    return judged.empty() ? tell("note.no_picture") : Text();
}

void FillViewer::apply(const Input& input) {
    const cv::Rect2f place = fitting_place({kSceneSide, kSceneSide}, size_);
    const float scale = kSceneSide / place.width;
    if (input.kind == Input::Kind::resize) {
        size_ = {static_cast<int>(input.dx), static_cast<int>(input.dy)};
    } else if (input.kind == Input::Kind::click) {
        apply_input(view_,
                    {input.kind, 0, (input.dx - place.x) * scale, (input.dy - place.y) * scale});
    } else {
        apply_input(view_, input);
    }
}

Painted FillViewer::paint(Language language, bool /*is_still*/) {
    if (is_bare_) {
        return paint_scene(*subject_, view_);
    }
    Painted painted = paint_with_magnifier(*subject_, view_, language);
    painted.picture = fitted_into(painted.picture, size_);
    return painted;
}

}  // namespace rasterlab::assignment2
