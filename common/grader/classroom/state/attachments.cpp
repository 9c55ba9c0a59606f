#include "common/grader/classroom/state/attachments.hpp"

#include <algorithm>
#include <tuple>

#include "common/grader/base/digest.hpp"
#include "common/grader/base/encodings.hpp"
#include "common/grader/classroom/roster/names.hpp"
#include "common/grader/intake/assignment_number.hpp"
#include "common/grader/intake/file_kinds.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kMostAttachments = 30;

bool is_picture(const std::string& name) {
    return is_one_of(extension_of(name),
                     {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg", ".mp4"});
}

bool can_be_copied(const StoredFile& file) {
    return is_for_marker(file.name) && !file.copy.empty() && file.size <= kMaxDocumentBytes;
}

/// A browser takes a local file for what its last extension says.
std::string harmless_name(const std::string& name, size_t number) {
    const std::string extension = extension_of(name);
    const bool is_text = is_one_of(extension, {".md", ".tex", ".ipynb", ".html", ".htm", ".svg"});
    return std::to_string(number) + "-" + safe_file_name(stem_of(name)) + extension +
           (is_text ? ".txt" : "");
}

/// With the mark by which a browser knows it for UTF-8.
std::string readable_text(const std::string& bytes) {
    const std::optional<std::string> text = decode_utf8_or(bytes, kDefaultNameEncoding);
    return text ? "\xEF\xBB\xBF" + *text : bytes;
}

std::vector<Attachment> copy_out(const Entrant& entrant, const Evidence& evidence,
                                 const std::string& name_encoding, const OutputFolder& output) {
    Unpacked unpacked = unpack_all(entrant.files, name_encoding, kSubmissionLimits.unpacked_bytes);
    std::vector<StoredFile>& files = unpacked.files;
    const std::string home = evidence.files.empty() ? "" : evidence.files[0];
    std::erase_if(files, [](const StoredFile& file) { return !can_be_copied(file); });
    const auto rank = [&](const StoredFile& file) {
        return std::tuple(is_of_another_assignment(file.name, home), is_picture(file.name),
                          std::ranges::count(file.name, '/'));
    };
    std::ranges::stable_sort(
        files, [&](const StoredFile& a, const StoredFile& b) { return rank(a) < rank(b); });
    std::vector<Attachment> attachments;
    files.resize(std::min(files.size(), kMostAttachments));
    for (const StoredFile& file : files) {
        const std::string path =
            student_folder(entrant) + "/files/" + harmless_name(file.name, attachments.size() + 1);
        output.write_draft(path, path.ends_with(".txt") ? readable_text(read_file(file.copy))
                                                        : read_file(file.copy));
        attachments.push_back({shortened(base_name(file.name), 100), path});
    }
    return attachments;
}

}  // namespace

bool is_write_up(const std::string& name) {
    return is_for_marker(name) && !is_picture(name);
}

std::string attachments_memo(const Entrant& entrant) {
    return cache_file(entrant, ".attached");
}

std::vector<Attachment> save_attachments(const Entrant& entrant, const Evidence& evidence,
                                         const std::string& digest,
                                         const std::string& name_encoding,
                                         const OutputFolder& output) {
    const Contents& contents = evidence.contents;
    if (contents.unlisted == 0 && std::ranges::none_of(contents.files, [](const ListedFile& file) {
            return is_for_marker(file.name);
        })) {
        return {};
    }
    // The memo spares a regrade the unpacking. After its key, it has two lines for each file.
    std::string key = digest + name_encoding + entrant.folder;
    for (const StoredFile& file : entrant.files) {
        key += can_be_copied(file) ? digest_of_file(file.copy) : "";
    }
    const fs::path memo = output.root() / attachments_memo(entrant);
    const Strings lines = split(fs::exists(memo) ? read_file(memo) : "", '\n');
    bool is_current = lines[0] == sha256_hex(key);
    std::vector<Attachment> attachments;
    for (size_t i = 1; is_current && i + 1 < lines.size(); i += 2) {
        attachments.push_back({lines[i], lines[i + 1]});
        is_current = fs::exists(output.root() / lines[i + 1]);
    }
    if (is_current) {
        return attachments;
    }
    try {
        attachments = copy_out(entrant, evidence, name_encoding, output);
    } catch (const Rejection&) {
        // The report still lists them.
        return {};
    }
    std::string text = sha256_hex(key);
    for (const auto& [name, path] : attachments) {
        text += "\n" + name + "\n" + path;
    }
    output.write_draft(attachments_memo(entrant), text);
    return attachments;
}

}  // namespace rasterlab
