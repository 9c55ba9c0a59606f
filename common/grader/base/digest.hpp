#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace rasterlab {

std::string sha256_hex(std::string_view bytes);

/// A digest of the file's bytes, read a piece at a time. Throws if it cannot be read.
std::string digest_of_file(const std::filesystem::path& path);

/// "data:<media_type>;base64,..."
std::string data_uri(std::string_view media_type, std::string_view bytes);

}  // namespace rasterlab
