#include "common/intake/choose.hpp"

#include <algorithm>
#include <regex>
#include <set>

#include "common/intake/assignment_number.hpp"
#include "common/intake/file_kinds.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

using Sources = std::vector<const Source*>;

bool defines(const Source& source, const std::string& function) {
    // With a bracket missing, the outline cannot be trusted and the compiler must have its say.
    return !definitions_of(source, function).empty() ||
           (!source.is_balanced && mentions(source, {0, source.code.tokens.size()}, function));
}

bool provides(const Source& source, const std::string& function) {
    return defines(source, function) || stand_in_for(source, function) != nullptr;
}

bool has_rivals(const Sources& sources, const std::vector<std::string>& functions) {
    return std::any_of(functions.begin(), functions.end(), [&](const std::string& function) {
        return std::count_if(sources.begin(), sources.end(),
                             [&](const Source* source) { return provides(*source, function); }) > 1;
    });
}

/// Drops the sources that `is_worse` picks, unless that is all of them.
template <typename Predicate>
void drop_if(Sources& sources, Predicate is_worse) {
    if (!std::all_of(sources.begin(), sources.end(), is_worse)) {
        std::erase_if(sources, is_worse);
    }
}

/// Everything in the file that could change an answer, ignoring layout, comments and `main`.
std::set<std::string> pieces_of(const Source& source) {
    std::set<std::string> pieces;
    for (const Statement& statement : source.statements) {
        if (statement.name != "main") {
            pieces.insert(spell(source.code, statement.tokens));
        }
    }
    for (const Directive& directive : source.code.directives) {
        if (source.code.spelling(directive.tokens[0]) != "include") {
            pieces.insert(
                source.code.text.substr(directive.begin, directive.end - directive.begin));
        }
    }
    return pieces;
}

void drop_copies(Sources& sources) {
    std::vector<std::pair<std::set<std::string>, const Source*>> files;
    for (const Source* source : sources) {
        files.emplace_back(pieces_of(*source), source);
    }
    std::stable_sort(files.begin(), files.end(), [](const auto& a, const auto& b) {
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
    static const std::regex pattern("(^|[^a-z])(old|bak|backup|copy|orig)([^a-z]|$)|副本|备份");
    return std::regex_search(lower_case(source->name), pattern);
}

bool is_in_inner_archive(const Source* source) {
    const std::vector<std::string> folders = split(folder_of(source->name), '/');
    return std::any_of(folders.begin(), folders.end(), [](const std::string& folder) {
        return kind_of(folder) == FileKind::archive;
    });
}

/// Whether the CMakeLists.txt beside it leaves it out while naming a rival. It is read, never run.
bool is_left_out_of_build(const Submission& submission, const Sources& rivals,
                          const Source* source) {
    const std::string folder = folder_of(source->name);
    for (const StoredFile& file : submission.files()) {
        if (file.name != folder + "CMakeLists.txt" || file.copy.empty() || file.size > 1U << 20U) {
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
               std::any_of(rivals.begin(), rivals.end(),
                           [&](const Source* rival) { return words.contains(rival->name); });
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

}  // namespace

bool is_starter(const Source& source, const std::vector<std::string>& functions) {
    for (const std::string& function : functions) {
        if (stand_in_for(source, function) != nullptr) {
            return false;
        }
        for (const Statement* definition : definitions_of(source, function)) {
            if (!ignores_parameters(source, *definition)) {
                return false;
            }
        }
    }
    return source.is_balanced;
}

Choice choose_sources(Submission& submission, const std::vector<std::string>& functions,
                      int number) {
    Sources sources = submission.sources_with(functions);
    drop_project_files(submission, sources);
    const auto has_any = [&](const Source* source, const auto& has) {
        return std::any_of(functions.begin(), functions.end(),
                           [&](const std::string& function) { return has(*source, function); });
    };
    std::erase_if(sources, [&](const Source* source) { return !has_any(source, provides); });
    drop_if(sources, [&](const Source* source) { return !has_any(source, defines); });
    drop_if(sources, [&](const Source* source) {
        return assignment_of_path(source->name).value_or(number) != number;
    });
    const auto narrow = [&](const auto& is_worse) {
        if (has_rivals(sources, functions)) {
            drop_if(sources, is_worse);
        }
    };
    // Before the name is trusted further: the course's own download is called Assignment1 too.
    narrow([&](const Source* source) { return is_starter(*source, functions); });
    narrow([&](const Source* source) { return assignment_of_path(source->name) != number; });
    if (has_rivals(sources, functions)) {
        drop_copies(sources);
    }
    narrow(is_backup);
    narrow(is_in_inner_archive);
    const Sources rivals = sources;
    narrow([&](const Source* source) { return is_left_out_of_build(submission, rivals, source); });
    return {sources, has_rivals(sources, functions)};
}

std::vector<const Source*> units_for(Submission& submission, const Sources& sources) {
    Sources units;
    std::set<const Source*> covered;
    const auto add_unit = [&](const Source* unit) {
        const Sources included = submission.closure(*unit);
        // A unit that another includes must not be compiled twice.
        std::erase_if(units, [&](const Source* other) {
            return std::find(included.begin(), included.end(), other) != included.end();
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
                is_nearby(file.name, header->name) && is_nearer) {
                const Sources included = submission.closure(submission.source(file));
                if (std::find(included.begin(), included.end(), header) != included.end()) {
                    nearest = included.front();
                }
            }
        }
        add_unit(nearest);
    }
    return units;
}

}  // namespace rasterlab
