#include "common/grader/sandbox/call_filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include <csignal>
#include <cstdlib>
#include <memory>

#include "common/grader/sandbox/descriptor.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// Stands for the job's own process id, which is not known until after the fork.
constexpr std::uint32_t kOwnProcess = 0x7ffffff1;

constexpr const char* kComputeCalls =
    "read pread64 readv write writev lseek close dup dup2 dup3 "
    "brk mmap munmap mremap mprotect madvise futex "
    "fstat statfs fstatfs "
    "readlink readlinkat getcwd getdents64 "
    "rt_sigaction rt_sigreturn rt_sigsuspend sigaltstack restart_syscall "
    "clock_gettime clock_getres gettimeofday time times getrusage "
    "nanosleep clock_nanosleep pause poll ppoll select pselect6 sched_yield sched_getaffinity "
    "getpid getppid gettid getuid geteuid getgid getegid getrlimit getrandom uname sysinfo "
    "arch_prctl set_tid_address set_robust_list rseq exit exit_group";
constexpr const char* kLookUpCalls = "newfstatat stat lstat statx access faccessat faccessat2";
constexpr const char* kWriteCalls =
    "open openat pwrite64 ftruncate fallocate umask unlink unlinkat rename renameat";
constexpr const char* kSpawnCalls = "fork vfork clone wait4 waitid pipe pipe2 setrlimit";

scmp_arg_cmp equals(unsigned argument, scmp_datum_t value) {
    return {argument, SCMP_CMP_EQ, value, 0};
}

class Rules {
public:
    explicit Rules(std::uint32_t otherwise) : rules_(seccomp_init(otherwise), seccomp_release) {
        // A tree in place of a list: the kernel walks it for every call as it takes the filter on.
        seccomp_attr_set(rules_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2);
    }

    void add(std::uint32_t action, const std::string& names,
             const std::vector<scmp_arg_cmp>& tests = {}) {
        for (const std::string& name : split(names, ' ')) {
            // Negative for a call that this architecture does not have.
            const int call = seccomp_syscall_resolve_name(name.c_str());
            if (call >= 0) {
                errno = -seccomp_rule_add_array(rules_.get(), action, call,
                                                static_cast<unsigned>(tests.size()), tests.data());
                require_success(-errno, "add a rule for the system call " + name);
            }
        }
    }

    void allow(const std::string& names, const std::vector<scmp_arg_cmp>& tests = {}) {
        add(SCMP_ACT_ALLOW, names, tests);
    }

    CallFilter compile() const {
        const Descriptor file(
            require_success(memfd_create("filter", MFD_CLOEXEC), "hold a filter"));
        require_success(seccomp_export_bpf(rules_.get(), file.get()), "compile a seccomp filter");
        const auto bytes = static_cast<size_t>(lseek(file.get(), 0, SEEK_END));
        CallFilter program(bytes / sizeof(sock_filter));
        require_success(pread(file.get(), program.data(), bytes, 0), "read a seccomp filter");
        return program;
    }

private:
    std::unique_ptr<void, decltype(&seccomp_release)> rules_;
};

void allow_computing(Rules& rules) {
    rules.allow(kComputeCalls);
    // Only to read its limits. With a lower one it could have the kernel kill it.
    rules.allow("prlimit64", {equals(0, 0), equals(2, 0)});
    // Not F_SETOWN, which is a way to signal other processes.
    for (const int command : {F_GETFD, F_SETFD, F_GETFL, F_DUPFD, F_DUPFD_CLOEXEC}) {
        rules.allow("fcntl", {equals(1, command)});
    }
    // The C library asks whether its input is a terminal.
    rules.allow("ioctl", {equals(1, TCGETS)});
}

CallFilter compile_filter(Powers powers) {
    Rules rules(SCMP_ACT_ERRNO(ENOSYS));
    allow_computing(rules);
    rules.allow(kLookUpCalls);
    rules.allow("execve execveat rt_sigprocmask");
    rules.allow("tgkill", {equals(0, kOwnProcess), equals(2, SIGABRT)});
    if (powers == Powers::none) {
        constexpr scmp_datum_t kChanges = O_WRONLY | O_RDWR | O_CREAT | O_TRUNC;
        rules.allow("open", {{1, SCMP_CMP_MASKED_EQ, kChanges, 0}});
        rules.allow("openat", {{2, SCMP_CMP_MASKED_EQ, kChanges, 0}});
        // A further filter can only take powers away.
        rules.allow("prctl", {equals(0, PR_SET_SECCOMP)});
    } else {
        rules.allow(kWriteCalls);
    }
    if (powers == Powers::write_and_spawn) {
        rules.allow(kSpawnCalls);
        // GCC enlarges its stack.
        rules.allow("prlimit64", {equals(0, 0)});
        // Python's way to say F_SETFD.
        rules.allow("ioctl", {equals(1, FIOCLEX)});
    }
    return rules.compile();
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

CallFilter make_refusal_alarm(std::uint64_t pass) {
    Rules rules(SCMP_ACT_TRAP);
    allow_computing(rules);
    rules.allow("tgkill", {equals(2, SIGABRT)});
    rules.allow(kLookUpCalls, {equals(5, pass)});
    rules.allow("openat", {equals(5, pass)});
    // Blocking signals only seems to work. The C library blocks them all to start a thread, and a
    // SIGSYS that is blocked kills.
    rules.add(SCMP_ACT_ERRNO(0), "rt_sigprocmask");
    return rules.compile();
}

std::string system_call_name(int number) {
    const std::unique_ptr<char, decltype(&std::free)> name(
        seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, number), std::free);
    return name ? name.get() : std::to_string(number);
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
