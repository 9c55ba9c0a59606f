#include "common/grader/classroom/roster/roster.hpp"

#include <random>

#include "common/grader/classroom/roster/names.hpp"
#include "common/support/strings.hpp"
#include "tests/support/files.hpp"

namespace rasterlab {
namespace {

/// Each person as "id=name".
std::string people_in(const std::string& bytes, const std::string& encoding = "UTF-8") {
    const Scratch folder;
    const Roster roster = read_roster(write_files(folder, {{"roster.csv", bytes}}), {encoding}, "");
    std::string people;
    for (const RosterPerson& person : roster.people) {
        people += plain_id(person.ids.at(0)) + "=" + person.name + " ";
    }
    return people;
}

TEST(Roster, AResavedFileGivesTheSamePeople) {
    for (const char* bytes :
         {"Student,ID,Section\n\"Doe, Jane\",31,A\n张三,32,A\n",
          "\xEF\xBB\xBFStudent,ID,Section\r\n\"Doe, Jane\",31,A\r\n张三,32,A",
          "HW1 (7),Section,ID,Student\n30,,,Points Possible\n,A,31,\"Doe, Jane\"\n,A,32,张三\n",
          "Student;ID;Section\nDoe, Jane;31,0;A\n张三;032;A\n",
          "STUDENT\tid\tsection\rDoe, Jane\t31\tA\r张三\t32\tA\r",
          "Graphics, autumn\n\nStudent,ID,Section,,\n,,\n\"Doe, Jane\", 31 ,A,,\n\n张三,32,A\n",
          "Student,ID,Section,HW1 (7)\n,,,Manual Posting\n    Points Possible,,,30\n"
          "\"Doe, Jane\",31,A,\n张三,32,A,\n"}) {
        EXPECT_EQ(people_in(bytes), "31=Doe, Jane 32=张三 ") << bytes;
    }
    EXPECT_EQ(people_in("ID,Name\n32,\xd5\xc5\xc8\xfd\n", "GBK"), "32=张三 ");
}

TEST(Roster, WhatCannotBeTrustedIsRefusedWithItsCause) {
    const auto complaint = [](const std::string& bytes) {
        return complaint_of([&] { people_in(bytes); });
    };
    EXPECT_SAYS(complaint("ID,Name\n32,\xd5\xc5\xc8\xfd\n"), "--csv-encoding");
    EXPECT_SAYS(complaint("PK\x03\x04"), "workbook");
    EXPECT_SAYS(complaint("a,b\n1,2\n"), "no header row");
    EXPECT_SAYS(complaint("ID,Name\n1,Doe, Jane\n"), "row 2: it has more cells");
    EXPECT_SAYS(complaint("ID,Name\n1,\"Jane\n2,Li\n"), "never closed");
    EXPECT_SAYS(complaint("ID,Name\n1,Jane\nTotal,\n"), "row 3: it has neither");
    EXPECT_SAYS(complaint("ID,Name\n2.02E+11,Jane\n"), "rounded");
    EXPECT_SAYS(complaint("ID,Name\n1,Jane\n\n1,Li\n"), "row 4: the id 1 is also in row 2");
}

TEST(Names, CompareAlikeHoweverTheyWereTypedOrSaved) {
    EXPECT_EQ(plain_name("Jose\u0301\u00a0DOE"), plain_name("josé_doe"));
    EXPECT_EQ(plain_id("２０２６０００１"), plain_id("20,260,001"));
    EXPECT_TRUE(has_name("20260001张三的作业", "张三"));
    EXPECT_TRUE(has_other_name("20260001_张三丰", "张三"));
    EXPECT_FALSE(has_other_name("20260001_jane_final", "Doe, Jane"));
}

TEST(Csv, FormulasAreWrittenAsText) {
    EXPECT_EQ(csv_text({{"=1+1", "@x", "-2", "-a", "a,\"b\""}}),
              "'=1+1,'@x,-2,'-a,\"a,\"\"b\"\"\"\r\n");
}

TEST(Csv, WhatIsWrittenIsReadBack) {
    const Row pieces = {"a", "张", ",", ";", "\"", "\n", " ", "\t"};
    std::mt19937 random(3);
    std::vector<Row> rows = {{"key", "value"}};
    for (int i = 0; i < 200; ++i) {
        std::string cell = "x";
        for (size_t count = random() % 6; count > 0; --count) {
            cell += pieces[random() % pieces.size()];
        }
        rows.push_back({std::to_string(i), cell + "x"});
    }
    const Scratch folder;
    const auto is_header = [](const Row& row, const Row&) { return row[0] == "key"; };
    const Table table =
        read_table(write_files(folder, {{"t.csv", csv_text(rows)}}), {}, is_header, "");
    EXPECT_EQ(table.rows, std::vector(rows.begin() + 1, rows.end()));
}

}  // namespace
}  // namespace rasterlab
