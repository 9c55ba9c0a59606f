#include "common/grader/sandbox/launch.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "common/grader/sandbox/call_filter.hpp"
#include "common/grader/sandbox/file_rules.hpp"
#include "common/grader/sandbox/scratch.hpp"

namespace rasterlab {
namespace {

// The descriptors that the child holds until exec, after the four that the job keeps.
constexpr int kProgram = 4;
constexpr int kFailure = 5;
constexpr int kHeldCount = 6;

/// Everything that the child needs, made beforehand: until exec it runs in this process's memory.
struct Preparation {
    const Job& job;
    std::array<int, kHeldCount> descriptors;
    Descriptor file_rules;
    CallFilter call_filter;
    std::vector<char*> arguments;
    std::vector<char*> environment;
    pid_t parent;
};

struct Failure {
    const char* step;
    int error;
};

std::vector<char*> c_strings(Strings& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

bool set_limit(decltype(RLIMIT_AS) resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
    return setrlimit(resource, &limit) == 0;
}

bool become_job_user() {
    return geteuid() != 0 || (syscall(SYS_setgroups, 0, nullptr) == 0 &&
                              syscall(SYS_setresgid, kJobUser, kJobUser, kJobUser) == 0 &&
                              syscall(SYS_setresuid, kJobUser, kJobUser, kJobUser) == 0);
}

/// Moves `descriptors[n]` to number n, and closes all others.
bool renumber(std::array<int, kHeldCount>& descriptors) {
    std::array<int, kHeldCount> copies{};
    for (int n = 0; n < kHeldCount; ++n) {
        copies[n] = fcntl(descriptors[n], F_DUPFD, kHeldCount);
    }
    for (int n = 0; n < kHeldCount; ++n) {
        descriptors[n] = dup3(copies[n], n, n < kProgram ? 0 : O_CLOEXEC);
        if (descriptors[n] < 0) {
            return false;
        }
    }
    closefrom(kHeldCount);
    return true;
}

int confine_and_exec(void* preparation) {
    Preparation& ready = *static_cast<Preparation*>(preparation);
    const Job& job = ready.job;
    const auto require = [&](bool succeeded, const char* step) {
        if (!succeeded) {
            const Failure failure{step, errno};
            _exit(write(ready.descriptors[kFailure], &failure, sizeof failure) < 0 ? 126 : 127);
        }
    };
    // Once its output is cut off, a job's writes should fail and not kill it.
    signal(SIGPIPE, SIG_IGN);
    umask(022);
    require(setsid() >= 0, "start a process group");
    require(chdir(job.folder.c_str()) == 0, "enter its folder");
    require(become_job_user(), "become the user nobody");
    // After the change of user, which would clear it.
    require(prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == ready.parent, "tie it to us");
    require(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0, "give up privileges");
    require(enforce_file_rules(ready.file_rules), "apply Landlock");
    require(renumber(ready.descriptors), "pass it its descriptors");
    for (const ResourceLimit& limit : limits_of(job)) {
        require(set_limit(limit.resource, limit.value), "apply rlimits");
    }
    require(set_limit(RLIMIT_CORE, 0), "turn off core files");
    require(enforce_call_filter(ready.call_filter), "apply seccomp");
    execve(ready.arguments[0], ready.arguments.data(), ready.environment.data());
    // The user nobody may have no way to the program's folder, so it was also opened beforehand.
    fexecve(kProgram, ready.arguments.data(), ready.environment.data());
    require(false, "execute it");
    _exit(127);
}

}  // namespace

std::array<ResourceLimit, 6> limits_of(const Job& job) {
    return {{{RLIMIT_CPU, static_cast<rlim_t>(job.cpu_seconds), 't', 1},
             {RLIMIT_AS, job.memory_bytes, 'v', 1024},
             {RLIMIT_DATA, job.memory_bytes, 'd', 1024},
             {RLIMIT_STACK, kStackMebibytes * kMebibyte, 's', 1024},
             {RLIMIT_FSIZE, job.file_bytes, 'f', 1024},
             {RLIMIT_NOFILE, 256, 'n', 1}}};
}

Child launch(const Job& job) {
    const std::string& name = job.command.front();
    const Descriptor program(
        require_success(open(name.c_str(), O_PATH | O_CLOEXEC), "find " + name));
    const Descriptor input(require_success(open(job.input.c_str(), O_RDONLY | O_CLOEXEC),
                                           "open " + job.input.string()));
    std::array<Pipe, 3> streams = {make_pipe(), make_pipe(), make_pipe()};
    Pipe failures = make_pipe();
    Strings command = job.command;
    Strings environment = {"PATH=" + fs::path(name).parent_path().string() + ":/usr/bin:/bin",
                           "LC_ALL=C", "TMPDIR=.",

                           // A compile is short, and without huge pages much of it is page faults.
                           "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8388608"};
    Preparation ready{job,
                      {input.get(), streams[0].writer.get(), streams[1].writer.get(),
                       streams[2].writer.get(), program.get(), failures.writer.get()},
                      make_file_rules(job),
                      make_call_filter(job.powers),
                      c_strings(command),
                      c_strings(environment),
                      getpid()};

    // As posix_spawn does it. Copying this process would cost more than many a job.
    alignas(16) std::array<char, 1 << 17> stack;
    const pid_t id = require_success(clone(confine_and_exec, stack.data() + stack.size(),
                                           CLONE_VM | CLONE_VFORK | SIGCHLD, &ready),
                                     "start a process");
    failures.writer = Descriptor();
    Failure failure{};
    if (read(failures.reader.get(), &failure, sizeof failure) > 0) {
        waitpid(id, nullptr, 0);
        errno = failure.error;
        require_success(-1, "run " + name + ", failing to " + failure.step);
    }
    return {
        id,
        {std::move(streams[0].reader), std::move(streams[1].reader), std::move(streams[2].reader)}};
}

}  // namespace rasterlab
