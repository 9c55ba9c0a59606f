"""The real window."""
import time
from pathlib import Path

from screen import PANEL, RASTERIZER, STATUS, Screen
from support import BEHIND, BROKEN, RASTERLAB, RIGHT, pixels_of, starting_with


class Window(Screen):
    def setUp(self):
        super().setUp()
        self.start_display()

    def test_no_quick_key_is_lost_and_escape_quits(self):
        self.open(RASTERIZER)
        self.wait_for_picture("0")
        self.xdotool("type", "--delay", "0", "aAaaadDaaaaa")
        self.wait_for_picture("80")
        self.xdotool("type", "xmlp")
        self.wait_for_picture("80", "--axis", "1,0,0", "--mesh", "cube", "--hidden-lines")
        self.wait_until((self.folder / "screenshot-1.png").exists, "the screenshot")
        self.run_program("convert", "screenshot-1.png", "-crop", "700x700+0+0", "shot.ppm")
        self.assertEqual(pixels_of(self.folder / "shot.ppm"), self.on_screen())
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

    def test_resizing_changes_the_aspect_and_keys_resize_the_window(self):
        self.open(RASTERIZER)
        self.xdotool("key", "v", "windowsize", self.window, str(900 + PANEL), str(600 + STATUS))
        self.wait_for_picture("0", "--squash", "--size", "900x600")
        self.xdotool("key", "comma", "4", "minus")
        self.wait_for_picture("0", "--squash", "--size", "800x600", "--far", "11.25", "--fov", "47")

    def test_it_speaks_chinese(self):
        flags = ("0", "--squash", "--info", "--lang")
        english, chinese = self.picture(*flags, "en"), self.picture(*flags, "zh")
        self.assertGreater(len(chinese.keys() - english.keys()), 3000)
        self.open(RASTERIZER, "--lang", "zh")
        self.assertIn("旋转与投影", self.run_program("wmctrl", "-l").stdout)
        self.assertIn("顶点 0", self.run_program(RASTERIZER, "--trace", "--lang", "zh").stdout)

    def test_the_panel_has_the_findings_and_turns_its_pages_in_a_small_window(self):
        self.open(RASTERIZER)
        self.xdotool("key", "a", "i")
        self.wait_for_window(RASTERIZER, "--info", "-r", "10")
        self.xdotool("key", "h", "windowsize", self.window, "200", "200")
        self.wait_until(lambda: self.is_idle() and self.size == (300 + PANEL, 300 + STATUS), "the least size")

        def next_page(seen):
            self.xdotool("key", "Tab")
            self.wait_until(lambda: self.is_idle() and (self.folder / "screen.ppm").read_bytes() != seen, "another page")
            return (self.folder / "screen.ppm").read_bytes()

        self.wait_for_picture("10", "--size", "300x300")
        first = (self.folder / "screen.ppm").read_bytes()
        second = next_page(first)
        self.assertEqual(len({first, second, next_page(second)}), 3)

    def test_it_says_that_it_is_busy_and_still_closes_while_the_code_hangs(self):
        source = self.write({"a.cpp": starting_with("get_model_matrix", "for (volatile bool forever = true; forever;) {}")})
        self.open(RASTERLAB, "preview", source, is_painted=lambda: self.light() == "busy")
        self.xdotool("key", "Escape")
        self.assertEqual(self.program.wait(60), 0)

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
        source.write_text(RIGHT)
        self.wait_until(lambda: self.light() == "good", "full marks")
        for text in (BROKEN, starting_with("get_projection_matrix", "abort();")):
            source.write_text(text)
            self.wait_until(lambda: self.light() == "bad", "a warning")
            source.write_text(RIGHT)
            self.wait_for_picture("10", "--fov", "43", program=preview)
