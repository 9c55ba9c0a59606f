#include "common/grader/classroom/marking/cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>

#include "common/grader/base/digest.hpp"
#include "common/grader/base/text_json.hpp"
#include "common/grader/causes/causes.hpp"
#include "common/grader/classroom/marking/chosen.hpp"
#include "common/grader/classroom/state/record_json.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {

// The layout needs no version: the fingerprint changes with the program.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourcePlace, file, line, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Finding, id, call, measured, due, hint, function, place,
                                   is_to_do, also_in)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(QuotedLine, number, pieces, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CompilerMessage, file, line, words)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WrittenFunction, name, place, is_stub)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Cause, id, function, message, verified, explains, together_with,
                                   file, lines, fix, leaves_others, lies_in, uncovers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PictureSet, title, expected, actual, difference, wrong_pixels,
                                   has_thin_lines, finding)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MatrixPair, call, expected, actual, matched, total)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Diagram, title, image, finding)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ListedFile, name, size)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShownSource, name, text, is_answer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Contents, files, unlisted, sources, shape_digest)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Evidence, status, detail, log, files, answer_digest, confinement,
                                   findings, notes, checks, matrices, pictures, diagrams, thumbnail,
                                   printed, causes, contents, functions, first_error)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Traits, takes_negative_planes, is_in_handout, is_run_by_main,
                                   is_untouched, may_assume_size, mentions_bonus, takes_choices)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Callable, mode, where, traits)

void to_json(nlohmann::json& json, const Built& built) {
    json = {{"evidence", built.evidence},
            {"libraries", nlohmann::json::object()},
            {"functions", built.callables.functions}};
    for (const auto& [name, bytes] : built.callables.libraries) {
        json["libraries"][name] =
            nlohmann::json::binary(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
    }
}

void from_json(const nlohmann::json& json, Built& built) {
    for (const auto& [name, bytes] : json.at("libraries").items()) {
        built.callables.libraries[name].assign(bytes.get_binary().begin(),
                                               bytes.get_binary().end());
    }
    json.at("evidence").get_to(built.evidence);
    json.at("functions").get_to(built.callables.functions);
}

namespace {

std::string digest_of_files(const std::vector<StoredFile>& files, bool reads_any_kind) {
    Strings listing;
    for (const StoredFile& file : files) {
        if (file.name.ends_with('/')) {
            continue;
        }
        const FileKind kind = kind_of(file.name);
        const bool is_read = !file.copy.empty() && file.size <= size_limit(kind) &&
                             (kind != FileKind::other || reads_any_kind);
        listing.push_back(fmt::format("{}\n{} {} {}\n", file.name, file.size, file.damage,
                                      is_read ? digest_of_file(file.copy) : ""));
    }
    std::ranges::sort(listing);
    return sha256_hex(join(listing, ""));
}

/// CBOR, because it holds compiled code as it is and is quick to read.
template <typename Value>
void store(const OutputFolder& output, const std::string& file, const std::string& key,
           const Value& value) {
    std::string bytes;
    nlohmann::json::to_cbor(nlohmann::json(value), bytes);
    output.write_at_once(file, key + bytes);
}

template <typename Value>
std::optional<Value> recall(const fs::path& file, const std::string& key) {
    try {
        if (const std::string bytes = fs::exists(file) ? read_file(file) : "";
            bytes.starts_with(key)) {
            return nlohmann::json::from_cbor(bytes.data() + key.size(), bytes.data() + bytes.size())
                .get<Value>();
        }
    } catch (const nlohmann::json::exception&) {
        // A damaged entry is as good as none.
    }
    return std::nullopt;
}

/// `key` stands for all that `build` reads, and `stem` names the entry's files.
EvidenceCache::Found recall_or_examine(const EvidenceCache& cache, const std::string& stem,
                                       const std::string& key,
                                       const std::function<Built()>& build) {
    const Assignment& assignment = cache.assignment;
    const std::uint32_t seed = cache.rubric.seed;
    const std::string build_key = sha256_hex(cache.fingerprint + cache.name_encoding +
                                             nlohmann::json(cache.rubric.conventions).dump() + key);
    const std::string evidence_key = fmt::format("{} {}\n", build_key, seed);
    const std::string built_file = stem + ".built";
    const std::string evidence_file = stem + ".evidence";
    const fs::path& root = cache.output.root();
    if (std::optional<Evidence> evidence = recall<Evidence>(root / evidence_file, evidence_key)) {
        return {std::move(*evidence)};
    }
    const TimeLimit limit(kGradingSeconds);
    std::optional<Built> built = recall<Built>(root / built_file, build_key);
    const bool is_new = !built;
    if (is_new) {
        built = build();
    }
    built->callables.conventions = cache.rubric.conventions;
    Evidence evidence = examine_submission(assignment, cache.toolchain, *built, seed);
    // They are kept with the compiled code, so that another seed needs no search either.
    Diagnosed diagnosed;
    if (is_new && may_have_causes(evidence)) {
        diagnosed = find_causes(assignment, cache.toolchain, *built, evidence, seed);
        built->evidence.causes = diagnosed.causes;
    }
    evidence = with_causes(std::move(evidence), built->evidence.causes);
    if (evidence.status != Status::grader_error && !diagnosed.was_interrupted) {
        if (is_new) {
            store(cache.output, built_file, build_key, *built);
        }
        store(cache.output, evidence_file, evidence_key, evidence);
    }
    return {std::move(evidence), {}, is_new, seconds_left()};
}

}  // namespace

EvidenceCache::Found EvidenceCache::evidence_for(const Entrant& entrant) const {
    std::string digest;
    try {
        digest = digest_of_files(entrant.files, entrant.files.size() == 1);
    } catch (const std::exception& error) {
        return {grader_fault(error)};
    }
    if (!faults.own.empty()) {
        return {grader_fault(GraderError(faults.own)), digest};
    }
    // Folders count towards a limit, though not towards the digest.
    Found found = recall_or_examine(
        *this, cache_file(entrant, ""), digest + std::to_string(entrant.files.size()), [&] {
            return build_submission(assignment, toolchain, [&] { return entrant.files; },
                                    {rubric.conventions, name_encoding});
        });
    // A file that holds no code may not be unpacked, yet must count the same zipped or loose.
    const bool is_unread = entrant.files.size() == 1 && found.evidence.files.empty();
    found.digest = is_unread ? digest_of_files(entrant.files, false) : digest;
    return found;
}

EvidenceCache::Found EvidenceCache::evidence_for_choice(const Entrant& entrant,
                                                        const std::string& digest,
                                                        const MarksRow& marks) const {
    if (!faults.chosen.empty()) {
        return {grader_fault(GraderError(faults.chosen))};
    }
    const fs::path& copy = marks.patched_copy;
    std::string own;
    try {
        own = copy.empty() ? marks.chosen : digest_of_files(list_submission(copy), true);
    } catch (const std::exception& error) {
        return {grader_fault(error)};
    }
    const BuildOptions options{rubric.conventions, name_encoding, marks.chosen};
    Found found = recall_or_examine(*this, cache_file(entrant, "-chosen"), digest + own, [&] {
        return copy.empty() ? build_submission(
                                  assignment, toolchain, [&] { return entrant.files; }, options)
                            : build_patched(assignment, toolchain, entrant, copy, options);
    });
    found.digest = own;
    return found;
}

}  // namespace rasterlab
