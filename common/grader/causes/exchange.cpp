#include "common/grader/causes/exchange.hpp"

#include <iostream>
#include <list>
#include <nlohmann/json.hpp>

#include "common/grader/base/text_json.hpp"
#include "common/grader/sandbox/sandbox.hpp"
#include "common/grader/sandbox/scratch.hpp"

// As CBOR, which keeps NaN and text that is not UTF-8. Both ends are of one build.
namespace rasterlab::repair {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Span, file, begin, end)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Measured, function, arguments, results, where, is_sought,
                                   symptoms)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Replacement, span, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProposedCause, id, function, message, marks, explains,
                                   together_with, fix)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Wrap, span, before, after, drops_text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Guess, role, cause, wraps, leaning, within)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Proposal, causes, fix, guesses)

}  // namespace rasterlab::repair

namespace rasterlab {
namespace {

std::string packed(const nlohmann::json& json) {
    std::string bytes;
    nlohmann::json::to_cbor(json, bytes);
    return bytes;
}

}  // namespace

repair::Proposal request_proposal(const fs::path& program, const Sources& sources,
                                  const std::vector<repair::Measured>& functions,
                                  const Conventions& conventions) {
    nlohmann::json request = {{"functions", functions}, {"conventions", conventions}};
    size_t bytes = 0;
    for (const Source* source : sources) {
        request["sources"].push_back({{"name", source->name}, {"text", source->code.text}});
        bytes += source->code.text.size();
    }
    if (bytes > kMaxSearchedBytes) {
        return {};
    }
    const Scratch folder;
    write_for_jobs(folder.path() / "request", packed(request));
    const Job job{.command = {program},
                  .folder = folder.path(),
                  .input = folder.path() / "request",
                  .cpu_seconds = kSearchSeconds,
                  .memory_bytes = kSearchMebibytes * kMebibyte,
                  .output_bytes = 4 * kMaxSearchedBytes};
    const JobEnd end = run_confined(job);
    if (!end.succeeded()) {
        require_own_limits(job);
        return {};
    }
    return nlohmann::json::from_cbor(end.output).get<repair::Proposal>();
}

int answer_request(
    const std::function<repair::Proposal(const Sources&, const std::vector<repair::Measured>&,
                                         const Conventions&)>& propose) {
    const std::string bytes(std::istreambuf_iterator<char>(std::cin), {});
    const nlohmann::json request = nlohmann::json::from_cbor(bytes);
    std::list<Source> scanned;
    Sources sources;
    for (const nlohmann::json& source : request.at("sources")) {
        sources.push_back(&scanned.emplace_back(scan_source(source.at("name"), source.at("text"))));
    }
    std::cout << packed(propose(sources, request.at("functions"), request.at("conventions")));
    return std::cout.flush() ? 0 : 1;
}

}  // namespace rasterlab
