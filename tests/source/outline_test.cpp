#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "common/grader/source/outline/queries.hpp"
#include "tests/support/rounds.hpp"

namespace rasterlab::outline {
namespace {

struct Outlined {
    explicit Outlined(const std::string& body)
        : source(scan_source("a.cpp", "void f(int x, float y) {" + body + "}")),
          function(outline_of(source, source.definitions.at(0))) {}

    /// The last piece that is spelled so.
    const Piece& last(const std::string& code) const {
        const Pieces found =
            find_in(function->body(), [&](const Piece& one) { return code_of(one) == code; });
        return *found.at(found.size() - 1);
    }

    Source source;
    std::unique_ptr<Function> function;
};

Strings codes_of(const Pieces& pieces) {
    Strings codes;
    for (const Piece* piece : pieces) {
        codes.push_back(code_of(*piece));
    }
    return codes;
}

TEST(Outline, ANameMeansTheNearestVariableBeforeIt) {
    const Outlined read("float z = 1; { int z = x + 2; use(z, y, width); } double y2 = 0;");
    const Piece& call = read.last("use(z, y, width)");
    EXPECT_EQ(variable_of(call[1])->type.text, "int");
    EXPECT_EQ(code_of(resolved(call[1])), "x + 2");
    EXPECT_EQ(variable_of(call[2]), read.function->parameters[1]);
    EXPECT_EQ(variable_of(call[3]), nullptr);
}

TEST(Outline, AVariableThatChangesHasSeveralValues) {
    const Outlined read("float sum = 0; sum += y; use(sum);");
    const Piece& name = read.last("use(sum)")[1];
    EXPECT_EQ(codes_of(values_of(*variable_of(name))), (Strings{"0", "y"}));
    EXPECT_EQ(&resolved(name), &name);
}

TEST(Outline, AnEarlierJumpGuardsWhatFollows) {
    const Outlined read("for (;;) { if (x < 0) continue; if (x > 9) g(); if (y > 1) h(); }");
    Strings guards = codes_of(guards_of(read.last("h()")));
    std::ranges::sort(guards);
    EXPECT_EQ(guards, (Strings{"x < 0", "y > 1"}));
}

TEST(Outline, ArithmeticKeepsItsPrecedence) {
    const Outlined read("use(10 - 2 * (x + 1) - 1, y);");
    const auto leaf = [](const Piece& one) {
        return one.text == "x" ? std::optional(3.0) : std::nullopt;
    };
    EXPECT_EQ(evaluate(read.last("10 - 2 * (x + 1) - 1"), leaf), 1);
    EXPECT_EQ(evaluate(read.last("y"), leaf), std::nullopt);
}

TEST(Outline, WhatItCannotReadDoesNotHideTheNextStatement) {
    const Outlined read("x y 3 @ 4; buffer[x].z() = y;");
    EXPECT_EQ(root_of(read.last("buffer[x].z() = y")[0])->text, "buffer");
}

TEST(Outline, DeepNestingDoesNotOverflowTheStack) {
    const Outlined read("x = " + std::string(2500, '(') + "1" + std::string(2500, ')') + "; g();");
    EXPECT_EQ(read.last("g()").kind, Kind::call);
}

TEST(RandomOutlines, EveryPieceOfAnyJumbleLiesWithinItsParent) {
    const Strings words = {"x",  "y",   "1",   ";",    ";",   "=",      "+",      "<",   ">",
                           "?",  ":",   ",",   ".",    "::",  "if (x)", "else",   "for", "(;;)",
                           "()", "(y)", "[0]", "{x;}", "int", "auto",   "return", "do",  "while"};
    for (std::uint32_t seed = 0; seed < rounds(300); ++seed) {
        std::mt19937 random(seed);
        std::string body;
        for (int i = 0; i < 25; ++i) {
            body += words[random() % words.size()] + " ";
        }
        const Outlined read(body);
        ASSERT_NE(read.function, nullptr) << body;
        for (const Piece* piece : find_in(read.function->body(), &Piece::parent)) {
            ASSERT_TRUE(piece->begin == piece->end || piece->parent->holds(*piece)) << body;
        }
    }
}

}  // namespace
}  // namespace rasterlab::outline
