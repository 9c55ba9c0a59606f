#include "common/grader/sandbox/worker.hpp"

#include <csignal>
#include <map>

#include "common/grader/sandbox/sandbox.hpp"
#include "common/grader/sandbox/time_limit.hpp"
#include "tests/support/files.hpp"

namespace rasterlab {
namespace {

TEST(Workers, OneThatThrowsOrDiesEndsOnlyItself) {
    const std::string large(1 << 20, '\0');
    std::map<size_t, WorkerEnd> ends;
    run_workers(
        5, 2,
        [&](size_t index) {
            if (index == 1) {
                throw std::out_of_range("no such pixel");
            }
            if (index == 2) {
                std::raise(SIGKILL);
            }
            return WorkerResult{std::to_string(index), "", large};
        },
        [&](size_t index, const WorkerEnd& end) { ends[index] = end; });

    EXPECT_SAYS(ends.at(1).fault, "no such pixel");
    EXPECT_SAYS(ends.at(2).fault, "Killed");
    for (const size_t index : {0, 3, 4}) {
        EXPECT_EQ(ends.at(index).fault, "");
        EXPECT_TRUE(ends.at(index).result == (WorkerResult{std::to_string(index), "", large}));
    }
}

TEST(TimeLimit, EndsAJobThatItsOwnLimitWouldLetGoOn) {
    const Scratch folder;
    const Job endless{.command = {"/bin/sh", "-c", "while :; do :; done"},
                      .folder = folder.path(),
                      .cpu_seconds = 600,
                      .memory_bytes = 512 * kMebibyte};
    const TimeLimit limit(1.5);
    EXPECT_THROW(run_confined(endless), OutOfTime);
    EXPECT_LT(seconds_left(), 1);
    EXPECT_THROW(run_confined(endless), OutOfTime);
}

}  // namespace
}  // namespace rasterlab
