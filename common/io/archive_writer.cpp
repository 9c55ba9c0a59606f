#include "common/io/archive_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <stdexcept>

namespace rasterlab {

std::string pack(const FileSet& files, ArchiveFormat format) {
    // 2020-01-02. Any fixed day in the past will do; zip cannot go back to 1970.
    constexpr time_t kFixedTime = 1577923200;
    std::string bytes;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                         archive_write_free);
    const auto require = [&](la_ssize_t status) {
        if (status < ARCHIVE_WARN) {
            throw std::runtime_error(std::string("cannot make an archive: ") +
                                     archive_error_string(writer.get()));
        }
    };
    const auto append = [](archive*, void* out, const void* block, size_t size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(block), size);
        return static_cast<la_ssize_t>(size);
    };
    require(format == ArchiveFormat::zip ? archive_write_set_format_zip(writer.get())
                                         : archive_write_set_format_pax_restricted(writer.get()));
    require(archive_write_set_bytes_in_last_block(writer.get(), 1));
    require(archive_write_open(writer.get(), &bytes, nullptr, append, nullptr));
    for (const auto& [path, contents] : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.c_str());
        archive_entry_set_mode(entry.get(),
                               AE_IFREG | (contents.starts_with("#!") ? 0755U : 0644U));
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(contents.size()));
        archive_entry_set_mtime(entry.get(), kFixedTime, 0);
        require(archive_write_header(writer.get(), entry.get()));
        require(archive_write_data(writer.get(), contents.data(), contents.size()));
    }
    require(archive_write_close(writer.get()));
    return bytes;
}

}  // namespace rasterlab
