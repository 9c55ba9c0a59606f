#pragma once

// The runner's means of noticing that the confinement refused the student's code something. Code
// that hides a refusal only loses its chance of being looked at by a person.
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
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

/// The registers of a system call that was interrupted.
struct SystemCall {
    long arguments[3];
    void* result;
};

inline SystemCall system_call_in(mcontext_t& machine) {
#if defined(__x86_64__)
    return {{machine.gregs[REG_RDI], machine.gregs[REG_RSI], machine.gregs[REG_RDX]},
            &machine.gregs[REG_RAX]};
#elif defined(__aarch64__)
    return {{static_cast<long>(machine.regs[0]), static_cast<long>(machine.regs[1]),
             static_cast<long>(machine.regs[2])},
            &machine.regs[0]};
#else
#error "The grader runs on x86-64 and arm64."
#endif
}

/// Libraries look for their own files and for facts about the machine, and do without them.
inline bool is_libraries_business(std::string_view path) {
    for (const char* folder : {"/proc/", "/sys/", "/etc/", "/usr/lib", "/usr/share/", "/lib"}) {
        if (path.starts_with(folder)) {
            return true;
        }
    }
    return path.ends_with(".so") || path.find(".so.") != std::string_view::npos;
}

inline void report(int system_call, const char* path) {
    static bool is_reported = false;
    protocol::Refusal refusal{system_call, {}};
    std::strncpy(refusal.path, path, sizeof refusal.path - 1);
    char record[1 + sizeof refusal] = {protocol::kRefused};
    std::memcpy(record + 1, &refusal, sizeof refusal);
    is_reported = is_reported || write(3, record, sizeof record) > 0;
}

/// Gives the call the result that it would have had without the alarm.
inline void on_alarm(int /*signal*/, siginfo_t* info, void* context) {
    const int errno_before = errno;
    const SystemCall call = system_call_in(static_cast<ucontext_t*>(context)->uc_mcontext);
    long result = -ENOSYS;
    if (info->si_syscall == SYS_openat) {
        const auto [folder, name, flags] = call.arguments;
        result = syscall(SYS_openat, folder, name, flags, 0L, protocol::kOpenPass);
        result = result < 0 ? -errno : result;
        const char* path = nullptr;
        std::memcpy(static_cast<void*>(&path), &name, sizeof path);
        // A file that is not found counts too: the submission's own files are not brought along.
        if (result < 0 && path != nullptr && !is_libraries_business(path)) {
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
