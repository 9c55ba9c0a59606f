#include "common/grader/kit.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <iterator>
#include <optional>
#include <set>

#include "common/io/digest.hpp"
#include "common/sandbox/scratch.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

using Words = std::vector<std::string>;

constexpr std::chrono::hours kUnusedKitLifetime(14 * 24);

fs::path kit_sources() {
    return data_path("common/grader/kit");
}

/// The size and time of a file, which change when its package is upgraded.
std::string stamp_of(const std::string& path) {
    struct stat status {};
    stat(path.c_str(), &status);
    return fmt::format("{} {}.{}\t{}", status.st_size, status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec, path);
}

std::string digest_of_folder(const fs::path& folder) {
    std::string contents;
    for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder), {})) {
        contents += fs::is_regular_file(file) ? file.filename().string() + read_file(file) : "";
    }
    return sha256_hex(contents);
}

/// The first file that the kit was made of or from which has since changed or gone.
std::optional<std::string> changed_file(const fs::path& folder) {
    if (!fs::exists(folder / "stamps")) {
        return folder / "stamps";
    }
    for (const std::string& stamp : split(read_file(folder / "stamps"), '\n')) {
        const std::string path = stamp.substr(stamp.find('\t') + 1);
        if (stamp != stamp_of(path)) {
            return path;
        }
    }
    return std::nullopt;
}

Job kit_job(const Words& command, const fs::path& folder) {
    Job job = tool_job(command, folder, folder);
    job.cpu_seconds = 600;
    job.file_bytes = 1024 * kMebibyte;
    return job;
}

std::string run_tool(const Words& command, const fs::path& folder) {
    const JobEnd end = run_confined(kit_job(command, folder));
    if (!end.succeeded()) {
        require_own_limits(kit_job(command, folder));
        throw GraderError(fmt::format("{} cannot compile the grader's own files:\n{}", command[0],
                                      printable(end.errors.substr(0, 2000), true)));
    }
    return trimmed(end.output);
}

/// Zeroing unset local variables makes such bugs repeatable, but compilers differ in how to ask.
Words zeroing_flags(const Words& command, const fs::path& folder) {
    const std::string zero = "-ftrivial-auto-var-init=zero";
    for (const Words& flags :
         {Words{zero},
          Words{zero,
                "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"}}) {
        if (run_confined(
                kit_job(command + flags + Words{"-fsyntax-only", "-xc++", "/dev/null"}, folder))
                .succeeded()) {
            return flags;
        }
    }
    return {};
}

void write_stamps(const fs::path& folder) {
    std::set<std::string> inputs;
    std::string rule = read_file(folder / "prelude.d");
    std::replace(rule.begin(), rule.end(), '\n', ' ');
    for (const std::string& word : split(rule, ' ')) {
        if (word.starts_with('/')) {
            inputs.insert(word);
        }
    }
    // Its own files too, because cleaners of /var/tmp remove them one at a time.
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
        inputs.insert(file.path());
    }
    Words stamps;
    std::transform(inputs.begin(), inputs.end(), std::back_inserter(stamps), stamp_of);
    write_for_jobs(folder / "stamps", join(stamps, "\n"));
}

fs::path make_kit(const Compiler& compiler, const fs::path& assignment_sources,
                  const std::string& prefix) {
    std::cerr << "Precompiling Eigen for " << compiler.program.filename().string()
              << "; this is done once.\n";
    Scratch scratch("kits", prefix);
    const fs::path& folder = scratch.path();
    for (const fs::path& sources : {kit_sources(), assignment_sources}) {
        for (const fs::directory_entry& file : fs::directory_iterator(sources)) {
            write_for_jobs(folder / file.path().filename(), read_file(file));
        }
    }
    Words command = Words{compiler.program} + base_flags(compiler) + Words{"-std=gnu++20"};
    command = command + zeroing_flags(command, folder);
    write_for_jobs(folder / "command", join(command, "\n"));

    const auto precompile = [&](const std::string& name, const std::string& extension) {
        return Words{"-MD", "-MF",           "prelude.d", "-xc++-header", folder / (name + ".hpp"),
                     "-o",  name + extension};
    };
    Words runner_inputs = {"runner.cpp"};
    if (compiler.is_clang) {
        for (const std::string name : {"prelude", "prelude_full"}) {
            // Clang also compiles the instantiated templates, once, into the runner.
            run_tool(command + Words{"-fpch-instantiate-templates", "-fpch-codegen"} +
                         precompile(name, ".pch"),
                     folder);
            run_tool(command + Words{"-c", name + ".pch", "-o", name + ".o"}, folder);
            runner_inputs.push_back(name + ".o");
        }
    } else {
        run_tool(command + precompile("prelude", ".hpp.gch"), folder);
    }
    run_tool(command + runner_inputs +
                 Words{"-no-pie", "-rdynamic", "-Wl,--no-as-needed", "-lm", "-ldl", "-o", "runner"},
             folder);
    for (const std::string part : {"crtbeginS.o", "crtendS.o"}) {
        write_for_jobs(folder / part,
                       read_file(run_tool(command + Words{"-print-file-name=" + part}, folder)));
    }
    scratch.keep();
    write_stamps(folder);
    return folder;
}

}  // namespace

Kit open_kit(const Compiler& compiler, const fs::path& assignment_sources) {
    const std::string recipe = stamp_of(compiler.program) + join(base_flags(compiler), " ") +
                               digest_of_folder(kit_sources()) +
                               digest_of_folder(assignment_sources) + RASTERLAB_VERSION;
    const std::string prefix = sha256_hex(recipe).substr(0, 16) + "-";
    const fs::path area = cache_folder("kits");
    // One lock for each compiler, so that making GCC's kit holds up nobody who needs only Clang's.
    const Descriptor turn = lock_folder(cache_folder(compiler.is_clang ? "clang" : "gcc"), LOCK_EX);
    fs::path folder;
    for (const fs::directory_entry& entry : fs::directory_iterator(area)) {
        if (!entry.path().filename().string().starts_with(prefix)) {
            continue;
        }
        if (!changed_file(entry)) {
            folder = entry;
        } else if (lock_folder(entry, LOCK_EX | LOCK_NB).get() >= 0) {
            fs::remove_all(entry);
        }
    }
    if (folder.empty()) {
        sweep("kits", kUnusedKitLifetime);
        folder = make_kit(compiler, assignment_sources, prefix);
    }
    fs::last_write_time(folder, fs::file_time_type::clock::now());
    return {compiler, folder, split(read_file(folder / "command"), '\n'),
            lock_folder(folder, LOCK_SH)};
}

void require_intact(const Kit& kit) {
    if (const std::optional<std::string> file = changed_file(kit.folder)) {
        throw GraderError(*file + " was removed or changed during grading. Grade again");
    }
}

std::vector<std::string> prelude_flags(const Kit& kit, bool uses_algebra) {
    if (kit.compiler.is_clang) {
        // The stamps have already been checked, once for the whole run.
        return {"-include-pch", kit.folder / (uses_algebra ? "prelude_full.pch" : "prelude.pch"),
                "-Xclang", "-fno-validate-pch"};
    }
    return {"-include", kit.folder / "prelude.hpp"};
}

const Kit& Toolchain::fast() {
    const std::lock_guard lock(fast_mutex_);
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
    const std::lock_guard lock(gcc_mutex_);
    if (!gcc_) {
        gcc_ = open_kit(find_gcc(), assignment_sources_);
    }
    return *gcc_;
}

std::string grader_fingerprint(Toolchain& toolchain, const std::vector<fs::path>& data_folders) {
    std::string parts = digest_of_file(this_program()) +
                        digest_of_file(helper_program("rasterlab-unpack")) +
                        stamp_of(find_gcc().program) + toolchain.fast().folder.string() +
                        join(active_layers(), " ");
    for (const fs::path& folder : data_folders) {
        parts += digest_of_folder(folder);
    }
    return sha256_hex(parts);
}

}  // namespace rasterlab
