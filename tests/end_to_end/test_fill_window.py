"""Assignment 2's pictures, its window, and a student's path through its handout."""
import os
import re
import shutil
from collections import Counter

from fills import INSTRUCTOR, RIGHT, SECOND, SMOOTH, SOLUTION, STARTER, course
from screen import Screen
from support import RASTERLAB, ROOT, changed, ids, pixels_of, place_of, verdict_in

GREEN, BLUE = (217, 238, 185), (185, 217, 238)


class FillScreen(Screen):
    def open_wide(self, *command, **options):
        self.start_display()
        self.open(*command, is_painted=lambda: GREEN in self.on_screen().values(), **options)

    def shot(self, *command):
        self.run_program(*command, "due.ppm")
        return pixels_of(self.folder / "due.ppm")


class Pictures(FillScreen):
    def test_the_solution_draws_the_goldens_which_have_the_counted_pixels(self):
        preview = (RASTERLAB, "preview", INSTRUCTOR / "solution.cpp", *SECOND)
        for name, flags, counts in (("plain", [], (58322, 15651, 0)), ("supersampled", ["--supersampled"], (57840, 15451, 832))):
            pixels = self.shot(*preview, *flags)
            colours = Counter(pixels.values())
            self.assertEqual((colours[GREEN], colours[BLUE], len(pixels) - colours[GREEN] - colours[BLUE]), counts)
            self.assertTrue(pixels == pixels_of(ROOT / f"assignment2/autograde/golden/{name}_700.png"))
            self.assertTrue(pixels == self.shot(*preview, *flags, "--swap"))

    def test_the_order_and_the_depths_of_a_program_in_the_courses_layout(self):
        overlap, blue_only = (480, 400), (600, 330)
        last_wins = (RASTERLAB, "preview", self.write(course(("depth_buf[pixel] = z;", ""))), *SECOND)
        self.assertEqual((self.shot(*last_wins)[overlap], self.shot(*last_wins, "--swap")[overlap]), (BLUE, GREEN))
        for files in (course(), course(SMOOTH)):
            greys = self.shot(RASTERLAB, "preview", self.write(files), *SECOND, "--depth")
            self.assertGreater(greys[overlap][0], 250)
            self.assertIn(greys[blue_only][0], range(75, 85))

    def test_wrong_flags_are_named(self):
        preview = (RASTERLAB, "preview", INSTRUCTOR / "solution.cpp", *SECOND)
        self.assertIn("scene.png", self.run_program(*preview, status=2).stderr)
        for place in ("700,1", "3", "1.5,2", "a,b"):
            self.assertIn("--at needs", self.run_program(*preview, "a.png", "--at", place, status=2).stderr)

    def test_the_window_follows_keys_clicks_and_saves(self):
        folder = self.write({"triangles.cpp": SOLUTION})
        preview = (RASTERLAB, "preview", folder, *SECOND)
        self.open_wide(*preview)

        def wait_for(*flags):
            self.wait_for_window(*preview, *flags)

        self.xdotool("mousemove", "--window", self.window, "350", "110", "click", "1", "key", "d", "m")
        wait_for("--at", "351,589", "--supersampled")
        self.xdotool("key", "z", "o", "c")
        wait_for("--at", "351,589", "--depth", "--swap", "--compare")
        self.xdotool("key", "z", "o", "c", "m")
        shutil.copy(INSTRUCTOR / "examples/far-wins/triangles.cpp", folder)
        wait_for("--at", "351,589")
        self.xdotool("key", "Escape")
        self.assertEqual(self.program.wait(60), 0)


class Handout(FillScreen):
    def test_from_the_starter_to_an_archive_with_full_marks(self):
        self.run_program(RASTERLAB, "handout", *SECOND, "--out", "handout.zip")
        shutil.unpack_archive(self.folder / "handout.zip", self.folder)
        home = self.folder / "rasterlab-assignment2"
        self.assertEqual((home / "triangles.cpp").read_text(), STARTER)
        weights = "assignment2/check/weights.toml"
        self.assertEqual((home / "framework" / weights).read_text(), (ROOT / weights).read_text())
        for path in (path for path in home.rglob("*") if path.is_file() and path.suffix != ".png"):
            name, text = str(path.relative_to(home)), path.read_text()
            self.assertNotRegex(name, "instructor|golden|solution|causes")
            self.assertNotRegex(text, r"\bn \+ f\b|-n \* f|< frame\.depth", name)
            for link in re.findall(r"\]\((?!http)([^)#]+)", text if path.suffix == ".md" else ""):
                self.assertTrue((path.parent / link).exists(), f"{name} links to {link}")

        def make(target, text, status=0):
            (home / "triangles.cpp").write_text(text)
            return self.run_program("cmake", "--build", "build", "-j", str(os.cpu_count()), "--target", target,
                                    cwd=home, status=status).stdout

        self.run_program("cmake", "-S", ".", "-B", "build", cwd=home)
        faults = [changed(RIGHT, ("frame.color(x, y) =", "frame.color(x, -y) =")),
                  changed(RIGHT, ("2 * highest(t, 1) + 1; y++", "2 * highest(t, 1) + 1; y += 0"))]
        for text in (STARTER, *faults, *(path.read_text() for path in INSTRUCTOR.glob("examples/*/*.cpp"))):
            said, due = make("check", text), self.check({"triangles.cpp": text}, *SECOND)
            self.assertEqual(verdict_in(said), (ids(due), due["score"]), text)
        line, column = place_of("frame.color(x, -y)", faults[0])
        self.assertRegex(make("check", faults[0]), rf"(?m)^triangles.cpp:{line}:{column}: error: rasterize_triangle stopped here: .* outside a grid")
        make("all", changed(SOLUTION, ("frame.color(x, y) =", "frame.color(x, -y) =")))
        self.assertRegex(self.run_program(home / "build/bin/Rasterizer", "scene.png").stderr, r"triangles.cpp:\d+: .* outside a grid")
        only_projection = SOLUTION[:SOLUTION.index("bool insideTriangle")] + STARTER[STARTER.index("bool insideTriangle"):]
        self.assertRegex(make("check", only_projection), "(?s)Projection +done.*Step 2 of 4")
        self.assertNotRegex(make("check", STARTER), "error|warning")
        self.assertIn("<svg", (home / "build/report.html").read_text())

        make("submit", SOLUTION)
        for submission in (home / "build/submission.zip", home):
            self.assertEqual(self.check(submission, *SECOND)["score"], 50)
        self.open_wide("cmake", "--build", "build", "--target", "watch", cwd=home)
        self.wait_for_window(home / "build/bin/Rasterizer", "--at", "501,439")
        self.xdotool("key", "Escape")
        self.assertEqual(self.program.wait(60), 0)
