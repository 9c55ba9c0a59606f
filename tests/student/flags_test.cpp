#include "common/student/flags.hpp"

#include <gtest/gtest.h>

#include "common/support/files.hpp"

namespace rasterlab {
namespace {

FlagValues read(const std::vector<std::string>& arguments) {
    return read_flags({{"FILE", "", {}},
                       {"-r", "DEGREES", {}},
                       {"--fov", "DEGREES", {}},
                       {"--ortho", "", {}, "--flat"}},
                      arguments);
}

TEST(Flags, EverySpellingOfAValueGivesTheSame) {
    const FlagValues due = {{"-r", "-20"}, {"--fov", "60"}, {"FILE", "a.png"}, {"--ortho", ""}};
    EXPECT_EQ(read({"-r", "-20", "a.png", "--fov", "60", "--ortho"}), due);
    EXPECT_EQ(read({"--flat", "--fov=60", "-r-20", "--", "a.png"}), due);
    EXPECT_EQ(read({"--", "--fov"}), (FlagValues{{"FILE", "--fov"}}));
}

TEST(Flags, WhatIsUnknownMissingOrRepeatedIsRefused) {
    for (const std::vector<std::string>& arguments : {std::vector<std::string>{"--fog"},
                                                      {"-r"},
                                                      {"a", "b"},
                                                      {"-r1", "-r2"},
                                                      {"--ortho=maybe"},
                                                      {"-x"}}) {
        EXPECT_THROW(read(arguments), UsageError) << arguments[0];
    }
}

}  // namespace
}  // namespace rasterlab
