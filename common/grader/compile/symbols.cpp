#include "common/grader/compile/symbols.hpp"

#include "common/grader/compile/tools.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

/// "a::B::f" of "a::(anonymous namespace)::B::f(float) const". Nothing for a template or a local.
std::string qualified_name(std::string demangled) {
    for (const std::string_view noise : {"(anonymous namespace)::", "[abi:cxx11]", ".hidden "}) {
        for (size_t at = 0; (at = demangled.find(noise, at)) != std::string::npos;) {
            demangled.erase(at, noise.size());
        }
    }
    const std::string name = demangled.substr(0, demangled.find('('));
    const bool is_local = contains(demangled, ")::") || contains(demangled, " const::");
    return is_local || name.find_first_of(" <.{$") != std::string::npos ? "" : name;
}

/// `head` is a line's address, flags and section.
std::optional<Symbol::Kind> kind_in(const std::string& head) {
    if (head.ends_with("*UND*")) {
        return Symbol::Kind::undefined;
    }
    if (contains(head, "F .")) {
        return Symbol::Kind::function;
    }
    if (contains(head, "O .")) {
        return contains(head, "O .rodata") ? Symbol::Kind::constant : Symbol::Kind::variable;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Symbol> parse_symbols(const std::string& listing) {
    std::vector<Symbol> symbols;
    for (const std::string& line : split(listing, '\n')) {
        const size_t tab = line.find('\t');
        const size_t space = line.find(' ', tab);
        if (space == std::string::npos) {
            continue;
        }
        const std::optional<Symbol::Kind> kind = kind_in(line.substr(0, tab));
        const std::string name = kind ? qualified_name(line.substr(space + 1)) : "";
        if (!name.empty()) {
            const size_t last = name.rfind("::");
            symbols.push_back({*kind, last == std::string::npos ? "" : name.substr(0, last),
                               name.substr(name.rfind(':') + 1),
                               std::strtoull(&line[tab + 1], nullptr, 16)});
        }
    }
    return symbols;
}

std::vector<Symbol> read_symbols(const fs::path& object, const Kit& kit) {
    // Not nm, which loads the compilers' plugins and takes ten times as long.
    static const fs::path objdump = find_binutil("objdump");
    Job job = tool_job({objdump, "--syms", "--demangle", object.filename()}, object.parent_path(),
                       kit.folder);
    job.output_bytes = kObjectMebibytes * kMebibyte;
    const JobEnd end = run_tool(job, kit);
    if (!end.succeeded()) {
        require_own_limits(job);
        throw GraderError("objdump cannot read the compiled code: " +
                          printable(trimmed(end.errors)));
    }
    return parse_symbols(end.output);
}

}  // namespace rasterlab
