#include "common/grader/packaging/packages.hpp"

#include <fmt/format.h>

#include <random>

#include "common/grader/packaging/shipping.hpp"
#include "common/grader/scoring/rubric.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// PrairieLearn needs every question to have its own.
std::string random_uuid() {
    std::random_device random;
    return fmt::format("{:08x}-{:04x}-4{:03x}-8{:03x}-{:04x}{:08x}", random(), random() & 0xffffU,
                       random() & 0xfffU, random() & 0xfffU, random() & 0xffffU, random());
}

/// The platform's own files, with each @NAME@ filled in.
FileSet platform_files(const std::string& platform,
                       const std::map<std::string, std::string>& values) {
    FileSet files = files_under("common/grader/packaging/bundles/" + platform, "");
    for (auto& [name, text] : files) {
        for (const auto& [key, value] : values) {
            for (size_t at = 0; (at = text.find(key, at)) != std::string::npos;
                 at += value.size()) {
                text.replace(at, key.size(), value);
            }
        }
    }
    return files;
}

}  // namespace

std::string make_bundle(const Assignment& assignment, const std::string& platform,
                        const fs::path& rubric, Language language) {
    Rubric awarded = load_rubric(assignment, rubric);
    awarded.by_hand.clear();
    const Result blank = score_evidence(assignment, awarded, "", {});
    FileSet grader = listed_files(instructors_file(assignment, "bundle.txt"), "grader/source/");
    grader.merge(
        listed_files(data_path("common/grader/packaging/bundles/source.txt"), "grader/source/"));
    grader.merge(files_under("common/grader/packaging/bundles/grader", "grader"));
    grader["grader/assignment"] = std::to_string(assignment.number) + "\n";
    grader["grader/rubric.yaml"] = read_file(rubric.empty() ? assignment.default_rubric() : rubric);
    grader["grader/language"] = language == Language::zh ? "zh\n" : "en\n";

    FileSet files = platform_files(platform, {{"@TOPIC@", assignment.topic},
                                              {"@NUMBER@", std::to_string(assignment.number)},
                                              {"@TITLE@", assignment.title.en},
                                              {"@TOTAL@", short_number(blank.max_score)},
                                              {"@UUID@", random_uuid()}});
    if (platform == "prairielearn") {
        files["question.html"] = read_file(instructors_file(assignment, "question.html"));
        // One file, because PrairieLearn copies the whole of tests/ for every submission.
        files["tests/grader.tar"] = pack(grader, ArchiveFormat::tar);
    } else if (platform == "autolab") {
        files["autograde.tar"] = pack(grader, ArchiveFormat::tar);
    } else {
        files.merge(grader);
    }
    return pack(files, ArchiveFormat::zip);
}

}  // namespace rasterlab
