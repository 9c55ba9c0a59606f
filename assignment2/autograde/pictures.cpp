#include "assignment2/autograde/pictures.hpp"

#include <cmath>

#include "common/grader/base/install.hpp"
#include "common/grader/base/png.hpp"

namespace rasterlab::assignment2 {
namespace {

Picture load_golden(int side, bool is_supersampled) {
    const fs::path file = data_path(kGoldenFolder) / golden_name(side, is_supersampled);
    try {
        return picture_of(decode_colour_png(read_file(file)));
    } catch (const std::runtime_error& error) {
        throw GraderError("the golden " + file.string() + " cannot be used: " + error.what() +
                          "\nRestore it from a clean copy.");
    }
}

PictureSet compared(const Picture& actual, bool is_supersampled) {
    constexpr Rgb kTooDark = {60, 220, 120};
    constexpr Rgb kTooBright = {255, 80, 200};
    const Picture expected = load_golden(actual.width, is_supersampled);
    Picture difference = expected;
    size_t wrong = 0;
    for (int i = 0; i < expected.width * expected.height; ++i) {
        const Rgb& due = expected.colours[i];
        const Rgb own = actual.at({i % expected.width, i / expected.width});
        const bool is_same = std::abs(own[0] - due[0]) + std::abs(own[2] - due[2]) < 6;
        const float grey = due[1] / 3;
        const Rgb& mark = own[1] < due[1] ? kTooDark : kTooBright;
        difference.colours[i] = is_same ? Rgb{grey, grey, grey} : mark;
        wrong += is_same ? 0 : 1;
    }
    return {is_supersampled ? tell("scene.supersampled") : tell("scene.title"),
            png_uri(image_of(expected)),
            png_uri(image_of(actual)),
            png_uri(image_of(difference)),
            wrong,
            false};
}

}  // namespace

std::string golden_name(int side, bool is_supersampled) {
    return (is_supersampled ? "supersampled_" : "plain_") + std::to_string(side) + ".png";
}

void add_pictures(const Work& work, const Assessment& assessment, Evidence& evidence) {
    for (const Fault& fault : assessment.faults) {
        if (fault.proof) {
            evidence.diagrams.push_back({tell("proof.title", {fault.finding.id}),
                                         svg_uris(*fault.proof), fault.finding.id});
        }
    }
    const Picture scene =
        assessment.fill.is_partial ? Picture() : work.draw_scene({kReportSide}).picture;
    if (scene.width == scene.height && (scene.width == kReportSide || scene.width == kSceneSide)) {
        evidence.pictures.push_back(compared(scene, assessment.fill.coverage.is_supersampled));
        evidence.thumbnail = evidence.pictures[0].actual;
    }
}

}  // namespace rasterlab::assignment2
