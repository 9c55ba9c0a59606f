#include "common/grader/compile/symbols.hpp"

#include <gtest/gtest.h>

namespace rasterlab {
namespace {

TEST(Symbols, HaveTheirScopeAndKindAndLeaveOutTemplatesAndLocals) {
    const std::vector<Symbol> symbols = parse_symbols(
        "a.o:     file format elf64-x86-64\n\nSYMBOL TABLE:\n"
        "00 l    d  .text.c\t00 .text.c\n"
        "00 l     O .bss.k\t04 (anonymous namespace)::k\n"
        "00  w    F .text.g\t17 a::(anonymous namespace)::B::get(std::vector<int>) const\n"
        "00 l     O .rodata.c\t1a c::form\n"
        "00 l     O .bss.x\t04 g(float)::x\n"
        "00  w    F .text.t\t17 float twice<float>(float)\n"
        "00         *UND*\t00 rasterlab::to_radians(double)\n");
    using Row = std::tuple<Symbol::Kind, std::string, std::string, size_t>;
    std::vector<Row> rows;
    rows.reserve(symbols.size());
    for (const Symbol& symbol : symbols) {
        rows.emplace_back(symbol.kind, symbol.scope, symbol.name, symbol.bytes);
    }
    EXPECT_EQ(rows, (std::vector<Row>{{Symbol::Kind::variable, "", "k", 4},
                                      {Symbol::Kind::function, "a::B", "get", 0x17},
                                      {Symbol::Kind::constant, "c", "form", 0x1a},
                                      {Symbol::Kind::undefined, "rasterlab", "to_radians", 0}}));
}

}  // namespace
}  // namespace rasterlab
