#include "common/grader/classroom/gradebook/gradebook.hpp"

#include <algorithm>

#include "tests/support/files.hpp"
#include "tests/support/results.hpp"

namespace rasterlab {
namespace {

Gradebook book_of(const std::string& text, const std::string& heading = "") {
    const Scratch folder;
    return open_gradebook(read_roster(write_files(folder, {{"r.csv", text}}), {}, ""), heading,
                          small_assignment());
}

std::string column_among(const std::string& headings, const std::string& named = "") {
    const std::string cells(std::count(headings.begin(), headings.end(), ',') + 1, ',');
    const Gradebook book = book_of("ID,Name," + headings + "\n1001,Ann" + cells + "\n", named);
    return book.column ? book.roster.table.header[*book.column] : "none";
}

TEST(Gradebook, TheColumnIsKnownByTheAssignmentsNumberOrTopic) {
    EXPECT_EQ(column_among("HW1,HW3,HW13"), "HW3");
    EXPECT_EQ(column_among("作业一,作业三"), "作业三");
    EXPECT_EQ(column_among("Midterm,Shading homework"), "Shading homework");
    EXPECT_EQ(column_among("Notes,Grade"), "Grade");
}

TEST(Gradebook, AColumnThatMayBeSomethingElseIsNeverTaken) {
    for (const char* headings : {"HW3 Quiz", "HW1,Grade", "Assignment 2: shading"}) {
        EXPECT_EQ(column_among(headings), "Assignment 3") << headings;
    }
    EXPECT_EQ(column_among("HW3,Shading"), "none");
}

TEST(Gradebook, ANamedColumnWinsAndMustBeThere) {
    EXPECT_EQ(column_among("HW3,Week 4", "week_4"), "Week 4");
    EXPECT_SAYS(complaint_of([] { column_among("HW3", "HW4"); }), "no column called HW4");
}

TEST(Gradebook, TheMaximumIsReadWhereverThePlatformPutsIt) {
    const std::string canvas =
        "Student,ID,SIS User ID,SIS Login ID,Section,HW3 (47)\n    Points Possible,,,,,";
    EXPECT_EQ(maximum_for(book_of(canvas + "50.00\nAnn,31,,ann,A,\n"), 1), 50);
    EXPECT_SAYS(complaint_of([&] { book_of(canvas + "fifty\nAnn,31,,ann,A,\n"); }),
                "must be a number");
    EXPECT_EQ(maximum_for(book_of("Username,HW3 [Total Pts: 20 Score] |47\nann,\n"), 0), 20);
    EXPECT_FALSE(maximum_for(book_of("ID,HW3\n1001,\n"), 0));
}

TEST(Gradebook, AMaximumInAListsHeadingIsReadOrElseMentioned) {
    for (const std::string heading : {"HW3 (100 pts)", "Assignment 3 [100 points]",
                                      "作业3（100分）", "作业3(满分100)", "HW3 out of 100"}) {
        const Gradebook book = book_of("ID," + heading + "\n1001,\n");
        EXPECT_FALSE(book.is_new_column) << heading;
        EXPECT_EQ(maximum_for(book, 0), 100) << heading;
    }
    for (const std::string heading : {"HW3 (100)", "HW3 20%", "Week 4 points"}) {
        const Gradebook book = book_of("ID," + heading + "\n1001,\n", heading);
        EXPECT_FALSE(maximum_for(book, 0)) << heading;
        EXPECT_SAYS(book.concerns.at(0).en, "not scaled") << heading;
    }
    EXPECT_TRUE(book_of("ID,作业3分数\n1001,\n").concerns.empty());
}

TEST(Gradebook, AColumnThatTakesNoPointsIsRefused) {
    EXPECT_SAYS(
        complaint_of([] { book_of("Identifier,Grade,Scale\nParticipant 7,,\"Fail\nPass\"\n"); }),
        "scale of words");
    EXPECT_SAYS(complaint_of([] { book_of("Username,HW3 [Total Pts: 20 Letter] |47\nann,\n"); }),
                "\"letter\"");
}

}  // namespace
}  // namespace rasterlab
