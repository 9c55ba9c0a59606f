#include "common/grader/packaging/shipping.hpp"

#include <fmt/format.h>

#include "common/support/strings.hpp"

namespace rasterlab {

FileSet files_under(const std::string& from, const std::string& to) {
    const bool is_shallow = from.ends_with("/*");
    const fs::path source = data_path(is_shallow ? fs::path(from).parent_path() : fs::path(from));
    if (!fs::is_directory(source)) {
        return {{to, read_file(source)}};
    }
    FileSet files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
        if (entry.is_regular_file() && (!is_shallow || entry.path().parent_path() == source)) {
            files[fs::path(to) / entry.path().lexically_relative(source)] = read_file(entry);
        }
    }
    return files;
}

std::map<std::string, std::string> listed_names(const fs::path& list, const std::string& prefix) {
    std::map<std::string, std::string> names;
    for (const std::string& line : split(read_file(list), '\n')) {
        if (!line.empty() && !line.starts_with('#')) {
            const Strings words = split(line, ' ');
            names[words.front()] = prefix + words.back();
        }
    }
    return names;
}

FileSet listed_files(const fs::path& list, const std::string& prefix) {
    FileSet files;
    for (const auto& [from, to] : listed_names(list, prefix)) {
        files.merge(files_under(from, to));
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

}  // namespace rasterlab
