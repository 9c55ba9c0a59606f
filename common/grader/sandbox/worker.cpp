#include "common/grader/sandbox/worker.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>
#include <iostream>
#include <list>
#include <optional>

#include "common/grader/sandbox/call_filter.hpp"
#include "common/grader/sandbox/descriptor.hpp"
#include "common/grader/sandbox/stopwatch.hpp"
#include "common/grader/sandbox/time_limit.hpp"

namespace rasterlab {
namespace {

constexpr std::uint64_t kWorkerMebibytes = 4096;

/// The fault and then each part of the result, each after its size.
std::string encoded(const WorkerEnd& end) {
    std::string bytes;
    const auto add = [&](const std::string& part) {
        const size_t size = part.size();
        bytes.append(reinterpret_cast<const char*>(&size), sizeof size).append(part);
    };
    add(end.fault);
    for (const std::string& part : end.result) {
        add(part);
    }
    return bytes;
}

WorkerEnd decoded(std::string_view bytes) {
    const auto take = [&] {
        size_t size = 0;
        bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&size), sizeof size));
        std::string part(bytes.substr(0, size));
        bytes.remove_prefix(part.size());
        return part;
    };
    WorkerEnd end{.fault = take()};
    while (!bytes.empty()) {
        end.result.push_back(take());
    }
    return end;
}

/// It runs no destructors, since what it inherited is still the parent's.
[[noreturn]] void work_and_exit(const std::function<WorkerResult()>& work, pid_t parent,
                                const Descriptor& channel) noexcept {
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) {
        _exit(1);
    }
    WorkerEnd end;
    try {
        end.result = work();
    } catch (const std::exception& error) {
        end.fault = std::string("the grader failed: ") + error.what();
    }
    std::cout.flush();
    const std::string bytes = encoded(end);
    for (std::string_view rest = bytes; !rest.empty();) {
        const ssize_t count = write(channel.get(), rest.data(), rest.size());
        if (count < 0) {
            _exit(1);
        }
        rest.remove_prefix(count);
    }
    _exit(0);
}

class Worker {
public:
    Worker(size_t index, const std::function<WorkerResult()>& work)
        : index_(index), id_(start(work)), watch_(id_) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() {
        if (id_ > 0) {
            kill(id_, SIGKILL);
            waitpid(id_, nullptr, 0);
        }
    }

    size_t index() const { return index_; }
    pollfd channel() const { return {reader_.get(), POLLIN, 0}; }

    /// Takes what it has sent, and gives its end if it is over or must be stopped.
    std::optional<WorkerEnd> attend() {
        if (pollfd polled = channel(); poll(&polled, 1, 0) > 0) {
            std::array<char, 1 << 16> block{};
            const ssize_t count = read(reader_.get(), block.data(), block.size());
            if (count <= 0) {
                return reap();
            }
            received_.append(block.data(), count);
        }
        watch_.update();
        if (watch_.computing + watch_.stopped > kOwnWorkSeconds) {
            return WorkerEnd{.fault = fmt::format("the grader's own work on this submission took "
                                                  "more than its limit of {} s",
                                                  kOwnWorkSeconds)};
        }
        if (watch_.is_stuck()) {
            return WorkerEnd{.fault =
                                 "the grader's process for this submission is stuck; is the "
                                 "machine overloaded?"};
        }
        if (watch_.resident_bytes > kWorkerMebibytes * kMebibyte) {
            return WorkerEnd{.fault = fmt::format("the grader's own work on this submission needed "
                                                  "more than its limit of {} MiB",
                                                  kWorkerMebibytes)};
        }
        return std::nullopt;
    }

private:
    pid_t start(const std::function<WorkerResult()>& work) {
        Pipe pipe = make_pipe();
        const pid_t parent = getpid();
        // Or the worker would print it again.
        std::cout.flush();
        const pid_t id = require_success(fork(), "start a process");
        if (id == 0) {
            work_and_exit(work, parent, pipe.writer);
        }
        reader_ = std::move(pipe.reader);
        return id;
    }

    WorkerEnd reap() {
        int status = 0;
        require_success(waitpid(std::exchange(id_, 0), &status, 0), "wait for a worker");
        if (WIFSIGNALED(status)) {
            return {.fault = fmt::format("the grader's process for this submission ended: {}",
                                         strsignal(WTERMSIG(status)))};
        }
        if (WEXITSTATUS(status) != 0 || received_.empty()) {
            return {.fault = "the grader's process for this submission ended with no result"};
        }
        return decoded(received_);
    }

    size_t index_;
    Descriptor reader_;
    pid_t id_;
    Stopwatch watch_;
    std::string received_;
};

void wait_for_news(const std::list<Worker>& workers) {
    std::vector<pollfd> channels;
    for (const Worker& worker : workers) {
        channels.push_back(worker.channel());
    }
    poll(channels.data(), channels.size(), Stopwatch::kTick.count());
}

}  // namespace

void run_workers(size_t count, unsigned at_once, const std::function<WorkerResult(size_t)>& work,
                 const std::function<void(size_t, const WorkerEnd&)>& finish) {
    // Compiled once here, and not once in each worker.
    for (const Powers powers : {Powers::none, Powers::write, Powers::write_and_spawn}) {
        make_call_filter(powers);
    }
    std::list<Worker> workers;
    for (size_t next = 0; next < count || !workers.empty();) {
        for (; next < count && workers.size() < at_once; ++next) {
            workers.emplace_back(next, [&] { return work(next); });
        }
        wait_for_news(workers);
        for (auto worker = workers.begin(); worker != workers.end();) {
            const size_t index = worker->index();
            if (const std::optional<WorkerEnd> end = worker->attend()) {
                worker = workers.erase(worker);
                finish(index, *end);
            } else {
                ++worker;
            }
        }
    }
}

WorkerEnd run_worker(const std::function<WorkerResult()>& work) {
    WorkerEnd result;
    run_workers(
        1, 1, [&](size_t) { return work(); }, [&](size_t, const WorkerEnd& end) { result = end; });
    return result;
}

unsigned available_cores() {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

}  // namespace rasterlab
