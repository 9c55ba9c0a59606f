"""The handouts on Windows and macOS, as far as Linux can try them: MinGW with Wine, and Clang with libc++."""
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import fills
import shaders
from support import BEHIND, RASTERLAB, RIGHT, STARTER, Case, changed, ids, starting_with, verdict_in

MINGW = ("-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix", "-DCMAKE_EXE_LINKER_FLAGS=-static",
         "-DRASTERLAB_WINDOW=OFF", "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON")
# Debian's OpenCV and tinyobjloader are built on libstdc++, so they cannot be linked. The self-check never calls them.
LIBCXX = ("-DCMAKE_CXX_COMPILER=clang++-16", "-DCMAKE_CXX_FLAGS=-stdlib=libc++", "-DCMAKE_EXE_LINKER_FLAGS=-Wl,--warn-unresolved-symbols")
# Debian's build of fmt is for Linux and libstdc++, but its headers work alone.
FMT_CONFIG = """add_library(fmt::fmt INTERFACE IMPORTED)
target_include_directories(fmt::fmt INTERFACE ${CMAKE_CURRENT_LIST_DIR}/include)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
"""
# Debian's Wine has no preloader. About one start in 3,000 then fails, when the heap is put at random where Windows needs a page.
WINE = ("setarch", "--addr-no-randomize", "wine")
ANSWERS = {
    "1": ("transforms.cpp", [
        (STARTER, "to do"), (RIGHT, "Every step is done"), (BEHIND, "upside down"),
        (starting_with("get_model_matrix", "Eigen::Vector3f v; v << 1, 2;"), "fewer numbers"),
        (starting_with("get_model_matrix", "*(volatile int*)nullptr = 1;"), "bad pointer"),
        (starting_with("get_model_matrix", "if (rotation_angle < 999) return get_model_matrix(rotation_angle);"), "model.crashed"),
        (changed(RIGHT, ("squash;\n    return result;", "squash;")), "without a return"),
        (starting_with("get_rotation", "for (volatile bool forever = true; forever;) {}"), "had not returned")]),
    "2": ("triangles.cpp", [
        (fills.SOLUTION, "Every step is done"),
        ((fills.INSTRUCTOR / "examples/far-wins/triangles.cpp").read_text(), "farther triangle wins"),
        (changed(fills.RIGHT, ("frame.color(x, y) =", "frame.color(x, -y) =")), "outside a grid"),
        (changed(fills.RIGHT, ("2 * highest(t, 1) + 1; y++", "2 * highest(t, 1) + 1; y += 0")), "had not returned")]),
    "3": ("shading.cpp", [
        (shaders.SOLUTION, "Every step is done"),
        ((shaders.INSTRUCTOR / "examples/half-of-raw-vectors/shading.cpp").read_text(), "not normalised")])}


class Portability(Case):
    def configured(self, assignment, flags):
        folder = self.write({"fmt/fmtConfig.cmake": FMT_CONFIG, "fmt/include/.keep": ""}, f"我的 作业{assignment}")
        (folder / "fmt/include/fmt").symlink_to("/usr/include/fmt")
        self.run_program(RASTERLAB, "handout", "--assignment", assignment, "--out", "a.zip", cwd=folder)
        shutil.unpack_archive(folder / "a.zip", folder)
        home = folder / f"rasterlab-assignment{assignment}"
        self.run_program("cmake", "-S", ".", "-B", "build", *flags, f"-Dfmt_DIR={folder}/fmt", "-DEigen3_DIR=/usr/share/eigen3/cmake",
                         "-DUTFCPP_INCLUDE_DIR=/usr/include/utf8cpp", cwd=home)
        return home

    def build(self, home, target):
        self.run_program("cmake", "--build", "build", "-j", str(os.cpu_count()), "--target", target, cwd=home)

    def assert_verdicts_are_the_graders(self, assignment, home, command, env=None):
        name, answers = ANSWERS[assignment]
        for text, words in answers:
            with self.subTest(words, assignment=assignment):
                (home / name).write_text(text)
                self.build(home, "self_check")
                done = self.run_program(*command, cwd=home, env=env, status=None)
                due = self.check({name: text})
                self.assertIn(words, " ".join(done.stdout.split()), done.stderr)
                self.assertEqual(verdict_in(done.stdout), (ids(due), due["score"]))
                has_lost = any(item["lost_to"] and not item["bonus"] for item in due["items"])
                self.assertEqual(done.returncode, int(has_lost))
                self.assertTrue(not due["findings"] or f"\n{name}:" in done.stdout, done.stdout)

    def test_mingws_self_check_runs_under_wine(self):
        prefix = Path(tempfile.mkdtemp())
        wine = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
        self.addCleanup(shutil.rmtree, prefix)
        self.addCleanup(self.run_program, "wineserver", "--kill", env=wine, status=None)
        # Otherwise the server stops after three idle seconds, and a program that starts just then fails.
        for command in (("wineserver", "--persistent"), (*WINE, "wineboot")):
            subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=600, check=True, **self.options(env=wine))
        for assignment in ANSWERS:
            home = self.configured(assignment, MINGW)
            self.assert_verdicts_are_the_graders(assignment, home, (*WINE, "build/bin/self_check.exe"), wine)
        done = self.run_program(*WINE, "build/bin/self_check.exe", cwd=home, env=wine | {"LC_MESSAGES": "zh_CN.UTF-8"}, status=None)
        self.assertIn("双线性采样", done.stdout, done.stderr)

    def test_the_whole_handout_compiles_against_libcxx_and_its_self_check_runs(self):
        for assignment in ANSWERS:
            home = self.configured(assignment, LIBCXX)
            self.build(home, "framework_viewer")
            self.assert_verdicts_are_the_graders(assignment, home, ("build/bin/self_check",))
