#include "common/grader/compile/memo.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

namespace rasterlab {
namespace {

TEST(CompileMemo, CompilesEachTextOnceHoweverManyThreadsAsk) {
    CompileMemo memo;
    std::atomic<int> compiles = 0;
    std::vector<std::jthread> threads;
    threads.reserve(12);
    for (int i = 0; i < 12; ++i) {
        threads.emplace_back([&, key = std::to_string(i % 3)] {
            const Scratch folder;
            const CompileMemo::Errors errors = memo.once(key, folder.path() / "a.o", [&] {
                ++compiles;
                write_file(folder.path() / "a.o", "object " + key);
                return key == "0" ? CompileMemo::Errors("broken") : std::nullopt;
            });
            EXPECT_EQ(errors ? *errors : read_file(folder.path() / "a.o"),
                      key == "0" ? "broken" : "object " + key);
        });
    }
    threads.clear();
    EXPECT_EQ(compiles, 3);
}

}  // namespace
}  // namespace rasterlab
