#include "common/grader/intake/listing.hpp"

#include <algorithm>
#include <set>

#include "common/grader/base/regex.hpp"
#include "common/grader/intake/file_kinds.hpp"
#include "common/grader/sandbox/sandbox.hpp"
#include "common/grader/source/source.hpp"
#include "common/support/strings.hpp"
#include "common/support/terminal.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr int kMaxNesting = 4;
constexpr size_t kMaxArchives = 200;

Rejection too_many_entries(std::uint64_t limit) {
    return Rejection(say("limit.entries", {limit}));
}

Rejection too_many_bytes(std::uint64_t limit) {
    return Rejection(say("limit.unpacked", {in_mebibytes(limit)}));
}

StoredFile stored_as(const std::string& name, const fs::path& copy, std::uint64_t size = 0) {
    StoredFile file{printable(name), copy, size};
    file.exact_name = file.name == name ? "" : name;
    return file;
}

StoredFile file_on_disk(const std::string& name, const fs::path& path) {
    StoredFile file = stored_as(name, path);
    std::error_code error;
    file.size = fs::file_size(path, error);
    if (error || access(path.c_str(), R_OK) != 0) {
        throw GraderError("cannot read " + path.string());
    }
    return file;
}

void sort_by_name(std::vector<StoredFile>& files) {
    std::ranges::stable_sort(files, {}, &StoredFile::name);
}

bool holds_text(const StoredFile& file) {
    if (file.copy.empty() || file.size > size_limit(FileKind::unit)) {
        return false;
    }
    const std::string bytes = read_file(file.copy);
    return bytes.find('\0') == std::string::npos || bytes.starts_with("\xFF\xFE") ||
           bytes.starts_with("\xFE\xFF");
}

/// Some of these are zips inside, and their own names tell a person more than their parts' would.
bool is_document(const std::string& name) {
    const std::string lowered = lower_case(name);
    return is_one_of(
        lowered.substr(lowered.rfind('.') + 1),
        {"doc", "docx", "odt", "pages", "wps", "pdf", "ppt", "pptx", "xlsx", "png", "jpg", "jpeg"});
}

struct Tally {
    std::uint64_t entries = 0;
    std::uint64_t bytes = 0;
    /// What is left for write-ups and pictures.
    std::uint64_t document_bytes = 0;
};

void add_unpacked(std::vector<StoredFile> files, int depth, const std::string& encoding,
                  Tally& tally, Unpacked& all) {
    tally.entries += files.size();
    if (tally.entries > kSubmissionLimits.entries) {
        throw too_many_entries(kSubmissionLimits.entries);
    }
    const bool is_lone_upload = depth == 0 && files.size() == 1;
    for (StoredFile& file : files) {
        const FileKind kind = kind_of(file.name);
        tally.bytes += depth > 0 ? std::min(file.size, kSubmissionLimits.unpacked_bytes + 1) : 0;
        if (tally.bytes > kSubmissionLimits.unpacked_bytes) {
            throw too_many_bytes(kSubmissionLimits.unpacked_bytes);
        }
        // A platform may have renamed a lone upload, so it is taken by its content.
        const bool is_text = is_lone_upload && holds_text(file);
        file.is_renamed_source = is_text && !is_source(kind);
        file.damage = is_text && kind == FileKind::archive ? "it is not an archive" : file.damage;
        const bool is_archive =
            is_lone_upload ? !is_text && !is_document(file.name) : kind == FileKind::archive;
        if (!is_archive || file.copy.empty() || why_unreadable(file)) {
            all.files.push_back(std::move(file));
            continue;
        }
        if (depth >= kMaxNesting) {
            throw Rejection(say("limit.nesting", {kMaxNesting}));
        }
        if (all.scratch.size() >= kMaxArchives) {
            throw Rejection(say("limit.archives", {kMaxArchives}));
        }
        ListingLimits limits = kSubmissionLimits;
        limits.document_bytes = tally.document_bytes;
        std::vector<StoredFile> inner =
            list_archive(file, all.scratch.emplace_back(), limits, encoding);
        for (StoredFile& entry : inner) {
            tally.document_bytes -= is_for_marker(entry.name) && !entry.copy.empty()
                                        ? std::min(entry.size, tally.document_bytes)
                                        : 0;
            if (entry.copy != file.copy && !is_lone_upload) {
                entry.exact_name = exact_name_of(file) + "/" + exact_name_of(entry);
                entry.name = file.name + "/" + entry.name;
            }
        }
        add_unpacked(std::move(inner), depth + 1, encoding, tally, all);
    }
}

}  // namespace

std::optional<Text> why_unreadable(const StoredFile& file) {
    const FileKind kind = kind_of(file.name);
    if ((kind == FileKind::unit || kind == FileKind::archive) && file.size > size_limit(kind)) {
        return say(is_source(kind) ? CommonMessage("limit.source") : CommonMessage("limit.archive"),
                   {file.name, in_mebibytes(size_limit(kind))});
    }
    static const auto part =
        regex_of(R"(\.(?:[zr]\d\d|(?:zip|7z|rar)\.\d{3}|part0*(?:[2-9]|[1-9]\d+)\.rar)$)");
    if (std::regex_search(
            lower_case(file.name.substr(file.name.size() - std::min<size_t>(file.name.size(), 20))),
            part)) {
        return say("unreadable.split", {file.name});
    }
    constexpr std::uint64_t kLongestPointer = 200;
    if ((kind == FileKind::unit || kind == FileKind::archive) && !file.copy.empty() &&
        file.size < kLongestPointer &&
        read_file(file.copy).starts_with("version https://git-lfs")) {
        return say("unreadable.pointer", {file.name});
    }
    return file.damage.empty() ? std::nullopt
                               : std::optional(say("unreadable", {file.name, file.damage}) +
                                               say("unreadable.remedy"));
}

std::vector<StoredFile> list_folder(const fs::path& folder, const ListingLimits& limits,
                                    int student_depth) {
    std::vector<StoredFile> files;
    size_t student_start = 0;
    for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
        if (entry.depth() <= student_depth) {
            student_start = files.size() + 1;
        } else if (limits.entries_per_student > 0 &&
                   files.size() > student_start + limits.entries_per_student) {
            entry.disable_recursion_pending();
            continue;
        }
        if (files.size() >= limits.entries) {
            throw too_many_entries(limits.entries);
        }
        const fs::path& path = entry->path();
        const std::string name = printable(path.lexically_relative(folder).string());
        if (is_litter(base_name(name))) {
            entry.disable_recursion_pending();
        } else if (entry->is_symlink() || !(entry->is_directory() || entry->is_regular_file())) {
            files.push_back({name, {}});
        } else if (access(path.c_str(), entry->is_directory() ? R_OK | X_OK : R_OK) != 0) {
            entry.disable_recursion_pending();
            files.push_back({name, {}, 0, std::generic_category().message(errno)});
        } else if (entry->is_directory()) {
            files.push_back({name + "/", {}});
        } else {
            files.push_back(stored_as(path.lexically_relative(folder), path, entry->file_size()));
        }
    }
    sort_by_name(files);
    return files;
}

std::vector<StoredFile> list_archive(const StoredFile& archive, const Scratch& scratch,
                                     const ListingLimits& limits, const std::string& encoding) {
    const size_t report_limit = limits.entries * 512;
    const Job job{.command = {helper_program("rasterlab-unpack"), std::to_string(limits.entries),
                              std::to_string(limits.unpacked_bytes), encoding,
                              std::to_string(limits.entries_per_student),
                              std::to_string(limits.document_bytes)},
                  .folder = scratch.path(),
                  .powers = Powers::write,
                  .input = archive.copy,
                  .cpu_seconds = limits.cpu_seconds,
                  .memory_bytes = 2048 * kMebibyte,
                  .file_bytes = 2 * size_limit(FileKind::archive),
                  .result_bytes = report_limit};
    const JobEnd end = run_confined(job);
    scratch.reclaim();
    if (!end.succeeded()) {
        require_own_limits(job);
    }
    if (end.kind == JobEnd::Kind::out_of_cpu) {
        throw Rejection(say("limit.unpack_time", {limits.cpu_seconds}));
    }
    if (end.kind == JobEnd::Kind::exited && end.code == kUnpackerOutOfMemory) {
        throw Rejection(say("limit.unpack_memory", {in_mebibytes(job.memory_bytes)}));
    }
    if (end.result.size() >= report_limit) {
        throw too_many_entries(limits.entries);
    }
    if (end.kind == JobEnd::Kind::signalled) {
        return {{archive.name, archive.copy, archive.size, "it is damaged"}};
    }
    if (!end.succeeded()) {
        throw GraderError("cannot unpack " + archive.name + ": " + printable(trimmed(end.errors)));
    }
    const Strings fields = split(end.result, '\0');
    std::vector<StoredFile> files;
    for (size_t i = 0; i + 3 < fields.size(); i += 4) {
        const std::string& type = fields[i];
        const std::string& detail = fields[i + 3];
        if (type == "limit") {
            throw detail == "entries" ? too_many_entries(limits.entries)
                                      : too_many_bytes(limits.unpacked_bytes);
        }
        StoredFile file = stored_as(fields[i + 1], {}, std::stoull(fields[i + 2]));
        if (type == "unreadable") {
            file = {archive.name, archive.copy, archive.size, printable(detail)};
        } else if (type == "damaged") {
            file.damage = printable(detail);
        } else if (!detail.empty()) {
            file.copy = scratch.path() / std::to_string(std::stoull(detail));
        }
        if (!file.name.empty()) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

std::vector<StoredFile> list_submission(const fs::path& path) {
    if (fs::is_directory(path)) {
        return list_folder(path, kSubmissionLimits);
    }
    std::vector<StoredFile> files = {file_on_disk(path.filename(), path)};
    std::set<std::string> seen = {files[0].name};
    for (size_t i = 0; i < files.size(); ++i) {
        const FileKind kind = kind_of(files[i].name);
        if (!is_source(kind) || files[i].size > size_limit(kind)) {
            continue;
        }
        for (const Include& include :
             scan_source(files[i].name, read_file(files[i].copy)).includes) {
            const fs::path header = path.parent_path() / include.path;
            if (!contains(include.path, "/") && kind_of(include.path) == FileKind::header &&
                fs::is_regular_file(fs::symlink_status(header)) &&
                seen.insert(include.path).second) {
                files.push_back(file_on_disk(include.path, header));
            }
        }
    }
    return files;
}

Unpacked unpack_all(std::vector<StoredFile> files, const std::string& encoding,
                    std::uint64_t document_bytes) {
    Unpacked all;
    Tally tally{.document_bytes = document_bytes};
    add_unpacked(std::move(files), 0, encoding, tally, all);
    sort_by_name(all.files);
    return all;
}

fs::path folder_of_files(const fs::path& submission) {
    return seen_from_here(fs::is_directory(submission) ? submission : submission.parent_path());
}

std::vector<fs::path> paths_to_watch(const fs::path& submission) {
    std::vector<fs::path> paths = {submission};
    try {
        for (const StoredFile& file : list_submission(submission)) {
            if (file.name.ends_with('/')) {
                paths.push_back(submission / file.name);
            } else if (kind_of(file.name) != FileKind::other) {
                paths.push_back(file.copy);
            }
        }
    } catch (const std::runtime_error&) {
        // Grading will say what is wrong; the submission itself is still watched.
    }
    return paths;
}

}  // namespace rasterlab
