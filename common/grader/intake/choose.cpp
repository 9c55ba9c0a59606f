#include "common/grader/intake/choose.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "common/grader/base/regex.hpp"
#include "common/grader/intake/assignment_number.hpp"
#include "common/grader/source/functions.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

bool has_rivals(const Sources& sources, const Strings& functions) {
    return std::ranges::any_of(functions, [&](const std::string& function) {
        return std::ranges::count_if(
                   sources, [&](const Source* source) { return provides(*source, function); }) > 1;
    });
}

/// Drops the sources that `is_worse` picks, unless that is all of them.
template <typename Predicate>
void drop_if(Sources& sources, Predicate is_worse) {
    if (!std::ranges::all_of(sources, is_worse)) {
        std::erase_if(sources, is_worse);
    }
}

void drop_copies(Sources& sources) {
    std::vector<std::pair<std::set<std::string>, const Source*>> files;
    for (const Source* source : sources) {
        files.emplace_back(pieces_of(*source), source);
    }
    std::ranges::stable_sort(files, [](const auto& a, const auto& b) {
        return std::pair(b.first.size(), a.second->name.size()) <
               std::pair(a.first.size(), b.second->name.size());
    });
    for (auto file = files.begin(); file != files.end(); ++file) {
        const std::set<std::string>& pieces = file->first;
        if (std::any_of(files.begin(), file, [&](const auto& fuller) {
                return std::includes(fuller.first.begin(), fuller.first.end(), pieces.begin(),
                                     pieces.end());
            })) {
            std::erase(sources, file->second);
        }
    }
}

bool is_backup(const Source* source) {
    static const auto pattern =
        regex_of("(^|[^a-z])(old|bak|backup|copy|orig|draft)([^a-z]|$)|草稿|副本|备份|\\.txt$");
    return std::regex_search(lower_case(source->name), pattern);
}

bool is_in_inner_archive(const Source* source) {
    const Strings folders = split(folder_of(source->name), '/');
    return std::ranges::any_of(
        folders, [](const std::string& folder) { return kind_of(folder) == FileKind::archive; });
}

/// Whether the build file beside it leaves it out while naming a rival.
bool is_left_out_of_build(const Submission& submission, const Sources& rivals,
                          const Source* source) {
    const std::string folder = folder_of(source->name);
    for (const StoredFile& file : submission.files()) {
        if (!is_build_file(file.name) || folder_of(file.name) != folder || file.copy.empty() ||
            file.size > kMaxBuildFileBytes) {
            continue;
        }
        std::set<std::string> words;
        for (std::string line : split(read_file(file.copy), '\n')) {
            std::replace_if(
                line.begin(), line.end(),
                [](char c) {
                    return contains("()\"/\t\r", {&c, 1});
                },
                ' ');
            for (const std::string& word : split(line.substr(0, line.find('#')), ' ')) {
                words.insert(folder + word);
            }
        }
        return !words.contains(source->name) &&
               std::ranges::any_of(
                   rivals, [&](const Source* rival) { return words.contains(rival->name); });
    }
    return false;
}

/// In a checkout of this project, the solution, examples and tests are not the student's work.
void drop_project_files(const Submission& submission, Sources& sources) {
    for (const StoredFile& file : submission.files()) {
        if (file.name.ends_with("instructor/starter.cpp")) {
            const std::string instructor = folder_of(file.name);
            std::erase_if(sources, [&](const Source* source) {
                return source->name.starts_with(instructor) ||
                       contains(source->name, "share/rasterlab/");
            });
        }
    }
}

/// A file beside the chosen one stays too, if it has only functions that the chosen one lacks.
void keep_chosen(Sources& sources, const std::string& chosen, const Strings& functions) {
    const auto file =
        std::ranges::find_if(sources, [&](const Source* source) { return source->name == chosen; });
    const Source* own = file == sources.end() ? nullptr : *file;
    std::erase_if(sources, [&](const Source* source) {
        const bool completes_it = own != nullptr && folder_of(source->name) == folder_of(chosen) &&
                                  !has_rivals({own, source}, functions);
        return !is_within(source->name, chosen) && !completes_it;
    });
}

/// Each source's number, read where their paths part. What they share cannot tell them apart.
std::map<const Source*, std::optional<int>> numbers_of(const Sources& sources, Naming naming) {
    size_t shared = SIZE_MAX;
    for (const Source* source : sources) {
        shared = std::min(shared, shared_folders(source->name, sources.front()->name));
    }
    std::map<const Source*, std::optional<int>> numbers;
    for (const Source* source : sources) {
        numbers[source] = number_in_path(below_folders(source->name, shared), naming);
    }
    return numbers;
}

/// Drops those with another number, or with none too if `must_match`, for as long as that helps.
void drop_by_number(Sources& sources, Naming naming, int number, bool must_match) {
    for (size_t before = 0; std::exchange(before, sources.size()) != sources.size();) {
        const auto numbers = numbers_of(sources, naming);
        drop_if(sources, [&](const Source* source) {
            return must_match ? numbers.at(source) != number
                              : numbers.at(source).value_or(number) != number;
        });
    }
}

bool has_foreign_code(const Source& source, const Signs& signs) {
    return std::ranges::any_of(signs.foreign_names,
                               [&](const std::string& name) { return has_phrase(source, {name}); });
}

bool is_another_assignment(const Source& source, const Signs& signs) {
    return !names_assignment(source.name, signs.number) &&
           (number_in_path(source.name, Naming::assignment) || has_foreign_code(source, signs) ||
            number_in_path(source.name, Naming::part).value_or(signs.number) != signs.number);
}

/// Whether the file is a library that only other assignments' programs use.
bool serves_only_others(const Source& source, const Sources& programs, const Signs& signs) {
    return !names_assignment(source.name, signs.number) && !provides(source, "main") &&
           !programs.empty() && std::ranges::all_of(programs, [&](const Source* program) {
               return has_foreign_code(*program, signs);
           });
}

}  // namespace

bool is_starter(const Source& source, const Strings& functions) {
    return std::ranges::all_of(functions, [&](const std::string& function) {
        const std::vector<const Definition*> found = definitions_of(source, function);
        const auto is_stub = [&](const Definition* one) {
            return ignores_parameters(source, *one);
        };
        return found.empty() ? !mentions_loosely(source, function)
                             : std::ranges::all_of(found, is_stub);
    });
}

bool is_within(const std::string& name, const std::string& chosen) {
    return name == chosen || name.starts_with(chosen + "/");
}

Choice choose_sources(const Submission& submission, const Signs& signs, const std::string& chosen) {
    const Strings& functions = signs.functions;
    Sources sources = submission.sources_with(functions);
    if (chosen.empty()) {
        drop_project_files(submission, sources);
    } else {
        keep_chosen(sources, chosen, functions);
    }
    // Libraries that a student has copied in are full of names like getRotation.
    std::erase_if(sources,
                  [](const Source* source) { return !library_header(source->name).empty(); });
    const auto defines_none = [&](const Source* source) {
        return std::ranges::none_of(
            functions, [&](const std::string& function) { return provides(*source, function); });
    };
    Sources programs;
    std::ranges::copy_if(sources, std::back_inserter(programs), [&](const Source* source) {
        return defines_none(source) && provides(*source, "main");
    });
    // A file in which we see no definition may still make one, by a macro. It stays unless a file
    // that is no more another assignment's shows one.
    const bool has_own_definition = std::ranges::any_of(sources, [&](auto* source) {
        return !defines_none(source) && !is_another_assignment(*source, signs);
    });
    drop_if(sources, [&](const Source* source) {
        const bool is_named = names_assignment(source->name, signs.number) ||
                              number_in_path(source->name, Naming::any) == signs.number;
        return defines_none(source) && (has_own_definition || !is_named);
    });
    const Sources all = sources;
    drop_by_number(sources, Naming::assignment, signs.number, false);
    drop_if(sources, [&](const Source* source) { return is_another_assignment(*source, signs); });
    drop_if(sources, [&](const Source* source) {
        return std::ranges::none_of(functions, [&](const std::string& function) {
            return contains(source->code.text, function);
        });
    });
    const auto narrow = [&](const auto& is_worse) {
        if (has_rivals(sources, functions)) {
            drop_if(sources, is_worse);
        }
    };
    const auto prefer_number = [&](Naming naming) {
        if (has_rivals(sources, functions)) {
            drop_by_number(sources, naming, signs.number, true);
        }
    };
    // Before the name is trusted further: the course's own download has the assignment's name too.
    narrow([&](const Source* source) { return is_starter(*source, functions); });
    prefer_number(Naming::assignment);
    narrow([&](const Source* source) { return has_foreign_code(*source, signs); });
    prefer_number(Naming::part);
    prefer_number(Naming::bare);
    if (has_rivals(sources, functions)) {
        drop_copies(sources);
    }
    narrow(is_backup);
    const Sources rivals = sources;
    narrow([&](const Source* source) { return is_left_out_of_build(submission, rivals, source); });
    const size_t unguessed = sources.size();
    narrow(is_in_inner_archive);
    prefer_number(Naming::any);
    if (sources.empty()) {
        return {};
    }
    // A course may count differently: its first answer can be in Lecture4/ or HW2/.
    const auto lost_by_its_number = [&](const Source* source) {
        return is_another_assignment(*source, signs) && !has_foreign_code(*source, signs);
    };
    const bool is_unnumbered = !number_in_path(sources[0]->name, Naming::assignment) &&
                               !number_in_path(sources[0]->name, Naming::any);
    if (!chosen.empty()) {
        return {sources, has_rivals(sources, functions), sources.size() < unguessed};
    }
    return {sources, has_rivals(sources, functions),
            sources.size() < unguessed ||
                (is_unnumbered && std::ranges::any_of(all, lost_by_its_number)),
            is_another_assignment(*sources[0], signs) ||
                serves_only_others(*sources[0], programs, signs)};
}

Sources units_for(const Submission& submission, const Sources& sources) {
    Sources units;
    std::set<const Source*> covered;
    const auto add_unit = [&](const Source* unit) {
        const Sources included = submission.closure({unit});
        // A unit that another includes must not be compiled twice.
        std::erase_if(units, [&](const Source* other) {
            return std::ranges::find(included, other) != included.end();
        });
        units.push_back(unit);
        covered.insert(included.begin(), included.end());
    };
    for (const Source* source : sources) {
        if (kind_of(source->name) != FileKind::header && !covered.contains(source)) {
            add_unit(source);
        }
    }
    for (const Source* header : sources) {
        if (covered.contains(header)) {
            continue;
        }
        const Source* nearest = header;
        for (const StoredFile& file : submission.files()) {
            const bool is_nearer =
                nearest == header || shared_folders(file.name, header->name) >
                                         shared_folders(nearest->name, header->name);
            if (kind_of(file.name) == FileKind::unit && !file.copy.empty() &&
                !why_unreadable(file) && is_nearby(file.name, header->name) && is_nearer &&
                !submission.is_foreign(file.name, header->name)) {
                const Sources included = submission.closure({&submission.source(file)});
                if (std::ranges::find(included, header) != included.end()) {
                    nearest = included.front();
                }
            }
        }
        add_unit(nearest);
    }
    return units;
}

}  // namespace rasterlab
