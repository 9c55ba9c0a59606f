"""What keeps room for further assignments, and keeps grading on its quick path."""
import re

from support import EXAMPLES, RASTERLAB, RIGHT, ROOT, Case, changed

COMMON = ROOT / "common"
ASSIGNMENTS = sorted(ROOT.glob("assignment[0-9]"))


def text_files(folder):
    return [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".png"]


def own_words(assignment):
    """Patterns for its number, title and topic, the student's file, their functions, and its findings' ids."""
    number = assignment.name[-1]
    definition = (assignment / "autograde/definition.cpp").read_text()
    topic, answer_file = (re.search(rf'\.{field} = "(.+)"', definition)[1] for field in ("topic", "answer_file"))
    functions = re.findall(r"^[\w:]+ (\w+)\(", (assignment / "instructor/starter.cpp").read_text(), re.M)
    title = re.match(r"# .*?: (.+)", (assignment / "README.md").read_text())[1]
    findings = set(re.findall(r"\b[a-z]+\.[a-z]+_[a-z_]+", (assignment / "autograde/rubric.yaml").read_text()))
    assert functions and findings
    return [rf"(?i:assignment)[ _-]?{number}", rf"作业 ?{number}", rf'(?i:["|]{topic}["|])', f"(?i:{title})",
            *map(re.escape, (answer_file, *functions, *findings))]


class Structure(Case):
    def test_common_names_no_assignment(self):
        pattern = re.compile("|".join(word for assignment in ASSIGNMENTS for word in own_words(assignment)))
        self.assertRegex("get_rotation", pattern)
        found = [f"{path.relative_to(ROOT)}: {word}" for path in text_files(COMMON) for word in pattern.findall(path.read_text())]
        self.assertEqual(found, [])

    def test_a_folder_includes_only_those_before_it(self):
        order = " ".join(re.findall(r"\((?:APPEND )?folders (.+)\)", (COMMON / "CMakeLists.txt").read_text())).split()
        self.assertEqual(sorted(order), sorted(path.name for path in COMMON.iterdir() if path.is_dir()))
        for place, folder in enumerate(order):
            for path in text_files(COMMON / folder):
                for used in re.findall(r'#include "common/(\w+)/', path.read_text()):
                    self.assertIn(used, order[:place + 1], path)

    def test_no_library_takes_sources_from_another_folder(self):
        for folder in (COMMON, *ASSIGNMENTS):
            for path in folder.rglob("CMakeLists.txt"):
                text = path.read_text()
                self.assertNotRegex(text, r"\.\./\S*\.cpp", path)
                self.assertLessEqual(text.count("rasterlab_library("), 1, path)

    def test_every_command_takes_the_assignment_and_refuses_one_that_is_not_there(self):
        answer = EXAMPLES / "right-lecture"
        for command in (("check", answer), ("grade", EXAMPLES, "--out", "out"), ("preview", answer, "-r", "-20"),
                        ("handout", "--out", "a.zip"), ("bundle", "autolab", "--out", "a.zip"),
                        ("hosted", "autolab", answer), ("rubric",), ("prepare",)):
            with self.subTest(command[0]):
                self.assertIn("--assignment", self.run_program(RASTERLAB, command[0], "--help").stdout)
                for number in ("7", "one"):
                    said = self.run_program(RASTERLAB, *command, "--assignment", number, status=2).stderr
                    self.assertIn(f'no assignment "{number}"', said)
                    self.assertIn("rotation and projection", said)
                self.run_program(RASTERLAB, *command, "--assignment", "1")

    def test_usual_answers_need_only_the_fast_compiler(self):
        no_gcc = {"RASTERLAB_GXX": "/bin/false"}
        course = ('#include "rasterizer.hpp"\n#include <eigen3/Eigen/Eigen>\n#include <opencv2/opencv.hpp>\n'
                  + changed(RIGHT, ('#include "transforms.hpp"', "")) + "int main() { cv::Mat image; cv::waitKey(10); }")
        for submission in ({"main.cpp": course}, *EXAMPLES.glob("*/transforms.cpp")):
            self.assertEqual(self.check(submission, env=no_gcc)["status"], "graded")
        self.run_program(RASTERLAB, "check", EXAMPLES / "right-lecture", env=no_gcc | {"RASTERLAB_CLANGXX": "none"}, status=3)
