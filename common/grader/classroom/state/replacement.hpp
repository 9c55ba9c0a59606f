#pragma once

#include <map>
#include <string>

#include "common/support/files.hpp"

/// Replaces a set of an output folder's files, all of them or none.
///
/// A journal names them first. Each old file is then moved aside, and its draft moved in. Removing
/// the journal is the last write, and the one that makes it final. While there is a journal, the
/// old files can be put back.
namespace rasterlab {

/// Where grading keeps its own state, within the output folder.
constexpr const char* kStateFolder = ".rasterlab";

/// By path within the output folder, a digest of each file. An empty one stands for no file.
using Digests = std::map<std::string, std::string>;

/// Whether a path that was read from a stored list stays inside the folder.
bool is_within_folder(const std::string& file);

std::string digest_if_there(const fs::path& file);

/// Where the new files wait, under the paths that they will have.
fs::path draft_folder(const fs::path& root);

/// Makes the files as `wanted` says, from their drafts. `seen` has those that a person may write,
/// as this run read them. If one is different by now, nothing is replaced and its name is returned.
std::string replace_files(const fs::path& root, const Digests& wanted, const Digests& seen);

/// Puts back whatever an unfinished run had replaced, and removes its drafts.
void undo_unfinished_run(const fs::path& root);

/// Removes the old files that the last finished run moved aside.
void forget_replaced_files(const fs::path& root);

}  // namespace rasterlab
