#include "common/grader/classroom/state/output_folder.hpp"

#include <sys/file.h>

#include <thread>

#include "common/grader/base/digest.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

constexpr const char* kListFile = ".rasterlab/written";
constexpr const char* kCacheFolder = ".rasterlab/cache/";
constexpr size_t kCacheStemLength = 32;

/// The workers of a run that was killed hold the lock for a moment longer.
Descriptor take_lock(const fs::path& root) {
    for (int tries = 0; tries < 20; ++tries) {
        Descriptor lock = lock_folder(root / kStateFolder, LOCK_EX | LOCK_NB);
        if (lock.get() >= 0 || errno != EWOULDBLOCK) {
            return lock;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    throw UsageError("another rasterlab is already grading into " + root.string());
}

void write_with_folders(const fs::path& path, std::string_view bytes) try {
    fs::create_directories(path.parent_path());
    write_file(path, bytes);
} catch (const std::system_error& error) {
    throw WriteError(error.what());
}

}  // namespace

OutputFolder::OutputFolder(fs::path root) : root_(std::move(root)) {
    std::error_code error;
    for (fs::path folder = root_ / kStateFolder;
         folder.has_relative_path() && !fs::exists(folder, error); folder = folder.parent_path()) {
        first_made_ = folder;
    }
    if (fs::create_directories(root_ / kStateFolder, error); error) {
        throw std::system_error(error, "cannot write in " + root_.string());
    }
    lock_ = take_lock(root_);
    undo_unfinished_run(root_);
    forget_replaced_files(root_);
    const fs::path list = root_ / kListFile;
    for (const std::string& file : split(fs::exists(list) ? read_file(list) : "", '\n')) {
        if (is_within_folder(file) && !file.starts_with(kStateFolder)) {
            earlier_.insert(file);
        }
    }
}

OutputFolder::~OutputFolder() {
    try {
        undo_unfinished_run(root_);
        // A new folder that stayed empty, as it does after a mistake in the inputs.
        for (fs::path folder = root_ / kStateFolder; !first_made_.empty() && fs::is_empty(folder) &&
                                                     fs::remove(folder) && folder != first_made_;) {
            folder = folder.parent_path();
        }
    } catch (const std::exception&) {
        // The journal is still there, so the next run undoes the rest.
        return;
    }
}

void OutputFolder::require_ours(const std::string& file) const {
    if (!earlier_.contains(file) && fs::exists(fs::symlink_status(root_ / file))) {
        throw UsageError((root_ / file).string() +
                         " was not written by rasterlab, and would be replaced. Move it, or "
                         "choose another --out");
    }
}

void OutputFolder::reserve(const FileNames& files) const {
    for (const std::string& file : files) {
        require_ours(file);
    }
    for (const std::string& file : files) {
        // The draft's first, since it is what tells a later run that the other is ours.
        fs::create_directories(draft(file).parent_path());
        fs::create_directories((root_ / file).parent_path());
    }
}

fs::path OutputFolder::draft(const std::string& file) const {
    return draft_folder(root_) / file;
}

void OutputFolder::write_draft(const std::string& file, std::string_view bytes) const {
    write_with_folders(draft(file), bytes);
}

void OutputFolder::write_at_once(const std::string& file, std::string_view bytes) const {
    write_with_folders(root_ / file, bytes);
}

void OutputFolder::keep_cache_of(const std::vector<Entrant>& entrants) const {
    FileNames stems;
    for (const Entrant& entrant : entrants) {
        stems.insert(cache_file(entrant, ""));
    }
    std::error_code is_new;
    for (const fs::directory_entry& entry : fs::directory_iterator(root_ / kCacheFolder, is_new)) {
        const std::string name = entry.path().filename();
        if (!stems.contains(kCacheFolder + name.substr(0, kCacheStemLength))) {
            fs::remove(entry);
        }
    }
}

std::string OutputFolder::commit(const RunFiles& files) {
    write_draft(kListFile, join({files.own.begin(), files.own.end()}, "\n"));
    Digests wanted;
    for (const std::string& file : earlier_) {
        if (!files.own.contains(file)) {
            wanted[file] = "";
        }
    }
    for (const std::string& file : files.own) {
        require_ours(file);
    }
    for (const FileNames& names : {files.own, files.lasting, FileNames{kListFile}}) {
        for (const std::string& file : names) {
            if (fs::exists(draft(file))) {
                wanted[file] = digest_of_file(draft(file));
            }
        }
    }
    return replace_files(root_, wanted, files.seen);
}

std::string student_folder(const Entrant& entrant) {
    return "students/" + entrant.folder;
}

std::string cache_file(const Entrant& entrant, const std::string& ending) {
    return kCacheFolder + sha256_hex(entrant.key).substr(0, kCacheStemLength) + ending;
}

}  // namespace rasterlab
