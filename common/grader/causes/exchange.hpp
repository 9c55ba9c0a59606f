#pragma once

#include <functional>

#include "common/grader/repair/proposal.hpp"
#include "common/judging/conventions.hpp"
#include "common/support/files.hpp"

/// The two ends of a search for causes, which runs as a confined program.
namespace rasterlab {

constexpr int kSearchSeconds = 5;
constexpr std::uint64_t kSearchMebibytes = 512;
constexpr size_t kMaxSearchedBytes = 1U << 20U;

/// Proposes nothing if the sources or the search are past a limit.
repair::Proposal request_proposal(const fs::path& program, const Sources& sources,
                                  const std::vector<repair::Measured>& functions,
                                  const Conventions& conventions);

/// The whole of that program's `main`.
int answer_request(
    const std::function<repair::Proposal(const Sources&, const std::vector<repair::Measured>&,
                                         const Conventions&)>& propose);

}  // namespace rasterlab
