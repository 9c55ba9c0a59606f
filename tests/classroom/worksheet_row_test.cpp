#include "common/grader/classroom/roster/worksheet_row.hpp"

#include <gtest/gtest.h>

namespace rasterlab {
namespace {

using namespace std::chrono_literals;

WorksheetRow row_of(const std::string& status, const std::string& due = "1 March 2026",
                    const std::string& can_change = "") {
    Worksheet sheet{};
    sheet.status = 0;
    sheet.due_date = 1;
    sheet.can_change = 2;
    return read_worksheet_row(sheet, {status, due, can_change});
}

TEST(WorksheetRow, LatenessIsReadInThreeLanguages) {
    for (const char* status :
         {"Submitted for grading - 1 day 2 hours late - Graded",
          "Zur Bewertung abgegeben - 1 Tag 2 Stunden zu spät", "已提交请评分 - 迟1 天 2 小时"}) {
        const WorksheetRow row = row_of(status);
        EXPECT_TRUE(row.is_understood && row.is_past_due) << status;
        EXPECT_EQ(row.hand_in, HandIn::submitted) << status;
        EXPECT_EQ(row.past_due_by, 26h + 1s) << status;
    }
}

TEST(WorksheetRow, AnExtensionOutweighsTheDueDate) {
    for (const char* status :
         {"No submission - Extension granted until: Friday, 20 March 2026, 11:59 PM",
          "Keine Abgabe - Verlängertes Abgabeende bis: Freitag, 20. März 2026, 23:59",
          "没有作业 - 延期到：2026年03月20日 星期五 23:59"}) {
        const WorksheetRow row = row_of(status, "Sunday, 1 March 2026, 11:59 PM");
        EXPECT_TRUE(row.is_understood && !row.is_past_due) << status;
        EXPECT_EQ(row.hand_in, HandIn::nothing) << status;
        EXPECT_EQ(row.deadline, parse_moment("2026-03-20 23:59")) << status;
    }
}

TEST(WorksheetRow, NothingIsUnderstoodByHalves) {
    for (const char* status :
         {"", "Remis pour évaluation", "Submitted for grading - en retard de 1 jour",
          "Submitted for grading - very late", "Submitted for grading 2 days late",
          "No submission - Extension granted until: 1 May"}) {
        EXPECT_FALSE(row_of(status).is_understood) << status;
    }
    EXPECT_FALSE(row_of("Submitted for grading", "########").is_understood);
    EXPECT_FALSE(row_of("Submitted for grading", "").is_understood);
}

TEST(WorksheetRow, ADraftAndALockAreSeenInOtherLanguagesToo) {
    for (const char* status :
         {"Draft (not submitted)", "Reopened", "草稿（未提交）", "Brouillon (non remis)"}) {
        EXPECT_EQ(row_of(status).hand_in, HandIn::draft) << status;
    }
    EXPECT_TRUE(row_of("", "", "Non").is_locked);
    EXPECT_FALSE(row_of("", "", "Oui").is_locked);
}

}  // namespace
}  // namespace rasterlab
