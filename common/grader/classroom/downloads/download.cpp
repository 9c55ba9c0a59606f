#include "common/grader/classroom/downloads/download.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "common/grader/classroom/downloads/attempts.hpp"
#include "common/grader/classroom/downloads/layouts.hpp"
#include "common/grader/classroom/downloads/receipts.hpp"
#include "common/grader/classroom/messages.hpp"
#include "common/grader/classroom/roster/names.hpp"
#include "common/grader/intake/assignment_number.hpp"
#include "common/grader/intake/file_kinds.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr ListingLimits kClassLimits{500'000, 50ULL << 30U, 1200, kSubmissionLimits.entries,
                                     50ULL << 30U};
constexpr const char* kGradescopeMetadata = "submission_metadata.yml";

/// By top-level name. A folder's ends in '/', and its files are named from within it.
using Entries = std::map<std::string, std::vector<StoredFile>>;

Entries by_top_level(std::vector<StoredFile> files) {
    Entries entries;
    for (StoredFile& file : files) {
        const size_t slash = file.name.find('/');
        if (file.name.starts_with('.')) {
            continue;
        }
        std::vector<StoredFile>& entry =
            entries[slash == std::string::npos ? file.name : file.name.substr(0, slash + 1)];
        file.name.erase(0, slash + 1);
        if (!file.name.empty()) {
            entry.push_back(std::move(file));
        }
    }
    return entries;
}

/// Whether the one folder that a class holds is wrapping, and not its one student.
bool is_wrapping(const std::string& folder, const Entries& inside, const std::string& answer_file) {
    const auto is_project_part = [&](const auto& entry) {
        const std::string name = lower_case(entry.first);
        return is_one_of(name, {"main.cpp", answer_file, "cmakelists.txt", "src/", "include/",
                                "code/"}) ||
               (name.ends_with('/') && named_assignment(name) &&
                read_plain_name(name).name + "/" == name &&
                name.size() <= std::string_view("assignment_01/").size());
    };
    return folder.ends_with('/') && !inside.empty() && !read_moodle_name(folder) &&
           !read_gradescope_name(folder) && std::ranges::none_of(inside, is_project_part);
}

/// How many folders, each the only thing in the one above, lead down to the students' entries.
int wrapping_depth(const fs::path& folder, const std::vector<fs::path>& not_students) {
    std::vector<fs::directory_entry> inside;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        const auto is_this = [&](const fs::path& other) {
            std::error_code absent;
            return fs::equivalent(entry, other, absent);
        };
        if (!name.starts_with('.') && !is_litter(name) &&
            std::ranges::none_of(not_students, is_this)) {
            inside.push_back(entry);
        }
        if (inside.size() > 1) {
            return 0;
        }
    }
    const bool is_wrapped = !inside.empty() && fs::is_directory(inside[0].symlink_status()) &&
                            access(inside[0].path().c_str(), R_OK | X_OK) == 0;
    return is_wrapped ? 1 + wrapping_depth(inside[0], not_students) : 0;
}

std::vector<StoredFile> list_class(const fs::path& path, const std::string& encoding,
                                   const std::vector<fs::path>& not_students, Download& download) {
    if (fs::is_directory(path)) {
        return list_folder(path, kClassLimits, wrapping_depth(path, not_students));
    }
    download.unpacked = std::make_unique<Scratch>();
    std::vector<StoredFile> files =
        list_archive({path.string(), path}, *download.unpacked, kClassLimits, encoding);
    if (!files.empty() && files.back().copy == path) {
        throw Rejection(Text(files.back().damage) + say("unreadable.remedy"));
    }
    return files;
}

/// An earlier output folder may lie in the class. Its copies of students' code are nobody's answer.
void drop_exported_sources(std::vector<StoredFile>& files) {
    constexpr std::string_view kSign = "/grades.csv";
    Strings exports;
    for (const StoredFile& file : files) {
        if (file.name.ends_with(kSign)) {
            exports.push_back(file.name.substr(0, file.name.size() - kSign.size()) + "/sources/");
        }
    }
    for (const std::string& folder : exports) {
        std::erase_if(files, [&](const StoredFile& file) { return file.name.starts_with(folder); });
    }
}

/// Orders "9" before "10", and dates of one form by time.
bool is_earlier(const std::string& attempt, const std::string& other) {
    return std::pair(attempt.size(), attempt) < std::pair(other.size(), other);
}

/// Canvas numbers a file that is uploaded again, so main-1.cpp beside main.cpp is its successor.
void drop_superseded_uploads(Entrant& entrant) {
    std::map<std::string, std::string> newest;
    for (const StoredFile& file : entrant.files) {
        newest.emplace(file.name, file.name);
    }
    for (const StoredFile& file : entrant.files) {
        const auto original = newest.find(without_upload_number(file.name));
        if (original != newest.end() && is_earlier(original->second, file.name)) {
            original->second = file.name;
        }
    }
    std::set<std::string> kept;
    // Backwards, so that of two with the very same name the later upload stays.
    std::reverse(entrant.files.begin(), entrant.files.end());
    std::erase_if(entrant.files, [&](const StoredFile& file) {
        const auto original = newest.find(without_upload_number(file.name));
        return (original != newest.end() && original->second != file.name) ||
               !kept.insert(file.name).second;
    });
}

struct Gathered {
    Entrant entrant;
    /// Those that have files.
    std::set<std::string, decltype(&is_earlier)> attempts{is_earlier};
    /// Of every attempt, oldest first.
    std::vector<StoredFile> receipts = {};
};

void add_entry(Gathered& student, const EntryName& name, const std::string& entry,
               std::vector<StoredFile> files) {
    Entrant& entrant = student.entrant;
    if (student.attempts.empty() ||
        (!name.is_receipt && is_earlier(*student.attempts.rbegin(), name.attempt))) {
        entrant = {.key = name.key,
                   .name = name.name,
                   .id = name.id,
                   .submission_key = name.key,
                   .entry = {name.name, name.id},
                   .submitted = parse_moment(name.attempt)};
    }
    if (!name.id.empty() && plain_name(name.name) != plain_name(entrant.name)) {
        entrant.doubt_of_owner = tell_staff("wait.two_names", {entrant.name, name.name, name.id});
    }
    if (name.is_receipt) {
        append(student.receipts, files);
        return;
    }
    student.attempts.insert(name.attempt);
    entrant.attempts = student.attempts.size();
    if (name.attempt != *student.attempts.rbegin()) {
        return;
    }
    entrant.is_late = entrant.is_late || name.is_late;
    if (!name.upload_id.empty()) {
        entrant.entry.uploads[name.upload_id] = name.file;
    }
    for (StoredFile& file : files) {
        file.name = entry.ends_with('/') ? name.file + file.name : name.file;
        entrant.files.push_back(std::move(file));
    }
}

Strings names_of(const Entries& entries) {
    Strings names;
    for (const auto& [entry, files] : entries) {
        names.push_back(entry);
    }
    return names;
}

/// Leaves each student's newest entry, under its plain name, by which it returns their attempts.
std::map<std::string, Attempts> keep_newest_attempts(Entries& entries, const NameReader& read_name,
                                                     const std::string& answer_file) {
    std::map<std::string, Attempts> kept;
    for (const Attempts& attempts : find_attempts(names_of(entries), stem_of(answer_file))) {
        if (read_name(shortened(attempts.plain_entry, 1000))) {
            for (const std::string& entry : attempts.earlier) {
                entries.erase(entry);
            }
            auto newest = entries.extract(attempts.newest);
            newest.key() = attempts.plain_entry;
            entries.insert(std::move(newest));
            kept.emplace(attempts.plain_entry, attempts);
        }
    }
    return kept;
}

void note_attempts(const Attempts& attempts, Entrant& entrant) {
    entrant.aliases.push_back(read_plain_name(attempts.newest).name);
    for (const std::string& entry : attempts.earlier) {
        entrant.aliases.push_back(read_plain_name(entry).name);
    }
    entrant.attempts = std::max(entrant.attempts, attempts.earlier.size() + 1);
    if (attempts.is_revision && !is_for_marker(attempts.newest) &&
        kind_of(attempts.newest) != FileKind::header) {
        entrant.revised_entry = attempts.newest;
    }
    const std::vector<Text> names = {attempts.newest, join(attempts.earlier, ", ")};
    if (attempts.is_guess) {
        entrant.notes.push_back(
            {"guessed_attempt", tell_staff("note.guessed_attempt", names), Doubt::if_points_lost});
    }
    if (!attempts.earlier.empty()) {
        entrant.concerns.push_back(tell_staff("attention.attempts", names));
    }
}

/// Reads plain names, but takes 张三_报告.pdf beside 张三.zip for a part of that submission.
NameReader plain_reader(const Entries& entries) {
    const auto owner_of = [](const std::string& entry) {
        Strings numbers = words_of(bare_name(entry));
        std::erase_if(numbers, [](const std::string& word) {
            return word.size() < 5 || word.find_first_of("0123456789") == std::string::npos;
        });
        return join(personal_words(bare_name(entry)), " ") + join(numbers, " ");
    };
    std::multimap<std::string, std::string> with_code;
    for (const auto& [entry, files] : entries) {
        if (!is_for_marker(entry) && !owner_of(entry).empty()) {
            with_code.emplace(owner_of(entry), shortened(entry, 1000));
        }
    }
    return [=](const std::string& entry) {
        const bool is_part = is_for_marker(entry) && with_code.count(owner_of(entry)) == 1;
        EntryName name = read_plain_name(is_part ? with_code.find(owner_of(entry))->second : entry);
        name.file = is_part ? entry : name.file;
        return name;
    };
}

std::vector<Entrant> gather(Entries entries, const NameReader& read_name,
                            const std::map<std::string, Attempts>& attempts) {
    Strings order = names_of(entries);
    std::ranges::sort(order, is_earlier);
    std::map<std::string, Gathered> students;
    for (const std::string& entry : order) {
        const std::string readable = shortened(entry, 1000);
        const std::optional<EntryName> recognised = read_name(readable);
        const EntryName name = recognised.value_or(read_plain_name(readable));
        add_entry(students[name.key], name, entry, std::move(entries[entry]));
        if (!recognised) {
            students[name.key].entrant.concerns = {tell_staff("attention.unrecognised")};
        }
    }
    for (const auto& [entry, own] : attempts) {
        note_attempts(own, students.at(read_name(shortened(entry, 1000)).value().key).entrant);
    }
    std::vector<Entrant> entrants;
    entrants.reserve(students.size());
    for (auto& [key, student] : students) {
        std::ranges::move(student.receipts, std::back_inserter(student.entrant.files));
        entrants.push_back(std::move(student.entrant));
    }
    return entrants;
}

std::pair<Platform, NameReader> recognise(const Entries& entries, const std::string& pattern) {
    if (!pattern.empty()) {
        return {Platform::pattern, pattern_reader(pattern)};
    }
    const std::vector<std::pair<Platform, NameReader>> platforms = {
        {Platform::moodle, read_moodle_name},
        {Platform::blackboard, read_blackboard_name},
        {Platform::gradescope, read_gradescope_name},
        {Platform::canvas, read_canvas_name}};
    for (const auto& platform : platforms) {
        const auto matches = std::ranges::count_if(entries, [&](const auto& entry) {
            return platform.second(shortened(entry.first, 1000)).has_value();
        });
        if (2 * static_cast<size_t>(matches) >= entries.size()) {
            return platform;
        }
    }
    return {Platform::plain, read_plain_name};
}

}  // namespace

Download read_download(const fs::path& path, const std::string& pattern,
                       const std::string& name_encoding, const std::vector<fs::path>& not_students,
                       const std::string& answer_file) {
    Download download;
    std::vector<StoredFile> files;
    try {
        files = list_class(path, name_encoding, not_students, download);
    } catch (const Rejection& rejection) {
        throw UsageError("cannot read the class " + path.string() + ": " + rejection.what());
    }
    for (const fs::path& other : not_students) {
        const std::string name =
            printable(fs::weakly_canonical(other).lexically_relative(fs::canonical(path)).string());
        std::erase_if(files, [&](const StoredFile& file) {
            // A folder that holds it is a student's only for whatever else is in it.
            const bool is_above = file.name.ends_with('/') && name.starts_with(file.name);
            return is_above || file.name == name || file.name.starts_with(name + "/");
        });
    }
    drop_exported_sources(files);
    Entries entries = by_top_level(std::move(files));
    while (entries.size() == 1 && entries.begin()->first.ends_with('/')) {
        Entries inside = by_top_level(entries.begin()->second);
        if (!is_wrapping(entries.begin()->first, inside, answer_file)) {
            break;
        }
        entries = std::move(inside);
    }
    const auto metadata = entries.extract(kGradescopeMetadata);
    if (entries.empty()) {
        throw UsageError("there are no submissions in " + path.string());
    }

    const auto [platform, read_name] = recognise(entries, pattern);
    download.platform = platform;
    const bool is_named_by_students =
        platform == Platform::plain ||
        (platform == Platform::pattern && !contains(pattern, "{attempt}"));
    const auto attempts = is_named_by_students
                              ? keep_newest_attempts(entries, read_name, answer_file)
                              : std::map<std::string, Attempts>();
    const NameReader reader = platform == Platform::plain ? plain_reader(entries) : read_name;
    download.entrants = gather(std::move(entries), reader, attempts);
    if (platform == Platform::canvas) {
        std::for_each(download.entrants.begin(), download.entrants.end(), drop_superseded_uploads);
    } else if (platform == Platform::blackboard) {
        apply_blackboard_receipts(download.entrants);
    } else if (platform == Platform::gradescope && metadata) {
        apply_gradescope_metadata(download.entrants, metadata.mapped().front());
    }
    return download;
}

}  // namespace rasterlab
