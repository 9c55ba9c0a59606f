"""The real window, under Xvfb and a window manager."""
import os
import subprocess
import time
from pathlib import Path

from support import BEHIND, BROKEN, BUILD, RASTERLAB, RIGHT, Case, pixels_of, starting_with

RASTERIZER = BUILD / "bin/solved_rasterizer"
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Window(Case):
    def setUp(self):
        super().setUp()
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1000x900x24", "-noreset",
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        self.process_options = {"env": os.environ | {"DISPLAY": ":" + server.stdout.readline().strip()}}
        self.start("openbox", **QUIET)
        self.wait_until(lambda: self.run_program("wmctrl", "-m", status=None).returncode == 0, "openbox")

    def open(self, *command):
        self.program = self.start(*command, **QUIET)
        search = ("xdotool", "search", "--onlyvisible", "--name", "Rasterizer")
        self.window = self.wait_until(lambda: self.run_program(*search, status=None).stdout.split(), "a window")[-1]
        self.xdotool("windowactivate", "--sync", self.window)
        # Until it is first painted, the window is the toolkit's grey.
        self.wait_until(lambda: 0 < len(self.on_screen()) < 5000 and self.width() == 700, "a picture")
        self.xdotool("mousemove", "--window", self.window, "350", "350")

    def width(self):
        return int(self.run_program("identify", "-format", "%w", "screen.ppm").stdout)

    def xdotool(self, *words):
        self.run_program("xdotool", *words)

    def on_screen(self):
        self.assertIsNone(self.program.poll(), "the program has ended")
        self.run_program("import", "-silent", "-window", self.window, "screen.ppm")
        return pixels_of(self.folder / "screen.ppm")

    def picture(self, *flags, program=(RASTERIZER,)):
        self.run_program(*program, "-r", *flags, "due.ppm")
        return pixels_of(self.folder / "due.ppm")

    def wait_for_picture(self, *flags, **options):
        due = self.picture(*flags, **options)
        self.wait_until(lambda: self.on_screen() == due, f"the picture of -r {flags}")

    def test_no_quick_key_is_lost_and_escape_quits(self):
        self.open(RASTERIZER)
        self.wait_for_picture("0")
        self.xdotool("type", "--delay", "0", "aAaaadDaaaaa")
        self.wait_for_picture("80")
        self.xdotool("type", "xmlp")
        self.wait_for_picture("80", "--axis", "1,0,0", "--mesh", "cube", "--hidden-lines")
        self.wait_until((self.folder / "screenshot-1.png").exists, "the screenshot")
        self.assertEqual(pixels_of(self.folder / "screenshot-1.png"), self.on_screen())
        self.xdotool("key", "Escape")
        self.assertEqual(self.program.wait(60), 0)

    def test_the_mouse_zooms_and_orbits_and_r_resets(self):
        self.open(RASTERIZER)
        self.xdotool("click", "--repeat", "2", "4")
        self.wait_for_picture("0", "--fov", "41")
        self.xdotool("key", "r", "mousedown", "1", "mousemove_relative", "225", "0", "mouseup", "1")
        # From the side, the triangle is one upright line.
        self.wait_until(lambda: 0 < len({x for x, _ in self.on_screen()}) < 300, "the view from the side")
        self.xdotool("key", "r")
        self.wait_for_picture("0")

    def test_it_sleeps_when_idle_and_closing_it_quits(self):
        self.open(RASTERIZER)

        def is_asleep():
            schedule = Path(f"/proc/{self.program.pid}/status")
            before = schedule.read_text().split("voluntary_ctxt", 1)[1]
            time.sleep(0.5)
            return schedule.read_text().split("voluntary_ctxt", 1)[1] == before

        self.wait_until(is_asleep, "half a second without waking")
        self.run_program("wmctrl", "-c", "Rasterizer")
        self.assertEqual(self.program.wait(60), 0)

    def test_preview_reloads_keeps_its_view_and_survives_bad_code(self):
        source = self.write({"a.cpp": BEHIND}) / "a.cpp"
        preview = (RASTERLAB, "preview", source)
        self.open(*preview)
        self.xdotool("key", "a", "click", "4")
        self.wait_for_picture("10", "--fov", "43", program=preview)
        for text in (BROKEN, starting_with("get_projection_matrix", "abort();")):
            source.write_text(text)
            self.wait_until(lambda: any(red > green + 60 for red, green, _ in self.on_screen().values()), "a warning")
            source.write_text(RIGHT)
            self.wait_for_picture("10", "--fov", "43", program=preview)
