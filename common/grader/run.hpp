#pragma once

#include <array>

#include "common/grader/kit.hpp"
#include "common/grader/kit/protocol.hpp"
#include "common/sandbox/scratch.hpp"
#include "common/text/text.hpp"

namespace rasterlab {

/// How long one call may compute or sleep, and all the calls to one function together.
constexpr int kCallSeconds = 2;
constexpr int kFunctionSeconds = 10;
constexpr std::uint64_t kRunMebibytes = 1024;

/// What a student's compiled code is called within its scratch folder.
constexpr const char* kLibraryName = "answer.so";

using CallArguments = std::array<float, protocol::kArgumentFloats>;
using CallResult = std::array<float, protocol::kResultFloats>;

struct RunEnd {
    /// One for each call that returned.
    std::vector<CallResult> results;
    /// How the next call ended. Empty if they all returned.
    Text failure;
    bool timed_out = false;
    /// Capped, and safe to show.
    std::string printed;
};

/// Makes the calls in one fresh, confined process.
RunEnd run_entry(const Kit& kit, const Scratch& folder, const std::string& entry,
                 const std::vector<CallArguments>& calls);

struct LoadCheck {
    /// The mangled name of something that the library uses and nothing defines.
    std::string undefined_symbol;
    /// Any other reason why it cannot be loaded.
    std::string error;
    std::vector<bool> callable;
};

LoadCheck check_loading(const Kit& kit, const Scratch& folder,
                        const std::vector<std::string>& entries);

}  // namespace rasterlab
