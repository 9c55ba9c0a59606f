#include "common/grader/compile/kit.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iostream>
#include <iterator>
#include <set>
#include <sstream>

#include "common/grader/base/digest.hpp"
#include "common/grader/sandbox/call_filter.hpp"
#include "common/grader/sandbox/time_limit.hpp"
#include "common/judging/protocol.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr std::chrono::hours kUnusedKitLifetime(14 * 24);

/// The files that the kit is made from: the grader's own, and the assignment's files and folders.
std::set<fs::path> kit_files(KitSources sources) {
    sources.insert(sources.end(), {data_path("common/grader/compile/kit"),
                                   data_path("common/judging/protocol.hpp")});
    std::set<fs::path> files;
    for (const fs::path& source : sources) {
        if (fs::is_directory(source)) {
            files.insert(fs::directory_iterator(source), {});
        } else {
            files.insert(source);
        }
    }
    return files;
}

/// The size and time of a file, which change when its package is upgraded. The time is in whole
/// seconds, which is all that a container's image keeps.
struct Stamp {
    long long size = -1;
    long long seconds = 0;
};

Stamp stamp_of(const std::string& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 ? Stamp{status.st_size, status.st_mtim.tv_sec}
                                            : Stamp();
}

std::string stamp_line(const std::string& path) {
    const Stamp stamp = stamp_of(path);
    return fmt::format("{} {}\t{}", stamp.size, stamp.seconds, path);
}

std::string digest_of_files(const std::set<fs::path>& files) {
    std::string contents;
    for (const fs::path& file : files) {
        contents += fs::is_regular_file(file) ? file.filename().string() + read_file(file) : "";
    }
    return sha256_hex(contents);
}

std::string digest_of_folder(const fs::path& folder) {
    return digest_of_files({fs::directory_iterator(folder), {}});
}

/// The first file that the kit was made of or from which has since changed or gone.
std::optional<std::string> changed_file(const fs::path& folder) {
    if (access((folder / "stamps").c_str(), R_OK) != 0) {
        return folder / "stamps";
    }
    for (const std::string& line : split(read_file(folder / "stamps"), '\n')) {
        const std::string path = line.substr(line.find('\t') + 1);
        Stamp then;
        std::istringstream(line) >> then.size >> then.seconds;
        // An image may round a time either way.
        if (const Stamp now = stamp_of(path);
            now.size != then.size || std::abs(now.seconds - then.seconds) > 1) {
            return path;
        }
    }
    return std::nullopt;
}

Job kit_job(const Strings& command, const fs::path& folder) {
    Job job = tool_job(command, folder, folder);
    job.cpu_seconds = 600;
    job.file_bytes = 1024 * kMebibyte;
    return job;
}

std::string run_for_kit(const Strings& command, const fs::path& folder) {
    const JobEnd end = run_confined(kit_job(command, folder));
    if (!end.succeeded()) {
        require_own_limits(kit_job(command, folder));
        throw GraderError(fmt::format("{} cannot compile the grader's own files:\n{}", command[0],
                                      printable(end.errors.substr(0, 2000), true)));
    }
    return trimmed(end.output);
}

/// Zeroing unset local variables makes such bugs repeatable, but compilers differ in how to ask.
Strings zeroing_flags(const Strings& command, const fs::path& folder) {
    const std::string zero = "-ftrivial-auto-var-init=zero";
    for (const Strings& flags :
         {Strings{zero},
          Strings{zero,
                  "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"}}) {
        if (run_confined(
                kit_job(command + flags + Strings{"-fsyntax-only", "-xc++", "/dev/null"}, folder))
                .succeeded()) {
            return flags;
        }
    }
    return {};
}

void write_stamps(const Compiler& compiler, const fs::path& folder) {
    std::set<std::string> inputs = {compiler.program};
    std::string rule = read_file(folder / "prelude.d");
    std::ranges::replace(rule, '\n', ' ');
    for (const std::string& word : split(rule, ' ')) {
        if (word.starts_with('/')) {
            inputs.insert(word);
        }
    }
    // Its own files too, because cleaners of /var/tmp remove them one at a time.
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
        inputs.insert(file.path());
    }
    Strings stamps;
    std::ranges::transform(inputs, std::back_inserter(stamps), stamp_line);
    write_for_jobs(folder / "stamps", join(stamps, "\n"));
}

/// GCC's precompiled header is near 200 MB, and Autolab lets a file have 100 MiB.
bool has_room_for_gcc_header() {
    rlimit limit{};
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_max >= 400 * kMebibyte;
}

/// A current kit in the area whose name starts so. Stale ones that are ours and idle are removed.
std::optional<fs::path> find_kit(const fs::path& area, const std::string& prefix) {
    std::error_code not_ours;
    for (const fs::directory_entry& entry : fs::directory_iterator(area, not_ours)) {
        if (!entry.path().filename().string().starts_with(prefix)) {
            continue;
        }
        if (!changed_file(entry)) {
            return entry;
        }
        if (lock_folder(entry, LOCK_EX | LOCK_NB).get() >= 0) {
            fs::remove_all(entry, not_ours);
        }
    }
    return std::nullopt;
}

std::string refusal_alarm() {
    const CallFilter filter = make_refusal_alarm(protocol::kPass);
    return {reinterpret_cast<const char*>(filter.data()), filter.size() * sizeof filter[0]};
}

fs::path make_kit(const Compiler& compiler, const KitSources& assignment_sources,
                  const std::string& prefix) {
    std::cerr << "Precompiling Eigen for " << compiler.program.filename().string()
              << "; this is done once.\n";
    // It is not the work of whichever submission needs it first.
    const TimeLimit none(INFINITY);
    Scratch scratch("kits", prefix);
    const fs::path& folder = scratch.path();
    for (const fs::path& file : kit_files(assignment_sources)) {
        write_for_jobs(folder / file.filename(), read_file(file));
    }
    write_for_jobs(folder / protocol::kAlarmFile, refusal_alarm());
    // Clang is there for speed, and is a tenth slower in C++20.
    Strings command = Strings{compiler.program} + base_flags(compiler) +
                      Strings{compiler.is_clang ? "-std=gnu++17" : "-std=gnu++20"};
    command = command + zeroing_flags(command, folder);
    write_for_jobs(folder / "command", join(command, "\n"));

    const auto precompile = [&](const std::string& name, const std::string& extension) {
        return Strings{
            "-MD", "-MF",           "prelude.d", "-xc++-header", folder / (name + ".hpp"),
            "-o",  name + extension};
    };
    Strings runner_inputs = {"-std=gnu++20", "-O1", "runner.cpp"};
    if (compiler.is_clang) {
        const std::string level = fs::exists(folder / "optimised.txt") ? "-O1" : "-O0";
        for (const std::string& name : fs::exists(folder / "warm_up_full.hpp")
                                           ? Strings{"prelude", "prelude_full"}
                                           : Strings{"prelude"}) {
            // Clang also compiles the instantiated templates, once, into the runner.
            run_for_kit(command + Strings{"-fpch-instantiate-templates", "-fpch-codegen"} +
                            precompile(name, ".pch"),
                        folder);
            // In position-independent code, it would inline none of Eigen's constructors.
            run_for_kit(
                command + Strings{level, "-fno-pic", "-c", name + ".pch", "-o", name + ".o"},
                folder);
            runner_inputs.push_back(name + ".o");
        }
    } else if (has_room_for_gcc_header()) {
        run_for_kit(command + precompile("prelude", ".hpp.gch"), folder);
    } else {
        run_for_kit(command + Strings{"-M", "-MF", "prelude.d", "prelude.hpp"}, folder);
    }
    run_for_kit(
        command + runner_inputs +
            Strings{"-no-pie", "-rdynamic", "-Wl,--no-as-needed", "-lm", "-ldl", "-o", "runner"},
        folder);
    for (const std::string part : {"crtbeginS.o", "crtendS.o", "libgcc.a", "libc_nonshared.a"}) {
        write_for_jobs(folder / part, read_file(run_for_kit(
                                          command + Strings{"-print-file-name=" + part}, folder)));
    }
    scratch.keep();
    write_stamps(compiler, folder);
    return folder;
}

}  // namespace

Kit open_kit(const Compiler& compiler, const KitSources& assignment_sources) {
    const std::string recipe = compiler.program.string() + join(base_flags(compiler), " ") +
                               digest_of_files(kit_files(assignment_sources)) + refusal_alarm() +
                               RASTERLAB_VERSION;
    const std::string whole = sha256_hex(recipe).substr(0, 16) + "-whole-";
    // One without its precompiled header must not serve a later run that has room for it.
    const std::string prefix =
        compiler.is_clang || has_room_for_gcc_header() ? whole : whole.substr(0, 17);
    // One lock for each compiler, so that making GCC's kit holds up nobody who needs only Clang's.
    // Other users cannot open these folders, and so cannot hold them.
    const Descriptor turn = lock_folder(cache_folder(compiler.is_clang ? "clang" : "gcc"), LOCK_EX);
    const fs::path area = cache_folder("kits");
    fs::permissions(area, fs::perms::group_read | fs::perms::others_read, fs::perm_options::add);
    std::optional<fs::path> folder = find_kit(area, prefix);
    if (const std::optional<fs::path> shared = roots_cache_folder("kits"); !folder && shared) {
        folder = find_kit(*shared, prefix);
    }
    if (!folder) {
        sweep("kits", kUnusedKitLifetime);
        folder = make_kit(compiler, assignment_sources, prefix);
    }
    std::error_code not_ours;
    fs::last_write_time(*folder, fs::file_time_type::clock::now(), not_ours);
    // Without waiting: every user can read a kit, and so lock it. While one does, nobody sweeps it.
    return {compiler, *folder, split(read_file(*folder / "command"), '\n'),
            lock_folder(*folder, LOCK_SH | LOCK_NB)};
}

void require_intact(const Kit& kit) {
    if (const std::optional<std::string> file = changed_file(kit.folder)) {
        throw GraderError(*file + " was removed or changed during grading. Grade again");
    }
}

Strings prelude_flags(const Kit& kit, bool is_full) {
    if (kit.compiler.is_clang) {
        // The stamps have already been checked, once for the whole run.
        return {"-include-pch", kit.folder / (is_full ? "prelude_full.pch" : "prelude.pch"),
                "-Xclang", "-fno-validate-pch"};
    }
    return {"-include", kit.folder / "prelude.hpp"};
}

const Kit& Toolchain::fast() {
    if (const auto clang = has_tried_clang_ ? std::nullopt : find_clang()) {
        try {
            clang_ = open_kit(*clang, assignment_sources_);
        } catch (const GraderError& error) {
            std::cerr << "Grading with GCC alone, which is slower: " << error.what() << "\n";
        }
    }
    has_tried_clang_ = true;
    return clang_ ? *clang_ : gcc();
}

const Kit& Toolchain::gcc() {
    if (!gcc_) {
        gcc_ = open_kit(find_gcc(), assignment_sources_);
    }
    return *gcc_;
}

std::string grader_fingerprint(Toolchain& toolchain, const std::vector<fs::path>& data_folders) {
    std::string parts = digest_of_file(this_program()) +
                        digest_of_folder(helper_program("rasterlab-unpack").parent_path()) +
                        stamp_line(find_gcc().program) + toolchain.fast().folder.string() +
                        join(active_layers(), " ");
    for (const fs::path& folder : data_folders) {
        parts += digest_of_folder(folder);
    }
    return sha256_hex(parts);
}

}  // namespace rasterlab
