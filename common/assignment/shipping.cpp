#include "common/assignment/shipping.hpp"

#include <fmt/format.h>

#include "common/text/strings.hpp"

namespace rasterlab {

FileSet files_under(const std::string& from, const std::string& to) {
    const fs::path source = data_path(from);
    if (!fs::is_directory(source)) {
        return {{to, read_file(source)}};
    }
    FileSet files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
        if (entry.is_regular_file()) {
            files[fs::path(to) / entry.path().lexically_relative(source)] = read_file(entry);
        }
    }
    return files;
}

FileSet listed_files(const fs::path& list, const std::string& prefix) {
    FileSet files;
    for (const std::string& line : split(read_file(list), '\n')) {
        if (!line.empty() && !line.starts_with('#')) {
            const std::vector<std::string> names = split(line, ' ');
            files.merge(files_under(names.front(), prefix + names.back()));
        }
    }
    return files;
}

fs::path instructors_file(const Assignment& assignment, const std::string& name) {
    const fs::path file = assignment.folder / "instructor" / name;
    if (!fs::exists(data_path(file))) {
        throw UsageError(fmt::format("assignment {} cannot be packed from here: there is no {}",
                                     assignment.number, file.string()));
    }
    return data_path(file);
}

std::string make_handout(const Assignment& assignment) {
    return pack(listed_files(instructors_file(assignment, "handout.txt"),
                             "rasterlab-" + assignment.folder.filename().string() + "/"),
                ArchiveFormat::zip);
}

}  // namespace rasterlab
