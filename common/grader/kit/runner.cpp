// runner LIBRARY list ENTRY...      says which entries can be called
// runner LIBRARY ENTRY NUMBER...    calls one entry with each four numbers
//
// It runs confined and shares its process with the student's code, so it knows nothing: only the
// arguments go in and only numbers come out.
#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <string>

#include "protocol.hpp"

namespace {

using namespace rasterlab::protocol;
using Entry = bool (*)(const float*, float*);

void send(char type, const std::string& bytes = {}) {
    std::fflush(stdout);
    const std::string record = type + bytes;
    if (write(3, record.data(), record.size()) < 0) {
        _exit(1);
    }
}

void call_each(Entry entry, int count, char** numbers) {
    for (int first = 0; first + kArgumentFloats <= count; first += kArgumentFloats) {
        std::array<float, kArgumentFloats> arguments{};
        std::array<float, kResultFloats> result{};
        for (int i = 0; i < kArgumentFloats; ++i) {
            arguments[i] = std::strtof(numbers[first + i], nullptr);
        }
        entry(arguments.data(), result.data());
        send(kReturned, {reinterpret_cast<const char*>(result.data()), sizeof result});
    }
}

}  // namespace

int main(int argc, char** argv) {
    // By lines, so that what was printed before a crash is not lost.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    send(kStarted);
    void* library = dlopen(argv[1], RTLD_NOW);
    const auto find = [&](const char* name) {
        return reinterpret_cast<Entry>(dlsym(library, name));
    };
    try {
        if (library == nullptr) {
            send(kUnloadable, dlerror());
        } else if (std::string(argv[2]) == "list") {
            const std::array<float, kArgumentFloats> zeros{};
            std::string flags;
            for (int i = 3; i < argc; ++i) {
                const Entry entry = find(argv[i]);
                flags += entry != nullptr && entry(zeros.data(), nullptr) ? '1' : '0';
            }
            send(kCallable, flags);
        } else {
            call_each(find(argv[2]), argc - 3, argv + 3);
        }
    } catch (const std::bad_alloc&) {
        send(kOutOfMemory);
    } catch (const std::exception& error) {
        send(kThrew, error.what());
    } catch (...) {
        send(kThrew, "?");
    }
    // Not a return: the student's destructors have no part in the answer.
    _exit(0);
}
