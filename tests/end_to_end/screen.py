"""Drives a real window, under Xvfb and a window manager."""
import os
import subprocess

from support import BUILD, Case, pixels_of

RASTERIZER = BUILD / "bin/Rasterizer_solved"
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Screen(Case):
    def start_display(self, size="1000x900x24"):
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", size, "-noreset",
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        self.process_options = {"env": os.environ | {"DISPLAY": ":" + server.stdout.readline().strip()}}
        self.start("openbox", **QUIET)
        self.wait_until(lambda: self.run_program("wmctrl", "-m", status=None).returncode == 0, "openbox")

    def open(self, *command, is_painted=None, **options):
        self.program = self.start(*command, **QUIET | options)
        search = ("xdotool", "search", "--onlyvisible", "--name", "Rasterizer")
        self.window = self.wait_until(lambda: self.run_program(*search, status=None).stdout.split(), "a window")[-1]
        self.xdotool("windowactivate", "--sync", self.window)
        # Until it is first painted, the window is the toolkit's grey.
        self.wait_until(is_painted or (lambda: 0 < len(self.on_screen()) < 5000 and self.width() == 700), "a picture")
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
