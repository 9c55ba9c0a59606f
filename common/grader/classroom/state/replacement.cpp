#include "common/grader/classroom/state/replacement.hpp"

#include <fcntl.h>

#include <cstdio>
#include <nlohmann/json.hpp>

#include "common/grader/base/digest.hpp"
#include "common/grader/sandbox/descriptor.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

constexpr int kJournalFormat = 1;

fs::path journal_path(const fs::path& root) {
    return root / kStateFolder / "journal.json";
}

fs::path replaced_folder(const fs::path& root) {
    return root / kStateFolder / "replaced";
}

bool is_there(const fs::path& path) {
    return fs::exists(fs::symlink_status(path));
}

/// Never over another file, which a person may have saved a moment ago. False if there is one.
bool move_if_free(const fs::path& from, const fs::path& to) {
    fs::create_directories(to.parent_path());
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) {
        return true;
    }
    if (errno != EEXIST && errno != EINVAL) {
        require_success(-1, "write " + to.string());
    }
    // Network drives, and Windows' drives under WSL, do not know that flag.
    if (is_there(to)) {
        return false;
    }
    fs::rename(from, to);
    return true;
}

/// Removes the folder and those above it, as far as they are empty.
void prune(const fs::path& root, fs::path folder) {
    for (; !folder.empty() && folder != kStateFolder; folder = folder.parent_path()) {
        if (fs::is_directory(fs::symlink_status(root / folder)) && fs::is_empty(root / folder)) {
            fs::remove(root / folder);
        }
    }
}

/// Also removes the folders that were made ready for them, and are still empty.
void remove_drafts(const fs::path& root) {
    const fs::path drafts = draft_folder(root);
    if (!fs::exists(drafts)) {
        return;
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(drafts)) {
        if (entry.is_directory()) {
            prune(root, entry.path().lexically_relative(drafts));
        }
    }
    fs::remove_all(drafts);
}

/// Returns once the journal and the drafts are on the disk, so that a power cut loses neither.
void write_journal(const fs::path& root, const Digests& steps) {
    const nlohmann::json journal = {{"format", kJournalFormat}, {"files", steps}};
    write_file(journal_path(root), journal.dump(1));
    const Descriptor folder(open(root.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    require_success(syncfs(folder.get()), "write in " + root.string());
}

Digests read_journal(const fs::path& root) {
    const auto journal = nlohmann::json::parse(read_file(journal_path(root)), nullptr, false);
    // Only a power cut can leave it so, and only before anything was moved.
    if (!journal.is_object()) {
        return {};
    }
    if (journal.value("format", 0) != kJournalFormat) {
        throw UsageError(journal_path(root).string() +
                         " was written by a later release of rasterlab");
    }
    Digests steps = journal.at("files");
    std::erase_if(steps, [](const auto& step) { return !is_within_folder(step.first); });
    return steps;
}

/// False if a person has saved the file since it was seen.
bool replace_file(const fs::path& root, const std::string& file, bool has_draft,
                  const Digests& seen) {
    const fs::path old = replaced_folder(root) / file;
    if (is_there(root / file)) {
        move_if_free(root / file, old);
    }
    // Looked at only once it is out of their reach, so that no save can come in between.
    if (seen.contains(file) && digest_if_there(old) != seen.at(file)) {
        return false;
    }
    if (has_draft) {
        return move_if_free(draft_folder(root) / file, root / file);
    }
    prune(root, fs::path(file).parent_path());
    return true;
}

}  // namespace

bool is_within_folder(const std::string& file) {
    return !file.empty() && !file.starts_with('/') && !contains("/" + file + "/", "/../");
}

std::string digest_if_there(const fs::path& file) {
    return fs::is_regular_file(file) ? digest_of_file(file) : "";
}

fs::path draft_folder(const fs::path& root) {
    return root / kStateFolder / "draft";
}

std::string replace_files(const fs::path& root, const Digests& wanted, const Digests& seen) {
    for (const auto& [file, digest] : seen) {
        if (digest_if_there(root / file) != digest) {
            remove_drafts(root);
            return file;
        }
    }
    Digests steps = wanted;
    std::erase_if(
        steps, [&](const auto& step) { return digest_if_there(root / step.first) == step.second; });
    write_journal(root, steps);
    for (const auto& [file, digest] : steps) {
        if (!replace_file(root, file, !digest.empty(), seen)) {
            undo_unfinished_run(root);
            forget_replaced_files(root);
            return file;
        }
    }
    remove_drafts(root);
    fs::remove(journal_path(root));
    return {};
}

void undo_unfinished_run(const fs::path& root) {
    if (fs::exists(journal_path(root))) {
        for (const auto& [file, digest] : read_journal(root)) {
            // A new file that a person has since changed is theirs, and stays.
            if (!digest.empty() && digest_if_there(root / file) == digest) {
                fs::remove(root / file);
            }
            if (is_there(replaced_folder(root) / file)) {
                move_if_free(replaced_folder(root) / file, root / file);
            }
            prune(root, fs::path(file).parent_path());
        }
        fs::remove(journal_path(root));
    }
    remove_drafts(root);
}

void forget_replaced_files(const fs::path& root) {
    fs::remove_all(replaced_folder(root));
}

}  // namespace rasterlab
