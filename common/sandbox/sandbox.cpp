#include "common/sandbox/sandbox.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <optional>
#include <thread>

#include "common/sandbox/call_filter.hpp"
#include "common/sandbox/file_rules.hpp"
#include "common/sandbox/launch.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kTicksPerSecond = 20;
constexpr std::chrono::milliseconds kTick(1000 / kTicksPerSecond);
/// A job that neither finishes nor uses up its time in this long is the machine's fault.
constexpr int kStuckTicks = 20 * 60 * kTicksPerSecond;

/// Time that is the job's own doing. The clock on the wall would also count a busy machine.
struct Stopwatch {
    int ticks = 0;
    double computing = 0;
    double sleeping = 0;
    double at_last_progress = 0;

    double spent() const { return computing + sleeping; }
};

void tick(Stopwatch& watch, pid_t id) {
    ++watch.ticks;
    std::string line;
    std::getline(std::ifstream("/proc/" + std::to_string(id) + "/stat"), line);
    // After the program's name come its state and, 11 and 12 fields on, its user and system time.
    const std::vector<std::string> fields = split(line.substr(line.rfind(')') + 1), ' ');
    if (fields.size() > 13) {
        watch.computing = (std::stod(fields[12]) + std::stod(fields[13])) /
                          static_cast<double>(sysconf(_SC_CLK_TCK));
        watch.sleeping += fields[1] == "S" ? 1.0 / kTicksPerSecond : 0;
    }
}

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
    Clock::time_point last_tick = Clock::now();
    std::chrono::microseconds nap(50);
    while (watch.ticks < kStuckTicks) {
        std::array<pollfd, 3> polled{};
        bool any_open = false;
        for (size_t i = 0; i < polled.size(); ++i) {
            polled[i] = {child.streams[i].get(), POLLIN, 0};
            any_open = any_open || polled[i].fd >= 0;
        }
        if (any_open) {
            poll(polled.data(), polled.size(), kTick.count());
        } else if (has_exited(child.id)) {
            return std::nullopt;
        } else {
            std::this_thread::sleep_for(nap);
            nap = std::min<std::chrono::microseconds>(nap * 2, kTick);
        }
        for (size_t i = 0; i < polled.size(); ++i) {
            if (polled[i].revents != 0) {
                drain(child.streams[i], *kept[i], caps[i]);
            }
        }
        if (polled[2].revents != 0) {
            watch.at_last_progress = watch.spent();
        }
        if (Clock::now() - last_tick >= kTick) {
            last_tick = Clock::now();
            tick(watch, child.id);
        }
        if (job.patience_seconds > 0 &&
            (watch.spent() - watch.at_last_progress > job.patience_seconds ||
             watch.spent() > job.cpu_seconds)) {
            return watch.sleeping > watch.computing ? JobEnd::Kind::asleep
                                                    : JobEnd::Kind::out_of_cpu;
        }
    }
    return std::nullopt;
}

double seconds_of(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

JobEnd run_confined(const Job& job) {
    Child child = launch(job);
    JobEnd end;
    Stopwatch watch;
    const std::optional<JobEnd::Kind> stopped = supervise(job, child, end, watch);
    // Before reaping, while the group's id cannot yet belong to anyone else.
    kill(-child.id, SIGKILL);
    int status = 0;
    rusage usage{};
    require_success(wait4(child.id, &status, 0, &usage), "wait for " + job.command.front());

    end.kind = WIFEXITED(status) ? JobEnd::Kind::exited : JobEnd::Kind::signalled;
    end.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    const double used = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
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

std::vector<std::string> active_layers() {
    std::vector<std::string> layers;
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
