"""rasterlab check, on one tidy file."""
import json
import os
import pty
import shutil
import subprocess

from support import (BEHIND, BROKEN, CLOCKWISE, EXAMPLES, RASTERLAB, RIGHT, SOLUTION, STARTER, BUILD,
                     Case, changed, example, ids, starting_with)


class Check(Case):
    def test_the_starter_scores_0_and_the_solution_35(self):
        starter = self.check(STARTER)
        self.assertEqual((starter["format"], starter["score"], starter["max_score"]), (1, 0, 30))
        self.assertEqual(ids(starter), ["model.not_implemented", "projection.not_implemented",
                                        "rotation.not_implemented"])
        self.assert_full_marks(self.check(SOLUTION))

    def test_each_example_gets_its_findings_and_score(self):
        expected = {
            "right-lecture": (35, []),
            "axis-as-given": (33, ["rotation.axis_not_normalized"]),
            "depth-not-centred": (33, ["projection.wrong_depth"]),
            "model-clockwise": (25, ["model.clockwise"]),
            "model-in-degrees": (25, ["model.degrees_as_radians"]),
            "planes-not-negated": (20, ["projection.planes_behind_camera", "projection.upside_down"]),
        }
        results = {folder.name: self.check(folder) for folder in EXAMPLES.glob("[a-z]*")}
        self.assertEqual({name: (r["score"], ids(r)) for name, r in results.items()}, expected)

    def test_gcc_alone_gives_the_same_results(self):
        for folder in EXAMPLES.glob("[a-z]*"):
            self.assertEqual(self.check(folder), self.check(folder, env={"RASTERLAB_CLANGXX": "none"}))

    def test_a_picture_that_is_wrong_through_nonsense_earns_no_share(self):
        nonsense = starting_with("get_projection_matrix", "return Eigen::Matrix4f::Ones();")
        self.assertEqual(self.check(nonsense)["score"], 10)

    def test_the_exit_status_tells_whose_fault_it_is(self):
        for text, status in ((example("axis-as-given"), 0), (CLOCKWISE, 1), (BROKEN, 1)):
            self.run_program(RASTERLAB, "check", self.write({"a.cpp": text}) / "a.cpp", status=status)
        self.run_program(RASTERLAB, "check", "absent.cpp", status=2)
        self.run_program(RASTERLAB, "check", EXAMPLES / "right-lecture", "--lang", "fr", status=2)

    def test_lost_goldens_are_the_graders_error_and_not_a_zero(self):
        for part in ("bin/rasterlab", "libexec/rasterlab/rasterlab-unpack"):
            (self.folder / part).parent.mkdir(parents=True)
            shutil.copy(BUILD / part, self.folder / part)
        shutil.copytree(BUILD / "share", self.folder / "share", ignore=shutil.ignore_patterns("*.png"))
        done = self.run_program("bin/rasterlab", "check", EXAMPLES / "right-lecture", "--json", "-", status=3)
        result = json.loads(done.stdout)
        self.assertEqual((result["status"], result["score"]), ("grader_error", None))

    def test_a_finding_gives_the_evidence_and_the_place(self):
        text = self.run_program(RASTERLAB, "check", self.write({"t.cpp": CLOCKWISE}), status=1).stdout
        for part in ("model.clockwise", "get_model_matrix(", "measured", "due", "/t.cpp:13:"):
            self.assertIn(part, text)
        self.assertNotIn("\x1b", text)

    def test_a_terminal_gets_colour(self):
        screen, terminal = pty.openpty()
        subprocess.run([RASTERLAB, "check", EXAMPLES / "model-clockwise"], stdout=terminal, check=False)
        self.assertIn(b"\x1b[", os.read(screen, 9000))

    def test_the_flag_or_the_locale_chooses_chinese(self):
        for result in (self.check(BEHIND, "--lang", "zh"), self.check(BEHIND, env={"LANG": "zh_CN.UTF-8"})):
            self.assertIn("上下颠倒", result["findings"][0]["message"])

    def test_a_compile_error_inside_eigen_is_shown_at_the_students_line(self):
        result = self.check(changed(RIGHT, ("result(1, 0) = sin(turn);", "result = Eigen::Matrix3f();")))
        self.assertEqual((result["status"], result["score"]), ("compile_error", 0))
        self.assertRegex(result["log"], r"^transforms.cpp:13: .*\n +13 \| +result = Eigen::Matrix3f")
        self.assertLess(len(result["log"]), 1000)

    def test_a_semicolon_missing_before_a_function_is_a_compile_error(self):
        for line in ("float scale = 1", "using namespace std", "float helper(float)"):
            result = self.check(changed(RIGHT, ("3.14159265f;", f"3.14159265f;\n{line}\nvoid unused() {{}}")))
            self.assertEqual(result["status"], "compile_error", line)
            self.assertRegex(result["log"], r"^transforms.cpp:[78]: .*expected")

    def test_a_full_width_semicolon_is_named(self):
        self.assertIn("full-width", self.check(changed(RIGHT, ("rotation_angle * kPi / 180;", "kPi；")))["message"])

    def test_a_function_that_an_ifdef_leaves_out_is_missing_and_flagged(self):
        result = self.check(changed(RIGHT, ("Eigen::Matrix4f get_rotation", "#ifdef BONUS\nEigen::Matrix4f get_rotation"),
                                    ("Eigen::Matrix4f get_projection", "#endif\nEigen::Matrix4f get_projection")))
        self.assertEqual(ids(result), ["rotation.missing"])
        self.assertIn("uncallable", [note["id"] for note in result["notes"]])

    def test_a_rubric_changes_the_score(self):
        rubric = self.write({"r.yaml": "points: {model: 15}\nwaive: [projection.upside_down]"}) / "r.yaml"
        self.assertEqual(self.check(BEHIND, "--rubric", rubric)["score"], 43)

    def test_watch_regrades_on_save(self):
        folder = self.write({"transforms.cpp": CLOCKWISE})
        result = self.folder / "result.json"
        self.start(RASTERLAB, "check", folder, "--watch", "--json", result,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        for text, score in ((BROKEN, 0), (RIGHT, 35), (BEHIND, 20)):
            self.wait_until(result.exists, "the first result")
            (folder / "transforms.cpp").write_text(text)
            self.wait_until(lambda: json.loads(result.read_text())["score"] == score, f"score {score}")

    def test_the_grader_loads_no_gui_library(self):
        libraries = self.run_program("ldd", RASTERLAB).stdout
        self.assertIn("libarchive", libraries)
        self.assertNotRegex(libraries, "highgui|libQt|libgtk|libX11")

    def test_every_command_has_help_with_an_example(self):
        self.assertRegex(self.run_program(RASTERLAB, "--version").stdout, r"^rasterlab \d+\.\d+")
        for command in "check grade preview handout bundle hosted rubric prepare".split():
            self.assertRegex(self.run_program(RASTERLAB, command, "--help").stdout,
                             rf"Examples?:\n +rasterlab {command}")
