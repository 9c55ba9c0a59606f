#include "common/grader/pipeline/verdicts.hpp"

#include "common/grader/base/digest.hpp"
#include "common/grader/source/functions.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

Text any_of_these(const Strings& names) {
    Text list = names.at(0);
    for (size_t i = 1; i < names.size(); ++i) {
        list = say(i + 1 < names.size() ? CommonMessage("list.comma") : CommonMessage("list.or"),
                   {list, names[i]});
    }
    return list;
}

Note nothing_found_in(const Text& files) {
    return {"nothing_found", say("note.nothing_found", {files}), Doubt::always};
}

/// `where` is a "file:line".
WrittenFunction written_at(const std::string& name, const std::string& where,
                           const Sources& sources) {
    for (const Source* source : sources) {
        for (const Definition& function : source->definitions) {
            if (where.starts_with(source->name) &&
                location_of(*source, function.name_token()) == where) {
                const size_t token = function.name_token();
                return {name,
                        {source->name, line_of(*source, token), column_of(*source, token)},
                        ignores_parameters(*source, function)};
            }
        }
    }
    return {name, {}};
}

}  // namespace

Evidence evidence_of_choice(const Assignment& assignment, const Choice& choice) {
    Evidence evidence;
    std::string written;
    for (const Source* source : choice.sources) {
        evidence.files.push_back(source->name);
        const bool is_untouched = is_starter(*source, assignment.functions) &&
                                  is_starter(*source, assignment.other_functions);
        written += is_untouched ? "" : source->digest;
    }
    if (choice.is_ambiguous) {
        return {Status::ambiguous, say("ambiguous"), {}, evidence.files};
    }
    evidence.answer_digest = written.empty() ? "" : sha256_hex(written);
    if (choice.is_another_assignment) {
        evidence.notes.push_back(
            {"other_assignment",
             say("note.other_assignment", {evidence.files[0], assignment.number}), Doubt::always});
    } else if (choice.is_guess) {
        evidence.notes.push_back(
            {"guessed_file", say("note.guessed_file", {evidence.files[0]}), Doubt::if_points_lost});
    }
    return evidence;
}

Contents contents_of(const Assignment& assignment, const Submission& submission,
                     const Choice& choice, const Sources& compiled) {
    constexpr size_t kMostFiles = 1000;
    constexpr size_t kMostSources = 20;
    Contents contents;
    for (const StoredFile& file : submission.files()) {
        if (!file.name.ends_with('/') && contents.files.size() < kMostFiles) {
            contents.files.push_back({shortened(file.name, 300), file.size});
        } else if (!file.name.ends_with('/')) {
            ++contents.unlisted;
        }
    }
    for (const bool is_answer : {true, false}) {
        for (const Source* source : is_answer ? choice.sources : compiled) {
            if (contents.sources.size() < kMostSources &&
                (is_answer || !has(choice.sources, source))) {
                contents.sources.push_back({source->name, source->code.text, is_answer});
            }
        }
    }
    const std::string shape = shape_of(choice.sources, assignment.functions);
    contents.shape_digest = shape.empty() ? "" : sha256_hex(shape);
    return contents;
}

Evidence no_answer_in(const Assignment& assignment, const Submission& submission) {
    constexpr size_t kShown = 10;
    Strings names;
    size_t count = 0;
    for (const StoredFile& file : submission.files()) {
        if (!file.name.ends_with('/') && ++count <= kShown) {
            names.push_back(shortened(file.name, 200));
        }
    }
    const Text more = count > kShown ? Text(", ") + say("list.more", {count - kShown}) : Text();
    Evidence evidence{Status::no_submission,
                      say("no_functions", {any_of_these(assignment.functions)})};
    if (count > 0) {
        evidence.notes.push_back(nothing_found_in(Text(join(names, ", ")) + more));
    }
    return evidence;
}

Evidence with_library(Evidence evidence, const Submission& submission, const Library& library,
                      const Callables& callables) {
    evidence.files.clear();
    for (const Source* source : library.sources) {
        if (!submission.is_supplied(*source)) {
            evidence.files.push_back(source->name);
        }
    }
    if (const std::string macro = macro_of_build_file(submission, library.sources);
        !macro.empty()) {
        evidence.notes.push_back(
            {"build_macro", say("note.build_macro", {macro}), Doubt::if_points_lost});
    }
    append(evidence.notes, callables.notes);
    for (const auto& [name, callable] : callables.functions) {
        if (!callable.where.empty()) {
            evidence.functions.push_back(written_at(name, callable.where, library.sources));
        }
    }
    return evidence;
}

Evidence with_compile_error(Evidence evidence, const CompileError& error) {
    evidence.status = Status::compile_error;
    evidence.detail = error.summary;
    evidence.log = error.what();
    evidence.first_error = error.first;
    // A report that quotes the code does not compile either.
    if (evidence.files.size() == 1 && kind_of(evidence.files[0]) == FileKind::other) {
        evidence.notes.push_back(nothing_found_in(evidence.files[0]));
    } else if (!error.doubt.empty()) {
        evidence.notes.push_back({"may_build_elsewhere", error.doubt, Doubt::always});
    }
    return evidence;
}

Evidence with_rejection(Evidence evidence, const Text& reason) {
    evidence.status = Status::rejected;
    evidence.detail = reason;
    return evidence;
}

Evidence with_damage(Evidence evidence, const Submission& submission) {
    for (const StoredFile& file : submission.files()) {
        const std::optional<Text> problem = why_unreadable(file);
        if (!problem || has(evidence.files, file.name) ||
            (!evidence.files.empty() && submission.is_foreign(file.name, evidence.files[0]))) {
            continue;
        }
        if (evidence.answer_digest.empty() && evidence.status != Status::ambiguous) {
            return with_rejection(evidence, *problem);
        }
        evidence.notes.push_back({"unreadable", *problem, Doubt::if_points_lost});
        break;
    }
    return evidence;
}

}  // namespace rasterlab
