#pragma once

#include "assignment1/page/way.hpp"

namespace rasterlab::assignment1 {

constexpr size_t kMaxSourceBytes = 1 << 20;

/// A file, as the interpreter has read it.
struct Reading {
    std::shared_ptr<const Source> source;
    /// A function that the file does not have is not here. None is, if anything is unread.
    std::map<Function, Way> ways = {};
    std::vector<Note> notes = {};
    std::vector<repair::Unread> unread = {};
};

/// It chooses and calls the functions as the grader would. Where that needs a compiler, or a run of
/// `main`, it says so in `unread`.
Reading read_answer(const std::string& text);

MatrixCaller caller_of(const Reading& reading);

}  // namespace rasterlab::assignment1
