// rasterlab-unpack MAX_ENTRIES MAX_BYTES ENCODING MAX_PER_STUDENT DOCUMENT_BYTES < archive
//
// Runs confined. Copies the files that grading may need into the working folder as 0, 1, 2 and so
// on, so no name in an archive is ever used as a path. Reports on descriptor 3, in records of four
// fields that each end in a zero byte:
//   file NAME SIZE COPY | damaged NAME SIZE WHY | unreadable - - WHY | limit - - WHICH
#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdio>
#include <fstream>
#include <map>
#include <memory>
#include <optional>

#include "common/grader/intake/file_kinds.hpp"
#include "common/grader/intake/listing.hpp"
#include "common/grader/sandbox/sandbox.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

using Reader = std::unique_ptr<archive, decltype(&archive_read_free)>;

struct Budget {
    std::uint64_t entries;
    std::uint64_t bytes;
    /// 0 unless the archive is a class.
    std::uint64_t entries_per_student;
    std::uint64_t document_bytes;
};

std::string record(const std::string& type, const std::string& name, std::uint64_t size,
                   const std::string& detail) {
    return type + '\0' + name + '\0' + std::to_string(size) + '\0' + detail + '\0';
}

/// Exits if it is for want of memory.
std::string last_error(const Reader& reader) {
    if (archive_errno(reader.get()) == ENOMEM) {
        _exit(kUnpackerOutOfMemory);
    }
    const char* message = archive_error_string(reader.get());
    return message != nullptr ? message : "it is damaged";
}

Reader open_reader(const std::string& encoding) {
    Reader reader(archive_read_new(), archive_read_free);
    for (const auto enable : {archive_read_support_format_zip, archive_read_support_format_tar,
                              archive_read_support_format_7zip, archive_read_support_format_rar,
                              archive_read_support_format_rar5, archive_read_support_filter_gzip,
                              archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                              archive_read_support_filter_zstd}) {
        enable(reader.get());
    }
    if (!encoding.empty()) {
        archive_read_set_format_option(reader.get(), nullptr, "hdrcharset", encoding.c_str());
    }
    lseek(STDIN_FILENO, 0, SEEK_SET);
    return reader;
}

/// Copies the current entry, stopping once it is over `limit`, whatever size it claims.
std::string copy_entry(const Reader& reader, const std::string& name, const std::string& copy,
                       std::uint64_t limit, std::uint64_t& size) {
    std::ofstream file(copy, std::ios::binary);
    std::array<char, 1 << 16> block{};
    la_ssize_t count = 0;
    for (size = 0; size <= limit; size += count) {
        count = archive_read_data(reader.get(), block.data(), block.size());
        if (count <= 0) {
            break;
        }
        file.write(block.data(), count);
    }
    file.close();
    if (!file) {
        std::perror("cannot unpack");
        _exit(1);
    }
    return count < 0 ? record("damaged", name, size, last_error(reader))
                     : record("file", name, size, copy);
}

/// The folders that wrap all of a class's files. What follows them in a name is a student's entry.
std::string wrapping_of(const std::string& encoding) {
    const Reader reader = open_reader(encoding);
    std::optional<std::string> shared;
    int status = archive_read_open_fd(reader.get(), STDIN_FILENO, 1 << 16);
    archive_entry* entry = nullptr;
    while (status >= ARCHIVE_WARN && shared != "" &&
           (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF) {
        const char* path = status >= ARCHIVE_WARN ? archive_entry_pathname(entry) : nullptr;
        const std::string name = path != nullptr ? tidy_name(path) : "";
        if (name.empty() || archive_entry_filetype(entry) == AE_IFDIR || is_litter(name) ||
            contains("/" + name, "/.")) {
            continue;
        }
        shared = shared.value_or(folder_of(name));
        while (!name.starts_with(*shared)) {
            shared = folder_of(shared->substr(0, shared->size() - 1));
        }
    }
    return shared.value_or("");
}

/// With no `encoding`, gives up at the first name that is not UTF-8.
std::optional<std::string> unpack(Budget budget, const std::string& encoding) {
    const bool is_class = budget.entries_per_student > 0;
    const std::string wrapping = is_class ? wrapping_of(encoding) : "";
    std::map<std::string, std::uint64_t> entries_by_student;
    const Reader reader = open_reader(encoding);
    std::string report;
    int status = archive_read_open_fd(reader.get(), STDIN_FILENO, 1 << 16);
    for (std::uint64_t number = 0; status >= ARCHIVE_WARN;) {
        archive_entry* entry = nullptr;
        status = archive_read_next_header(reader.get(), &entry);
        if (status == ARCHIVE_EOF) {
            return report;
        }
        if (status < ARCHIVE_WARN) {
            break;
        }
        const char* path = archive_entry_pathname(entry);
        if (encoding.empty() && (path == nullptr || !is_utf8(path))) {
            return std::nullopt;
        }
        if (path == nullptr) {
            return report + record("unreadable", "", 0, "a name is neither UTF-8 nor " + encoding);
        }
        const std::string name =
            tidy_name(path + std::string(archive_entry_filetype(entry) == AE_IFDIR ? "/" : ""));
        const size_t slash = name.find('/', wrapping.size());
        const bool is_students = is_class && slash != std::string::npos && slash + 1 < name.size();
        if (is_litter(name) || (is_students && entries_by_student[name.substr(0, slash)]++ >
                                                   budget.entries_per_student)) {
            continue;
        }
        if (++number > budget.entries) {
            return record("limit", "", 0, "entries");
        }
        const FileKind kind = kind_of(name);
        auto size = static_cast<std::uint64_t>(std::max<la_int64_t>(0, archive_entry_size(entry)));
        const bool is_plain =
            archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
        const std::uint64_t room = std::min(budget.document_bytes, kMaxDocumentBytes);
        if (is_plain && is_for_marker(name) && room > 0 && size <= room) {
            const std::string copied = copy_entry(reader, name, std::to_string(number), room, size);
            budget.document_bytes -= std::min(size, budget.document_bytes);
            // A damaged picture is no reason to doubt a grade.
            report += size <= room && copied.starts_with("file") ? copied
                                                                 : record("file", name, size, "");
            continue;
        }
        if (!is_plain || kind == FileKind::other || size > size_limit(kind)) {
            report += record("file", name, size, "");
            continue;
        }
        report += copy_entry(reader, name, std::to_string(number), size_limit(kind), size);
        if (size > budget.bytes) {
            return record("limit", "", 0, "bytes");
        }
        budget.bytes -= size;
    }
    return report + record("unreadable", "", 0, last_error(reader));
}

}  // namespace
}  // namespace rasterlab

int main(int argc, char** argv) {
    using namespace rasterlab;
    if (argc != 6) {
        return 2;
    }
    // libarchive converts names to the locale's encoding.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    const Budget budget{std::strtoull(argv[1], nullptr, 10), std::strtoull(argv[2], nullptr, 10),
                        std::strtoull(argv[4], nullptr, 10), std::strtoull(argv[5], nullptr, 10)};
    // A zip does not record its encoding: macOS writes bare UTF-8, and Windows its code page.
    std::optional<std::string> report = unpack(budget, "");
    if (!report) {
        report = unpack(budget, argv[3]);
    }
    const std::string bytes = report.value_or("");
    std::FILE* out = fdopen(kResultDescriptor, "w");
    return out != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), out) == bytes.size() &&
                   std::fclose(out) == 0
               ? 0
               : 1;
}
