"""Drives a real window, under Xvfb and a window manager."""
import os
import subprocess

from support import BUILD, Case, pixels_of

RASTERIZER = BUILD / "bin/Rasterizer_solved"
# What the panel and the status line add to the picture's size.
PANEL, STATUS = 388, 34
LIGHTS = {"good": "#60D48E", "busy": "#F2C250", "bad": "#FF7C74", "to do": "#70B8FF"}
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Screen(Case):
    def start_display(self, size="1400x900x24"):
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
        self.wait_until(is_painted or (lambda: len(self.on_screen()) < 5000 and self.size == (700 + PANEL, 700 + STATUS) and self.is_idle()), "a picture")
        self.xdotool("mousemove", "--window", self.window, "350", "350")

    def xdotool(self, *words):
        self.run_program("xdotool", *words)

    def on_screen(self):
        """The lit pixels of the window's picture, without the panel and the status line."""
        self.assertIsNone(self.program.poll(), "the program has ended")
        self.run_program("import", "-silent", "-window", self.window, "screen.ppm")
        self.size = tuple(map(int, self.run_program("identify", "-format", "%w %h", "screen.ppm").stdout.split()))
        self.run_program("convert", "screen.ppm", "-gravity", "SouthEast", "-chop", f"{PANEL}x{STATUS}", "left.ppm", status=None)
        return pixels_of(self.folder / "left.ppm") if self.size[0] > PANEL else {}

    def light(self):
        """The colour of the dot that starts the status line."""
        self.on_screen()
        colour = self.run_program("convert", "screen.ppm", "-crop", f"1x1+21+{self.size[1] - STATUS // 2}", "-depth", "8", "txt:-").stdout
        return next((name for name, code in LIGHTS.items() if code in colour), None)

    def is_idle(self):
        return self.light() in ("good", "bad", "to do")

    def wait_for_window(self, *command):
        """Until the whole window is as that command writes it to a file."""
        self.run_program(*command, "due.ppm")
        same = ("compare", "-metric", "AE", "due.ppm", "screen.ppm", "null:")
        self.wait_until(lambda: self.on_screen() and self.run_program(*same, status=None).returncode == 0, f"the window of {command}")

    def picture(self, *flags, program=(RASTERIZER,)):
        self.run_program(*program, "-r", *flags, "due.ppm")
        return pixels_of(self.folder / "due.ppm")

    def wait_for_picture(self, *flags, **options):
        due = self.picture(*flags, **options)
        self.wait_until(lambda: self.on_screen() == due, f"the picture of -r {flags}")
