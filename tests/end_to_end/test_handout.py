"""A student's whole path, from the handout's zip to a graded archive."""
import os
import re
import zipfile

from support import BEHIND, RASTERLAB, SOLUTION, STARTER, Case, ids, pixels_of, starting_with


class Handout(Case):
    def setUp(self):
        super().setUp()
        self.run_program(RASTERLAB, "handout", "--out", "handout.zip")
        with zipfile.ZipFile(self.folder / "handout.zip") as archive:
            archive.extractall(self.folder)
        self.home = self.folder / "rasterlab-assignment1"
        self.answer = self.home / "assignment1/transforms.cpp"

    def make(self, target, status=0):
        return self.run_program("cmake", "--build", "build", "--parallel", str(os.cpu_count()), "--target", target,
                                cwd=self.home, status=status)

    def test_it_holds_no_solution_and_no_posix_call(self):
        self.assertEqual(self.answer.read_text(), STARTER)
        for path in filter(lambda path: path.is_file(), self.home.rglob("*")):
            name, text = str(path.relative_to(self.home)), path.read_text()
            self.assertNotRegex(name, "instructor|golden|solution|tests/|\\.git")
            self.assertNotRegex(text, r"\bn \+ f\b|-n \* f|zNear \* zFar|\(1 - c(os)?\b", name)
            self.assertNotRegex(text, r"#include <(unistd\.h|sys/|fcntl\.h|pthread\.h)", name)
            for link in re.findall(r"\]\((?!http)([^)#]+)", text if path.suffix == ".md" else ""):
                self.assertTrue((path.parent / link).exists(), f"{name} links to {link}")

    def test_stubs_fail_the_solution_passes_and_its_archive_gets_35(self):
        self.run_program("cmake", "-S", ".", "-B", "build", cwd=self.home)
        self.make("all")
        self.assertNotIn("-Werror", (self.home / "build/compile_commands.json").read_text())
        self.assertIn("identity", self.run_program(self.home / "build/bin/Rasterizer", "-r", "20").stderr)

        for text in (STARTER, BEHIND, starting_with("get_model_matrix", "abort();")):
            self.answer.write_text(text)
            done = self.make("check", status=None)
            self.assertNotEqual(done.returncode, 0)
            found = set(re.findall(r"^((?:model|rotation|projection)\.\w+)$", done.stdout, re.M))
            self.assertEqual(sorted(found), ids(self.check(text)))

        self.answer.write_text(SOLUTION)
        self.assertIn("[  PASSED  ] 3 tests", self.make("check").stdout)
        self.make("all")
        self.run_program(self.home / "build/bin/Rasterizer", "-r", "20")
        self.assertIn((576, 432), pixels_of(self.folder / "output.png"))
        self.make("submit")
        self.assert_full_marks(self.check(self.home / "build/submission.zip"))
