// rasterlab-unpack MAX_ENTRIES MAX_BYTES ENCODING < archive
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
#include <memory>
#include <optional>

#include "common/intake/file_kinds.hpp"
#include "common/sandbox/sandbox.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kMaxNameBytes = 4096;

using Reader = std::unique_ptr<archive, decltype(&archive_read_free)>;

struct Budget {
    std::uint64_t entries;
    std::uint64_t bytes;
};

std::string record(const std::string& type, const std::string& name, std::uint64_t size,
                   const std::string& detail) {
    return type + '\0' + name + '\0' + std::to_string(size) + '\0' + detail + '\0';
}

std::string last_error(const Reader& reader) {
    const char* message = archive_error_string(reader.get());
    return message != nullptr ? message : "it is damaged";
}

Reader make_reader(const std::string& encoding) {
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

/// With no `encoding`, gives up at the first name that is not UTF-8.
std::optional<std::string> unpack(Budget budget, const std::string& encoding) {
    const Reader reader = make_reader(encoding);
    lseek(STDIN_FILENO, 0, SEEK_SET);
    std::string report;
    int status = archive_read_open_fd(reader.get(), STDIN_FILENO, 1 << 16);
    for (std::uint64_t number = 0; status >= ARCHIVE_WARN; ++number) {
        archive_entry* entry = nullptr;
        status = archive_read_next_header(reader.get(), &entry);
        if (status == ARCHIVE_EOF) {
            return report;
        }
        if (status < ARCHIVE_WARN) {
            break;
        }
        if (number >= budget.entries) {
            return record("limit", "", 0, "entries");
        }
        const char* path = archive_entry_pathname(entry);
        if (encoding.empty() && (path == nullptr || !is_utf8(path))) {
            return std::nullopt;
        }
        if (path == nullptr) {
            return report + record("unreadable", "", 0, "a name is neither UTF-8 nor " + encoding);
        }
        std::string name = std::string(path).substr(0, kMaxNameBytes);
        std::replace(name.begin(), name.end(), '\\', '/');
        if (archive_entry_filetype(entry) == AE_IFDIR && !name.ends_with('/')) {
            name += '/';
        }
        const FileKind kind = kind_of(name);
        auto size = static_cast<std::uint64_t>(std::max<la_int64_t>(0, archive_entry_size(entry)));
        const bool is_plain =
            archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
        if (is_litter(name)) {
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
    if (argc != 4) {
        return 2;
    }
    // libarchive converts names to the locale's encoding.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    const Budget budget{std::strtoull(argv[1], nullptr, 10), std::strtoull(argv[2], nullptr, 10)};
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
