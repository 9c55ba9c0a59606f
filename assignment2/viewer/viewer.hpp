#pragma once

#include "assignment2/viewer/controls.hpp"
#include "assignment2/viewer/subject.hpp"
#include "common/viewer/viewer.hpp"

namespace rasterlab::assignment2 {

/// The scene as the student's code fills it, beside a magnifier.
class FillViewer : public Viewer {
public:
    /// A submission in either layout. Returns why there is nothing to show, if there is not.
    Text show(const std::vector<Judged>& judged);

    Manual manual() const override;
    void read(const FlagValues& values) override;
    void take(const Caller& call) override { subject_.emplace(work_in_handout(remembering(call))); }
    bool wants_window() const override { return !picture_file_; }
    std::vector<Text> write(Language language) override;
    cv::Size window_size() const override;
    Painted paint(const std::vector<TextLine>& help, Language language) override;
    Request apply(const Input& input) override { return apply_input(view_, input); }
    bool shows_help() const override { return view_.shows_help; }

private:
    View view_;
    std::optional<std::string> picture_file_;
    /// That picture has the magnifier and the captions too.
    bool is_whole_window_ = false;
    std::optional<Subject> subject_;
};

}  // namespace rasterlab::assignment2
