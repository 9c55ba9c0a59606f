#include "common/grader/intake/submission.hpp"

#include <algorithm>
#include <tuple>

#include "common/grader/intake/assignment_number.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

constexpr std::uint64_t kMaxScannedMebibytes = 8;

bool holds_code(const StoredFile& file) {
    const bool is_code = is_source(kind_of(file.name)) || file.is_renamed_source;
    return is_code && !file.copy.empty() && file.size <= size_limit(FileKind::unit);
}

std::string eigen_module(const std::string& lower_name) {
    for (const char* name : {"Eigen", "Dense", "Core", "Geometry", "LU", "QR", "SVD", "Cholesky",
                             "Eigenvalues", "StdVector", "Sparse"}) {
        if (lower_case(name) == lower_name) {
            return name;
        }
    }
    return {};
}

}  // namespace

bool is_nearby(const std::string& name, const std::string& home) {
    return shared_folders(name, home) + 1 >= shared_folders(home, home);
}

std::string library_header(const std::string& include_path) {
    const std::string path = "/" + lower_case(include_path);
    if (const size_t start = path.rfind("/unsupported/eigen/"); start != std::string::npos) {
        return "unsupported/Eigen/" + base_name(include_path);
    }
    if (const std::string name = eigen_module(base_name(path)); !name.empty()) {
        return "Eigen/" + name;
    }
    // Editors add includes of Eigen's internals, which its public header covers.
    if (contains(path, "/eigen/src/")) {
        return "Eigen/Eigen";
    }
    if (const size_t start = path.rfind("/opencv2/"); start != std::string::npos) {
        return path.substr(start + 1);
    }
    return base_name(path) == "opencv.hpp" ? "opencv2/opencv.hpp" : "";
}

Submission::Submission(std::vector<StoredFile> files, const std::string& name_encoding,
                       const std::map<std::string, fs::path>& supplied)
    : unpacked_(unpack_all(std::move(files), name_encoding)) {
    for (const StoredFile& file : unpacked_.files) {
        if (holds_code(file)) {
            const std::string name = lower_case(base_name(file.name));
            includable_.emplace(name, &file);
            includable_.emplace(without_upload_number(name), &file);
            if (name.ends_with(".txt")) {
                includable_.emplace(stem_of(name), &file);
            }
            if (name == "main.cpp") {
                folders_with_main_.insert(folder_of(file.name));
            }
        }
    }
    for (const auto& [name, path] : supplied) {
        supplied_.push_back({name, path});
    }
}

bool Submission::is_supplied(const Source& source) const {
    return std::ranges::any_of(supplied_, [&](const StoredFile& file) {
        const auto found = scanned_.find(file.copy);
        return found != scanned_.end() && &found->second == &source;
    });
}

const Source& Submission::source(const StoredFile& file) const {
    if (const auto found = scanned_.find(file.copy); found != scanned_.end()) {
        return found->second;
    }
    return keep(file, scan_source(file.name, read_file(file.copy)));
}

const Source& Submission::keep(const StoredFile& file, Source&& source) const {
    scanned_bytes_ += scanned_.contains(file.copy) ? 0 : file.size;
    if (scanned_bytes_ > kMaxScannedMebibytes << 20U) {
        throw Rejection(say("limit.code", {kMaxScannedMebibytes}));
    }
    return scanned_.try_emplace(file.copy, std::move(source)).first->second;
}

Sources Submission::sources_with(const Strings& names, const std::string& home) const {
    Sources found;
    for (const StoredFile& file : files()) {
        if (!holds_code(file) || (!home.empty() && is_foreign(file.name, home))) {
            continue;
        }
        const auto mentions_any = [&](const Source& source) {
            return std::ranges::any_of(
                names, [&](const std::string& name) { return mentions_loosely(source, name); });
        };
        if (const auto known = scanned_.find(file.copy); known != scanned_.end()) {
            if (mentions_any(known->second)) {
                found.push_back(&known->second);
            }
            continue;
        }
        // The bytes are searched first, to spare scanning. Without their zeros, UTF-16 matches too.
        const std::string bytes = read_file(file.copy);
        std::string loose = loose_name(bytes);
        std::erase(loose, '\0');
        if (std::ranges::none_of(names, [&](const std::string& name) {
                return contains(loose, loose_name(name));
            })) {
            continue;
        }
        // A library that has the name only in its comments does not count against the limit.
        if (Source scanned = scan_source(file.name, bytes); mentions_any(scanned)) {
            found.push_back(&keep(file, std::move(scanned)));
        }
    }
    return found;
}

bool Submission::is_foreign(const std::string& name, const std::string& home) const {
    const std::string folder = folder_of(name);
    const bool is_another_program = !home.starts_with(folder) &&
                                    folders_with_main_.contains(folder) &&
                                    folders_with_main_.contains(folder_of(home));
    return is_another_program || is_of_another_assignment(name, home);
}

const Source* Submission::resolve(const Source& from, const Include& include,
                                  const std::string& home) const {
    // <math.h> means the system's, even if the student has a math.h too.
    std::error_code too_long;
    if (!library_header(include.path).empty() ||
        (!include.is_quoted && fs::exists(fs::path("/usr/include") / include.path, too_long))) {
        return nullptr;
    }
    const std::string& includer = is_supplied(from) ? home : from.name;
    const std::string beside = (fs::path(folder_of(includer)) / include.path).lexically_normal();
    const std::string tail = "/" + lower_case(include.path);
    const auto fit = [&](const StoredFile* file) {
        const std::string name = lower_case(file->name);
        return std::tuple(file->name == beside, name == lower_case(beside),
                          shared_folders(file->name, includer), ("/" + name).ends_with(tail));
    };
    const StoredFile* best = nullptr;
    const auto [first, last] = includable_.equal_range(base_name(tail));
    for (auto entry = first; entry != last; ++entry) {
        const StoredFile* file = entry->second;
        if (file->name != from.name && (best == nullptr || fit(file) > fit(best)) &&
            (std::get<1>(fit(file)) || !is_foreign(file->name, home))) {
            best = file;
        }
    }
    for (const StoredFile& file : supplied_) {
        if (best == nullptr && tail.ends_with("/" + lower_case(file.name))) {
            best = &file;
        }
    }
    return best == nullptr ? nullptr : &source(*best);
}

Sources Submission::closure(const Sources& units, const std::string& home) const {
    Sources sources = units;
    for (size_t i = 0; i < sources.size(); ++i) {
        for (const Include& include : sources[i]->includes) {
            const Source* header =
                resolve(*sources[i], include, home.empty() ? units.front()->name : home);
            if (header != nullptr && std::ranges::find(sources, header) == sources.end()) {
                sources.push_back(header);
            }
        }
    }
    return sources;
}

}  // namespace rasterlab
