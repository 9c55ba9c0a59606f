"""A whole assignment's life on each platform. Every grade in it is worked out by hand.

By default RIGHT earns 30 and 5 of bonus, CLOCKWISE 20 and 5, and BEHIND 15 and 5.
"""
import csv

from support import BEHIND, BROKEN, CLOCKWISE, RIGHT, Case, rows_of, zipped


class Term(Case):
    def regrade(self, download, *flags):
        """Returns the changes."""
        self.rows = self.grade(download, *flags)
        return {row["student"]: (row["before"], row["after"], row["why"]) for row in rows_of(self.folder / "out/changes.csv")}

    def mark(self, student, **cells):
        """As in a spreadsheet: the ready sheet is opened, filled in and saved."""
        rows = rows_of(self.folder / "out/marks.csv")
        next(row for row in rows if row["student"] == student).update(cells)
        with open(self.folder / "out/marks.csv", "w", encoding="utf-8", newline="") as file:
            sheet = csv.DictWriter(file, rows[0])
            sheet.writeheader()
            sheet.writerows(rows)

    def column(self, file, heading):
        return [row[heading] for row in rows_of(self.folder / "out" / file)]

    def test_canvas(self):
        def roster(*grades):
            return self.flag("roster", ('Student,ID,Section,Homework 1 (7)\nPoints Possible,,,35\n"Doe, Jane",31,A,{}\n'
                                        '"Roe, Bo",32,A,{}\n张三,33,A,{}\n"Away, Al",34,A,{}\n"Student, Test",99,A,\n').format(*grades))

        policy = "by_hand: {write_up: 5}\ndeadline: 2026-03-01 23:59\nlate: {percent_per_day: 10, grace_minutes: 30, max_days: 3}\n"
        download = {"doejane_31_900_main.cpp": BEHIND, "roebo_LATE_32_901_main.cpp": CLOCKWISE, "张三_33_902_main.cpp": BROKEN}
        self.assertEqual(self.regrade(download, *roster("", "", "", ""), *self.flag("rubric", policy)), {})
        self.assertEqual(self.uploaded(), {})
        self.assertIn("0 ready, 4 waiting", self.log)
        self.assertNotIn("Student, Test", self.rows)

        self.mark("Doe, Jane", write_up="4")
        self.mark("Roe, Bo", write_up="5")
        self.mark("张三", write_up="3")
        self.assertEqual(self.regrade(download), {
            "Doe, Jane": ("20", "24", "mark (write_up)"), "Roe, Bo": ("25", "30", "mark (write_up)"), "张三": ("0", "3", "mark (write_up)")})
        self.assertEqual(self.uploaded(), {"31": "24", "33": "3"}, "Canvas does not say how late Bo was")
        self.mark("Roe, Bo", submitted="Mar 3, 2026 at 9:15am")
        self.assertEqual(self.regrade(download, "--zero-absent"), {"Roe, Bo": ("30", "24", "mark (submitted)")})

        del download["doejane_31_900_main.cpp"]
        download["doejane_LATE_31_950_main-1.cpp"] = RIGHT
        self.mark("Doe, Jane", submitted="2026-03-04 10:00")
        self.assertEqual(self.regrade(download, *roster(24, 24, 3, 0)), {"Doe, Jane": ("24", "27.3", "new submission; mark (submitted)")})
        self.assertIn("given for an earlier submission, and still count", self.log)

        self.mark("Roe, Bo", extension="2026-03-03")
        self.assertEqual(self.regrade(download), {"Roe, Bo": ("24", "30", "mark (extension)")})
        self.assertEqual(self.regrade(download, *self.flag("rubric", policy + "slip_share: 0.8\n")), {"Roe, Bo": ("30", "33", "rubric")})
        self.assertIn("comes to 30 in all", self.rows["Doe, Jane"]["attention"], "her first attempt is now the better one")
        self.write({"overrides.csv": "student,points,reason\n31,30,The first attempt counts\n"}, "out")
        self.assertEqual(self.regrade(download), {"Doe, Jane": ("27.3", "30", "mark (override)")})

        self.write({"patched/zhang.cpp": RIGHT}, "out")
        self.mark("张三", file="patched/zhang.cpp", adjust="-4", comment="One letter was mistyped.")
        self.assertEqual(self.regrade(download), {"张三": ("3", "34", "mark (adjust, file)")})
        self.assertEqual(self.uploaded(), {"31": "30", "32": "33", "33": "34"}, "the export has Al's 0")
        self.assertEqual(self.column("history/003/canvas.csv", "Homework 1 (7)")[1:], ["24", "24", "3", "0"])
        reports = self.feedback()
        self.assertEqual(sorted(reports), ["doejane_31_950_feedback.txt", "roebo_32_901_feedback.txt", "张三_33_902_feedback.txt"])
        self.assertIn(b"One letter was mistyped.", reports["张三_33_902_feedback.txt"])
        self.assertEqual(self.regrade(download), {})
        self.assertIn("No score has moved", self.log)

    def test_moodle(self):
        def worksheet(jane_status, jane_time):
            people = [(7, "Jane Doe", jane_status, "Owls", jane_time),
                      (8, "Li Si", "Submitted for grading - 1 day 2 hours late", "Larks", "Tuesday, 3 March 2026, 2:10 AM"),
                      (9, "Bo Roe", "Submitted for grading - 1 day 2 hours late", "Larks", "Tuesday, 3 March 2026, 2:10 AM"),
                      (10, "Cy Poe", "Submitted for grading - 20 mins late", "Wrens", "Monday, 2 March 2026, 12:19 AM")]
            return self.flag("roster", "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission),"
                             "Last modified (grade),Feedback comments\n" +
                             "".join('Participant {},{},{},{},,70.00,"{}",-,\n'.format(*person) for person in people))

        policy = "by_hand: {essay: 5}\nbonus: false\nlate: {percent_per_day: 10, grace_minutes: 30, max_days: 3}\n"
        download = {"Owls_2_assignsubmission_file/main.cpp": BEHIND, "Larks_7_assignsubmission_file/main.cpp": CLOCKWISE,
                    "Wrens_3_assignsubmission_file/a.cpp": BEHIND, "Wrens_3_assignsubmission_file/b.cpp": RIGHT}
        self.regrade(download, *worksheet("Submitted for grading", "Sunday, 1 March 2026, 9:00 PM"), *self.flag("rubric", policy))
        self.assert_scores(self.rows, {"Jane Doe": 15, "Li Si": 16, "Bo Roe": 16, "Cy Poe": 0})
        self.assertEqual(self.column("moodle.csv", "Grade"), [])

        self.mark("Jane Doe", essay="5")
        self.mark("Li Si", essay="2,5")
        self.mark("Cy Poe", essay="1", file="b.cpp")
        self.assertEqual(self.regrade(download), {
            "Jane Doe": ("15", "20", "mark (essay)"), "Li Si": ("16", "18", "mark (essay)"), "Bo Roe": ("16", "18", "mark (essay)"),
            "Cy Poe": ("0", "31", "mark (essay, file)")})
        self.assertEqual(self.column("moodle.csv", "Grade"), ["40", "36", "36", "62"])

        download["Owls_2_assignsubmission_file/main.cpp"] = RIGHT
        late = worksheet("Submitted for grading - 2 days 5 hours late", "Wednesday, 4 March 2026, 5:00 AM")
        self.assertEqual(self.regrade(download, *late), {"Jane Doe": ("20", "24.5", "new submission")})
        self.mark("Bo Roe", extension="2026-03-02 12:00")
        self.assertEqual(self.regrade(download), {"Bo Roe": ("18", "20.25", "mark (extension)")})
        self.assertEqual(self.regrade(download, *self.flag("rubric", policy.replace("day: 10", "day: 5"))), {
            "Jane Doe": ("24.5", "29.75", "rubric"), "Li Si": ("18", "20.25", "rubric"), "Bo Roe": ("20.25", "21.37", "rubric")})
        self.mark("Li Si", adjust="+1.5", comment="Regraded: <b>fair</b> point")
        self.assertEqual(self.regrade(download), {"Li Si": ("20.25", "21.75", "mark (adjust)")})

        self.assertEqual(self.column("moodle.csv", "Grade"), ["59.5", "43.5", "42.74", "62"])
        self.assertIn("Regraded: &lt;b&gt;fair", self.column("moodle.csv", "Feedback comments")[1])
        reports = self.feedback()
        self.assertEqual(sorted(reports), [f"{who}_assignsubmission_file_feedback.html" for who in ("Owls_2", "Wrens_3")], "7 is Jane's number too")
        self.assertNotRegex(reports["Owls_2_assignsubmission_file_feedback.html"].decode().split("The code that")[0].split("</style>")[1], "bonus|get_rotation")

    def test_a_plain_chinese_class(self):
        policy = "by_hand: {实验报告: 10}\ndeadline: 2026-03-01\nlate: {percent_per_day: 20, max_days: 2}\n"
        download = {"20260001_张三.zip": zipped({"作业1/main.cpp": BEHIND, "作业1/报告.pdf": "%PDF"}),
                    "李四.zip": zipped({"main.cpp": BROKEN}), "李四(1).zip": zipped({"main.cpp": CLOCKWISE})}
        roster = self.flag("roster", "学号,姓名,作业1\n20260001,张三,\n20260002,李四,\n20260003,王五,\n")
        self.regrade(download, *roster, *self.flag("rubric", policy), "--lang", "zh")
        self.assertEqual(self.column("gradebook.csv", "作业1"), ["", "", ""])
        self.assertIn("没有提交时间", self.log)

        self.mark("张三", 实验报告="8", submitted="按时")
        self.mark("李四", 实验报告="10", submitted="按时")
        self.assertEqual(self.regrade(download), {"张三": ("20", "28", "人工评分（submitted, 实验报告）"), "李四": ("25", "35", "人工评分（submitted, 实验报告）")})

        download |= {"20260001_张三_修改版.zip": zipped({"main.cpp": RIGHT}), "王五.zip": zipped({"main.cpp": RIGHT})}
        self.mark("张三", submitted="2026年3月2日 08:00")
        self.mark("王五", submitted="2026/3/5 8:00", 实验报告="6")
        self.assertEqual(self.regrade(download), {"张三": ("28", "34.4", "新的提交；人工评分（submitted）")})
        self.assertIn("王五: 超过了最后期限", self.log)
        self.mark("王五", extension="2026-03-04")
        self.assertEqual(self.regrade(download), {"王五": ("0", "32.8", "人工评分（extension）")})
        self.assertEqual(self.regrade(download, *self.flag("rubric", policy + "waive: [model.clockwise]\n")), {"李四": ("35", "45", "评分规则")})
        self.write({"overrides.csv": "学生,分数,原因\n20260001,40,复核后改分\n"}, "out")
        self.assertEqual(self.regrade(download), {"张三": ("34.4", "40", "人工评分（override）")})

        self.assertEqual(self.column("gradebook.csv", "作业1"), ["40", "45", "32.8"])
        self.assertEqual(sorted(self.feedback()), ["20260001_张三.html", "20260002_李四.html", "20260003_王五.html"])
