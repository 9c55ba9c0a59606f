#include "common/sandbox/call_filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include <array>
#include <csignal>
#include <memory>

#include "common/sandbox/descriptor.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

/// Stands for the job's own process id, which is not known until after the fork.
constexpr std::uint32_t kOwnProcess = 0x7ffffff1;

constexpr const char* kComputeCalls =
    "read pread64 readv write writev lseek close dup dup2 dup3 "
    "brk mmap munmap mremap mprotect madvise futex "
    "fstat newfstatat stat lstat statx statfs fstatfs access faccessat faccessat2 "
    "readlink readlinkat getcwd getdents64 "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend sigaltstack restart_syscall "
    "clock_gettime clock_getres gettimeofday time times getrusage "
    "nanosleep clock_nanosleep pause poll ppoll select pselect6 sched_yield sched_getaffinity "
    "getpid gettid getuid geteuid getgid getegid getrlimit getrandom uname sysinfo "
    "arch_prctl set_tid_address set_robust_list rseq execve execveat exit exit_group";
constexpr const char* kWriteCalls =
    "open openat pwrite64 ftruncate fallocate umask unlink unlinkat rename renameat";
constexpr const char* kSpawnCalls = "fork vfork clone wait4 waitid pipe pipe2 setrlimit";

scmp_arg_cmp equals(unsigned argument, scmp_datum_t value) {
    return {argument, SCMP_CMP_EQ, value, 0};
}

CallFilter compile_filter(Powers powers) {
    const std::unique_ptr<void, decltype(&seccomp_release)> filter(
        seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release);
    const auto allow = [&](const std::string& names, const std::vector<scmp_arg_cmp>& tests = {}) {
        for (const std::string& name : split(names, ' ')) {
            // Negative for a call that this architecture does not have.
            const int call = seccomp_syscall_resolve_name(name.c_str());
            if (call >= 0) {
                errno = -seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, call,
                                                static_cast<unsigned>(tests.size()), tests.data());
                require_success(-errno, "allow the system call " + name);
            }
        }
    };
    allow(kComputeCalls);
    allow("prlimit64", {equals(0, 0)});
    // Not F_SETOWN, which is a way to signal other processes.
    for (const int command : {F_GETFD, F_SETFD, F_GETFL, F_DUPFD, F_DUPFD_CLOEXEC}) {
        allow("fcntl", {equals(1, command)});
    }
    allow("tgkill", {equals(0, kOwnProcess), equals(2, SIGABRT)});
    if (powers == Powers::none) {
        constexpr scmp_datum_t kChanges = O_WRONLY | O_RDWR | O_CREAT | O_TRUNC;
        allow("open", {{1, SCMP_CMP_MASKED_EQ, kChanges, 0}});
        allow("openat", {{2, SCMP_CMP_MASKED_EQ, kChanges, 0}});
    } else {
        allow(kWriteCalls);
    }
    if (powers == Powers::write_and_spawn) {
        allow(kSpawnCalls);
        // Python's way to say F_SETFD.
        allow("ioctl", {equals(1, FIOCLEX)});
    }

    const Descriptor file(require_success(memfd_create("filter", MFD_CLOEXEC), "hold a filter"));
    require_success(seccomp_export_bpf(filter.get(), file.get()), "compile a seccomp filter");
    const auto bytes = static_cast<size_t>(lseek(file.get(), 0, SEEK_END));
    CallFilter program(bytes / sizeof(sock_filter));
    require_success(pread(file.get(), program.data(), bytes, 0), "read a seccomp filter");
    return program;
}

template <Powers powers>
const CallFilter& compiled_once() {
    static const CallFilter filter = compile_filter(powers);
    return filter;
}

}  // namespace

bool has_seccomp() {
    static const bool available = prctl(PR_GET_SECCOMP) >= 0;
    return available;
}

CallFilter make_call_filter(Powers powers) {
    if (!has_seccomp()) {
        return {};
    }
    if (powers == Powers::none) {
        return compiled_once<Powers::none>();
    }
    return powers == Powers::write ? compiled_once<Powers::write>()
                                   : compiled_once<Powers::write_and_spawn>();
}

bool enforce_call_filter(CallFilter& filter) {
    for (sock_filter& instruction : filter) {
        if (instruction.k == kOwnProcess) {
            instruction.k = static_cast<std::uint32_t>(getpid());
        }
    }
    const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
    return filter.empty() || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace rasterlab
