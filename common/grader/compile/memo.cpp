#include "common/grader/compile/memo.hpp"

#include <sys/file.h>

#include "common/grader/sandbox/sandbox.hpp"

namespace rasterlab {

CompileMemo::Errors CompileMemo::once(const std::string& key, const fs::path& object,
                                      const std::function<Errors()>& compile) const {
    const fs::path entry = folder_.path() / key;
    fs::create_directory(entry);
    const Descriptor turn = lock_folder(entry, LOCK_EX);
    if (fs::exists(entry / "object")) {
        write_for_jobs(object, read_file(entry / "object"));
        return std::nullopt;
    }
    if (fs::exists(entry / "errors")) {
        return read_file(entry / "errors");
    }
    Errors errors = compile();
    if (errors) {
        write_file(entry / "errors", *errors);
    } else if (fs::file_size(object) <= kMebibyte) {
        // A usual one is a twentieth of that, so a class cannot fill the disk.
        write_file(entry / "object", read_file(object));
    }
    return errors;
}

}  // namespace rasterlab
