#include "common/grader/base/archive_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <clocale>
#include <fstream>
#include <memory>
#include <sstream>
#include <stdexcept>

namespace rasterlab {
namespace {

class ArchiveWriter {
public:
    ArchiveWriter(ArchiveFormat format, std::ostream& out) {
        const auto append = [](archive*, void* stream, const void* block,
                               size_t size) -> la_ssize_t {
            const auto count = static_cast<std::streamsize>(size);
            return static_cast<std::ostream*>(stream)->write(static_cast<const char*>(block), count)
                       ? count
                       : -1;
        };
        constexpr std::array kEndings = {".zip", ".tar", ".tar.gz", ".7z"};
        require(archive_write_set_format_filter_by_ext(writer_.get(),
                                                       kEndings.at(static_cast<size_t>(format))));
        if (format == ArchiveFormat::tar_gz) {
            // Or each run would write other bytes.
            require(archive_write_set_options(writer_.get(), "gzip:!timestamp"));
        }
        require(archive_write_set_bytes_in_last_block(writer_.get(), 1));
        require(archive_write_open(writer_.get(), &out, nullptr, append, nullptr));
    }

    void add(const std::string& path, const std::string& contents) {
        // 2020-01-02. Any fixed day in the past will do; zip cannot go back to 1970.
        constexpr time_t kFixedTime = 1577923200;
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.c_str());
        archive_entry_set_mode(entry.get(),
                               AE_IFREG | (contents.starts_with("#!") ? 0755U : 0644U));
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(contents.size()));
        archive_entry_set_mtime(entry.get(), kFixedTime, 0);
        // libarchive marks a name as UTF-8 only if the locale is.
        static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        const locale_t before = uselocale(utf8);
        const int status = archive_write_header(writer_.get(), entry.get());
        uselocale(before);
        require(status);
        require(archive_write_data(writer_.get(), contents.data(), contents.size()));
    }

    void finish() { require(archive_write_close(writer_.get())); }

private:
    void require(la_ssize_t status) const {
        if (status < ARCHIVE_WARN) {
            const char* why = archive_error_string(writer_.get());
            throw std::runtime_error(std::string("cannot make an archive: ") +
                                     (why != nullptr ? why : "it cannot be written"));
        }
    }

    std::unique_ptr<archive, decltype(&archive_write_free)> writer_{archive_write_new(),
                                                                    archive_write_free};
};

}  // namespace

std::string pack(const FileSet& files, ArchiveFormat format) {
    std::ostringstream bytes;
    ArchiveWriter writer(format, bytes);
    for (const auto& [path, contents] : files) {
        writer.add(path, contents);
    }
    writer.finish();
    return bytes.str();
}

void zip_files(const std::map<std::string, fs::path>& files, const fs::path& zip) {
    const fs::path draft = fs::path(zip) += ".rasterlab-part";
    std::ofstream out(draft, std::ios::binary);
    ArchiveWriter writer(ArchiveFormat::zip, out);
    for (const auto& [name, file] : files) {
        writer.add(name, read_file(file));
    }
    writer.finish();
    if (!out.flush()) {
        throw std::runtime_error("cannot write " + zip.string());
    }
    fs::rename(draft, zip);
}

}  // namespace rasterlab
