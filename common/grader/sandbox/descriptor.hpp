#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

#include "common/grader/base/install.hpp"

namespace rasterlab {

/// Closes a file descriptor at the end of its scope.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) {
            close(number_);
        }
    }

    int get() const { return number_; }

private:
    int number_;
};

/// Passes on the result of a system call, or throws GraderError if it failed.
inline int require_success(long result, const std::string& action) {
    if (result < 0) {
        throw GraderError("cannot " + action + ": " + std::generic_category().message(errno));
    }
    return static_cast<int>(result);
}

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

inline Pipe make_pipe() {
    std::array<int, 2> ends{};
    require_success(pipe2(ends.data(), O_CLOEXEC), "make a pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace rasterlab
