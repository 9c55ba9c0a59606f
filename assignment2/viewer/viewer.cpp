#include "assignment2/viewer/viewer.hpp"
#include "assignment2/viewer/frame.hpp"

namespace rasterlab::assignment2 {

Viewer& viewer() {
    static FillViewer only;
    return only;
}

Output FillViewer::read(const FlagValues& values, const Weights& weights) {
    if (values.contains("--at")) {
        const auto [x, y] = read_pixel("--at", values.at("--at"), kSceneSide);
        view_.focus = {x, y};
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
    if (input.kind == Input::Kind::resize) {
        size_ = {static_cast<int>(input.dx), static_cast<int>(input.dy)};
    } else {
        apply_input(view_, in_picture(input, kSceneSide, size_));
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
