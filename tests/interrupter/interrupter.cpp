// Loaded into `rasterlab` by LD_PRELOAD, it interrupts the run at one of its writes to a folder.
//
//   INTERRUPT_FOLDER  the folder, as a whole path
//   INTERRUPT_AT      which write, counted from 1 over the run and all its workers
//   INTERRUPT_BY      "kill"; "full", after which nothing more fits; "once", which fails that write
//                     alone; or "pause", which stops the process until it is sent SIGCONT
//
// It says "interrupted" on standard error, so a run that does not has fewer writes than that.
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>

namespace {

namespace fs = std::filesystem;

const pid_t kRun = getpid();
/// In memory that the workers share.
auto& writes = *static_cast<std::atomic<int>*>(mmap(
    nullptr, sizeof(std::atomic<int>), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));

fs::path path_of(int descriptor) {
    std::error_code is_closed;
    return descriptor == AT_FDCWD
               ? fs::current_path()
               : fs::read_symlink("/proc/self/fd/" + std::to_string(descriptor), is_closed);
}

/// Counts the write, and tells whether it must fail. A full disk still lets files be removed.
bool is_refused(const fs::path& path, bool needs_room) {
    if (!fs::absolute(path).string().starts_with(std::getenv("INTERRUPT_FOLDER"))) {
        return false;
    }
    const std::string way = std::getenv("INTERRUPT_BY");
    const int past = ++writes - std::stoi(std::getenv("INTERRUPT_AT"));
    if (past == 0) {
        const std::string news = "interrupted at " + path.string() + "\n";
        syscall(SYS_write, STDERR_FILENO, news.data(), news.size());
        if (way == "kill") {
            kill(kRun, SIGKILL);
            _exit(1);
        }
        if (way == "pause") {
            raise(SIGSTOP);
        }
    }
    errno = ENOSPC;
    return (way == "once" && past == 0) || (way == "full" && past >= 0 && needs_room);
}

}  // namespace

#define REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

extern "C" {

FILE* fopen64(const char* path, const char* mode) {
    return mode[0] != 'r' && is_refused(path, true) ? nullptr : REAL(fopen64)(path, mode);
}

ssize_t write(int file, const void* bytes, size_t count) {
    return is_refused(path_of(file), true) ? -1 : REAL(write)(file, bytes, count);
}

ssize_t writev(int file, const iovec* parts, int count) {
    return is_refused(path_of(file), true) ? -1 : REAL(writev)(file, parts, count);
}

int syncfs(int file) noexcept {
    // Hundreds of real ones would wait for whatever else the machine is writing.
    return is_refused(path_of(file), true) ? -1 : 0;
}

int mkdir(const char* path, mode_t mode) noexcept {
    return is_refused(path, true) ? -1 : REAL(mkdir)(path, mode);
}

int rename(const char* from, const char* to) noexcept {
    return is_refused(to, true) ? -1 : REAL(rename)(from, to);
}

int renameat2(int from_folder, const char* from, int to_folder, const char* to,
              unsigned flags) noexcept {
    return is_refused(to, true) ? -1 : REAL(renameat2)(from_folder, from, to_folder, to, flags);
}

int remove(const char* path) noexcept {
    return is_refused(path, false) ? -1 : REAL(remove)(path);
}

int unlinkat(int folder, const char* path, int flags) noexcept {
    return is_refused(path_of(folder) / path, false) ? -1 : REAL(unlinkat)(folder, path, flags);
}
}
