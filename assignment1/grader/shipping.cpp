#include "assignment1/grader/shipping.hpp"

#include <fmt/format.h>

#include <random>

#include "common/io/archive_writer.hpp"
#include "common/io/install.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

/// Adds a file, or all the files under a folder, of the project's tree.
void add(FileSet& files, const std::string& from, const std::string& to) {
    const fs::path source = data_path(from);
    if (!fs::is_directory(source)) {
        files[to] = read_file(source);
        return;
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
        if (entry.is_regular_file()) {
            files[fs::path(to) / entry.path().lexically_relative(source)] = read_file(entry);
        }
    }
}

/// Each line of a list is a path, and then its name in the archive if that differs.
FileSet listed_files(const std::string& list, const std::string& folder) {
    FileSet files;
    for (const std::string& line :
         split(read_file(data_path("assignment1/instructor/" + list)), '\n')) {
        if (!line.empty() && !line.starts_with('#')) {
            const std::vector<std::string> names = split(line, ' ');
            add(files, names.front(), folder + names.back());
        }
    }
    return files;
}

/// PrairieLearn needs every question to have its own.
std::string random_uuid() {
    std::random_device random;
    return fmt::format("{:08x}-{:04x}-4{:03x}-8{:03x}-{:04x}{:08x}", random(), random() & 0xffffU,
                       random() & 0xfffU, random() & 0xfffU, random() & 0xffffU, random());
}

}  // namespace

std::string make_handout() {
    return pack(listed_files("handout.txt", "rasterlab-assignment1/"), ArchiveFormat::zip);
}

std::string make_bundle(const std::string& platform, const std::string& rubric,
                        const std::string& language) {
    const std::string bundles = "assignment1/instructor/bundles/";
    FileSet grader = listed_files("bundle.txt", "grader/source/");
    add(grader, bundles + "grader", "grader");
    grader["grader/rubric.yaml"] = rubric;
    grader["grader/language"] = language + "\n";

    FileSet files;
    add(files, bundles + platform, "");
    if (platform == "prairielearn") {
        std::string& info = files["info.json"];
        constexpr std::string_view kPlaceholder = "UUID";
        info.replace(info.find(kPlaceholder), kPlaceholder.size(), random_uuid());
        // One file, because PrairieLearn copies the whole of tests/ for every submission.
        files["tests/grader.tar"] = pack(grader, ArchiveFormat::tar);
    } else if (platform == "autolab") {
        files["autograde.tar"] = pack(grader, ArchiveFormat::tar);
    } else {
        files.merge(grader);
    }
    return pack(files, ArchiveFormat::zip);
}

}  // namespace rasterlab::assignment1
