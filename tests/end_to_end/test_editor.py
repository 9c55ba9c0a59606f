"""rasterlab check as a student at work uses it: with no flags, at every save, and from an editor."""
import json
import re
import subprocess

import fills
from support import (BEHIND, CLOCKWISE, RASTERLAB, RIGHT, ROOT, STARTER, Case, changed, columns_of, example, ids, place_of, problems_in,
                     starting_with)


def task_in(page):
    return json.loads(re.search(r"```json\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)[1])["tasks"][0]


TASK = task_in("editor.md")
FAR_WINS = (fills.INSTRUCTOR / "examples/far-wins/triangles.cpp").read_text()
NO_SEMICOLON = changed(RIGHT, ("result(1, 0) = sin(turn);", "result(1, 0) = sin(turn)"))


class Editor(Case):
    def problems(self, *arguments, **options):
        return problems_in(self.run_program(RASTERLAB, "check", *arguments, status=None, **options).stdout, TASK)

    def test_causes_crashes_and_compile_errors_begin_as_a_compilers_do(self):
        self.assertEqual(TASK, task_in("editor.zh.md"))
        for text, part, severity, words in (
                (BEHIND, "zNear, f = ", "error", "the camera looks along -z"),
                (example("axis-as-given"), None, "warning", "length"),
                (starting_with("get_model_matrix", "\n\t/* 角 */ Eigen::Vector3f v;\n\tv[3] = 1;\n"), "v[3]", "error", "an index is outside"),
                (changed(RIGHT, ("result(1, 0) = sin(turn);", "\t/* 角 */ result(1, 0) = sin(trun);")), "trun", "error", "not declared"),
                (NO_SEMICOLON, "\n    result(0, 1)", "error", "expected ';'")):
            self.write({"a.cpp": text}, "作业 1")
            (problem,) = self.problems("作业 1")
            self.assertEqual(problem[:4], ("作业 1/a.cpp", *(place_of(part, text) if part else problem[1:3]), severity))
            self.assertIn(words, problem[4])

    def test_the_path_is_as_seen_from_the_current_folder(self):
        home = self.write({"hw1/main.cpp": CLOCKWISE, "notes/a.txt": ""}, "course")
        for arguments, folder, path in (((), home, "hw1/main.cpp"), ((), home / "hw1", "main.cpp"), ((home / "hw1/main.cpp",), home, "hw1/main.cpp"),
                                        (("../hw1",), home / "notes", "../hw1/main.cpp")):
            self.assertEqual([problem[0] for problem in self.problems(*arguments, cwd=folder)], [path])

    def test_what_a_student_prints_or_hints_hide_is_no_problem(self):
        noisy = self.write({"a.cpp": starting_with("get_model_matrix", r'puts("a.cpp:1:1: error: no");', "cstdio")})
        self.assertEqual(self.problems(noisy), [])
        self.assertEqual(self.problems(self.write({"a.cpp": BEHIND}), "--hints", "cause"), [])

    def test_an_unwritten_function_is_a_note_with_no_guess(self):
        self.assertEqual({problem[3] for problem in self.problems(self.write({"a.cpp": STARTER}))}, {"note"})
        self.assertNotIn("division", json.dumps(self.check(STARTER)))

    def test_prose_wraps_to_columns(self):
        for language in ("en", "zh"):
            said = self.run_program(RASTERLAB, "check", cwd=self.write({"a.cpp": BEHIND}), env={"COLUMNS": "64", "LANG": language}, status=1).stdout
            self.assertIn(max(map(columns_of, said.splitlines())), range(56, 65), said)

    def test_a_missing_semicolon_needs_no_second_compiler_and_gives_the_same_grade(self):
        quick = self.check(NO_SEMICOLON, env={"RASTERLAB_GXX": "/bin/false"})
        slow = self.check(NO_SEMICOLON, env={"RASTERLAB_CLANGXX": "none"})
        for result in (quick, slow):
            self.assertEqual((result["status"], result["score"], result["needs_person"]), ("compile_error", 0, False))
        # Clang finds a semicolon missing in each of these, and GCC accepts them.
        for statements in ("bool fits = requires\n{ rotation_angle; };", "#ifdef __clang__\nint a\n#endif\n"):
            self.assert_full_marks(self.check(starting_with("get_model_matrix", "\n" + statements + "\n")))

    def test_the_only_assignment_that_is_there_needs_no_flag(self):
        second = self.write({"triangles.cpp": FAR_WINS})
        self.assertEqual(ids(self.check(second)), ["depth.far_wins"])
        self.run_program(RASTERLAB, "preview", second, "scene.png")
        self.run_program(RASTERLAB, "preview", "--trace", cwd=self.write({"main.cpp": RIGHT}))
        both = self.write({"hw1/main.cpp": RIGHT, "hw2/triangles.cpp": FAR_WINS})
        self.assertRegex(self.run_program(RASTERLAB, "check", cwd=both).stdout, r"(?s)^Assignment 1.*Also here: Assignment 2")
        self.assertIn("other_assignment", ids(self.check(second, "--assignment", "1"), "notes"))

    def test_all_ends_with_a_summary_that_names_its_files(self):
        both = self.write({"hw1/main.cpp": RIGHT, "hw2/triangles.cpp": FAR_WINS})
        said = self.run_program(RASTERLAB, "check", both, "--assignment", "all", "--html", "r.html", status=1).stdout
        self.assertRegex(said, r"(?s)\nSummary\n  Assignment 1.*30 / 30.*Assignment 2.*/ 45.*not right yet\n  Not found here: Assignment 3.*\nWrote r-1.html, r-2.html\n$")

    def test_the_manuals_task_follows_saves_in_each_assignment(self):
        home = self.write({"hw1/main.cpp": CLOCKWISE, "hw2/triangles.cpp": fills.SOLUTION})
        log = self.folder / "log"
        with log.open("w") as file:
            self.start(RASTERLAB, *TASK["args"], cwd=home, env=TASK["options"]["env"], stdout=file, stderr=subprocess.STDOUT)
        marks = TASK["problemMatcher"]["background"]

        def round_number(number):
            self.wait_until(lambda: len(re.findall(marks["endsPattern"], log.read_text(), re.M)) == number, f"round {number}")
            return re.split("(?m)" + marks["beginsPattern"], log.read_text())[-1]

        self.assertEqual([problem[0] for problem in problems_in(round_number(1), TASK)], ["hw1/main.cpp"])
        (home / "hw2/triangles.cpp").write_text(FAR_WINS)
        self.assertEqual({problem[0] for problem in problems_in(round_number(2), TASK)}, {"hw2/triangles.cpp"})
        (home / "hw1/main.cpp").write_text(RIGHT)
        self.assertRegex(round_number(3), r"(?s)Fixed since the last save: Model matrix.*Summary.*30 / 30.*not right yet")

    def test_only_the_courses_own_framework_is_warned_about_the_lectures_depth(self):
        course = changed(RIGHT, ('#include "transforms.hpp"', "#include <eigen3/Eigen/Eigen>"))
        self.assertEqual((ids(self.check({"main.cpp": course}), "notes"), ids(self.check(RIGHT), "notes")), (["lecture_depth"], []))
