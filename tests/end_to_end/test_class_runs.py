"""Stopping, resuming, regrading and overriding a class."""
import json
import os
import pty
import resource
import shutil
import signal
import subprocess

from support import BEHIND, BROKEN, BUILD, CLOCKWISE, EXAMPLES, RASTERLAB, RIGHT, Case, zipped


class ClassRuns(Case):
    def outputs(self, out):
        root = self.folder / out
        return {path.relative_to(root): path.read_bytes() for path in root.rglob("*")
                if path.is_file() and ".rasterlab" not in path.relative_to(root).parts}

    def test_a_stopped_run_resumes_to_what_any_other_run_gives(self):
        download = self.write({f"s{i:02}/main.cpp": [RIGHT, BEHIND, CLOCKWISE][i % 3] + f"// {i}" for i in range(24)})
        self.grade(download, "-j", "3", out="whole")
        for stop, reached in ((signal.SIGKILL, "s02"), (signal.SIGINT, "s08")):
            run = self.start(RASTERLAB, "grade", download, "--out", "out", "-j", "1",
                             preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
            self.wait_until((self.folder / "out/.rasterlab/draft/students" / reached / "result.json").exists, reached)
            run.send_signal(stop)
            self.assertEqual(run.wait(), -stop)
        self.grade(download, "-j", "1")
        self.assertRegex(self.log, r" (\d|1[0-5]) new or changed")
        self.assertEqual(self.outputs("out"), self.outputs("whole"))

    def test_a_run_ends_by_naming_its_files_in_one_column(self):
        said = self.run_program(RASTERLAB, "grade", self.write({"ann/main.cpp": RIGHT}), "--out", "out").stdout
        self.assertIn("Grades:    out/grades.csv\nReports:   out/students\nMarks:     out/marks.csv\n", said)

    def test_a_failed_write_loses_nothing(self):
        self.grade(EXAMPLES)
        before = self.outputs("out")
        done = self.run_program(RASTERLAB, "grade", EXAMPLES, "--out", "out", "--lang", "zh", status=3,
                                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)))
        self.assertIn("report.html", done.stderr)
        self.assertEqual(self.outputs("out"), before)
        self.grade(EXAMPLES)
        self.assertEqual(self.outputs("out"), before)

    def test_only_what_changed_is_compiled_again(self):
        download = self.write({"ann/main.cpp": RIGHT, "bo/main.cpp": CLOCKWISE})
        self.grade(download)
        rubric = self.write({"r": "waive: model.clockwise\nseed: 5"}) / "r"
        self.assert_scores(self.grade(download, "--rubric", rubric), {"ann": 35, "bo": 35})
        self.assertIn(" 0 new or changed", self.log)

        # The size and the time stay as they were.
        answer = download / "ann/main.cpp"
        before = answer.stat()
        answer.write_text(RIGHT.replace("= sin(turn)", "=-sin(turn)"))
        os.utime(answer, ns=(before.st_atime_ns, before.st_mtime_ns))
        self.assert_scores(self.grade(download, "--forget-settings"), {"ann": 25, "bo": 25})
        self.assertIn(" 1 new or changed", self.log)

    def test_a_changed_grader_trusts_no_earlier_result(self):
        self.grade(EXAMPLES)
        self.run_program("cmake", "--install", BUILD, "--prefix", "newer")
        self.rasterlab = self.folder / "newer/bin/rasterlab"
        with open(self.rasterlab, "ab") as program:
            program.write(b"newer")
        self.grade(EXAMPLES)
        self.assertIn(" 6 new or changed", self.log)

    def test_overrides_survive_regrading_and_show_in_the_reports(self):
        download = self.write({"ann/main.cpp": BROKEN, "bo/main.cpp": RIGHT})
        overrides = self.write({"o.csv": "Student;Points;Reason\nANN;27,5;One typo\n"}) / "o.csv"
        self.grade(download, "--overrides", overrides)
        self.assert_scores(self.grade(download), {"ann": 27.5, "bo": 35})
        for name in ("grades.csv", "index.html", "students/ann/report.html", "students/ann/result.json"):
            self.assertIn("One typo", (self.folder / "out" / name).read_text())
        overrides.write_text("student,points,reason\nann,300,x\n")
        self.assertIn("above the most", self.grade(download)["ann"]["attention"])
        overrides.write_text("student,points,reason\nanne,3,x\n")
        done = self.run_program(RASTERLAB, "grade", download, "--out", "out", status=2)
        self.assertIn('row 2: no student is called "anne"', done.stderr)

    def test_only_its_own_files_are_replaced_or_removed(self):
        download = self.write({"ann/main.cpp": RIGHT, "bo/main.cpp": RIGHT})
        self.grade(download)
        self.write({"notes.txt": "mine", "students/bo/appeal.txt": "mine"}, "out")
        shutil.rmtree(download / "bo")
        self.grade(download)
        self.assertEqual(sorted(str(path) for path in self.outputs("out") if path.parts[0] != "history"), [
            "changes.csv", "feedback.zip",
            "grades.csv", "index.html", "marks.csv", "notes.txt", "sources/ann/main.cpp",
            "students/ann/report.html", "students/ann/result.json",
            "students/bo/appeal.txt"])
        foreign = self.write({"grades.csv": "mine"})
        self.run_program(RASTERLAB, "grade", download, "--out", foreign, status=2)
        self.assertEqual((foreign / "grades.csv").read_text(), "mine")

    def test_the_output_folder_is_never_taken_for_a_student_nor_a_student_for_it(self):
        download = self.write({"ann/main.cpp": RIGHT, "bo/main.cpp": RIGHT}, "students")
        for out in ("students", "students/bo", ".", ""):
            self.assertIn("--out", self.run_program(RASTERLAB, "grade", download, "--out", out, status=2).stderr)
        self.assertEqual([path.name for path in (download / "bo").iterdir()], ["main.cpp"])
        for _ in range(2):
            self.assert_scores(self.grade(download, out="students/graded/first"), {"ann": 35, "bo": 35})
        self.assertEqual(self.grade(download)["graded"]["status"], "no_submission", "it holds copies of their code")

    def test_bad_submissions_and_names_stop_nobody(self):
        rows = self.grade({"=1+1.cpp": RIGHT, "\x1b[2Jeve.zip": b"not a zip", "...cpp/x": "", "a b.cpp": BROKEN,
                           "a_b.zip": zipped({"notes.txt": ""})})
        self.assertEqual({name: row["status"] for name, row in rows.items()}, {
            "'=1+1": "graded", "\\x1b[2Jeve": "rejected", "a b": "compile_error", "a_b": "no_submission"})
        self.assertNotIn("\x1b", self.log)
        for row in rows.values():
            result = (self.folder / "out" / row["report"]).with_name("result.json")
            self.assertEqual(json.loads(result.read_text())["status"], row["status"])

    def test_a_student_with_too_many_files_is_refused_alone_as_check_would(self):
        def crowd(student, count):
            return {f"{student}/main.cpp": RIGHT} | {f"{student}/{i}": "" for i in range(count - 1)}

        files = crowd("class/ann", 1) | crowd("class/bo", 500_001) | crowd("class/cy", 50_000)
        rows = self.grade(files)
        self.assertEqual([row["status"] for row in rows.values()], ["graded", "rejected", "graded"])
        self.assertIn("50000 entries", (self.folder / "out/students/bo/result.json").read_text())

        download = self.write(crowd("class/ann", 1) | crowd("class/bo", 50_001))
        self.assertEqual([row["status"] for row in self.grade(download).values()], ["graded", "rejected"])
        self.assertEqual(self.check(download / "class/bo")["status"], "rejected")
        (download / "class/bo/0").unlink()
        self.assert_scores(self.grade(download), {"ann": 35, "bo": 35})

    def test_a_terminal_shows_progress(self):
        screen, terminal = pty.openpty()
        subprocess.run([RASTERLAB, "grade", EXAMPLES, "--out", self.folder], stdout=terminal, stderr=terminal, check=True)
        self.assertRegex(os.read(screen, 9000).decode(), r"\[#+ +\] 3/6 +\d+:\d\d left")
