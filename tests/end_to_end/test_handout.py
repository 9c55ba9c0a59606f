"""A student's whole path, from the handout's zip to a graded archive."""
import contextlib
import json
import os
import pty
import re
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from screen import Screen
from support import (BEHIND, BROKEN, CLOCKWISE, RASTERLAB, RIGHT, ROOT, SOLUTION, STARTER, changed, columns_of, example, ids, pixels_of,
                     place_of, problems_in, starting_with, verdict_in)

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
        done = self.run_program("cmake", "--build", "build", "--parallel", str(os.cpu_count()), "--target", target,
                                cwd=self.home, status=status, **options)
        return done.stdout + done.stderr

    def task(self, label):
        return next(task for task in json.loads((self.home / ".vscode/tasks.json").read_text())["tasks"] if task["label"] == label)

    def test_it_holds_no_answer_no_seed_and_posix_calls_in_one_file_only(self):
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
            if path.name != "system.cpp":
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
            said, due = self.make("check", text), self.check(text, *self.rubric)
            self.assertEqual(verdict_in(said), (ids(due), due["score"]), text)
            self.assertNotRegex(said, r"make(\[\d\])?:|Built target|Building CXX|Linking|lecture does")

    def test_each_save_gives_the_next_step_and_what_was_fixed(self):
        said = self.make("check", STARTER)
        self.assertIn("Step 1 of 3: Model matrix", said)
        self.assertNotRegex(said, "error|FAIL|integer division")
        never_turns = changed(RIGHT, ("rotation_angle * kPi / 180", "rotation_angle * (1 / 180)"))
        self.assertRegex(self.make("check", never_turns), r"(?s)error: Model matrix.*integer\s+division")
        self.make("check", CLOCKWISE)
        said = self.make("check", example("axis-as-given"))
        self.assertRegex(said, r"(?s)Fixed since the last save: Model matrix: turns the wrong way\n.*Step 3 of 3.*required work is done")
        said = self.make("check", RIGHT)
        self.assertTrue(said.endswith("To hand in, run:\n  cmake --build build --target submit\n"), said)
        for locale in ("C.UTF-8", "zh_CN.UTF-8"):
            for width in (60, 80, 130):
                said = self.make("check", BEHIND, env={"COLUMNS": str(width), "LANG": locale})
                self.assertIn(max(map(columns_of, said.splitlines())), range(width - 12, width + 1), said)

    def test_the_shipped_pattern_finds_each_mistake_crash_and_compile_error(self):
        configure, check = self.task("configure"), self.task("check")
        self.run_program(configure["command"], *configure["args"], cwd=self.home)
        for text, part, severity, words in (
                (CLOCKWISE, "get_model_matrix", "error", "turns the wrong way"),
                (example("axis-as-given"), "get_rotation", "warning", "axis not normalised"),
                (BROKEN, "trun", "error", "not declared"),
                (starting_with("get_model_matrix", "\n  Eigen::Vector3f v;\n  v << 1, 2;\n"), "v << 1", "error", "fewer numbers"),
                (starting_with("get_model_matrix", "\n  Eigen::Vector3f v;\n  v << 1, 2, 3, 4;\n"), "v << 1", "error", "more numbers"),
                (starting_with("get_rotation", "\n  axis[3] = 0;\n"), "axis[3]", "warning", "an index is outside"),
                (starting_with("get_model_matrix", "\n  *(volatile int*)nullptr = 1;\n"), "*(volatile", "error", "bad pointer"),
                (starting_with("get_model_matrix", "\n  if (rotation_angle < 999) return get_model_matrix(rotation_angle);\n"), None, "error", "endless recursion"),
                (starting_with("get_model_matrix", "\n  exit(0);\n"), "exit(0)", "error", "ended the program")):
            for locale in ("C.UTF-8", "zh_CN.UTF-8"):
                self.answer.write_text(text)
                said = self.run_program(check["command"], *check["args"], cwd=self.home, env={"COLUMNS": "0", "LANG": locale}).stdout
                (problem,) = problems_in(said, check)
                place = place_of(part, text) if part else problem[1:3]
                self.assertEqual(problem[:4], ("transforms.cpp", *place, severity), said)
                self.assertTrue(words in problem[4] or locale != "C.UTF-8", said)
                self.assertNotRegex(said, "Derived|CommaInit|DenseCoeffs")

    def test_a_save_that_make_takes_for_compiled_is_checked_all_the_same(self):
        self.make("check", RIGHT)
        # As one does that came while the compiler was running.
        saved = self.answer.stat().st_mtime_ns + 1000
        self.answer.write_text(BROKEN)
        os.utime(self.answer, ns=(saved, saved))
        self.assertIn("trun", self.run_program("cmake", "--build", "build", "--target", "submit", cwd=self.home, status=2).stdout)

    def test_a_crash_in_rasterizer_names_its_line(self):
        text = starting_with("get_model_matrix", "\nEigen::Matrix4f m;\n\t  m(4, 0) = 1;\n")
        self.make("all", text)
        said = self.run_program(self.rasterizer, "-r", "20", cwd=self.home, status=1).stderr
        self.assertRegex(said, rf"^transforms.cpp:{place_of('m(4, 0)', text)[0]}:4: error: .*an index is outside")

    def test_scripts_get_an_exit_status_and_googletests_report(self):
        for text, status in ((CLOCKWISE, 1), (example("axis-as-given"), 0)):
            self.make("item_tests", text)
            self.run_program(self.home / "build/bin/self_check", status=status)
            self.assertIn("FAILED  ] Required.model" if status else "SKIPPED ] Bonus",
                          self.run_program(self.home / "build/bin/item_tests", status=status).stdout)

    def test_watch_clears_a_terminal_at_each_save_and_marks_its_rounds_for_an_editor(self):
        self.make("watcher", CLOCKWISE)
        watch = self.task("watch")
        screen, terminal = pty.openpty()
        os.set_blocking(screen, False)
        program = self.start(watch["command"], *watch["args"], cwd=self.home, stdout=terminal, stderr=terminal, start_new_session=True)
        self.addCleanup(os.killpg, program.pid, 9)

        def next_round():
            said = bytearray()

            def has_ended():
                with contextlib.suppress(BlockingIOError):
                    said.extend(os.read(screen, 1 << 16))
                lines = re.sub(r"\x1b\[[\d;]*[A-Za-z]", "", said.decode(errors="ignore")).split("\n")[:-1]
                return any(re.search(watch["problemMatcher"]["background"]["endsPattern"], line) for line in lines)

            self.wait_until(has_ended, "the end of a round")
            return said.decode()

        self.assertIn("\x1b[31merror", next_round())
        self.answer.write_text(BROKEN)
        said = next_round()
        self.assertRegex(said, watch["problemMatcher"]["background"]["beginsPattern"])
        self.assertEqual([problem[1:3] for problem in problems_in(said.split("\x1b[2J")[1], watch)], [place_of("trun", BROKEN)])
        self.assertNotRegex(said, "directory|make")

    def test_from_the_stubs_to_an_archive_with_full_marks(self):
        self.make("check", STARTER)
        self.assertNotIn("-Werror", (self.home / "build/compile_commands.json").read_text())
        self.assertIn("identity", self.run_program(self.rasterizer, "-r", "20").stderr)
        self.assertIn("上下颠倒", self.make("check", BEHIND, env={"LANG": "zh_CN.UTF-8"}))
        self.assertIn("<svg", (self.home / "build/report.html").read_text())
        self.assertIn("Score: 14 / 34, plus 5", self.make("submit", BEHIND))
        self.run_program(self.rasterizer, "-r", "20")
        self.assertIn((432, 123), pixels_of(self.folder / "output.png"))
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
        self.answer.write_text(RIGHT)
        self.wait_until(lambda: self.light() == "good", "full marks")
        for text, verdict in ((BROKEN, "trun"), (starting_with("get_projection_matrix", "abort();"), "projection.crashed")):
            self.answer.write_text(text)
            self.wait_until(lambda: verdict in log.read_text(), verdict)
            self.wait_until(lambda: self.light() == "bad", "a warning")
            self.answer.write_text(RIGHT)
            self.wait_for_picture("10", "--fov", "43")
        self.assertRegex(log.read_text(), r"(?s)upside_down.*trun.*34 / 34.*projection.crashed.*34 / 34")
