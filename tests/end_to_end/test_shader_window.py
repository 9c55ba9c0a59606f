"""Assignment 3's pictures, its window, and a student's path through its handout."""
import os
import re
import shutil

from screen import Screen
from shaders import INSTRUCTOR, RIGHT, SOLUTION, STARTER, THIRD, course
from support import RASTERLAB, ROOT, changed, ids, pixels_of, verdict_in

PREVIEW = (RASTERLAB, "preview", INSTRUCTOR / "solution.cpp")


class ShaderScreen(Screen):
    def shot(self, *command):
        self.run_program(*command, "due.ppm")
        return pixels_of(self.folder / "due.ppm")

    def share_alike(self, one, other):
        """Of the pixels that either lights, those that are within 8 levels."""
        places = one.keys() | other.keys()
        return sum(max(abs(a - b) for a, b in zip(one.get(at, (0, 0, 0)), other.get(at, (0, 0, 0)))) <= 8 for at in places) / len(places)

    def wait_to_resemble(self, *command):
        """The window draws at half the size of a file."""
        due = self.shot(*command)
        self.wait_until(lambda: self.share_alike(self.on_screen(), due) > 0.93, f"the picture of {command}")


class Pictures(ShaderScreen):
    def test_the_three_terms_add_up_to_the_whole(self):
        whole, *terms = (self.shot(*PREVIEW, "--shader", "texture", "--term", term) for term in ("all", "ambient", "diffuse", "specular"))
        self.assertEqual(set(terms[0].values()), {(13, 13, 13)})
        self.assertIn(len(terms[2]), range(2000, len(whole) // 2))
        total = {at: tuple(min(255, sum(term.get(at, (0, 0, 0))[i] for term in terms)) for i in range(3)) for at in whole}
        self.assertEqual(self.share_alike(total, whole), 1)

    def test_the_courses_layout_draws_what_the_handouts_does(self):
        theirs = (RASTERLAB, "preview", self.write(course(("eye(0, 0, 10)", "eye(0, 0, 0)"), ("(0.005f * 10)", "(0.005f * 5)"))))
        for flags in (("--shader", "texture", "--turn", "30"), ("--model", "ball")):
            self.assertGreater(self.share_alike(self.shot(*theirs, *flags), self.shot(*PREVIEW, *flags)), 0.99)
        floor = ("--shader", "texture", "--model", "floor")
        uncorrected = self.shot(RASTERLAB, "preview", INSTRUCTOR / "examples/right", *floor)
        self.assertLess(self.share_alike(uncorrected, self.shot(*PREVIEW, *floor)), 0.8)

    def test_wrong_flags_are_named(self):
        for flag, value in (("--shader", "toon"), ("--term", "glow"), ("--model", "cow"), ("--turn", "left"), ("--at", "700,1")):
            self.assertIn(flag + " needs", self.run_program(*PREVIEW, "a.png", flag, value, status=2).stderr)

    def test_the_window_follows_keys(self):
        self.start_display()
        self.open(*PREVIEW, is_painted=lambda: len(self.on_screen()) > 100000)
        self.xdotool("key", "1", "m", "d", "d", "d")
        self.wait_to_resemble(*PREVIEW, "--shader", "normal", "--model", "ball", "--turn", "30")
        self.xdotool("key", "2", "t", "t")
        self.wait_to_resemble(*PREVIEW, "--term", "diffuse", "--model", "ball", "--turn", "30")


class Handout(ShaderScreen):
    def test_from_the_starter_to_an_archive_with_full_marks(self):
        self.run_program(RASTERLAB, "handout", *THIRD, "--out", "handout.zip")
        shutil.unpack_archive(self.folder / "handout.zip", self.folder)
        home = self.folder / "rasterlab-assignment3"
        weights = "assignment3/check/weights.toml"
        self.assertEqual((home / "framework" / weights).read_text(), (ROOT / weights).read_text())
        self.assertEqual([path for path in home.rglob("*") if re.search("instructor|golden|solution|causes", str(path.relative_to(home)))], [])

        def make(target, text):
            (home / "shading.cpp").write_text(text)
            return self.run_program("cmake", "--build", "build", "-j", str(os.cpu_count()), "--target", target, cwd=home).stdout

        self.run_program("cmake", "-S", ".", "-B", "build", cwd=home)
        self.assertNotRegex(make("check", STARTER), "error|warning")
        crash = changed(RIGHT, ("return bumped(payload) * 255;", "return bumped(payload) * payload.color[3];"))
        for text in (STARTER, crash, *(path.read_text() for path in sorted(INSTRUCTOR.glob("examples/*/*.cpp")))):
            said, due = make("check", text), self.check({"shading.cpp": text})
            self.assertEqual(verdict_in(said), (ids(due), due["score"]), text)
        self.assertRegex(make("check", (INSTRUCTOR / "examples/half-of-raw-vectors/shading.cpp").read_text()), "Texture shader +waits")
        base, picture = re.search(r'(?s)<base href="(.*?)">.*<svg.*<img alt="" src="(.*?)"', (home / "build/report.html").read_text()).groups()
        self.assertTrue((home / "build" / base / picture).exists())

        make("submit", SOLUTION)
        for submission in (home / "build/submission.zip", home):
            self.assertEqual(self.check(submission)["score"], 55)
        self.start_display()
        self.open("cmake", "--build", "build", "--target", "watch", cwd=home, is_painted=lambda: len(self.on_screen()) > 100000)
        self.wait_to_resemble(home / "build/bin/Rasterizer")
        self.xdotool("key", "Escape")
        self.assertEqual(self.program.wait(60), 0)
