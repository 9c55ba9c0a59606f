// runner LIBRARY MODE... [ARGUMENT...]
//
// - load: only loads the library.
// - call ENTRY: makes each of the calls to the entry.
// - trace ENTRY: the same, and reports the stack if one does not return.
// - switch ENTRY N...: as call, with those switches on. It reports which were asked about.
// - watch: runs the library's main with the arguments, and reports its watched calls.
// - within NUMBER PLACE: runs main until it calls that watched function, and makes the calls there.
// - after ENTRY: runs main until its first frame or its end, and then calls the entry.
//
// It runs confined and shares its process with the student's code, so it knows nothing: only the
// arguments go in and only numbers come out.
#include <dlfcn.h>
#include <execinfo.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <functional>
#include <new>
#include <string>
#include <vector>

#include "protocol.hpp"
#include "refusals.hpp"

namespace {

using namespace rasterlab::protocol;
using rasterlab::Call;
using Entry = void(const float*, float*);
using Recall = void(void*, int, const float*, float*);

constexpr int kMaxSightings = 200;
constexpr int kMaxFrames = 3;

struct Task {
    std::string mode;
    Entry* entry = nullptr;
    const char* library = nullptr;
    int watched = 0;
    int place = 0;
    std::vector<Call> calls;
    bool is_in_main = false;
    void* signal_return = nullptr;
    std::uintptr_t stack_top = 0;
    std::uintptr_t stack_limit = 0;
    bool on[kSwitchCount] = {};
    bool reached[kSwitchCount] = {};
} task;

void send(char type, const std::string& bytes = {}) {
    std::fflush(stdout);
    const std::string record = type + bytes;
    if (write(3, record.data(), record.size()) < 0) {
        _exit(1);
    }
}

/// It exits and does not return: the student's destructors have no part in the answer.
[[noreturn]] void run_and_exit(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::bad_alloc&) {
        send(kOutOfMemory);
    } catch (const std::exception& error) {
        send(kThrew, error.what());
    } catch (...) {
        send(kThrew, "?");
    }
    _exit(0);
}

void make_calls(const std::function<Entry>& entry) {
    for (const Call& call : task.calls) {
        std::vector<float> result(call.result_size);
        entry(call.arguments.data(), result.data());
        send(kReturned, bytes_of(result));
    }
}

[[noreturn]] void call_each(const std::function<Entry>& entry) {
    task.is_in_main = false;
    run_and_exit([&] { make_calls(entry); });
}

[[noreturn]] void switch_each(char** numbers) {
    for (; *numbers != nullptr; ++numbers) {
        task.on[std::atoi(*numbers)] = true;
    }
    run_and_exit([] {
        make_calls(task.entry);
        std::string reached;
        for (int number = 0; number < kSwitchCount; ++number) {
            reached.append(task.reached[number] ? 1 : 0, static_cast<char>(number));
        }
        send(kReached, reached);
    });
}

void report_stack() {
    std::vector<void*> frames(64);
    frames.resize(backtrace(frames.data(), static_cast<int>(frames.size())));
    std::string addresses;
    bool is_after_signal = false;
    for (void* frame : frames) {
        Dl_info where{};
        if (dladdr(frame, &where) != 0 && std::string(where.dli_fname) == task.library) {
            // Each is the address after a call, but for the one that a signal interrupted.
            const long offset = static_cast<char*>(frame) - static_cast<char*>(where.dli_fbase) -
                                (is_after_signal ? 0 : 1);
            char digits[32];
            std::snprintf(digits, sizeof digits, "0x%lx ", offset);
            addresses += digits;
        }
        is_after_signal = frame == task.signal_return;
    }
    send(kStack, addresses);
    _exit(0);
}

void on_signal(int /*number*/) {
    task.signal_return = __builtin_return_address(0);
    report_stack();
}

/// Nothing is caught here, so that an exception aborts with its stack still there.
[[noreturn]] void trace_each() {
    struct sigaction action {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGTRAP, SIGFPE}) {
        sigaction(number, &action, nullptr);
    }
    std::atexit(report_stack);
    make_calls(task.entry);
    _exit(0);
}

void on_bad_memory(int /*number*/, siginfo_t* /*info*/, void* context) {
    // Most of the way to the limit, since the arguments and the environment take some of it.
    const std::uintptr_t deepest = task.stack_top - task.stack_limit / 8 * 7;
    if (rasterlab::refusals::registers_in(context).stack < deepest) {
        send(kOutOfStack);
    } else if (errno == ENOMEM) {
        // C's `malloc` gives a null pointer at the memory limit, where `new` would throw.
        send(kOutOfMemory);
    }
}

void notice_memory_limits() {
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    task.stack_limit = limit.rlim_cur;
    task.stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    // Handlers get a stack of their own, since the trouble may be that the usual one has run out.
    static char room[1 << 18];
    const stack_t stack{room, 0, sizeof room};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_bad_memory;
    // The fault then happens again, and ends the process.
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, nullptr);
}

void report_input() {
    if (task.mode == "watch" && std::feof(stdin) != 0) {
        send(kAskedForInput);
    }
}

void leave_main() {
    if (task.is_in_main && task.mode == "after") {
        call_each(task.entry);
    }
    report_input();
}

}  // namespace

extern "C" void rasterlab_watch(int function, const float* numbers, int count, Recall* recall,
                                void* context) {
    static int sightings = 0;
    if (task.is_in_main && task.mode == "within" && function == task.watched) {
        call_each([&](const float* in, float* out) { recall(context, task.place, in, out); });
    }
    if (task.is_in_main && task.mode == "watch" && ++sightings <= kMaxSightings) {
        std::vector<float> record(kSightingFloats, NAN);
        record[0] = static_cast<float>(function);
        std::copy_n(numbers, std::min(count, kSightingFloats - 1), &record[1]);
        report_input();
        send(kSighting, bytes_of(record));
    }
}

extern "C" bool rasterlab_on(unsigned char number) {
    task.reached[number] = true;
    return task.on[number];
}

/// Takes the place of the C library's. Every run gets another time, so that code which seeds its
/// dice with it is seen to differ between two runs, even within one second.
extern "C" std::time_t time(std::time_t* copy) noexcept {
    std::timespec now{};
    std::timespec_get(&now, TIME_UTC);
    const std::time_t seconds = now.tv_sec + getpid() % 1000;
    if (copy != nullptr) {
        *copy = seconds;
    }
    return seconds;
}

extern "C" void rasterlab_frame_shown() {
    static int frames = 0;
    if (task.is_in_main) {
        leave_main();
        if (++frames == kMaxFrames) {
            _exit(0);
        }
    }
}

int main(int argc, char** argv) {
    // By lines, so that what was printed before a crash is not lost.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    task.mode = argv[2];
    if (task.mode != "load" && task.mode != "watch") {
        task.calls = read_calls(kCallsFile);
    }
    notice_memory_limits();
    rasterlab::refusals::start_noticing(argv[0]);
    send(kStarted);
    void* library = dlopen(argv[1], RTLD_NOW);
    if (library == nullptr) {
        send(kUnloadable, dlerror());
        _exit(0);
    }
    send(kLoaded);
    // No thread can start here, and OpenCV would start some for a large picture.
    if (void* set_threads = dlsym(library, "_ZN2cv13setNumThreadsEi")) {
        reinterpret_cast<void (*)(int)>(set_threads)(0);
    }

    int next = 3;
    task.library = argv[1];
    if (task.mode == "call" || task.mode == "trace" || task.mode == "switch" ||
        task.mode == "after") {
        task.entry = reinterpret_cast<Entry*>(dlsym(library, argv[next++]));
    } else if (task.mode == "within") {
        task.watched = std::atoi(argv[next++]);
        task.place = std::atoi(argv[next++]);
    }
    std::vector<char*> arguments = {argv[1]};
    arguments.insert(arguments.end(), argv + next, argv + argc + 1);
    if (task.mode == "trace") {
        trace_each();
    }
    if (task.mode == "switch") {
        switch_each(argv + next);
    }
    if (task.mode == "call" || task.mode == "load") {
        call_each(task.entry);
    }
    run_and_exit([&] {
        const auto their_main = reinterpret_cast<int (*)(int, char**)>(dlsym(library, "main"));
        std::atexit(leave_main);
        task.is_in_main = true;
        their_main(static_cast<int>(arguments.size()) - 1, arguments.data());
        leave_main();
    });
}
