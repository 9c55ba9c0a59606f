#pragma once

// The runner's means of noticing that the confinement refused the student's code something. Code
// that hides a refusal only loses its chance of being looked at by a person.
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <string>
#include <string_view>

#include "protocol.hpp"

namespace rasterlab::refusals {

/// The registers of code that a signal interrupted.
struct Registers {
    /// Of the system call, if it was making one.
    long arguments[5];
    void* result;
    std::uintptr_t stack;
};

inline Registers registers_in(void* context) {
    mcontext_t& machine = static_cast<ucontext_t*>(context)->uc_mcontext;
#if defined(__x86_64__)
    greg_t* const all = machine.gregs;
    return {{all[REG_RDI], all[REG_RSI], all[REG_RDX], all[REG_R10], all[REG_R8]},
            &all[REG_RAX],
            static_cast<std::uintptr_t>(all[REG_RSP])};
#elif defined(__aarch64__)
    Registers registers{{}, &machine.regs[0], machine.sp};
    std::memcpy(registers.arguments, machine.regs, sizeof registers.arguments);
    return registers;
#else
#error "The grader runs on x86-64 and arm64."
#endif
}

/// Which argument is the path, for a call that opens a file or asks after one. Otherwise -1.
inline int place_of_path(int system_call) {
    switch (system_call) {
        case SYS_openat:
        case SYS_newfstatat:
        case SYS_statx:
        case SYS_faccessat:
        case SYS_faccessat2:
            return 1;
#if defined(__x86_64__)
        case SYS_stat:
        case SYS_lstat:
        case SYS_access:
            return 0;
#endif
        default:
            return -1;
    }
}

/// The loader looks for libraries, and they look for facts about the machine. Both do without.
inline bool is_libraries_business(std::string_view path, const void* caller) {
    for (const char* folder : {"/proc/", "/sys/", "/etc/", "/usr/lib", "/usr/share/"}) {
        if (path.starts_with(folder)) {
            return true;
        }
    }
    Dl_info library{};
    return dladdr(caller, &library) != 0 &&
           reinterpret_cast<std::uintptr_t>(library.dli_fbase) == getauxval(AT_BASE);
}

inline void report(int system_call, const char* path) {
    static bool is_reported = false;
    protocol::Refusal refusal{system_call, {}};
    std::strncpy(refusal.path, path, sizeof refusal.path - 1);
    char record[1 + sizeof refusal] = {protocol::kRefused};
    std::memcpy(record + 1, &refusal, sizeof refusal);
    is_reported = is_reported || write(3, record, sizeof record) > 0;
}

/// Gives the call a result, as the confinement would have without the alarm.
inline void on_alarm(int /*signal*/, siginfo_t* info, void* context) {
    const int errno_before = errno;
    const Registers call = registers_in(context);
    // A thread's exception should not say "not implemented", which students read otherwise.
    long result = info->si_syscall == SYS_clone ? -EPERM : -ENOSYS;
    if (const int place = place_of_path(info->si_syscall); place >= 0) {
        const auto [a, b, c, d, e] = call.arguments;
        result = syscall(info->si_syscall, a, b, c, d, e, protocol::kPass);
        result = result < 0 ? -errno : result;
        const char* path = nullptr;
        std::memcpy(static_cast<void*>(&path), &call.arguments[place], sizeof path);
        // The submission's own files are not here, so looking for one in vain counts too.
        const bool lists_folder = info->si_syscall == SYS_openat && (c & O_DIRECTORY) != 0;
        if ((result < 0 || lists_folder) && path != nullptr && path[0] != '\0' &&
            !is_libraries_business(path, info->si_call_addr)) {
            report(info->si_syscall, path);
        }
    } else {
        report(info->si_syscall, "");
    }
    std::memcpy(call.result, &result, sizeof result);
    errno = errno_before;
}

/// `runner` is this program's path. Exits if the filter cannot be read.
inline void start_noticing(const std::string& runner) {
    const std::string path = runner.substr(0, runner.rfind('/') + 1) + protocol::kAlarmFile;
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) {
        std::perror(path.c_str());
        _exit(1);
    }
    static sock_filter filter[BPF_MAXINSNS];
    const sock_fprog program{
        static_cast<unsigned short>(std::fread(filter, sizeof filter[0], BPF_MAXINSNS, file)),
        filter};
    std::fclose(file);
    struct sigaction action {};
    action.sa_sigaction = on_alarm;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGSYS, &action, nullptr);
    sigprocmask(SIG_SETMASK, &action.sa_mask, nullptr);
    // This fails only without seccomp, which then refuses nothing either.
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

}  // namespace rasterlab::refusals
