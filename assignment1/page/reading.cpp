#include "assignment1/page/reading.hpp"

#include "assignment1/autograde/choice/choice.hpp"
#include "assignment1/judge/messages.hpp"
#include "assignment1/page/messages.hpp"
#include "assignment1/page/own_program.hpp"
#include "common/grader/source/mentions.hpp"
#include "common/grader/source/strict/strict.hpp"
#include "common/grader/source/syntax/parser.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab::assignment1 {
namespace {

using repair::Program;
using repair::Routine;
using Slots = std::vector<Slot>;
using Takes = Slot::Takes;

constexpr const char* kHandoutHeader = "transforms.hpp";

/// In the order of calling.hpp.
std::vector<Slots> orders_of_arguments(Function function) {
    const Slot angle{Takes::number, 3};
    const Slot axis{Takes::axis};
    if (function == Function::projection) {
        return {{{Takes::number, 0}, {Takes::number, 1}, {Takes::number, 2}, {Takes::number, 3}}};
    }
    return function == Function::model ? std::vector<Slots>{{angle}, {axis, angle}, {angle, axis}}
                                       : std::vector<Slots>{{axis, angle}, {angle, axis}};
}

bool can_be_called(const Program& program, const Routine& heading, const Slots& slots) {
    bool fits = slots.size() <= heading.parameters.size() && !heading.returns_nothing &&
                (heading.result.is_open || heading.result.rows > 0) && !heading.result.is_turn &&
                !heading.result.is_quaternion;
    for (size_t i = 0; fits && i < heading.parameters.size(); ++i) {
        const repair::Variable& parameter = program.variables[heading.parameters[i]];
        fits = i < slots.size() ? can_take(parameter, slots[i].takes)
                                : parameter.default_value != repair::kNoNode;
    }
    return fits;
}

/// The course's headers and the libraries' bring nothing that the interpreter does not know of.
bool is_known_header(const Include& include) {
    const std::string path = lower_case(include.path);
    const std::string name = split(path, '/').back();
    return !include.is_quoted || contains(path, "eigen") || contains(path, "opencv") ||
           !contains(name, ".") ||
           is_one_of(split(name, '.')[0], {"rasterizer", "triangle", "math", "stdio", "stdlib"}) ||
           name == kHandoutHeader;
}

class Reader {
public:
    explicit Reader(Reading& reading)
        : reading_(reading),
          blank_(repair::program_of({reading.source.get()})),
          source_(*blank_.sources[0]) {}

    void read() {
        read_includes();
        Program with_variables = blank_;
        parse_global_variables(with_variables);
        reading_.unread = with_variables.unread;
        blank_.unread.clear();
        for (const Function function : kRequiredFirst) {
            std::vector<Way> ways;
            for (const auto& [name, role] : names_) {
                if (role == function) {
                    add_way(function, name, ways);
                }
            }
            if (reading_.unread.empty()) {
                choose(function, ways);
            }
        }
        if (reading_.unread.empty() && reading_.ways.empty()) {
            reading_.unread = {{{0, 0, 0}, tell_page("page.no_answer")}};
        }
    }

private:
    void read_includes() {
        for (const Include& include : source_.includes) {
            if (!is_known_header(include)) {
                blank_.add_unread({0, include.begin, include.end},
                                  repair::refusal("unread.header", {abridged(include.path, 60)}));
            }
            for (const Function function : kFunctions) {
                if (include.path.ends_with(kHandoutHeader)) {
                    blank_.globals.emplace(
                        function_name(function),
                        repair::Global{repair::Global::Role::prototype, 0, 0, 0, include.begin});
                }
            }
        }
    }

    void refuse(const Definition& definition, const Text& reason) {
        const Spelled name = token_at(source_, definition.name_token());
        reading_.unread.push_back({{0, name.begin, name.end}, reason});
    }

    std::optional<Way> way_to(const Definition& definition, const Slots& slots) {
        const auto program = std::make_shared<Program>(blank_);
        const std::optional<int> routine = parse_function(*program, 0, definition);
        if (routine) {
            check_strictly(*program, *routine);
        }
        append(reading_.unread, program->unread);
        if (!routine && program->unread.empty()) {
            refuse(definition, repair::refusal("unread.too_large"));
        }
        if (!routine || !program->unread.empty()) {
            return std::nullopt;
        }
        return Way{definition.name, program, &definition, *routine, slots};
    }

    /// Adds the first order of arguments that a function of that name takes.
    void add_way(Function function, const std::string& name, std::vector<Way>& ways) {
        Program program = blank_;
        std::vector<std::pair<const Definition*, Routine>> headings;
        for (const Definition* definition : definitions_of(source_, name)) {
            if (definition->name != name || headings.size() > 8) {
                continue;
            }
            if (const std::optional<Routine> heading = parse_heading(program, 0, *definition)) {
                headings.emplace_back(definition, *heading);
            }
        }
        for (auto [one, last] = blank_.globals.equal_range(name); one != last; ++one) {
            if (one->second.role != repair::Global::Role::function &&
                one->second.role != repair::Global::Role::prototype) {
                program.add_unread({0, one->second.byte, one->second.byte + name.size()},
                                   tell_page("page.not_function", {name}));
            }
        }
        append(reading_.unread, program.unread);
        const std::vector<Slots> orders = orders_of_arguments(function);
        for (size_t form = 0; form < orders.size() && program.unread.empty(); ++form) {
            auto fitting = headings;
            std::erase_if(fitting, [&](const auto& one) {
                return !can_be_called(program, one.second, orders[form]);
            });
            if (fitting.size() > 1) {
                refuse(*fitting[1].first, repair::refusal("unread.defined_twice", {name}));
            }
            if (const std::optional<Way> way =
                    fitting.empty() ? std::nullopt : way_to(*fitting[0].first, orders[form])) {
                ways.emplace_back(*way).notes = notes_on_form(function, name, form);
            }
            if (!fitting.empty()) {
                return;
            }
        }
    }

    void choose(Function function, const std::vector<Way>& ways) {
        std::optional<Way> chosen = direct_answer(function, ways, [&](const Way& one) {
            return findings_of(function, one, reading_.unread);
        });
        std::vector<const Definition*> written = definitions_of(source_, function_name(function));
        // A getRotation that takes no axis and angle is something else, and not a failed bonus.
        std::erase_if(written, [&](const Definition* one) {
            return function == Function::rotation && one->name != function_name(function);
        });
        if (chosen && function == Function::projection) {
            settle_planes(*chosen, reading_.unread);
        }
        const bool may_be_mains_fault = chosen && depends_on_main(*chosen) &&
                                        !findings_of(function, *chosen, reading_.unread).empty();
        if (may_be_mains_fault || (!chosen && !written.empty())) {
            const Definition& definition = chosen ? *chosen->definition : *written[0];
            const bool has_further = parameter_names(source_, definition).size() >
                                     orders_of_arguments(function)[0].size();
            const Text reason = chosen || has_further
                                    ? tell_page("page.needs_main", {definition.name})
                                    : tell_page("page.uncallable", {definition.name});
            const std::optional<Way> bare = has_further ? way_to(definition, {}) : std::nullopt;
            chosen = bare ? right_way_from_main(function, *bare) : std::nullopt;
            if (!chosen && reading_.unread.empty()) {
                refuse(definition, reason);
            }
        }
        if (chosen) {
            keep(function, *chosen);
        } else if (function == Function::rotation) {
            note_bonus_in_other_form();
        }
    }

    void note_bonus_in_other_form() {
        for (const Definition& one : source_.definitions) {
            if (one.name != function_name(Function::model) &&
                has(names_, std::pair(one.name, Function::rotation)) &&
                parameter_names(source_, one).size() > 2) {
                add_once(reading_.notes,
                         Note{"uncallable", tell_page("page.other_bonus", {one.name})});
            }
        }
    }

    void keep(Function function, const Way& way) {
        reading_.ways.emplace(function, way);
        if (way.name != function_name(function)) {
            reading_.notes.push_back(
                {"renamed", tell("note.renamed", {way.name, function_name(function)})});
        }
        append(reading_.notes, way.notes);
        append(reading_.notes, notes_on_definition(source_, *way.definition));
    }

    Reading& reading_;
    /// Each function is read into a copy of this.
    Program blank_;
    const Source& source_;
    const std::vector<std::pair<std::string, Function>> names_ = names_to_try(blank_.sources);
};

}  // namespace

Reading read_answer(const std::string& text) {
    if (text.size() > kMaxSourceBytes) {
        return {.source = std::make_shared<const Source>(),
                .unread = {{{0, 0, 0}, tell_page("page.too_long")}}};
    }
    const std::string name = contains(text, kHandoutHeader) ? "transforms.cpp" : "main.cpp";
    Reading reading{std::make_shared<const Source>(source_of(name, lex(source_text(text))))};
    Reader(reading).read();
    for (const auto& [function, way] : reading.ways) {
        if (const auto doubt = interpret(way, graded_calls(function, kDefaultSeed)).doubt) {
            reading.unread.push_back(*doubt);
        }
    }
    if (!reading.unread.empty()) {
        reading.ways.clear();
        reading.notes.clear();
    }
    return reading;
}

MatrixCaller caller_of(const Reading& reading) {
    return [&reading](Function function, const std::vector<Arguments>& calls) {
        const auto way = reading.ways.find(function);
        return way == reading.ways.end() ? Answer{{}, Outcome::missing}
                                         : interpret(way->second, calls).answer;
    };
}

}  // namespace rasterlab::assignment1
