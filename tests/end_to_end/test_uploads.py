"""A cell is filled only when it is certain whose work it is, and which column it belongs in."""
import struct

from support import BEHIND, CLOCKWISE, RASTERLAB, RIGHT, Case, rows_of, zipped

CHINESE = "学号,姓名\n20260001,张三\n20260002,李四\n20260003,王五\n"
CANVAS = 'Student,ID,Section,{}\nPoints Possible,,,30\n"Doe, Jane",31,A,{}\n'
JANE = "doejane_31_900_main.cpp"
GERMAN = ('ID,"Vollständiger Name",E-Mail-Adresse,Status,Bewertung,Bestwertung,"Bewertung kann geändert werden",'
          '"Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)","Kommentar"\n'
          'Teilnehmer/in4101,Jörg Müller,j@example.org,Zur Bewertung abgegeben,,"30,00",Ja,"Montag, 2. März",-,\n')
MOODLE = "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade),Feedback comments\n"


def with_deflate64(archive):
    """The zip, with its one entry's method changed to Deflate64's."""
    data = bytearray(archive)
    struct.pack_into("<H", data, 8, 9)
    struct.pack_into("<H", data, data.rindex(b"PK\1\2") + 10, 9)
    return bytes(data)


class Uploads(Case):
    def upload(self, download, roster, *flags):
        """The rows to upload. With no roster, the folder's own is used."""
        self.rows = self.grade(download, *(self.flag("roster", roster) if roster else ()), *flags)
        self.upload_file = self.folder / self.log.split("To upload: ")[1].strip()
        return rows_of(self.upload_file)

    def column(self, heading, *arguments):
        return [row[heading] for row in self.upload(*arguments)]

    def test_a_column_that_is_not_plainly_ours_is_never_filled(self):
        for title in ("Midterm Exam (7)", "HW1 Quiz (7)", "Fourier Transform Essay (7)"):
            jane = self.upload({JANE: RIGHT}, CANVAS.format(title, 17))[1]
            self.assertEqual((jane.get(title), jane["Assignment 1"]), (None, "35"))
            self.assertIn("--grade-column", self.log)

    def test_a_column_with_the_assignments_name_is_filled(self):
        for title in ("Assignment 1", "作业1", "作业一：旋转与投影", "HW 1 - Transforms"):
            self.assertEqual(self.upload({"张三.cpp": RIGHT}, f"姓名,{title},成绩\n张三,,88\n"),
                             [{"姓名": "张三", title: "35", "成绩": "88"}])
        self.assertEqual(list(self.upload({JANE: RIGHT}, CANVAS.format("Assignment 1", ""))[1].values())[3:], ["35"])

    def test_two_such_columns_leave_nothing_to_upload(self):
        self.grade({"ann.cpp": RIGHT}, *self.flag("roster", "Name,Lab 1,Homework 1\nann,,\n"))
        self.assertIn("--grade-column: Lab 1, Homework 1", self.log)
        self.assertEqual(sorted(path.stem for path in (self.folder / "out").glob("*.csv")), ["changes", "grades", "marks"])

    def test_an_id_and_a_name_that_disagree_fill_neither(self):
        for flags in ((), ("--pattern", "{id}_{name}*")):
            download = {"20260002_张三.cpp": RIGHT, "20260003_王五.cpp": CLOCKWISE}
            self.assertEqual(self.column("Assignment 1", download, CHINESE, *flags), ["", "", "25"])
            self.assertIn("that of 李四, but the name is another", self.log)

    def test_a_moodle_teams_number_is_no_participants(self):
        for group, grades in (("Larks", ["30"]), ("", [])):
            roster = MOODLE + f"Participant 7,Jane Doe,,,30,-,\nParticipant 8,Li Si,{group},,30,-,\n"
            self.assertEqual(self.column("Grade", {"Larks_7_assignsubmission_file/main.cpp": RIGHT}, roster), grades)
        self.assertIn("group's number", self.rows["Larks"]["attention"])

    def test_only_grades_that_this_folder_wrote_are_replaced(self):
        def cell(answer, held, *flags):
            self.upload({JANE: answer}, CANVAS.format("Homework 1 (7)", held), *flags)
            return self.uploaded().get("31")

        self.assertEqual(cell(BEHIND, ""), "20")
        self.assertEqual(cell(CLOCKWISE, "20.00"), "25")
        self.assertEqual(cell(RIGHT, "20.00"), "35", "the 25 was never uploaded")
        self.assertIsNone(cell(RIGHT, "28"))
        self.assertIn('"replace 28"', self.rows["Doe, Jane"]["attention"])
        self.assertIsNone(cell(CLOCKWISE, "35"), "this export is older than the one with the 28")
        self.assertEqual(cell(RIGHT, "28", "--replace-grades"), "35")
        self.assertEqual(cell(CLOCKWISE, "35"), "25")
        self.assertIsNone(cell(CLOCKWISE, "20"), "a person has put it back")
        self.assertIsNone(cell(RIGHT, "EX", "--replace-grades"))
        self.assertIn("0 ready, 0 waiting, 1 left", self.log)

    def test_an_override_does_not_outlive_the_submission_that_it_was_for(self):
        self.upload({"ann.cpp": BEHIND}, "Name,Grade\nann,\n")
        overrides = self.folder / "out/overrides.csv"
        overrides.write_text("student,points,reason\nann,22,One sign\n")
        self.assertEqual(self.column("Grade", self.write({"ann.cpp": BEHIND}), None), ["22"])
        for _ in range(2):
            self.assertEqual(self.column("Grade", {"ann.cpp": RIGHT}, None), [""])
            self.assertIn("earlier submission", self.rows["ann"]["attention"])
        overrides.write_text("student,points,reason\nann,22,Too late to resubmit\n")
        self.assertEqual(self.column("Grade", {"ann.cpp": RIGHT}, None), ["22"])

    def test_a_partial_download_zeroes_nobody_who_had_a_grade(self):
        self.upload({"ann.cpp": RIGHT}, "Name,Grade\nann,\nbo,\ncy,\n", "--zero-absent")
        for held in ("35", ""):
            roster = f"Name,Grade\nann,{held}\nbo,0\ncy,0\n"
            self.assertEqual(self.column("Grade", {"bo.cpp": BEHIND}, roster, "--zero-absent")[:2], [held, "20"])
            self.assertIn("gave them 35 before", self.rows["ann"]["attention"])

    def test_a_team_members_override_does_not_outlive_the_teams_submission(self):
        def cells(answer):
            return self.column("Grade", {"Larks_7_assignsubmission_file/main.cpp": answer}, MOODLE + "Participant 8,Li Si,Larks,,30,-,\n")

        cells(BEHIND)
        (self.folder / "out/overrides.csv").write_text("student,points,reason\nLi Si,20,Larks\n")
        self.assertEqual((cells(BEHIND), cells(RIGHT)), (["20"], []))
        self.assertIn("earlier submission", self.rows["Li Si"]["attention"])

    def test_an_override_outlives_unpacking_the_download(self):
        download = {"ann.pdf": b"%PDF-1.4\0", "bo.cpp": BEHIND}
        self.upload(self.write({"all.zip": zipped(download)}) / "all.zip", "Name,Grade\nann,\nbo,\n")
        (self.folder / "out/overrides.csv").write_text("student,points,reason\nann,9,On paper\nbo,22,One sign\n")
        self.assertEqual(self.column("Grade", download, None), ["9", "22"])

    def test_an_old_export_does_not_undo_a_change_that_was_seen(self):
        for held in ("28", ""):
            self.assertEqual(self.column("Grade", {"ann.cpp": RIGHT}, f"Name,Grade\nann,{held}\n"), [held])
        self.assertIn("may be old", self.log)
        self.assertEqual(self.column("Grade", {"ann.cpp": RIGHT}, None, "--replace-grades"), ["35"])

    def test_an_upload_that_was_edited_by_hand_is_not_lost(self):
        for _ in range(2):
            self.upload({"ann.cpp": RIGHT}, "Name,Grade\nann,\n")
        self.upload_file.write_text("Name,Grade\nann,28\n")
        self.upload({"ann.cpp": BEHIND}, None)
        copy, = (self.folder / "out").glob("edited-*")
        self.assertEqual(rows_of(copy), [{"Name": "ann", "Grade": "28"}])
        self.assertIn(copy.name, self.log)
        self.assertIn("ann: 35 -> 20", self.log)

    def test_the_folder_remembers_its_rubric_and_settings(self):
        download, rubric = {"x-20260001.cpp": RIGHT}, self.flag("rubric", "points: {model: 15}")
        first = self.upload(download, CHINESE, *rubric, "--pattern", "x-{id}")
        self.assertEqual((self.upload(download, None), first[0]["Assignment 1"]), (first, "45"))
        self.assertRegex(self.log, "As before: --rubric .* --pattern x-{id}")
        rubric[1].unlink()
        done = self.run_program(RASTERLAB, "grade", self.write(download), "--out", "out", status=2)
        self.assertIn("--rubric last time", done.stderr)
        self.upload(download, CHINESE, "--forget-settings")
        self.assertIn("differ from the last run's: 1", self.log)

    def test_other_cells_return_as_they_came_or_their_column_is_left_out(self):
        roster = 'Name,Fee,Phone,Note,Sum,Grade\nann,"1,234",+86 138,"  a\u3000b ",=A1+1,\n'
        self.assertEqual(self.upload({"ann.cpp": RIGHT}, roster),
                         [{"Name": "ann", "Fee": "1,234", "Phone": "+86 138", "Note": "  a\u3000b ", "Grade": "35"}])
        self.assertIn('"Sum"', self.log)

    def test_a_worksheet_in_any_language(self):
        french = GERMAN.replace("ID", "Identifiant").replace("Teilnehmer/in", "Participant").replace("Bewertung", "Note")
        for roster, heading in ((GERMAN, "Bewertung"), (french, "Note")):
            row, = self.upload({"Jörg Müller_4101_assignsubmission_file/main.cpp": CLOCKWISE}, roster)
            self.assertEqual((self.upload_file.name, row[heading], row["Bestwertung"]), ("moodle.csv", "25", "30,00"))
            self.assertIn("model.clockwise", row["Kommentar"])

    def test_a_maximum_that_is_no_number_is_refused(self):
        done = self.run_program(RASTERLAB, "grade", self.write({"a.cpp": RIGHT}), "--out", "out",
                                *self.flag("roster", MOODLE + "Participant 7,Ann,,,#REF!,-,\n"), status=2)
        self.assertIn("row 2: the maximum must be a number", done.stderr)

    def test_on_a_regrade_our_feedback_is_replaced_and_a_persons_is_kept(self):
        def download(answer):
            return {f"{name}_assignsubmission_file/main.cpp": answer for name in ("Ann_7", "Bo_8")}

        ours = self.column("Feedback comments", download(CLOCKWISE), MOODLE + "Participant 7,Ann,,,30,-,\nParticipant 8,Bo,,,30,-,\n")[0]
        exported = MOODLE + f'Participant 7,Ann,,25.00,30,-,"<p>{ours}</p>"\nParticipant 8,Bo,,25.00,30,-,"- See me. {ours}"\n'
        ann, bo = self.upload(download(BEHIND), exported)
        self.assertEqual((ann["Grade"], bo["Grade"], bo["Feedback comments"]), ("20", "20", "- See me. " + ours))
        self.assertRegex(ann["Feedback comments"], "^projection")
        self.assertIn("feedback", self.rows["Bo"]["attention"])

    def test_files_with_no_readable_answer_are_named_and_the_cell_is_left(self):
        pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"
        download = {"ann/report.docx": zipped({"word/document.xml": RIGHT}), "bo/hw.7z.001": b"7z\0", "bo/hw.7z.002": b"\0",
                    "cy/hw.zip": pointer, "di/hw.zip": with_deflate64(zipped({"main.cpp": RIGHT})), "ed/": ""}
        self.assertEqual(self.column("Grade", download, "Name,Grade\nann,\nbo,\ncy,\ndi,\ned,\n", "--zero-absent"), ["", "", "", "", "0"])
        page = (self.folder / "out/index.html").read_text()
        for words in ("report.docx", "hw.7z.001 is one part", "hw.zip is a Git LFS pointer", "7-Zip or unzip", "To settle it"):
            self.assertIn(words, page)

    def test_a_class_in_deflate64_names_the_remedy(self):
        self.grade(self.write({"c.zip": with_deflate64(zipped({"ann.cpp": RIGHT}))}) / "c.zip")
        self.assertIn("7-Zip or unzip", (self.folder / "out/index.html").read_text())

    def test_the_helps_own_pattern_keeps_whole_names(self):
        entries = ("1_张三.cpp", "2_李四_作业1.cpp", "3_Mary-Jane Doe_final.cpp", "4_王五作业1.cpp")
        self.assertEqual(set(self.grade(dict.fromkeys(entries, RIGHT), "--pattern", "{id}_{name}*")),
                         {"张三", "李四", "Mary-Jane Doe", "王五"})

    def test_each_table_has_its_own_encoding(self):
        overrides = "学生,分数,原因\n张三,30,复核通过\n"
        for text, flags in ((overrides, ("--csv-encoding", "GB18030")),
                            (overrides.encode("gbk"), ("--csv-encoding", "GB18030")),
                            (overrides.encode("utf-16-le"), ("--roster-encoding", "GBK", "--overrides-encoding", "UTF-16LE"))):
            self.upload({"张三.cpp": BEHIND}, CHINESE.encode("gbk"), *self.flag("overrides", text), *flags)
            self.assertEqual(self.rows["张三"]["override"], "复核通过")
