#include "common/grader/base/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>
#include <fstream>
#include <stdexcept>

namespace rasterlab {
namespace {

const unsigned char* unsigned_bytes(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace

std::string sha256_hex(std::string_view bytes) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(unsigned_bytes(bytes), bytes.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string digest_of_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::array<char, 1 << 16> block{};
    std::string digest;
    while (file.read(block.data(), block.size()) || file.gcount() > 0) {
        digest = sha256_hex(digest.append(block.data(), static_cast<size_t>(file.gcount())));
    }
    if (!file.eof()) {
        throw std::runtime_error("cannot read " + path.string());
    }
    return digest;
}

std::string data_uri(std::string_view media_type, std::string_view bytes) {
    std::string encoded((bytes.size() + 2) / 3 * 4, '\0');
    EVP_EncodeBlock(reinterpret_cast<unsigned char*>(encoded.data()), unsigned_bytes(bytes),
                    static_cast<int>(bytes.size()));
    return fmt::format("data:{};base64,{}", media_type, encoded);
}

}  // namespace rasterlab
