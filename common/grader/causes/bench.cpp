#include "common/grader/causes/bench.hpp"

#include <algorithm>
#include <tuple>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

using repair::Guess;

/// Whether the compiler's first error is on a line that the guess changes.
bool is_named_in(const std::string& errors, const Guess& guess, const Sources& sources) {
    for (const repair::Wrap& wrap : guess.wraps) {
        const std::string& text = sources.at(wrap.span.file)->code.text;
        const auto line_at = [&](size_t byte) {
            return 1 + std::count(text.data(), text.data() + byte, '\n');
        };
        for (auto line = line_at(wrap.span.begin); line <= line_at(wrap.span.end); ++line) {
            if (errors.starts_with(sources[wrap.span.file]->name + ":" + std::to_string(line) +
                                   ":")) {
                return true;
            }
        }
    }
    return false;
}

bool changes_a_type(const Guess& guess) {
    return std::ranges::any_of(guess.wraps, &repair::Wrap::drops_text);
}

Built build_switched(const Assignment& assignment, Toolchain& toolchain, const Built& built,
                     const repair::Proposal& proposal) {
    constexpr int kMostFailures = 4;
    std::vector<Guess> guesses = proposal.guesses;
    for (int failures = 1;; ++failures) {
        std::vector<repair::Replacement> replacements = switched_text(guesses);
        append(replacements, proposal.fix);
        FileSet texts;
        for (const PatchedFile& file : patched_files(built, replacements)) {
            texts[file.name] = file.after;
        }
        Built trial = rebuild(assignment, toolchain, built, texts);
        if (trial.evidence.status != Status::compile_error || guesses.empty()) {
            return trial;
        }
        const auto is_named = [&](const Guess& guess) {
            return is_named_in(trial.evidence.log, guess, built.sources);
        };
        const auto is_named_long_shot = [&](const Guess& guess) {
            return guess.role == Guess::Role::long_shot && is_named(guess);
        };
        // Another type shows as an error wherever the variable is used.
        if (failures == kMostFailures || (std::erase_if(guesses, is_named_long_shot) == 0 &&
                                          std::erase_if(guesses, is_named) == 0 &&
                                          std::erase_if(guesses, changes_a_type) == 0)) {
            guesses.clear();
        }
    }
}

}  // namespace

std::vector<PatchedFile> patched_files(const Built& built,
                                       const std::vector<repair::Replacement>& fix) {
    std::vector<PatchedFile> files;
    for (const StoredFile& file : built.submission->files()) {
        for (int index = 0; index < static_cast<int>(built.sources.size()); ++index) {
            if (built.sources[index]->name == file.name &&
                std::ranges::any_of(fix, [&](const auto& one) { return one.span.file == index; })) {
                const std::string bytes = read_file(file.copy);
                files.push_back(
                    {file.name, bytes, patched_bytes(bytes, index, fix), exact_name_of(file)});
            }
        }
    }
    return files;
}

std::vector<repair::Replacement> switched_text(const std::vector<Guess>& guesses) {
    // At one place, wraps close before others open, and the wider is outside.
    using Order = std::tuple<size_t, int, long, long>;
    std::multimap<Order, repair::Replacement> ordered;
    for (const Guess& guess : guesses) {
        for (const auto& [span, before, after, drops_text] : guess.wraps) {
            const auto length = static_cast<long>(span.end - span.begin);
            const auto turn = static_cast<long>(ordered.size());
            const repair::Span start{span.file, span.begin, drops_text ? span.end : span.begin};
            ordered.insert({{span.begin, length == 0 ? 1 : 2, -length, turn}, {start, before}});
            ordered.insert(
                {{span.end, 0, length, -turn}, {{span.file, span.end, span.end}, after}});
        }
    }
    std::vector<repair::Replacement> replacements;
    for (const auto& [order, replacement] : ordered) {
        replacements.push_back(replacement);
    }
    return replacements;
}

Bench::Bench(const Assignment& assignment, Toolchain& toolchain, const Built& built,
             const repair::Proposal& proposal, const Evidence& before, std::uint32_t seed)
    : assignment_(assignment),
      before_(before),
      seed_(seed),
      built_(build_switched(assignment, toolchain, built, proposal)) {
    if (built_.evidence.status == Status::grader_error) {
        throw GraderError(built_.evidence.log);
    }
    if (built_.evidence.status == Status::graded) {
        runner_.emplace(built_.callables, assignment.functions, toolchain.fast());
    }
}

const Trial& Bench::trial(const Switches& on) {
    if (!trials_.contains(on)) {
        if (!runner_) {
            trials_[on] = {built_.evidence};
        } else if (assignment_.try_guesses) {
            trials_[on] = assignment_.try_guesses(runner_->with(on), before_, seed_);
        } else {
            trials_[on] = {assignment_.examine(*runner_, seed_)};
        }
    }
    return trials_[on];
}

std::optional<Miss> Bench::gauge(const Trial& trial, const std::string& finding,
                                 const Switches& on) const {
    return trial.gauge ? trial.gauge(runner_->with(on), finding) : std::nullopt;
}

}  // namespace rasterlab
