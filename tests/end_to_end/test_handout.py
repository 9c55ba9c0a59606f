"""A student's whole path, from the handout's zip to a graded archive."""
import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from screen import Screen
from support import BEHIND, BROKEN, RASTERLAB, RIGHT, ROOT, SOLUTION, STARTER, changed, ids, pixels_of, starting_with

RUBRIC = "points: {model: 9}\nwaive: [projection.wrong_aspect]\nslip_share: 0.25\nseed: 48151\n"
ANSWERS = sorted((Path(__file__).parent / "answers").iterdir())


class Handout(Screen):
    home = None

    def setUp(self):
        super().setUp()
        self.rubric = self.flag("rubric", RUBRIC)
        if Handout.home is None:
            folder = Path(tempfile.mkdtemp(prefix="作业 handout "))
            self.addClassCleanup(shutil.rmtree, folder)
            self.run_program(RASTERLAB, "handout", "--out", "handout.zip", *self.rubric)
            shutil.unpack_archive(self.folder / "handout.zip", folder)
            Handout.home = folder / "rasterlab-assignment1"
            self.run_program("cmake", "-S", ".", "-B", "build", cwd=self.home)
        self.answer = self.home / "transforms.cpp"
        self.rasterizer = self.home / "build/bin/Rasterizer"

    def make(self, target, text, status=0, **options):
        self.answer.write_text(text)
        return self.run_program("cmake", "--build", "build", "--parallel", str(os.cpu_count()), "--target", target,
                                cwd=self.home, status=status, **options).stdout

    def test_it_holds_no_answer_no_seed_and_no_posix_call(self):
        self.run_program(RASTERLAB, "handout", "--out", "a.zip", *self.rubric)
        shutil.unpack_archive(self.folder / "a.zip", self.folder)
        home = self.folder / "rasterlab-assignment1"
        self.assertEqual((home / "transforms.cpp").read_text(), STARTER)
        self.assertEqual([path.name for path in home.glob("[!.]*") if path.is_dir()], ["framework"])
        for path in (path for path in home.rglob("*") if path.is_file() and path.suffix != ".png"):
            name, text = str(path.relative_to(home)), path.read_text()
            self.assertNotRegex(name, "instructor|golden|solution|causes|tests/|\\.git")
            self.assertNotRegex(text, r"\bn \+ f\b|-n \* f|zNear \* zFar|\(1 - c(os)?\b|48151", name)
            self.assertNotRegex(text, r"(orthographic|surface_depths)\([^;]*\) \{", name)
            self.assertNotRegex(text, r"#include <(unistd\.h|sys/|fcntl\.h|pthread\.h)", name)
            for link in re.findall(r"\]\((?!http)([^)#]+)", text if path.suffix == ".md" else ""):
                self.assertTrue((path.parent / link).exists(), f"{name} links to {link}")

    def test_the_repositorys_own_check_has_the_default_weights(self):
        self.run_program(RASTERLAB, "handout", "--out", "a.zip")
        shipped = zipfile.ZipFile(self.folder / "a.zip").read("rasterlab-assignment1/framework/assignment1/check/weights.toml")
        self.assertEqual(shipped, (ROOT / "assignment1/check/weights.toml").read_bytes())

    def test_its_findings_and_score_are_the_graders(self):
        faults = [starting_with("get_model_matrix", "if (rotation_angle == 90) abort();"),
                  starting_with("get_rotation", "for (volatile bool forever = true; forever;) {}"),
                  changed(RIGHT, ("squash;\n    return result;", "squash;"))]
        for text in [STARTER, *faults, *(path.read_text() for path in ANSWERS)]:
            said, due = self.make("check", text, status=None), self.check(text, *self.rubric)
            required, bonus = re.search(r"^Score: (\S+) / 34(?:, plus (\S+) of 5)?", said, re.M).groups("0")
            found = sorted(re.findall(r"^FAIL +(\w+\.\w+)", said, re.M))
            self.assertEqual((found, round(float(required) + float(bonus), 2)), (ids(due), due["score"]), text)
            self.assertNotRegex(said, r"\[ +(RUN|OK|PASSED|FAILED) +\]|Built target")

    def test_from_the_stubs_to_an_archive_with_full_marks(self):
        self.make("check", STARTER, status=2)
        self.assertNotIn("-Werror", (self.home / "build/compile_commands.json").read_text())
        self.assertIn("identity", self.run_program(self.rasterizer, "-r", "20").stderr)
        self.assertIn("上下颠倒", self.make("check", BEHIND, status=2, env={"LANG": "zh_CN.UTF-8"}))
        self.assertIn("<svg", (self.home / "build/report.html").read_text())
        self.assertIn("Score: 14 / 34, plus 5", self.make("submit", BEHIND))
        self.make("submit", BROKEN, status=2)
        self.assertFalse((self.home / "build/submission.zip").exists())

        explained = changed(SOLUTION, ("    return ortho", '    explain_matrix(ortho, "ortho");\n    return ortho'))
        self.assertIn("ortho: moves z by 25.05, then scales x by 24.14", self.make("check", explained))
        self.run_program(self.rasterizer, "-r", "20")
        self.assertIn((576, 432), pixels_of(self.folder / "output.png"))
        self.make("submit", explained)
        for handed_in in (self.home / "build/submission.zip", self.answer, self.home):
            result = self.check(handed_in)
            self.assert_full_marks(result)
            self.assertFalse(result["needs_person"])

    def test_a_child_that_cannot_start_is_no_crash_of_the_students(self):
        self.make("check", SOLUTION)
        program = self.home / "build/bin/self_check"
        # It starts itself by its usual name, which is now gone.
        said = self.run_program(program.rename(program.with_name("renamed")), status=3)
        self.assertIn("did not start", said.stderr)
        self.assertNotIn("crashed", said.stdout)

    def test_gdb_stops_in_the_students_file_and_prints_a_matrix_by_rows(self):
        self.make("all", SOLUTION)
        line = SOLUTION.count("\n", 0, SOLUTION.index("return ortho")) + 1
        said = self.run_program("gdb", "-batch", "-x", self.home / "framework/assignment1/debug/matrices.py",
                                "-ex", f"break transforms.cpp:{line}", "-ex", "run", "-ex", "print centre",
                                "--args", self.rasterizer, "--trace").stdout
        self.assertRegex(said, r"\n +0 +0 +1 +25.05\n +0 +0 +0 +1\n")

    def test_a_save_updates_the_verdict_and_the_window_and_keeps_the_camera(self):
        self.start_display()
        self.make("watcher", BEHIND)
        log = self.folder / "log"
        with log.open("w") as file:
            self.open(self.home / "build/bin/watcher", stdout=file, stderr=subprocess.STDOUT)
        self.wait_until(lambda: "upside_down" in log.read_text(), "the first verdict")
        self.xdotool("key", "a", "click", "4")
        for text, verdict in ((BROKEN, "trun"), (starting_with("get_projection_matrix", "abort();"), "projection.crashed")):
            self.answer.write_text(text)
            self.wait_until(lambda: verdict in log.read_text(), verdict)
            self.wait_until(lambda: any(red > green + 60 for red, green, _ in self.on_screen().values()), "a warning")
            self.answer.write_text(RIGHT)
            self.wait_for_picture("10", "--fov", "43")
        self.assertRegex(log.read_text(), r"(?s)upside_down.*trun.*34 / 34.*projection.crashed.*34 / 34")
