"""marks.csv, the course's conventions, and what a class's folder keeps for a marker."""
import json
import zipfile

from support import BEHIND, BROKEN, CLOCKWISE, RASTERLAB, RIGHT, SOLUTION, Case, changed, ids, rows_of, zipped


def workbook(*sheets):
    """The least that a spreadsheet saves. All sheets but the last are hidden."""
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    words = [cell for rows in sheets for row in rows for cell in row if isinstance(cell, str)]

    def cells(rows):
        return "".join(f'<row r="{y}">' + "".join(
            f'<c r="{x}{y}" t="s"><v>{words.index(cell)}</v></c>' if cell in words else f'<c r="{x}{y}" s="0"><v>{cell:.11E}</v></c>'
            for x, cell in zip("ABCD", row)) + "</row>" for y, row in enumerate(rows, 1))

    numbers = range(1, len(sheets) + 1)
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml"
    parts = [("workbook", "sheet.main"), ("sharedStrings", "sharedStrings"), ("styles", "styles"), *((f"worksheets/sheet{n}", "worksheet") for n in numbers)]
    return zipped({
        "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">' + "".join(
            f'<Override PartName="/xl/{part}.xml" ContentType="{kind}.{name}+xml"/>' for part, name in parts) + "</Types>",
        "xl/workbook.xml": f'<workbook {space} xmlns:r="{links}"><sheets>' + "".join(
            f'<sheet name="S{n}" sheetId="{n}" state="{"hidden" if n < len(sheets) else "visible"}" r:id="rId{n}"/>' for n in numbers) + "</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">' + "".join(
            f'<Relationship Id="rId{n}" Type="{links}/worksheet" Target="worksheets/sheet{n}.xml"/>' for n in numbers) + "</Relationships>",
        "xl/styles.xml": f'<styleSheet {space}><cellXfs><xf numFmtId="0"/></cellXfs></styleSheet>',
        "xl/sharedStrings.xml": f"<sst {space}>" + "".join(f"<si><t>{word}</t></si>" for word in words) + "</sst>",
        **{f"xl/worksheets/sheet{n}.xml": f"<worksheet {space}><sheetData>{cells(rows)}</sheetData></worksheet>" for n, rows in zip(numbers, sheets)}})


class Marks(Case):
    def marked(self, download, marks, *flags):
        self.write({"marks.csv": marks}, "out")
        return self.grade(download, *flags)

    def test_a_mistake_is_named_with_its_row_and_nothing_is_written(self):
        download = self.write({"ann.cpp": RIGHT, "bo.cpp": RIGHT})
        rubric = self.flag("rubric", "by_hand: {essay: 5}\ndeadline: 2026-03-01 23:59")
        for heading, cell in (("essay", "6"), ("essay", "4/5"), ("adjust", "1,000"), ("extension", "3/5/2026"), ("file", "other.cpp"),
                              ("extension", "2025-03-05"), ("submitted", "2026-03-02"), ("esay", "3"), ("format", "2")):
            marks = f'student,{heading}\nbo,\nann,"{cell}"\n'
            self.write({"marks.csv": marks}, "out")
            said = self.run_program(RASTERLAB, "grade", download, "--out", "out", *rubric, status=2).stderr
            self.assertIn("marks.csv, row 3: ", said)
            self.assertEqual([path.read_text() for path in (self.folder / "out").iterdir()], [marks])
        for marks, cause in (("student,adjust\nann,1\nAnn,2\n", "also in row 2"), ("student,adjust\ncy,1\n", "no student is called"),
                             ("student,adjust,format\nann,1,1\n,1,2\n", "names no student")):
            self.write({"marks.csv": marks}, "out")
            self.assertIn(cause, self.run_program(RASTERLAB, "grade", download, "--out", "out", status=2).stderr)

    def test_the_ready_sheet_follows_the_class_until_a_person_writes_in_it(self):
        self.grade({"ann.cpp": RIGHT})
        self.grade({"ann.cpp": RIGHT, "=bo.cpp": RIGHT})
        self.assertEqual([row["student"] for row in rows_of(self.folder / "out/marks.csv")], ["'=bo", "ann"])
        marks = "My notes\n\nStudent;Adjust;# seen\nann;-40;yes\n'=bo;0,5;\ngone;;\n"
        self.assert_scores(self.marked({"ann.cpp": RIGHT, "=bo.cpp": RIGHT, "cy.cpp": RIGHT}, marks), {"ann": 0, "'=bo": 35.5, "cy": 35})
        self.assertEqual((self.folder / "out/marks.csv").read_text(), marks)

    def test_a_roster_may_be_a_workbook_but_points_may_not(self):
        roster = self.flag("roster", workbook([["学号", "姓名"], [1, "张三"]], [["图形学"], ["学号", "姓名"], [202600000001, "张三"]]))
        download = self.write({"张三.cpp": BEHIND})
        self.marked(download, "id,adjust\n202600000001,2.5\n", *roster)
        self.assertEqual(rows_of(self.folder / "out/gradebook.csv"), [{"学号": "202600000001", "姓名": "张三", "Assignment 1": "22.5"}])
        (self.folder / "out/marks.csv").unlink()
        self.write({"marks.xlsx": workbook([["id", "adjust"], [202600000001, -0.1]])}, "out")
        self.assertIn("CSV UTF-8", self.run_program(RASTERLAB, "grade", download, "--out", "out", status=2).stderr)

    def test_a_likely_slip_waits_for_a_person(self):
        rubric = self.flag("rubric", "deadline: 2026-03-01 23:59\nlate: {percent_per_day: 10, grace_minutes: 30}")
        rows = self.marked({"ann_LATE_1_7_main.cpp": RIGHT, "bo_LATE_2_8_main.cpp": RIGHT, "cy_3_9_main.cpp": BEHIND},
                           "student,submitted,adjust\nann,2026-02-02 10:00,\nbo,2026-03-02 00:10,\ncy,,20\n", *rubric)
        self.assert_scores(rows, {"ann": 35, "bo": 35, "cy": 40})
        self.assertIn("do not agree", rows["ann"]["attention"])
        self.assertEqual(rows["bo"]["attention"], "")
        self.assertIn("points to add", rows["cy"]["attention"])
        self.assertIn("1 ready, 2 waiting", self.log)

    def test_a_revision_under_another_name_counts_and_no_withheld_report_goes_back(self):
        download = {"李四_2026002.cpp": BEHIND, "李四_2026002_报告.pdf": "%PDF", "李四_修改版.cpp": RIGHT,
                    "王五_2026003.cpp": BEHIND, "王五(1).cpp": RIGHT}
        self.grade(download, *self.flag("roster", "学号,姓名\n2026002,李四\n2026003,王五\n2026004,赵六\n"))
        self.assertEqual([row["Assignment 1"] for row in rows_of(self.folder / "out/gradebook.csv")], ["35", "", ""])
        self.assertEqual(zipfile.ZipFile(self.folder / "out/feedback.zip").namelist(), ["2026002_李四.html"])
        self.assertEqual(len(list((self.folder / "out/students/李四/files").iterdir())), 1)

    def test_a_patched_copy_has_the_students_headers_and_lapses_with_a_new_submission(self):
        def work(answer):
            return {"ann.zip": zipped({"src/main.cpp": '#include "mine.hpp"\n' + answer + "\nint kept = kMine;", "src/mine.hpp": "const int kMine = 1;"})}

        self.write({"fixed.cpp": '#include "mine.hpp"\n' + BEHIND + "\nint kept = kMine;"}, "out")
        self.assert_scores(self.marked(work(BROKEN), "student,file\nann,fixed.cpp\n"), {"ann": 20})
        result = json.loads((self.folder / "out/students/ann/result.json").read_text())
        self.assertEqual(([cause["id"] for cause in result["causes"]], result["needs_person"]), (["planes_positive"], False))
        again = work(CLOCKWISE)
        rows = self.grade(again)
        self.assert_scores(rows, {"ann": 25})
        self.assertIn("earlier submission, and was not used", rows["ann"]["attention"])
        self.assert_scores(self.marked(again, "student,file,comment\nann,fixed.cpp,Too late\n"), {"ann": 25})
        self.assert_scores(self.marked(again, "student,file,checked\nann,fixed.cpp,9 March\n"), {"ann": 20})

    def test_an_absent_student_with_an_extension_gets_no_zero_and_may_be_graded_from_a_copy(self):
        self.write({"mail/cy.zip": zipped({"main.cpp": CLOCKWISE})}, "out")
        self.marked({"ann.cpp": RIGHT}, "student,extension,file\nbo,2026-03-05,\ncy,,mail/cy.zip\n", *self.flag("roster", "Name\nann\nbo\ncy\ndi\n"),
                    "--zero-absent")
        self.assertEqual([row["Assignment 1"] for row in rows_of(self.folder / "out/gradebook.csv")], ["35", "", "25", "0"])

    def test_a_resubmission_past_the_last_day_never_becomes_a_zero_unseen(self):
        name = "HW_ann_attempt_2026-03-0{}-09-00-00_main.cpp"
        flags = (*self.flag("rubric", "deadline: 2026-03-01\nlate: {max_days: 1}"), *self.flag("roster", "Username\nann\n"))
        self.grade({name.format(1): BEHIND}, *flags)
        for download in ({name.format(1): BEHIND, name.format(9): RIGHT}, {name.format(9): RIGHT}):
            self.assert_scores(self.grade(download), {"ann": 0})
            self.assertEqual(rows_of(self.folder / "out/gradebook.csv")[0]["Assignment 1"], "")

    def test_a_canvas_group_holds_back_zeros_until_its_members_are_named(self):
        download = {"larks_31_900_main.cpp": CLOCKWISE}
        roster = 'Student,ID,Section,Homework 1 (7)\nPoints Possible,,,30\n"Doe, Jane",31,A,\n"Roe, Bo",32,A,\n"Poe, Cy",33,A,\n'
        self.grade(download, *self.flag("roster", roster), "--zero-absent")
        self.assertEqual(self.uploaded(), {"31": "25"})
        groups = self.flag("groups", "name,canvas_user_id,group_name\nJane Doe,31,Larks\nBo Roe,32,Larks\nCy Poe,33,\n")
        self.marked(download, "student,adjust\nLarks,2\n32,-1\n", *groups, "--zero-absent")
        self.assertEqual(self.uploaded(), {"31": "27", "32": "24", "33": "0"})
        self.assertEqual(len(list((self.folder / "out/sources").iterdir())), 1)

    def test_a_move_that_only_the_grader_explains_is_put_down_to_it(self):
        self.grade({"ann.cpp": RIGHT})
        file = self.folder / "out/.rasterlab/record.json"
        record = json.loads(file.read_text())
        record["grader"], record["scores"]["ann"], record["standings"]["ann"]["verdict"] = "older", 30, "another"
        file.write_text(json.dumps(record))
        self.grade({"ann.cpp": RIGHT})
        self.assertEqual(rows_of(self.folder / "out/changes.csv"), [{"student": "ann", "before": "30", "after": "35", "why": "newer grader"}])


class ForTheMarker(Case):
    def test_no_file_within_the_stated_limits_is_dropped(self):
        videos = {f"{i}.mp4": bytes(31 << 20) for i in range(9)}
        rows = self.grade({"ann.zip": zipped({"main.cpp": RIGHT, **videos, "报告.wps": "mine", "scan.pdf": bytes(33 << 20)})})
        self.assertIn("scan.pdf is over the limit of 32 MiB", rows["ann"]["attention"])
        self.assertEqual(len(list((self.folder / "out/students/ann/files").iterdir())), 10)

    def test_write_ups_are_copied_so_that_none_can_run_and_leave_with_their_submission(self):
        page = "<script>alert(1)</script>"
        self.grade({"ann.zip": zipped({"main.cpp": BEHIND, "doc/report.html": page, "out.svg": page, "run.exe": "MZ", "in.zip": zipped({"a.png": "PNG"})}),
                    "ann_report.pdf": "%PDF"})
        files = self.folder / "out/students/ann/files"
        self.assertEqual(sorted(path.name[2:] for path in files.iterdir()), ["a.png", "ann_report.pdf", "out.svg.txt", "report.html.txt"])
        self.assertIn('href="students/ann/files/1-ann_report.pdf"', (self.folder / "out/index.html").read_text())
        report = (self.folder / "out/students/ann/report.html").read_text()
        self.assertIn("run.exe", report)
        self.assertRegex(report, r'class="blamed" id="line-0-\d+">[^\n]*<mark>[^\n]*planes_positive')
        self.grade({"ann.zip": zipped({"main.cpp": BEHIND})})
        self.assertFalse(files.exists())

    def test_answers_that_differ_only_in_names_and_comments_are_listed_and_exported(self):
        disguised = "// Mine\n" + RIGHT.replace("turn", "theta").replace("retheta", "return").replace("squash", "M").replace(", ", " ,  ")
        self.grade({"ann.cpp": RIGHT, "bo.cpp": disguised, "cy.cpp": CLOCKWISE})
        listed = (self.folder / "out/index.html").read_text().split('id="identical"')[1].split("</ul>")[0]
        self.assertEqual([name for name in ("ann", "bo", "cy") if f">{name}<" in listed], ["ann", "bo"])
        self.assertIn("by chance", listed)
        self.assertEqual((self.folder / "out/sources/bo/bo.cpp").read_text(), disguised)


class Conventions(Case):
    @staticmethod
    def landing(near, far, y=1):
        """The solution, with its cube carried onto another clip space."""
        return changed(SOLUTION, ("    return ortho", "    Eigen::Matrix4f clip;\n"
                                  f"    clip << 1, 0, 0, 0,  0, {y}, 0, 0,  0, 0, {(near - far) / 2}, {(near + far) / 2},  0, 0, 0, 1;\n"
                                  "    return clip * ortho"))

    def test_each_depth_counts_only_where_the_rubric_lists_it(self):
        ranges = {"lecture": (1, -1), "opengl": (-1, 1), "zero_to_one": (0, 1), "reversed_z": (1, 0)}
        download = self.write({f"{name}.cpp": self.landing(*ends) for name, ends in ranges.items()})
        for accepted in (["lecture", "opengl"], ["opengl", "zero_to_one"], ["reversed_z"]):
            rows = self.grade(download, *self.flag("rubric", f"depth: {accepted}"))
            self.assert_scores(rows, {name: 35 if name in accepted else 33 for name in ranges})

    def test_vulkans_y_is_required_where_it_is_asked_for_and_causes_follow_it(self):
        vulkan = self.flag("rubric", "depth: zero_to_one\ny_down: true")
        self.assert_full_marks(self.check(self.landing(0, 1, -1), *vulkan))
        self.assertEqual(ids(self.check(self.landing(0, 1, -1))), ["projection.mirrored", "projection.wrong_depth"])
        result = self.check(self.landing(0, 1), *vulkan)
        self.assertIn("x = 1, y = -1", result["findings"][0]["message"])
        self.assertEqual((ids(result), result["causes"]), (["projection.mirrored"], []))
        whole_fov = changed(self.landing(0, 1, -1), ("radians(eye_fov) / 2", "radians(eye_fov)"))
        self.assertEqual(ids(self.check(whole_fov, *vulkan), "causes"), ["fov_not_halved"])

    def test_with_no_bonus_a_broken_one_costs_nothing_and_is_not_mentioned(self):
        answer = RIGHT.replace("get_rotation(", "get_rotation(char* more, ")
        self.assertTrue(self.check(answer)["needs_person"])
        result = self.check(answer, *self.flag("rubric", "bonus: false"))
        self.assertEqual((result["score"], result["max_score"], result["needs_person"]), (30, 30, False))
        self.assertNotIn("rotation", json.dumps(result))
