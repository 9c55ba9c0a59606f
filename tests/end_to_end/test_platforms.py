"""Each course platform's download, from zip to the file that is uploaded."""
import json
import re

from support import BEHIND, CLOCKWISE, RASTERLAB, RIGHT, Case, changed, rows_of, zipped

CANVAS = {
    "doejane_31_900_transforms.cpp": BEHIND,
    "doejane_31_950_transforms-1.cpp": RIGHT,
    "张三_LATE_32_901_hw.zip": zipped({"作业1/main.cpp": RIGHT}),
    "张三_33_902_main.cpp": '#include "mvp.hpp"\nint main() {}',
    "张三_33_903_mvp.hpp": CLOCKWISE,
}
CANVAS_ROSTER = ("Student,ID,Section,Quiz 1 (6),Homework 1 (7)\n    Points Possible,,,10.5,30\n"
                 '"Doe, Jane",31,A,9.5,\n张三,32,A,,\n张三,33,B,,\n"Away, Al",34,A,,\n')


class Platforms(Case):
    def test_one_archive_for_each_student_zipped_on_chinese_windows(self):
        names = {"AAAA": "张三", "BBBB": "李誠"}
        download = zipped({f"class/{key}_Homework1.zip": zipped({"main.cpp": RIGHT}) for key in names})
        for key, name in names.items():
            download = download.replace(key.encode(), name.encode("gbk"))
        self.assert_scores(self.grade(self.write({"c.zip": download}) / "c.zip"), {"张三": 35, "李誠": 35})

    def test_canvas(self):
        rows = self.grade(CANVAS, *self.flag("roster", CANVAS_ROSTER), *self.flag("rubric", "late_penalty_percent: 20"), "--zero-absent")
        self.assert_scores(rows, {"Doe, Jane": 35, "张三 (32)": 28, "张三 (33)": 25, "Away, Al": 0})
        self.assertEqual((rows["张三 (32)"]["late"], rows["Away, Al"]["status"]), ("yes", "no_submission"))
        self.assertEqual((self.folder / "out/canvas.csv").read_bytes().decode(),
                         "Student,ID,Section,Homework 1 (7)\r\nPoints Possible,,,30\r\n"
                         '"Doe, Jane",31,A,35\r\n张三,32,A,28\r\n张三,33,B,25\r\n"Away, Al",34,A,0\r\n')

    def test_a_resaved_roster_gives_the_same_upload(self):
        european = CANVAS_ROSTER.replace(",", ";").replace("; ", ", ").replace(".5", ",5")
        uploads = set()
        for roster in (CANVAS_ROSTER, "\ufeff" + CANVAS_ROSTER.replace("\n", "\r\n"), european,
                       changed(CANVAS_ROSTER, ("Student,ID,Section", "STUDENT,id,section")),
                       CANVAS_ROSTER.replace("\n", "\n,,,,\n\n"), "Graphics 2026\n" + CANVAS_ROSTER):
            self.grade(CANVAS, *self.flag("roster", roster))
            uploads.add((self.folder / "out/canvas.csv").read_text())
        self.assertEqual(len(uploads), 1, uploads)

    def test_a_submission_that_matches_nobody_is_listed(self):
        rows = self.grade(CANVAS | {"stranger_99_1_main.cpp": RIGHT}, *self.flag("roster", CANVAS_ROSTER))
        self.assertEqual(rows["stranger"]["score"], "35")
        self.assertIn("matches nobody", rows["stranger"]["attention"])

    def test_a_doubt_is_said_first_and_leaves_the_cell_until_a_person_confirms(self):
        download = {"doejane_31_900_hw.zip": zipped({"Assignment2/main.cpp": RIGHT})}
        roster = self.flag("roster", CANVAS_ROSTER)
        self.assertIn("Assignment2/main.cpp", self.grade(download, *roster)["Doe, Jane"]["attention"])
        self.assertEqual(self.uploaded(), {})
        self.grade(download, *roster, *self.flag("overrides", "student,points,reason\n31,30,Seen"))
        self.assertEqual(self.uploaded(), {"31": "30"})
        text = self.run_program(RASTERLAB, "check", self.write({"Assignment2/main.cpp": BEHIND}), status=1).stdout
        self.assertRegex(text, r"(?s)^[^\n]*\n[^\n]*\n\nDOUBT .*FAIL .*provisional")

    def test_moodle(self):
        worksheet = ('Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)","Feedback comments"\n'
                     "Participant 7,Jane Doe,,30.00,-,\nParticipant 8,Jane Doe,,30.00,-,\nParticipant 9,李四,,30.00,-,\n")
        rows = self.grade({"Jane Doe_7_assignsubmission_file/src/main.cpp": RIGHT,
                           "Jane Doe_8_assignsubmission_file_/main.cpp": BEHIND,
                           "李四_9_assignsubmission_file_main.cpp": CLOCKWISE}, *self.flag("roster", worksheet))
        self.assert_scores(rows, {"Jane Doe (7)": 35, "Jane Doe (8)": 20, "李四": 25})
        upload = rows_of(self.folder / "out/moodle.csv")
        self.assertEqual([row["Grade"] for row in upload], ["30", "20", "25"])
        self.assertIn("model.clockwise", upload[2]["Feedback comments"])

    def test_blackboard(self):
        rows = self.grade({
            "HW_1_j_doe_attempt_2026-03-01-09-00-00_main.cpp": BEHIND,
            "HW_1_j_doe_attempt_2026-03-02-09-00-00_main.cpp": RIGHT,
            "HW_1_j_doe_attempt_2026-03-02-09-00-00.txt": "Name: Jane Doe (j_doe)\nAssignment: HW_1\n",
            "HW_1_li4_attempt_2026-03-01-10-00-00_main.cpp": CLOCKWISE}, *self.flag("rubric", "deadline: 2026-03-01"))
        self.assert_scores(rows, {"Jane Doe": 35, "li4": 25})
        self.assertEqual([row["late"] for row in rows.values()], ["yes", ""])

    def test_gradescope(self):
        def entry(number, day, *people):
            submitters = "".join(f"  - :name: {name}\n    :sid: '{sid}'\n" for name, sid in people)
            return f"submission_{number}:\n  :submitters:\n{submitters}  :created_at: 2026-03-0{day} 00:00:00\n"

        metadata = entry(1, 2, ("Ann", 1), ("张三", 2)) + entry(2, 1, ("Ann", 1)) + entry(3, 1, ("Bo", 3))
        files = {"submission_metadata.yml": metadata, "submission_1/main.cpp": RIGHT,
                 "submission_2/main.cpp": BEHIND, "submission_3/main.cpp": CLOCKWISE}
        rows = self.grade({"assignment_5_export/" + name: text for name, text in files.items()})
        self.assert_scores(rows, {"Ann": 35, "张三": 35, "Bo": 25})

    def test_everyone_whose_score_on_gradescope_needs_review_is_named(self):
        def hosted(answer):
            return json.loads(self.run_program(RASTERLAB, "hosted", "gradescope", self.write({"main.cpp": answer})).stdout)

        results = {"Ann": hosted(RIGHT), "Bo": hosted(RIGHT.replace("get_model_matrix", "my_model")), "Cy": None,
                   "Di": {"score": 0, "output": "NEEDS REVIEW: the grader itself failed"}}
        metadata = {f"submission_{number}": {":submitters": [{":name": name}], ":results": results[name]} for number, name in enumerate(results)}
        # All of them are right here, and all wait for a mark by hand.
        files = {"submission_metadata.yml": json.dumps(metadata)} | {f"{folder}/main.cpp": RIGHT for folder in metadata}
        self.grade(files, *self.flag("rubric", "by_hand: {write_up: 5}"))
        self.assertEqual(re.findall(r"(\w+): Their score on Gradescope is marked NEEDS REVIEW", self.log), ["Bo", "Di"])
        self.assertRegex((self.folder / "out/index.html").read_text(), r"(?s)>Bo</a>[^<]*<a [^>]*>Di</a>.{,20}Their score on Gradescope")

    def test_gradescopes_metadata_may_hold_a_terms_pictures(self):
        metadata = "submission_1:\n  :submitters:\n  - :name: Ann\n  :history:\n" + f"  - :results: {'A' * (1 << 20)}\n" * 70
        self.assert_scores(self.grade({"submission_metadata.yml": metadata, "submission_1/main.cpp": RIGHT}), {"Ann": 35})

    def test_gradescopes_metadata_is_named_when_it_cannot_be_read(self):
        download = self.write({"submission_1/main.cpp": RIGHT})
        (download / "submission_metadata.yml").symlink_to("elsewhere")
        said = self.run_program(RASTERLAB, "grade", download, "--out", "out", status=2).stderr
        self.assertIn("submission_metadata.yml is damaged, is a link", said)

    def test_a_gradescope_export_in_several_documents(self):
        metadata = "...\n".join(f"submission_{i}:\n  :submitters:\n  - :name: {name}\n" for i, name in enumerate(["Ann", "Bo", "Cy"]))
        files = {"submission_metadata.yml": metadata} | {f"submission_{i}/main.cpp": RIGHT for i in range(3)}
        self.assertEqual(list(self.grade(files)), ["Ann", "Bo", "Cy"])

    def test_a_pattern_covers_other_platforms(self):
        rows = self.grade({"2026001-张三-v9.cpp": BEHIND, "2026001-张三-v10.cpp": RIGHT, "2026002-张三-v1.cpp": CLOCKWISE},
                          "--pattern", "{id}-{name}-v{attempt}", *self.flag("roster", "学号,姓名\n2026001,张三\n2026002,张三\n"))
        self.assert_scores(rows, {"张三 (2026001)": 35, "张三 (2026002)": 25})

    def test_a_bad_roster_stops_everything_before_a_file_is_written(self):
        download = self.write({"ann.cpp": RIGHT})
        done = self.run_program(RASTERLAB, "grade", download, "--out", "out", *self.flag("roster", "a,b\n1,2"), status=2)
        self.assertIn("no header row", done.stderr)
        self.assertFalse((self.folder / "out").exists())
