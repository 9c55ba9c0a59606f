"""What keeps room for further assignments, and keeps grading on its quick path."""
import re
import shutil
from collections import Counter

from support import EXAMPLES, RASTERLAB, RIGHT, ROOT, Case, changed

COMMON = ROOT / "common"
ASSIGNMENTS = sorted(ROOT.glob("assignment[0-9]"))


def text_files(folder):
    return [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".png"]


def own_names(assignment):
    """Patterns for its number, title and topic, and for the student's file."""
    number = assignment.name[-1]
    definition = (assignment / "autograde/definition.cpp").read_text()
    topic, answer_file = (re.search(rf'\.{field} = "(.+)"', definition)[1] for field in ("topic", "answer_file"))
    title = re.match(r"# .*?: (.+)", (assignment / "README.md").read_text())[1]
    return [rf"(?i:assignment)[ _-]?{number}", rf"作业 ?{number}", rf'(?i:["|]{topic}["|])', f"(?i:{title})", re.escape(answer_file)]


def own_words(assignment):
    """Patterns for the student's functions, and for its findings' ids."""
    functions = re.findall(r"^[\w:]+ (\w+)\(", (assignment / "instructor/starter.cpp").read_text(), re.M)
    findings = set(re.findall(r"\b[a-z]+\.[a-z]+_[a-z_]+", (assignment / "autograde/rubric.yaml").read_text()))
    assert functions and findings
    return list(map(re.escape, (*functions, *findings)))


def in_order(folder):
    """The folder and those under it, in the order in which CMake adds them."""
    build = folder / "CMakeLists.txt"
    names = " ".join(re.findall(r"(?:rasterlab_folders\(|classroom WITH )([\w ]+)", build.read_text())).split() if build.exists() else []
    return [folder, *(inner for name in names for inner in in_order(folder / name))]


def includes(path):
    return re.findall(r'#include "((?:common|assignment\d)/.+)"', path.read_text())


def found_in(paths, pattern):
    return [f"{path.relative_to(ROOT)}: {word}" for path in paths for word in re.findall(pattern, path.read_text())]


class Structure(Case):
    def test_common_names_no_assignment(self):
        names = "|".join(name for assignment in ASSIGNMENTS for name in own_names(assignment))
        self.assertRegex("transforms.cpp", names)
        self.assertEqual(found_in(text_files(COMMON), names), [])
        # Every assignment has the course's matrices, so their judge and their repairs are shared.
        words = "|".join(word for assignment in ASSIGNMENTS for word in own_words(assignment))
        self.assertRegex("get_rotation", words)
        others = [path for path in text_files(COMMON) if path.parent.name != "matrices" and path.name != "slip_messages.hpp"]
        self.assertEqual(found_in(others, words), [])

    def test_no_assignment_uses_another(self):
        for assignment in ASSIGNMENTS:
            self.assertEqual(found_in(text_files(assignment), rf"(?!{assignment.name})assignment\d"), [])

    def test_a_folder_includes_only_those_before_it(self):
        order = in_order(COMMON)
        self.assertLessEqual({path.parent for path in COMMON.rglob("CMakeLists.txt")}, set(order))

        def place(path):
            return order.index(next(folder for folder in path.parents if folder in order))

        for path in COMMON.rglob("*.?pp"):
            for used in includes(path):
                self.assertLessEqual(place(ROOT / used), place(path), f"{path} includes {used}")

    def test_folders_are_few_and_small(self):
        self.assertLessEqual(len([path for path in COMMON.iterdir() if path.is_dir()]), 8)
        sources = Counter(path.parent for folder in (COMMON, *ASSIGNMENTS) for path in folder.rglob("*.cpp"))
        self.assertEqual([folder for folder, count in sources.items() if count > 16], [])
        for path in (path for folder in (COMMON, *ASSIGNMENTS) for path in folder.rglob("handout.txt")):
            self.assertLessEqual(len(path.read_text().splitlines()), 30, path)

    def test_a_handout_is_whole_folders_with_no_staff_code(self):
        for assignment in ASSIGNMENTS:
            self.run_program(RASTERLAB, "handout", "--assignment", assignment.name[-1], "--out", f"{assignment.name}.zip")
            shutil.unpack_archive(self.folder / f"{assignment.name}.zip", self.folder)
            home = self.folder / f"rasterlab-{assignment.name}"
            framework = home / "framework"
            self.assertEqual((home / "CMakeLists.txt").read_text(), (ROOT / "CMakeLists.txt").read_text())
            self.assertIn("common/render/wireframe.cpp)", (framework / "README.md").read_text())
            self.assertEqual([path.name for path in framework.glob("assignment*")], [assignment.name])
            for path in framework.rglob("*.?pp"):
                name = path.relative_to(framework)
                self.assertNotRegex(str(name), "grader|autograde|staff|^common.*withheld")
                self.assertEqual([used for used in includes(path) if not (framework / used).exists()], [], name)
                self.assertEqual(*(sorted(one.name for one in (top / name).parent.iterdir() if one.is_file())
                                   for top in (framework, ROOT)), name)

    def test_no_library_takes_sources_from_another_folder(self):
        for folder in (COMMON, *ASSIGNMENTS):
            for path in folder.rglob("CMakeLists.txt"):
                text = path.read_text()
                self.assertNotRegex(text, r"\.\./\S*\.cpp", path)
                self.assertLessEqual(text.count("rasterlab_library("), 1, path)

    def test_only_the_lexers_folder_counts_tokens(self):
        arithmetic = r"\.tokens\b|\.directives\b|\.partner\b|\bcode\["
        lexer = COMMON / "grader/source"
        self.assertTrue(found_in(text_files(lexer), arithmetic))
        others = [path for folder in (COMMON, *ASSIGNMENTS) for path in folder.rglob("*.?pp") if lexer not in path.parents]
        self.assertEqual(found_in(others, arithmetic), [])

    def test_every_message_is_used_and_every_label_of_a_page_exists(self):
        """The compiler checks the ids that C++ uses."""
        files = [path for folder in (COMMON, *ASSIGNMENTS) for path in text_files(folder)]
        entry = re.compile(r'^    \{"([\w.]+)",', re.M)
        texts = [path.read_text() for path in files]
        defined = {name for text in texts if "constexpr Message " in text for name in entry.findall(text)}
        code = "".join(entry.sub("", text) if "constexpr Message " in text else text for text in texts)
        labels = {"label." + name for name in re.findall(r"\{\{+label_(\w+)", code)}
        self.assertGreater(len(labels), 20)
        self.assertEqual(labels - defined, set())
        used = labels | {name + ending for name in re.findall(r'"([\w.]+)"', code) for ending in ("", ".measured", ".due", ".hint")}
        self.assertEqual(defined - used, set())

    def test_every_link_in_the_manual_leads_somewhere(self):
        for page in (ROOT / "README.md", *(path for folder in (ROOT / "docs", COMMON, *ASSIGNMENTS) for path in folder.rglob("*.md"))):
            for name, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', page.read_text()):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page} links to {name}")
                if anchor:
                    headings = re.findall(r"^#+ (.+)", target.read_text(), re.M)
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings], page)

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
