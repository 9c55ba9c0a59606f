#include "common/classroom/output_folder.hpp"

#include <sys/file.h>

#include <fstream>

#include "common/io/digest.hpp"
#include "common/sandbox/scratch.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

fs::path list_path(const fs::path& root) {
    return root / OutputFolder::kStateFolder / "written";
}

}  // namespace

OutputFolder::OutputFolder(fs::path root, std::set<std::string> planned)
    : root_(std::move(root)), planned_(std::move(planned)) {
    std::error_code error;
    if (fs::create_directories(root_ / kStateFolder, error); error) {
        throw std::system_error(error, "cannot write in " + root_.string());
    }
    lock_ = lock_folder(root_ / kStateFolder, LOCK_EX | LOCK_NB);
    if (lock_.get() < 0 && errno == EWOULDBLOCK) {
        throw UsageError("another rasterlab is already grading into " + root_.string());
    }
    for (const std::string& file :
         split(fs::exists(list_path(root_)) ? read_file(list_path(root_)) : "", '\n')) {
        if (!file.empty() && !file.starts_with('/') && !contains(file, "..")) {
            earlier_.insert(file);
        }
    }
    for (const std::string& file : planned_) {
        require_ours(file);
    }
    // Listed before they are written, so that a run that is killed still knows them as its own.
    std::set<std::string> all = earlier_;
    all.insert(planned_.begin(), planned_.end());
    save_list(all);
    for (const std::string& file : planned_) {
        fs::create_directories((root_ / file).parent_path());
    }
}

void OutputFolder::require_ours(const std::string& file) const {
    if (!earlier_.contains(file) && !file.starts_with(kStateFolder) &&
        fs::exists(fs::symlink_status(root_ / file))) {
        throw UsageError((root_ / file).string() +
                         " was not written by rasterlab, and would be replaced. Move it, or "
                         "choose another --out");
    }
}

fs::path OutputFolder::claim(const std::string& file) {
    const std::scoped_lock turn(claims_);
    if (!planned_.contains(file) && !earlier_.contains(file)) {
        require_ours(file);
        if (!(std::ofstream(list_path(root_), std::ios::app) << "\n" << file << std::flush)) {
            throw std::system_error(errno, std::generic_category(),
                                    "cannot write in " + root_.string());
        }
    }
    planned_.insert(file);
    fs::create_directories((root_ / file).parent_path());
    return root_ / file;
}

std::string student_folder(const Entrant& entrant) {
    return "students/" + entrant.folder;
}

std::string cache_file(const Entrant& entrant, const std::string& ending) {
    return std::string(OutputFolder::kStateFolder) + "/cache/" +
           sha256_hex(entrant.key).substr(0, 32) + ending;
}

void OutputFolder::remove_stale_files() {
    std::error_code ignored;
    for (const std::string& file : earlier_) {
        const fs::path path = root_ / file;
        if (!planned_.contains(file)) {
            fs::remove(path, ignored);
            // This fails, as it should, while the folder holds anything.
            rmdir(path.parent_path().c_str());
        }
    }
    save_list(planned_);
}

void OutputFolder::save_list(const std::set<std::string>& files) const {
    write_file(list_path(root_), join({files.begin(), files.end()}, "\n"));
}

}  // namespace rasterlab
