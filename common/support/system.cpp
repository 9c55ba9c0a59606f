#include "common/support/system.hpp"

#include <clocale>
#include <csignal>
#include <cstdlib>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <cerrno>
extern "C" char**
    environ;  // NOLINT(readability-redundant-declaration): macOS has no header for it.
#endif
#ifdef __GNUC__
#include <unwind.h>
#endif

namespace rasterlab {

#ifdef _WIN32

void prepare_process() {
    std::setlocale(LC_CTYPE, ".UTF8");
    SetConsoleOutputCP(CP_UTF8);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(output, &mode)) {
        SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

std::optional<size_t> terminal_columns() {
    CONSOLE_SCREEN_BUFFER_INFO console;
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &console)) {
        return std::nullopt;
    }
    return console.srWindow.Right - console.srWindow.Left + 1;
}

void set_environment(const char* name, const char* value) {
    _putenv_s(name, value);
}

bool run_program(const Strings& command, const fs::path& log) {
    // No word of ours has a quote, which Windows forbids in paths, or ends in a backslash.
    std::wstring line;
    for (const std::string& word : command) {
        line += L'"' + fs::path(std::u8string(word.begin(), word.end())).wstring() + L"\" ";
    }
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdOutput = start.hStdError =
        CreateFileW(log.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited, CREATE_ALWAYS,
                    FILE_ATTRIBUTE_NORMAL, nullptr);
    PROCESS_INFORMATION child{};
    DWORD status = 1;
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
        CloseHandle(child.hThread);
        CloseHandle(child.hProcess);
    }
    CloseHandle(start.hStdOutput);
    return status == 0;
}

void handle_crash_signals(void (*handler)(int)) {
    for (const int number : {SIGSEGV, SIGABRT, SIGILL, SIGFPE}) {
        std::signal(number, handler);
    }
    // A stack that runs out raises no signal here, and leaves no room to do more than stop.
    AddVectoredExceptionHandler(1, [](EXCEPTION_POINTERS* fault) -> LONG {
        if (fault->ExceptionRecord->ExceptionCode == EXCEPTION_STACK_OVERFLOW) {
            TerminateProcess(GetCurrentProcess(), 1);
        }
        return EXCEPTION_CONTINUE_SEARCH;
    });
}

#else

void prepare_process() {}

std::optional<size_t> terminal_columns() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? std::optional<size_t>(size.ws_col)
                                                        : std::nullopt;
}

void set_environment(const char* name, const char* value) {
    setenv(name, value, 1);
}

bool run_program(const Strings& command, const fs::path& log) {
    std::vector<char*> words;
    for (const std::string& word : command) {
        words.push_back(const_cast<char*>(word.c_str()));
    }
    words.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0666);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    const bool has_started =
        posix_spawn(&child, words[0], &files, nullptr, words.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&files);
    int status = -1;
    while (has_started && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

void handle_crash_signals(void (*handler)(int)) {
    static char room[1 << 18];
    stack_t stack{};
    stack.ss_sp = room;
    stack.ss_size = sizeof room;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    for (const int number : {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGTRAP, SIGFPE}) {
        sigaction(number, &action, nullptr);
    }
}

#endif

size_t find_call_stack(std::span<std::uintptr_t> addresses) {
    std::span<std::uintptr_t> room = addresses;
#ifdef __GNUC__
    const auto add_frame = [](_Unwind_Context* frame, void* context) {
        auto& rest = *static_cast<std::span<std::uintptr_t>*>(context);
        // Each is the address after a call, but for the one that a signal interrupted.
        int is_exact = 0;
        const std::uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
        rest.front() = is_exact != 0 ? address : address - 1;
        rest = rest.subspan(1);
        return rest.empty() ? _URC_END_OF_STACK : _URC_NO_REASON;
    };
    _Unwind_Backtrace(add_frame, &room);
#endif
    return addresses.size() - room.size();
}

}  // namespace rasterlab
