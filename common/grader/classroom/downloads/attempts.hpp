#pragma once

#include <string>
#include <vector>
#include "common/support/lists.hpp"

/// Attempts in a download whose platform does not number them: 张三.zip, 张三(1).zip,
/// 张三_修改版.zip.
namespace rasterlab {

struct Attempts {
    std::string newest;
    /// That entry, without the ending that marks it as an attempt.
    std::string plain_entry;
    Strings earlier = {};
    /// The endings do not put it after each of the others.
    bool is_guess = false;
    /// Its ending is a student's word for a later version, and not just a browser's number.
    bool is_revision = false;
};

/// One for each student who has an entry with such an ending. A folder's name ends in '/'. `topic`
/// is the word after which students name their file, and nobody's name.
std::vector<Attempts> find_attempts(const Strings& entries, const std::string& topic = {});

}  // namespace rasterlab
