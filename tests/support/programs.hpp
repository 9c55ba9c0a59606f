#pragma once

#include "common/grader/repair/machine.hpp"
#include "common/grader/source/syntax/parser.hpp"

namespace rasterlab::repair {

/// The last function of a text, ready to run.
struct Parsed {
    explicit Parsed(const std::string& text) : source(scan_source("a.cpp", text)) {
        if (const auto& definitions = program.sources[0]->definitions; !definitions.empty()) {
            routine = parse_function(program, 0, definitions.back());
        }
    }

    /// Gives 3 to the first parameter, and 5 to the second.
    Run run(std::vector<Sight>* sights = nullptr) {
        std::vector<Value> arguments = {Value(3), Value(5)};
        arguments.resize(std::min<size_t>(2, program.routines[routine.value()].parameters.size()));
        Run run;
        machine.run(*routine, arguments, run, sights);
        return run;
    }

    Source source;
    Program program = program_of({&source});
    Machine machine{program};
    std::optional<int> routine;
};

/// Row by row. None if the run did not return.
inline std::vector<double> numbers_of(const Run& run) {
    std::vector<double> numbers;
    for (int i = 0; run.ending == Ending::returned && i < std::max(run.result.size(), 1); ++i) {
        const int columns = std::max(run.result.columns, 1);
        numbers.push_back(run.result.at(i / columns, i % columns));
    }
    return numbers;
}

}  // namespace rasterlab::repair
