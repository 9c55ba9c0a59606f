"""A run of `grade` happens whole or not at all, whichever of its writes goes wrong."""
import fcntl
import itertools
import os
import shutil
import signal
import subprocess

from support import BUILD, RASTERLAB, RIGHT, Case, children_of, files_in, rows_of

ROSTER = "id,name,Assignment 1\n1,ann,\n2,bo,\n3,cy,\n"


class Interruptions(Case):
    def setUp(self):
        super().setUp()
        self.out = self.folder.resolve() / "out"
        self.write({"roster.csv": ROSTER, "first.yaml": "points: {model: 5}", "second.yaml": "points: {model: 10}"}, ".")
        # Bo has no code, so that hundreds of runs need hardly any compiling.
        self.write({"ann/main.cpp": RIGHT, "bo/report.md": "first"}, "class")
        self.command = (RASTERLAB, "grade", "class", "--out", "out", "--roster", "roster.csv", "-j", "1", "--rubric")

    def interrupter(self, way, write):
        return {"LD_PRELOAD": str(BUILD.resolve() / "tests/libinterrupter.so"), "INTERRUPT_FOLDER": str(self.out),
                "INTERRUPT_BY": way, "INTERRUPT_AT": str(write)}

    def visible(self):
        return {name: content for name, content in files_in(self.out).items()
                if content is not None and not name.startswith(".rasterlab/")}

    def save_folder(self):
        """Returns what puts the output folder back as it is now."""
        saved = shutil.copytree(self.out, self.folder / "saved") if self.out.exists() else None

        def restore():
            shutil.rmtree(self.out, ignore_errors=True)
            if saved:
                shutil.copytree(saved, self.out)

        return restore

    def assert_every_rerun_ends_alike(self, fewest_writes):
        restore, before = self.save_folder(), self.visible()
        self.run_program(*self.command, "second.yaml")
        due = files_in(self.out)
        for way in ("kill", "full", "once"):
            for write in itertools.count(1):
                restore()
                stopped = self.run_program(*self.command, "second.yaml", env=self.interrupter(way, write), status=None)
                if "interrupted" not in stopped.stderr:
                    self.assertGreater(write, fewest_writes)
                    break
                context = f"{way} at write {write}: {stopped.stderr}"
                if way == "once" and stopped.returncode != 0:
                    kept = {name: content for name, content in self.visible().items() if not name.startswith("edited-")}
                    self.assertTrue(kept == before, context)
                if stopped.returncode != 0:
                    self.assertEqual(stopped.returncode, -signal.SIGKILL if way == "kill" else 3, context)
                    self.run_program(*self.command, "second.yaml")
                got = files_in(self.out)
                self.assertEqual([name for name in {*got, *due} if got.get(name, 0) != due.get(name, 0)], [], context)

    def test_a_first_run(self):
        (self.folder / "class/ann/main.cpp").write_text("// nothing yet")
        self.assert_every_rerun_ends_alike(60)

    def test_a_run_that_moves_adds_and_removes_students(self):
        self.write({"dee/report.md": "withdrawn"}, "class")
        self.run_program(*self.command, "first.yaml")
        shutil.rmtree(self.folder / "class/dee")
        self.write({"bo/report.md": "second", "cy/notes.md": "late"}, "class")
        with open(self.out / "gradebook.csv", "a") as upload:
            upload.write("edited by hand")
        self.assert_every_rerun_ends_alike(120)
        self.assertIn(("ann", "35", "40"), [(row["student"], row["before"], row["after"]) for row in rows_of(self.out / "changes.csv")])
        self.assertEqual(len(list(self.out.glob("edited-*"))), 1)

    def test_marks_that_are_saved_at_any_moment_of_a_run_survive_it(self):
        self.run_program(*self.command, "first.yaml")
        self.write({"cy/notes.md": "late"}, "class")
        (self.folder / "roster.csv").write_text(ROSTER + "4,dee,\n")
        restore, marks, counted = self.save_folder(), "student,adjust\nann,-2\n", []
        for write in itertools.count(1):
            restore()
            run = self.start(*self.command, "first.yaml", env=self.interrupter("pause", write), start_new_session=True,
                             stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
            if "interrupted" not in run.stderr.readline():
                break
            (self.out / "marks.csv").write_text(marks)
            while run.poll() is None:
                for process in (*children_of(run.pid), run.pid):
                    subprocess.run(["sh", "-c", f"kill -CONT {process}"], capture_output=True, check=False)
            self.assertEqual((run.returncode, (self.out / "marks.csv").read_text()), (0, marks), write)
            counted.append(rows_of(self.out / "grades.csv")[0]["score"] == "33")
        self.assertGreater(counted.count(True), 60, "until the sheet is replaced, the marks count in this very run")

    def test_marks_that_are_saved_after_a_kill_survive_its_undoing(self):
        self.run_program(*self.command, "first.yaml")
        (self.folder / "roster.csv").write_text(ROSTER + "4,dee,\n")
        restore = self.save_folder()
        for write in itertools.count(1, 3):
            restore()
            if self.run_program(*self.command, "first.yaml", env=self.interrupter("kill", write), status=None).returncode == 0:
                break
            (self.out / "marks.csv").write_text("student,adjust\nann,-2\n")
            self.assertEqual(self.grade("class")["ann"]["score"], "33", write)
        self.assertGreater(write, 60)

    def test_the_record_is_not_read_until_the_folder_is_locked(self):
        self.write({".rasterlab/record.json": "half written"}, "out")
        lock = os.open(self.out / ".rasterlab", os.O_RDONLY)
        self.addCleanup(os.close, lock)
        fcntl.flock(lock, fcntl.LOCK_EX)
        self.assertIn("already grading", self.run_program(*self.command, "first.yaml", status=2).stderr)

    def test_a_mistake_in_the_inputs_leaves_no_folder(self):
        self.run_program(RASTERLAB, "grade", "class", "--out", "out/deep/", "--rubric", "roster.csv", status=2)
        self.assertFalse(self.out.exists())
