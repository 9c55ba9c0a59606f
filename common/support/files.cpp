#include "common/support/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace rasterlab {
namespace {

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code write_in_place(const fs::path& path, std::string_view bytes) {
    errno = 0;
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    return file ? std::error_code() : last_error();
}

}  // namespace

std::string read_file(const fs::path& path) {
    errno = 0;
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 1 << 14> block{};
    while (file.read(block.data(), block.size()) || file.gcount() > 0) {
        bytes.append(block.data(), static_cast<size_t>(file.gcount()));
    }
    if (!file.eof()) {
        throw std::system_error(last_error(), "cannot read " + path.string());
    }
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    std::error_code ignored;
    const fs::file_status existing = fs::symlink_status(path, ignored);
    if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        // Renaming would replace the link or device (/dev/stdout, say) and not write through it.
        error = write_in_place(path, bytes);
    } else {
        const fs::path draft = fs::path(path) += ".rasterlab-part";
        error = write_in_place(draft, bytes);
        if (!error) {
            fs::rename(draft, path, error);
        }
        if (error) {
            fs::remove(draft, ignored);
        }
    }
    if (error) {
        throw std::system_error(error, "cannot write " + path.string());
    }
}

}  // namespace rasterlab
