#include "common/intake/submission.hpp"

#include <algorithm>
#include <tuple>

#include "common/intake/file_kinds.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

constexpr std::uint64_t kMaxScannedMebibytes = 8;

bool holds_code(const StoredFile& file) {
    // What fails to open as an archive may be a source file that a platform has renamed.
    const bool is_code = is_source(kind_of(file.name)) || !file.damage.empty();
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

size_t shared_folders(const std::string& left, const std::string& right) {
    const auto end = std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first;
    return static_cast<size_t>(std::count(left.begin(), end, '/'));
}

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
        }
    }
    for (const auto& [name, path] : supplied) {
        if (!includable_.contains(lower_case(name))) {
            includable_.emplace(lower_case(name), &supplied_.emplace_back(StoredFile{name, path}));
        }
    }
}

bool Submission::is_supplied(const Source& source) const {
    return std::any_of(supplied_.begin(), supplied_.end(),
                       [&](const StoredFile& file) { return file.name == source.name; });
}

const Source& Submission::source(const StoredFile& file) {
    if (const auto found = scanned_.find(file.copy); found != scanned_.end()) {
        return found->second;
    }
    scanned_bytes_ += file.size;
    if (scanned_bytes_ > kMaxScannedMebibytes << 20U) {
        throw Rejection(say("limit.code", {std::to_string(kMaxScannedMebibytes)}));
    }
    return scanned_[file.copy] = scan_source(file.name, read_file(file.copy));
}

std::vector<const Source*> Submission::sources_with(const std::vector<std::string>& words) {
    std::vector<const Source*> found;
    for (const StoredFile& file : files()) {
        if (!holds_code(file)) {
            continue;
        }
        std::string bytes = read_file(file.copy);
        // This lets the search see through UTF-16 without converting every file.
        std::erase(bytes, '\0');
        if (std::any_of(words.begin(), words.end(),
                        [&](const std::string& word) { return contains(bytes, word); })) {
            found.push_back(&source(file));
        }
    }
    return found;
}

const Source* Submission::resolve(const Source& from, const Include& include) {
    if (!library_header(include.path).empty()) {
        return nullptr;
    }
    const std::string beside = (fs::path(folder_of(from.name)) / include.path).lexically_normal();
    const std::string tail = "/" + lower_case(include.path);
    const auto fit = [&](const StoredFile* file) {
        const std::string name = lower_case(file->name);
        return std::tuple(file->name == beside, name == lower_case(beside),
                          shared_folders(file->name, from.name), ("/" + name).ends_with(tail));
    };
    const StoredFile* best = nullptr;
    const auto [first, last] = includable_.equal_range(base_name(tail));
    for (auto entry = first; entry != last; ++entry) {
        if (entry->second->name != from.name &&
            (best == nullptr || fit(entry->second) > fit(best))) {
            best = entry->second;
        }
    }
    // <math.h> means the system's, even if the student has a math.h too.
    const bool is_system =
        !include.is_quoted && fs::exists(fs::path("/usr/include") / include.path);
    return best == nullptr || is_system ? nullptr : &source(*best);
}

std::vector<const Source*> Submission::closure(const Source& start) {
    std::vector<const Source*> sources = {&start};
    for (size_t i = 0; i < sources.size(); ++i) {
        for (const Include& include : sources[i]->includes) {
            const Source* header = resolve(*sources[i], include);
            if (header != nullptr &&
                std::find(sources.begin(), sources.end(), header) == sources.end()) {
                sources.push_back(header);
            }
        }
    }
    return sources;
}

std::vector<const Source*> Submission::closure(const std::vector<const Source*>& starts) {
    std::vector<const Source*> sources;
    for (const Source* start : starts) {
        for (const Source* source : closure(*start)) {
            if (std::find(sources.begin(), sources.end(), source) == sources.end()) {
                sources.push_back(source);
            }
        }
    }
    return sources;
}

}  // namespace rasterlab
