#include "common/grader/intake/file_kinds.hpp"

#include <algorithm>

#include "common/support/strings.hpp"

namespace rasterlab {

std::string extension_of(std::string_view name) {
    const std::string base = lower_case(base_name(name));
    return base.substr(std::min(base.rfind('.'), base.size()));
}

bool is_for_marker(std::string_view name) {
    return kind_of(name) == FileKind::other &&
           !is_one_of(lower_case(base_name(name)), {"cmakecache.txt", "license.txt"}) &&
           is_one_of(extension_of(name),
                     {".pdf", ".docx", ".doc",  ".odt", ".rtf",   ".wps",  ".pages", ".pptx",
                      ".ppt", ".md",   ".txt",  ".tex", ".ipynb", ".html", ".htm",   ".svg",
                      ".png", ".jpg",  ".jpeg", ".gif", ".bmp",   ".webp", ".mp4"});
}

FileKind kind_of(std::string_view name) {
    const std::string base = lower_case(base_name(name));
    const std::string extension = extension_of(name);
    if (extension == ".txt" && !base.ends_with(".txt.txt") && is_source(kind_of(stem_of(base)))) {
        return kind_of(stem_of(base));
    }
    if (is_one_of(extension, {".cpp", ".cc", ".cxx", ".c++", ".c"})) {
        return FileKind::unit;
    }
    if (is_one_of(extension, {".hpp", ".h", ".hh", ".hxx", ".inl", ".inc", ".ipp", ".tpp"})) {
        return FileKind::header;
    }
    // Canvas turns hw.tar.gz into hw.tar-1.gz. Any other .gz is one compressed file.
    const bool is_tarball =
        contains(base, ".tar") && is_one_of(extension, {".gz", ".bz2", ".xz", ".zst"});
    if (is_tarball ||
        is_one_of(extension, {".zip", ".tar", ".tgz", ".tbz2", ".txz", ".7z", ".rar"})) {
        return FileKind::archive;
    }
    if (base == "submission_metadata.yml") {
        return FileKind::class_metadata;
    }
    const bool is_receipt = contains(base, "_attempt_") && extension == ".txt";
    return is_receipt || is_build_file(base) ? FileKind::notes : FileKind::other;
}

bool is_build_file(std::string_view name) {
    const std::string base = lower_case(base_name(name));
    return base == "cmakelists.txt" || base.ends_with(".vcxproj");
}

std::uint64_t size_limit(FileKind kind) {
    if (is_source(kind)) {
        return 4U << 20U;
    }
    return kind == FileKind::notes ? 64U << 20U : 512U << 20U;
}

std::string in_mebibytes(std::uint64_t bytes) {
    return std::to_string(bytes >> 20U);
}

bool is_litter(std::string_view name) {
    const Strings parts = split(lower_case(name), '/');
    return std::ranges::any_of(parts, [](const std::string& part) {
        return part.starts_with("._") ||
               is_one_of(part,
                         {"__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git", ".vs",
                          ".vscode", ".idea", ".history", ".cache", ".rasterlab", "cmakefiles"});
    });
}

std::string tidy_name(std::string path) {
    std::ranges::replace(path, '\\', '/');
    Strings parts = split(path, '/');
    std::erase_if(parts, [](const std::string& part) { return is_one_of(part, {"", ".", ".."}); });
    const std::string name = join(parts, "/") + (path.ends_with('/') && !parts.empty() ? "/" : "");
    const auto abridged = [](const std::string& text) {
        constexpr size_t kKept = 1000;
        return text.size() <= 2 * kKept
                   ? text
                   : text.substr(0, kKept) + "~" + std::to_string(std::hash<std::string>()(text)) +
                         "~" + text.substr(text.size() - kKept);
    };
    return abridged(folder_of(name)) + abridged(base_name(name));
}

std::string base_name(std::string_view name) {
    return std::string(name.substr(name.rfind('/') + 1));
}

std::string folder_of(std::string_view name) {
    return std::string(name.substr(0, name.rfind('/') + 1));
}

std::string stem_of(std::string_view name) {
    const std::string base = base_name(name);
    const std::string stem = base.substr(0, base.rfind('.'));
    return lower_case(stem).ends_with(".tar") ? stem.substr(0, stem.size() - 4) : stem;
}

std::string without_upload_number(const std::string& name) {
    const size_t dot = name.rfind('.');
    if (dot == std::string::npos || dot == 0) {
        return name;
    }
    const size_t dash = name.find_last_not_of("0123456789", dot - 1);
    const bool is_numbered = dash != std::string::npos && dash + 1 < dot && name[dash] == '-';
    return is_numbered ? name.substr(0, dash) + name.substr(dot) : name;
}

}  // namespace rasterlab
