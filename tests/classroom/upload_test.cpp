// From entries' names and a roster to the upload, with no code to grade.
#include "common/grader/classroom/gradebook/upload.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include "common/grader/classroom/downloads/layouts.hpp"
#include "common/grader/classroom/downloads/matching.hpp"
#include "common/grader/classroom/gradebook/readiness.hpp"
#include "common/grader/classroom/roster/names.hpp"
#include "common/support/strings.hpp"
#include "tests/support/files.hpp"

namespace rasterlab {
namespace {

struct Student {
    std::string id;
    std::string name;
    /// No two have the same, so that a grade shows whose work it is.
    std::string grade;
};

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    size_t below(size_t count) { return engine_() % count; }
    template <typename Items>
    auto one_of(const Items& items) {
        return items[below(items.size())];
    }
    template <typename Items>
    void shuffle(Items& items) {
        std::shuffle(items.begin(), items.end(), engine_);
    }

private:
    std::mt19937 engine_;
};

/// Their ids differ by one digit and their names by one part, so a slip lands on a classmate.
std::vector<Student> make_students(Dice& dice, bool in_chinese) {
    const Row first =
        in_chinese ? Row{"张", "李", "王", "欧阳"} : Row{"Jane ", "Jan ", "José ", "Li "};
    const Row last =
        in_chinese ? Row{"三", "三丰", "一", "四"} : Row{"Doe", "Roe", "Doe-Ray", "Wu"};
    std::vector<Student> students;
    for (const std::string& one : first) {
        for (const std::string& other : last) {
            students.push_back({{}, one + other, {}});
        }
    }
    dice.shuffle(students);
    students.resize(9);
    for (size_t i = 0; i < students.size(); ++i) {
        students[i].id = std::to_string(20260001 + i);
        students[i].grade = std::to_string(11 + i);
    }
    return students;
}

/// With a slip in the id, the name or both. Never with both a classmate's: nobody could tell.
std::string entry_of(const Student& student, const std::vector<Student>& all, bool is_mistyped,
                     Dice& dice) {
    std::string id = student.id;
    std::string name = student.name;
    const size_t slip = is_mistyped ? 1 + dice.below(5) : 0;
    id = slip == 1 || slip == 2 ? dice.one_of(all).id : slip == 3 ? "20269999" : id;
    name = slip == 4 ? dice.one_of(all).name : name;
    name += slip == 2 || slip == 5 ? (is_chinese(name) ? "某" : "x") : "";
    return dice.one_of(Row{id + "_" + name, name + "-" + id, id + " " + name + "_hw1",
                           id + "_" + name + "_作业1"}) +
           ".zip";
}

std::vector<Row> roster_of(const std::vector<Student>& students, Dice& dice) {
    const Row foreign = {"1,234", "9,5", "007", " a b ", "-", "", "x\"y", "优"};
    std::vector<Row> rows = {{"学号", "姓名", "作业1", "作业2", "Midterm Exam", "备注"}};
    for (const Student& student : students) {
        rows.push_back({student.id, student.name, "", dice.one_of(foreign), dice.one_of(foreign),
                        dice.one_of(foreign)});
    }
    std::vector<Row> people(rows.begin() + 1, rows.end());
    dice.shuffle(people);
    std::copy(people.begin(), people.end(), rows.begin() + 1);
    std::vector<size_t> order(rows[0].size());
    std::iota(order.begin(), order.end(), 0);
    dice.shuffle(order);
    for (Row& row : rows) {
        const Row unshuffled = row;
        std::transform(order.begin(), order.end(), row.begin(),
                       [&](size_t from) { return unshuffled[from]; });
    }
    return rows;
}

/// `grades` are by entry.
Table upload_for(const std::vector<Row>& roster, const std::map<std::string, std::string>& grades) {
    const Scratch folder;
    const fs::path file = write_files(folder, {{"roster.csv", verbatim_csv(roster)}});
    Assignment assignment{};
    assignment.number = 1;
    assignment.keywords = {"rotation"};
    const Gradebook book = open_gradebook(read_roster(file, {}, ""), "", assignment);
    Download download;
    for (const auto& [entry, grade] : grades) {
        download.entrants.push_back({entry, read_plain_name(entry).name});
    }
    match_roster(download, book.roster);
    ClassSummary summary;
    for (const Entrant& entrant : download.entrants) {
        StudentSummary& student = summary.students.emplace_back();
        student.entrant = &entrant;
        student.is_absent = entrant.attempts == 0;
        student.score = entrant.attempts > 0 ? parse_number(grades.at(entrant.key)) : 0;
    }
    Record record;
    summary.max_score = summary.max_with_bonus = 30;
    decide_readiness(book, {.zeroes_absent = true}, summary, record);
    write_file(file, fill_gradebook(book, summary, record));
    return read_roster(file, {}, "").table;
}

TEST(Upload, NobodyGetsAnothersGradeAndNoOtherCellChanges) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        Dice dice(seed);
        const std::vector<Student> students = make_students(dice, seed % 2 == 0);
        const bool has_slips = seed % 5 != 0;
        std::map<std::string, std::string> grades;
        std::map<std::string, std::string> due;
        for (const Student& student : students) {
            const bool is_absent = dice.below(4) == 0;
            const std::string entry =
                entry_of(student, students, has_slips && dice.below(3) == 0, dice);
            due[student.id] =
                !is_absent && grades.emplace(entry, student.grade).second ? student.grade : "0";
        }
        std::vector<Row> roster = roster_of(students, dice);
        const Table upload = upload_for(roster, grades);
        ASSERT_EQ(upload.header, roster[0]) << "seed " << seed;
        const size_t id = find_column(roster[0], {"学号"}).value_or(0);
        const size_t ours = find_column(roster[0], {"作业1"}).value_or(0);
        for (size_t i = 0; i < upload.rows.size(); ++i) {
            Row& before = roster[i + 1];
            const bool may_be_left = has_slips && upload.rows[i][ours].empty();
            before[ours] = may_be_left ? "" : due[before[id]];
            ASSERT_EQ(upload.untrimmed_rows[i], before)
                << "seed " << seed << ": " << testing::PrintToString(grades);
        }
    }
}

}  // namespace
}  // namespace rasterlab
