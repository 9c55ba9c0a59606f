#include "common/grader/causes/patch.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/grader/base/encodings.hpp"
#include "common/grader/compile/compiler.hpp"
#include "common/grader/sandbox/scratch.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

/// A name that is not plain text is quoted as in C, which `patch` and `git apply` both read.
std::string label_of(const std::string& path) {
    if (printable(path) == path && path.find_first_of("\t\"\\") == std::string::npos &&
        !path.ends_with(' ')) {
        // The tab tells `patch` where a name with spaces ends.
        return path + "\t";
    }
    std::string quoted;
    for (const unsigned char byte : path) {
        const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
        quoted +=
            is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:03o}", byte);
    }
    return '"' + quoted + '"';
}

}  // namespace

std::string patched_bytes(const std::string& bytes, int file,
                          const std::vector<repair::Replacement>& replacements) {
    const std::optional<std::string> decoded = decode_utf8_or(bytes, kSourceEncoding);
    const std::string patched = patched_text(decoded.value_or(bytes), file, replacements);
    return decoded ? encoded_like(patched, bytes, kSourceEncoding) : patched;
}

std::string unified_diff(const std::vector<PatchedFile>& files) {
    const std::optional<fs::path> program = find_program("diff");
    if (!program) {
        throw GraderError("cannot find the program diff; install diffutils");
    }
    std::string patch;
    for (const auto& [name, before, after, exact_name] : files) {
        const Scratch folder;
        write_for_jobs(folder.path() / "before", before);
        write_for_jobs(folder.path() / "after", after);
        Job job =
            tool_job({*program, "--text", "--unified", "--label=" + label_of("a/" + exact_name),
                      "--label=" + label_of("b/" + exact_name), "before", "after"},
                     folder.path(), folder.path());
        job.output_bytes = 2 * (before.size() + after.size()) + kMebibyte;
        const JobEnd end = run_confined(job);
        if (end.kind != JobEnd::Kind::exited || end.code > 1) {
            throw GraderError("diff failed: " + printable(end.errors));
        }
        patch += end.output;
    }
    return patch;
}

}  // namespace rasterlab
