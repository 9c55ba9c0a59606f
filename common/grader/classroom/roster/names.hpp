#pragma once

#include <string>
#include "common/support/lists.hpp"

/// People's names and ids, as they compare.
namespace rasterlab {

/// An id without what spreadsheets add or drop: leading zeros, thousands marks and ".0".
std::string plain_id(const std::string& id);

/// In lower case, split at punctuation and where Chinese meets another script: "2021001张三" is
/// two.
Strings words_of(const std::string& name);

/// A name's words with nothing between them.
std::string plain_name(const std::string& name);

/// "Doe, Jane", "jane_doe" and "doejane" must meet, so a name is spelled from each of its words on.
Strings spellings_of(const std::string& name);

/// Letters, digits and any other script stay. Nothing else does, so it is safe in a path and a URL.
std::string safe_file_name(const std::string& label);

bool is_chinese(const std::string& word);

/// The words of an entry's name that may be a person's: not numbers, "homework" or "代码".
Strings personal_words(const std::string& entry);

/// Whether the entry has the whole of this name in it.
bool has_name(const std::string& entry, const std::string& name);

/// Whether the entry has a name in it, in the same script, that cannot be this one or a part of it.
bool has_other_name(const std::string& entry, const std::string& name);

}  // namespace rasterlab
