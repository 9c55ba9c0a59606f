"""Output folders that an earlier release wrote, and ones that were copied or moved."""
import json
import shutil
from pathlib import Path

from support import RASTERLAB, RIGHT, Case, files_in, rows_of


class Released(Case):
    def unpack(self, name):
        course = shutil.copytree(Path(__file__).with_name("released") / name, self.folder / name)
        # They are stored as text, so that the formatter leaves them as they were.
        for source in list(course.glob("in/**/*.txt")):
            source.rename(source.with_suffix(""))
        return course

    def test_a_folder_of_the_first_release_regrades_to_the_same_scores(self):
        old = self.unpack("format-1")
        before = {name: rows_of(old / "out" / name) for name in ("grades.csv", "canvas.csv")}
        result = json.loads((old / "out/students/Doe__Jane/result.json").read_text())
        shutil.copy(old / "out/canvas.csv", old / "exported.csv")
        self.grade(old / "in", "--rubric", old / "rubric.yaml", "--roster", old / "exported.csv", out=old / "out")
        self.assertEqual(rows_of(old / "out/grades.csv"), before["grades.csv"])
        self.assertIn("3 ready, 0 waiting", self.log)
        self.assertEqual(self.uploaded(), {}, "every grade is the one that the export has")
        self.assertEqual(rows_of(old / "out/history/001/canvas.csv"), before["canvas.csv"])
        self.assertLessEqual(set(result), set(json.loads((old / "out/students/Doe__Jane/result.json").read_text())))

        # What that release uploaded is known for ours.
        self.grade(old / "in", *self.flag("rubric", "points: {model: 10}"), out=old / "out")
        self.assertEqual(self.uploaded(), {"3144": "40", "3145": "38"})

    def test_a_folder_with_a_record_opens_whole_with_no_flags_wherever_it_now_is(self):
        for name in ("record-1-assignment-1", "record-1-assignment-2"):
            with self.subTest(name):
                course = self.unpack(name)
                out = course / "out"
                before = files_in(out)
                self.grade(course / "in", out=out)
                after = files_in(out)
                # A sheet that nobody has written in is made afresh, with today's columns.
                blank = ["marks.csv"] if name.endswith("2") else []
                tables = [name for name in before if name.endswith(".csv") and name not in ("changes.csv", *blank)]
                self.assertEqual([after[name] for name in tables], [before[name] for name in tables])
                self.assertEqual({name for name in after if name.startswith("history")}, {name for name in before if name.startswith("history")})
                self.assertEqual(rows_of(out / "changes.csv"), [])
                for path in (name for name in before if name.endswith("result.json")):
                    self.assertEqual(*([json.loads(files[path])[key] for key in ("score", "items", "adjustments", "comment", "needs_person")]
                                       for files in (before, after)))
                old, new = (json.loads(files[".rasterlab/record.json"]) for files in (before, after))
                for key in ("written", "scores", "submissions"):
                    self.assertEqual(old[key], new[key])
                self.assertLessEqual(old["overrides"].items(), new["overrides"].items())

    def test_such_a_record_cannot_tell_a_copy_so_it_asks_where_two_files_differ(self):
        course = self.unpack("record-1-assignment-1")
        original = self.write({"rubric.yaml": "seed: 1"}) / "rubric.yaml"
        record = course / "out/.rasterlab/record.json"
        record.write_text(record.read_text().replace("/course/one/rubric.yaml", str(original)))
        said = self.run_program(RASTERLAB, "grade", course / "in", "--out", course / "out", status=2).stderr
        self.assertRegex(said, "could be .*rubric.yaml, as last time, or .*assignment-1/rubric.yaml")


class Copies(Case):
    def setUp(self):
        super().setUp()
        self.spring = self.write({"class/ann/main.cpp": RIGHT, "r.yaml": "points: {model: 5}", "lists/r.csv": "Name,Grade\nann,\n"}, "spring")
        self.grade("spring/class", "--rubric", "spring/r.yaml", "--roster", "spring/lists/r.csv", out="spring/out")

    def test_a_copied_or_moved_course_reads_its_own_files(self):
        for carry, place in ((shutil.copytree, "years/autumn"), (shutil.move, "winter")):
            carry(self.spring, self.folder / place)
            self.write({"r.yaml": "points: {model: 15}", "lists/r.csv": "Name,Grade\nann,\nbo,\n"}, place)
            self.assert_scores(self.grade(place + "/class", out=place + "/out"), {"ann": 45, "bo": 0})

    def test_a_copy_that_lacks_a_file_never_reads_the_originals(self):
        (shutil.copytree(self.spring, self.folder / "autumn") / "lists/r.csv").unlink()
        said = self.run_program(RASTERLAB, "grade", "autumn/class", "--out", "autumn/out", status=2).stderr
        self.assertRegex(said, "copied or moved from .*spring/out.* Name it again with --roster")

    def test_nor_does_it_once_the_originals_output_is_deleted(self):
        (shutil.copytree(self.spring, self.folder / "autumn") / "r.yaml").unlink()
        shutil.rmtree(self.spring / "out")
        self.assertIn("--rubric", self.run_program(RASTERLAB, "grade", "autumn/class", "--out", "autumn/out", status=2).stderr)

    def test_an_output_folder_that_is_put_beside_another_rubric_asks_which(self):
        shutil.move(self.spring / "out", self.write({"r.yaml": "points: {model: 77}"}, "archive"))
        said = self.run_program(RASTERLAB, "grade", "spring/class", "--out", "archive/out", status=2).stderr
        self.assertRegex(said, "could be .*spring/r.yaml, as last time, or .*archive/r.yaml")

    def test_an_output_folder_that_moved_by_itself_keeps_its_files(self):
        shutil.move(self.spring / "out", self.folder / "moved")
        self.assert_scores(self.grade("spring/class", out="moved"), {"ann": 35})
        self.assertIn("spring/r.yaml", self.log)
