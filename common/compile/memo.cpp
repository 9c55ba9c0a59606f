#include "common/compile/memo.hpp"

#include "common/sandbox/sandbox.hpp"

namespace rasterlab {

CompileMemo::Errors CompileMemo::once(const std::string& key, const fs::path& object,
                                      const std::function<Errors()>& compile) {
    std::unique_lock lock(mutex_);
    Entry& entry = entries_[key];
    lock.unlock();
    const std::lock_guard turn(entry.turn);
    const fs::path copy = folder_.path() / key;
    if (fs::exists(copy)) {
        write_for_jobs(object, read_file(copy));
        return std::nullopt;
    }
    if (!entry.errors) {
        entry.errors = compile();
    }
    // A usual one is a twentieth of this, so a class cannot fill the disk.
    if (!entry.errors && fs::file_size(object) <= kMebibyte) {
        write_file(copy, read_file(object));
    }
    return entry.errors;
}

}  // namespace rasterlab
