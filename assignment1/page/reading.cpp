#include "assignment1/page/reading.hpp"

#include "assignment1/autograde/choice/choice.hpp"
#include "assignment1/judge/messages.hpp"
#include "assignment1/page/main_values.hpp"
#include "assignment1/page/messages.hpp"
#include "common/grader/source/strict/strict.hpp"
#include "common/grader/source/syntax/parser.hpp"
#include "common/judging/matrices/judge.hpp"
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

bool can_take(const repair::Variable& parameter, Takes takes) {
    const repair::Shape& shape = parameter.shape;
    if (takes == Takes::axis) {
        return shape.columns == 1 && shape.rows >= 3;
    }
    return shape.rows == 0 && (shape.is_single || parameter.is_constant || !parameter.is_reference);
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

    std::vector<Finding> findings_of(Function function, const Way& way) {
        const Interpreted run = interpret(way, fixed_calls(function));
        if (run.doubt) {
            reading_.unread.push_back(*run.doubt);
        }
        return judge(function, run.answer);
    }

    int faults(Function function, const Way& way) { return faults_in(findings_of(function, way)); }

    void choose(Function function, const std::vector<Way>& ways) {
        std::optional<Way> chosen = direct_answer(
            function, ways, [&](const Way& one) { return findings_of(function, one); });
        std::vector<const Definition*> written = definitions_of(source_, function_name(function));
        // A getRotation that takes no axis and angle is something else, and not a failed bonus.
        std::erase_if(written, [&](const Definition* one) {
            return function == Function::rotation && one->name != function_name(function);
        });
        if (chosen && function == Function::projection) {
            settle_planes(*chosen);
        }
        if (chosen ? depends_on_main(*chosen) && faults(function, *chosen) > 0 : !written.empty()) {
            const Definition& definition = chosen ? *chosen->definition : *written[0];
            const bool has_further = parameter_names(source_, definition).size() >
                                     orders_of_arguments(function)[0].size();
            const Text reason = chosen || has_further
                                    ? tell_page("page.needs_main", {definition.name})
                                    : tell_page("page.uncallable", {definition.name});
            chosen = has_further ? right_way_from_main(function, definition) : std::nullopt;
            if (!chosen && reading_.unread.empty()) {
                refuse(definition, reason);
            }
        }
        if (chosen) {
            keep(function, *chosen);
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

    bool depends_on_main(const Way& way) const {
        const Program& program = *way.program;
        // The three functions change no global variable, or they would have been refused.
        const auto is_outside_them = [&](const Mention& mention) {
            const Definition* around =
                definition_at(source_, token_at(source_, mention.token).begin);
            return around != nullptr &&
                   !has(names_, around->name, &std::pair<std::string, Function>::first) &&
                   !has(program.routines, around->name, &Routine::name);
        };
        const auto may_be_set_elsewhere = [&](const Routine& global) {
            return global.may_change &&
                   std::ranges::any_of(mentions_of(source_, global.name), is_outside_them);
        };
        return way.slots.size() < program.routines[way.routine].parameters.size() ||
               std::ranges::any_of(program.routines, may_be_set_elsewhere);
    }

    /// The assignment's numbers may stand anywhere among the function's own, so each place is
    /// tried. A wrong result may be the fault of the values, so only a right one is taken.
    std::optional<Way> right_way_from_main(Function function, const Definition& definition) {
        const std::optional<Way> bare = way_to(definition, {});
        for (const Mention& call :
             bare ? calls_of(source_, definition.name) : std::vector<Mention>()) {
            const size_t count = call.arguments.size();
            if (count != bare->program->routines[bare->routine].parameters.size() || count > 12) {
                continue;
            }
            std::vector<std::optional<repair::Value>> values;
            for (size_t i = 0; i < count; ++i) {
                values.push_back(value_passed(source_, call, i));
            }
            for (size_t place = 0; place < count; ++place) {
                Way way = *bare;
                if (!fill_slots(function, values, place, way)) {
                    continue;
                }
                const size_t reported = reading_.unread.size();
                if (function == Function::projection) {
                    settle_planes(way);
                }
                if (faults(function, way) == 0) {
                    way.notes.push_back(
                        {"arguments_from_main", tell("note.arguments_from_main", {way.name})});
                    return way;
                }
                reading_.unread.resize(reported);
            }
        }
        return std::nullopt;
    }

    /// The assignment's numbers go to the number parameters from that one on. False if there are
    /// too few of those, or another parameter's value is not known.
    static bool fill_slots(Function function,
                           const std::vector<std::optional<repair::Value>>& values, size_t place,
                           Way& way) {
        const Program& program = *way.program;
        size_t next = function == Function::projection ? 0 : 3;
        bool wants_axis = function == Function::rotation;
        for (size_t i = 0; i < values.size(); ++i) {
            const repair::Variable& parameter =
                program.variables[program.routines[way.routine].parameters[i]];
            if (i >= place && next < 4 && can_take(parameter, Takes::number)) {
                way.slots.push_back({Takes::number, next++});
            } else if (wants_axis && can_take(parameter, Takes::axis)) {
                way.slots.push_back({Takes::axis});
                wants_axis = false;
            } else if (values[i]) {
                way.slots.push_back({Takes::value, 0, *values[i]});
            }
        }
        return way.slots.size() == values.size() && next == 4;
    }

    /// Negative planes count if the program passes them and the function does better on them.
    void settle_planes(Way& way) {
        Way negated = way;
        negated.negates_planes = true;
        Planes planes = literal_planes({&source_});
        if (planes == Planes::positive ||
            faults(Function::projection, negated) >= faults(Function::projection, way)) {
            return;
        }
        planes = planes == Planes::unknown ? planes_passed(way) : planes;
        if (planes == Planes::negative) {
            way = negated;
            way.notes.push_back({"negative_planes", tell("note.negative_planes")});
        } else if (planes == Planes::unknown) {
            refuse(*way.definition, tell_page("page.planes_unknown", {way.name}));
        }
    }

    /// Unknown unless every call's are known, and all have one sign.
    Planes planes_passed(const Way& way) const {
        std::set<Planes> seen;
        for (const Mention& call : calls_of(source_, way.name)) {
            for (size_t i = 0; i < way.slots.size(); ++i) {
                if (way.slots[i].takes != Takes::number || way.slots[i].number < 2) {
                    continue;
                }
                const std::optional<repair::Value> plane =
                    i < call.arguments.size() ? value_passed(source_, call, i) : std::nullopt;
                const Planes sign =
                    plane && plane->number() < 0 ? Planes::negative : Planes::positive;
                seen.insert(plane ? sign : Planes::unknown);
            }
        }
        return seen.size() == 1 ? *seen.begin() : Planes::unknown;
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
