#include "common/grader/sandbox/sandbox.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <iostream>
#include <optional>
#include <thread>

#include "common/grader/sandbox/call_filter.hpp"
#include "common/grader/sandbox/file_rules.hpp"
#include "common/grader/sandbox/launch.hpp"
#include "common/grader/sandbox/stopwatch.hpp"
#include "common/grader/sandbox/time_limit.hpp"

namespace rasterlab {
namespace {

/// Closes the stream at its end or its cap. The job's further writes then fail at no cost.
void drain(Descriptor& stream, std::string& kept, size_t cap) {
    std::array<char, 1 << 14> block{};
    const ssize_t count = read(stream.get(), block.data(), block.size());
    if (count > 0) {
        kept.append(block.data(), std::min(static_cast<size_t>(count), cap - kept.size()));
    }
    if (count == 0 || kept.size() >= cap) {
        stream = Descriptor();
    }
}

bool has_exited(pid_t id) {
    siginfo_t info{};
    return waitid(P_PID, id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/// Collects the streams until the job ends. Returns why if it has to be stopped.
std::optional<JobEnd::Kind> supervise(const Job& job, Child& child, JobEnd& end, Stopwatch& watch) {
    const std::array<std::string*, 3> kept = {&end.output, &end.errors, &end.result};
    const std::array<size_t, 3> caps = {job.output_bytes, job.output_bytes, job.result_bytes};
    const auto spent = [&] { return watch.computing + watch.sleeping; };
    double at_last_progress = 0;
    std::chrono::microseconds nap(50);
    while (!watch.is_stuck()) {
        std::array<pollfd, 3> polled{};
        bool any_open = false;
        for (size_t i = 0; i < polled.size(); ++i) {
            polled[i] = {child.streams[i].get(), POLLIN, 0};
            any_open = any_open || polled[i].fd >= 0;
        }
        if (any_open) {
            poll(polled.data(), polled.size(), Stopwatch::kTick.count());
        } else if (has_exited(child.id)) {
            return std::nullopt;
        } else {
            std::this_thread::sleep_for(nap);
            nap = std::min<std::chrono::microseconds>(nap * 2, Stopwatch::kTick);
        }
        for (size_t i = 0; i < polled.size(); ++i) {
            if (polled[i].revents != 0) {
                drain(child.streams[i], *kept[i], caps[i]);
            }
        }
        if (polled[2].revents != 0) {
            at_last_progress = spent();
        }
        watch.update();
        if (job.patience_seconds > 0 &&
            (spent() - at_last_progress > job.patience_seconds || spent() > job.cpu_seconds)) {
            return watch.sleeping > watch.computing ? JobEnd::Kind::asleep
                                                    : JobEnd::Kind::out_of_cpu;
        }
    }
    return std::nullopt;
}

double seconds_of(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

JobEnd run_job(const Job& job) {
    Child child = launch(job);
    JobEnd end;
    Stopwatch watch(child.id);
    const std::optional<JobEnd::Kind> stopped = supervise(job, child, end, watch);
    // Before reaping, while the group's id cannot yet belong to anyone else.
    kill(-child.id, SIGKILL);
    int status = 0;
    rusage usage{};
    require_success(wait4(child.id, &status, 0, &usage), "wait for " + job.command.front());

    end.kind = WIFEXITED(status) ? JobEnd::Kind::exited : JobEnd::Kind::signalled;
    end.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    const double used = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    // A compiler's driver sleeps while its children compute, and they are counted already.
    spend_seconds(used + (job.patience_seconds > 0 ? watch.sleeping : 0));
    if (stopped) {
        end.kind = *stopped;
    } else if (!end.succeeded() && used >= 0.9 * job.cpu_seconds) {
        end.kind = JobEnd::Kind::out_of_cpu;
    } else if (end.kind == JobEnd::Kind::signalled &&
               (end.code == SIGKILL || end.code == SIGTERM)) {
        require_own_limits(job);
        throw GraderError(job.command.front() +
                          " was killed or starved from outside; is the machine out of memory?");
    }
    return end;
}

}  // namespace

JobEnd run_confined(const Job& job) {
    if (seconds_left() >= job.cpu_seconds) {
        return run_job(job);
    }
    Job shortened = job;
    shortened.cpu_seconds = static_cast<int>(seconds_left());
    if (shortened.cpu_seconds <= 0) {
        throw OutOfTime();
    }
    JobEnd end = run_job(shortened);
    if (end.ran_out_of_time() && seconds_left() < 2) {
        throw OutOfTime();
    }
    return end;
}

void require_own_limits(const Job& job) {
    for (const ResourceLimit& due : limits_of(job)) {
        rlimit inherited{};
        getrlimit(due.resource, &inherited);
        if (inherited.rlim_max < due.value) {
            throw GraderError(fmt::format(
                "{} failed under `ulimit -{} {}`, which the grader inherited. Raise that limit to "
                "{} or more, and grade again",
                fs::path(job.command.front()).filename().string(), due.flag,
                inherited.rlim_max / due.unit, due.value / due.unit));
        }
    }
}

bool can_isolate_files() {
    return landlock_version() > 0 && has_seccomp();
}

void warn_unless_isolated() {
    if (!can_isolate_files()) {
        std::cerr << "warning: this system lacks Landlock or seccomp, so the submission can read "
                     "your files\n";
    }
}

Strings active_layers() {
    Strings layers;
    if (landlock_version() > 0) {
        layers.emplace_back("landlock");
    }
    if (has_seccomp()) {
        layers.emplace_back("seccomp");
    }
    layers.emplace_back("rlimits");
    if (geteuid() == 0) {
        layers.emplace_back("unprivileged_user");
    }
    return layers;
}

}  // namespace rasterlab
