#include "assignment1/autograde/goldens.hpp"

#include <fmt/format.h>

#include <sstream>
#include <stdexcept>

#include "common/grader/base/install.hpp"
#include "common/grader/base/png.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/math/transform.hpp"
#include "common/render/compare.hpp"

namespace rasterlab::assignment1 {
namespace {

fs::path picture_path(const fs::path& folder, float angle) {
    return folder / fmt::format("picture_{}.png", angle);
}

fs::path matrices_path(const fs::path& folder, Function function) {
    return folder / (short_name(function) + ".txt");
}

std::vector<Sample> read_matrices(const fs::path& path, Function function) {
    std::istringstream numbers(read_file(path));
    std::string heading;
    std::getline(numbers, heading);
    std::vector<Sample> samples;
    for (const Arguments& call : fixed_calls(function)) {
        Sample& sample = samples.emplace_back();
        for (float& argument : sample.arguments) {
            numbers >> argument;
        }
        for (int entry = 0; entry < 16; ++entry) {
            numbers >> sample.matrix(entry / 4, entry % 4);
        }
        if (!numbers || sample.arguments != call) {
            throw std::runtime_error(path.string() + " has no matrix for " +
                                     describe_call(function, call));
        }
    }
    if (!judge(function, {samples}).empty()) {
        throw std::runtime_error(path.string() + " holds a wrong matrix");
    }
    return samples;
}

Canvas draw_golden(const Goldens& goldens, size_t picture) {
    return draw_scene(goldens.matrices.at(Function::model)[picture].matrix,
                      goldens.matrices.at(Function::projection)[0].matrix);
}

bool is_near(const Eigen::Matrix4f& due, const Eigen::Matrix4f& actual, double tolerance) {
    return ((actual - due).array().abs() <= tolerance * due.array().abs().max(1)).all();
}

}  // namespace

Goldens make_goldens(const MatrixCaller& reference) {
    Goldens goldens;
    for (const Function function : kFunctions) {
        goldens.matrices[function] = reference(function, fixed_calls(function)).samples;
    }
    for (size_t i = 0; i < kPictureAngles.size(); ++i) {
        goldens.pictures.push_back(draw_golden(goldens, i));
    }
    return goldens;
}

void save_goldens(const Goldens& goldens, const fs::path& folder) {
    fs::create_directories(folder);
    for (const auto& [function, samples] : goldens.matrices) {
        std::string text =
            "# Generated. Four arguments, then the matrix that is due, row by row.\n";
        for (const auto& [call, matrix] : samples) {
            text += fmt::format("\n{} {} {} {}\n", call[0], call[1], call[2], call[3]);
            for (int entry = 0; entry < 16; ++entry) {
                text += fmt::format("{:12.6f}{}", matrix(entry / 4, entry % 4),
                                    entry % 4 == 3 ? "\n" : "");
            }
        }
        write_file(matrices_path(folder, function), text);
    }
    for (size_t i = 0; i < kPictureAngles.size(); ++i) {
        write_file(picture_path(folder, kPictureAngles[i]), encode_png(goldens.pictures[i]));
    }
}

Goldens load_goldens(const fs::path& folder) {
    Goldens goldens;
    try {
        for (const Function function : kFunctions) {
            goldens.matrices[function] = read_matrices(matrices_path(folder, function), function);
        }
        for (const float angle : kPictureAngles) {
            const std::string png = read_file(picture_path(folder, angle));
            goldens.pictures.push_back(decode_png(png));
            goldens.picture_uris.push_back(data_uri("image/png", png));
            if (!compare_pictures(goldens.pictures.back(),
                                  draw_golden(goldens, goldens.pictures.size() - 1))
                     .matches()) {
                throw std::runtime_error(picture_path(folder, angle).string() +
                                         " is not what the matrices draw");
            }
        }
    } catch (const std::runtime_error& error) {
        throw GraderError(
            fmt::format("the goldens in {} cannot be used: {}\nRestore them from a clean copy.",
                        folder.string(), error.what()));
    }
    return goldens;
}

bool matches_golden(Function function, const Eigen::Matrix4f& golden, const Eigen::Matrix4f& actual,
                    double tolerance) {
    if (function != Function::projection) {
        return is_near(golden, actual, tolerance);
    }
    const Eigen::Matrix4f rescaled = actual * (golden(3, 2) / actual(3, 2));
    return is_near(golden, rescaled, tolerance) ||
           is_near(golden, flip_handedness() * rescaled, tolerance);
}

}  // namespace rasterlab::assignment1
