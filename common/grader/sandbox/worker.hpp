#pragma once

#include <functional>
#include <string>
#include "common/support/lists.hpp"

/// Runs the grader's own code in a forked copy of this process, which must have only one thread.
/// That code reads what a student controls, so its crash or endless loop must end only the copy.
namespace rasterlab {

using WorkerResult = Strings;

struct WorkerEnd {
    WorkerResult result = {};
    /// Why there is no result: the work threw, crashed, or passed a limit on time or memory.
    std::string fault = {};
};

/// Calls `work` with each index below `count`, each in a worker of its own and `at_once` at a time.
/// `finish` is called in this process as each ends. If it throws, the other workers are killed.
void run_workers(size_t count, unsigned at_once, const std::function<WorkerResult(size_t)>& work,
                 const std::function<void(size_t, const WorkerEnd&)>& finish);

WorkerEnd run_worker(const std::function<WorkerResult()>& work);

/// The processors that this process may use.
unsigned available_cores();

}  // namespace rasterlab
