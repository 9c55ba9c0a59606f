#include "common/grader/classroom/marking/chosen.hpp"

#include <algorithm>
#include <set>

#include "common/support/strings.hpp"

namespace rasterlab {

Strings paths_meant(const std::string& path, const Entrant& entrant,
                    const std::string& name_encoding) {
    std::string wanted = tidy_name(path);
    wanted.erase(wanted.find_last_not_of('/') + 1);
    std::set<std::string> found;
    try {
        for (const StoredFile& file : unpack_all(entrant.files, name_encoding).files) {
            const size_t at =
                lower_case("/" + file.name + "/").find(lower_case("/" + wanted + "/"));
            if (at != std::string::npos &&
                (is_source(kind_of(file.name)) || file.is_renamed_source)) {
                found.insert(file.name.substr(0, at + wanted.size()));
            }
        }
    } catch (const Rejection&) {
        // Nothing in it can be chosen, but a copy can still stand for it.
        return {};
    }
    return found.contains(wanted) ? std::vector{wanted} : std::vector(found.begin(), found.end());
}

Built build_patched(const Assignment& assignment, Toolchain& toolchain, const Entrant& entrant,
                    const fs::path& copy, BuildOptions options) {
    const auto build_alone = [&] {
        return build_submission(
            assignment, toolchain, [&] { return list_submission(copy); }, options);
    };
    if (fs::is_directory(copy) || !is_source(kind_of(copy.string()))) {
        return build_alone();
    }
    try {
        const auto kept = std::make_shared<const Submission>(entrant.files, options.name_encoding);
        const Submission& original = *kept;
        const Sources answers = choose_answer(assignment, original).sources;
        if (answers.empty()) {
            return build_alone();
        }
        // Its namesake among the files that the answer needs, or else the first of the answer's.
        const Sources needed = original.closure(units_for(original, answers));
        const auto namesake = std::ranges::find_if(needed, [&](const Source* source) {
            return lower_case(base_name(source->name)) == lower_case(copy.filename().string());
        });
        const Source* replaced = namesake != needed.end() ? *namesake : answers[0];
        options.chosen = has(answers, replaced) ? replaced->name : "";
        std::vector<StoredFile> files = original.files();
        std::erase_if(files, [&](const StoredFile& file) {
            return file.name == replaced->name || kind_of(file.name) == FileKind::archive;
        });
        files.push_back({replaced->name, copy, fs::file_size(copy)});
        Built built = build_submission(
            assignment, toolchain, [&] { return files; }, options);
        built.original = kept;
        return built;
    } catch (const Rejection&) {
        return build_alone();
    }
}

}  // namespace rasterlab
