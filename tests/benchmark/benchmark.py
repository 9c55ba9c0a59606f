"""Measures each pair of docs/performance.md in one run. Times are CPU seconds, children included."""
import argparse
import os
import random
import resource
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import mean

from course_submissions import write_course_class
from submissions import INCLUDES as COURSE_INCLUDES
from submissions import MAIN, functions, write_class

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("BUILD", ROOT / "build")).resolve() / "bin"
RASTERLAB = BIN / "rasterlab"
INCLUDES = [f"-I{ROOT}/common/render/course", "-I/usr/include/eigen3", "-I/usr/include/opencv4"]
DICE = random.Random(1)


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu(*command: str | Path, statuses: tuple[int, ...] = (0,)) -> float:
    before = children_seconds()
    done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode not in statuses:
        raise SystemExit(f"{command} failed:\n{done.stderr.decode(errors='replace')[-2000:]}")
    return children_seconds() - before


def report(work: str, ours: float, baseline: float) -> None:
    print(f"{work:36}{ours:9.4f} s{baseline:9.4f} s{baseline / ours:7.2f}x", flush=True)


def plain_compile(student: Path, scratch: Path) -> float:
    return cpu("g++", "-std=c++17", "-c", *INCLUDES, student / "main.cpp", "-o", scratch / "main.o")


def build_once(script: str, home: Path, student: Path) -> tuple[float, float]:
    """In seconds, and in plain compiles. The machine's speed drifts during a long build, so those run beside it."""
    shutil.rmtree(home / "build", ignore_errors=True)
    compiles = []
    with subprocess.Popen(["bash", "-c", script], cwd=home, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as build:
        while True:
            compiles.append(plain_compile(student, home))
            before = children_seconds()
            if build.poll() is not None:
                break
    if build.returncode != 0:
        raise SystemExit(f"{script} failed in {home}")
    seconds = children_seconds() - before
    return seconds, seconds / mean(compiles)


def report_build(work: str, script: str, home: Path, student: Path, times: int = 1) -> None:
    seconds, compiles = zip(*(build_once(script, home, student) for _ in range(times)))
    print(f"{work} takes {mean(seconds):.0f} s, or {mean(compiles):.1f} plain compiles "
          f"({', '.join(f'{one:.1f}' for one in compiles)})", flush=True)


def first_handout(assignment: str, student: Path, scratch: Path) -> Path:
    cpu(RASTERLAB, "handout", "--assignment", assignment, "--out", scratch / f"handout{assignment}.zip")
    shutil.unpack_archive(scratch / f"handout{assignment}.zip", scratch)
    home = scratch / f"rasterlab-assignment{assignment}"
    report_build("The handout's first build and check",
                 "cmake -B build && cmake --build build --parallel 2 --target check", home, student, times=4)
    return home


def measure_class(students: Path, scratch: Path, sample_size: int, assignment: str) -> None:
    which = ("--assignment", assignment)
    everyone = sorted(students.iterdir())
    sample = DICE.sample(everyone, min(sample_size, len(everyone)))
    compiles: list[float] = []
    checks: list[float] = []
    afresh, clock = {"1": 0.0, "2": 0.0}, {"1": 0.0, "2": 0.0}
    # In eight rounds, so that a drift in the machine's speed falls on every measurement alike.
    for turn, jobs in enumerate("12211221"):
        compiles += [plain_compile(student, scratch) for student in sample[turn::8]]
        checks += [cpu(RASTERLAB, "check", student, *which, statuses=(0, 1)) for student in everyone[turn::8]]
        shutil.rmtree(scratch / jobs, ignore_errors=True)
        start = time.monotonic()
        afresh[jobs] += cpu(RASTERLAB, "grade", students, *which, "--out", scratch / jobs, "-j", jobs) / 4
        clock[jobs] += (time.monotonic() - start) / 4
    plain = mean(compiles)
    (scratch / "rubric.yaml").write_text("late_penalty_percent: 10")
    regrade = cpu(RASTERLAB, "grade", students, "--out", scratch / "1", "-j", "1", "--rubric", scratch / "rubric.yaml")
    report(f"Per submission in a class of {len(everyone)}", afresh["1"] / len(everyone), plain)
    report("One check", mean(checks), plain)
    report("Regrading after a rubric change", regrade, afresh["1"])
    report("-j 2 against -j 1, by the clock", clock["2"], clock["1"])


def measure_right_answer(student: Path, scratch: Path) -> None:
    checks, compiles = [], []
    for _ in range(4):
        checks += [cpu(RASTERLAB, "check", ROOT / "assignment1/instructor/solution.cpp") for _ in range(3)]
        compiles.append(plain_compile(student, scratch))
    report("One check of a right answer", mean(checks), mean(compiles))


def edit(answer: Path) -> None:
    answer.write_text('#include "transforms.hpp"\n#include <iostream>\nusing namespace Eigen;\n' + functions(DICE, True))


def forget_semicolon(answer: Path) -> None:
    """In the course's layout, with its `main`."""
    answer.write_text(COURSE_INCLUDES + functions(DICE, True).replace("* aspect;", "* aspect") + MAIN)


def watch_seconds(answer: Path, result: Path, change: Callable[[Path], None], edits: int = 20) -> float:
    change(answer)
    with subprocess.Popen([RASTERLAB, "check", answer.parent, "--watch", "--json", result],
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as watcher:
        spent = []
        for _ in range(edits + 1):
            while not result.exists():
                time.sleep(0.01)
            result.unlink()
            # Its own user and system time, then its children's.
            fields = Path(f"/proc/{watcher.pid}/stat").read_text().rsplit(")", 1)[1].split()
            spent.append(sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK"))
            if len(spent) <= edits:
                change(answer)
        watcher.terminate()
    return (spent[-1] - spent[0]) / edits


def measure_editing(student: Path, scratch: Path) -> None:
    home = first_handout("1", student, scratch)
    answer = home / "transforms.cpp"
    check: tuple[str | Path, ...] = ("cmake", "--build", home / "build", "--parallel", "2", "--target", "check")
    edits, compiles = [], []
    for _ in range(12):
        edit(answer)
        edits.append(cpu(*check))
        compiles.append(plain_compile(student, scratch))
    report("From an edit to the handout's verdict", mean(edits), mean(compiles))
    for work, change in (("An edit under --watch", edit), ("A missing semicolon under --watch", forget_semicolon)):
        (scratch / change.__name__).mkdir()
        seconds = watch_seconds(scratch / change.__name__ / "main.cpp", scratch / f"{change.__name__}.json", change)
        report(work, seconds, mean(compiles))


def measure_fresh_build(student: Path, scratch: Path) -> None:
    """Of the files that git tracks."""
    for name in subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")[:-1]:
        (scratch / "fresh" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, scratch / "fresh" / name)
    report_build("A fresh scripts/run.sh --version", "scripts/run.sh --version", scratch / "fresh", student)


def measure_page(students: Path, scratch: Path) -> None:
    """By the clock, since the browser's work is spread over several processes."""
    cpu(ROOT / "scripts/page.sh")
    sample = sorted(students.iterdir())[:20]
    before = [plain_compile(student, scratch) for student in sample[:2]]
    seconds = float(subprocess.check_output(["node", ROOT / "tests/page/keystrokes.js", *(student / "main.cpp" for student in sample)]))
    report("From a key to the page's verdict", seconds, mean([*before, plain_compile(sample[2], scratch)]))


def measure_drawing() -> None:
    ours, opencv, tenfold = map(float, subprocess.check_output(BIN / "draw_benchmark").split())
    report("100,000 triangles against cv::line", ours, opencv)
    print(f"1,000,000 triangles take {tenfold / ours:.1f} times as long as 100,000")


def measure_growth(scratch: Path) -> None:
    for size in (100, 1000):
        students = write_class(scratch / f"class{size}", size, DICE)
        before, peak_kilobytes = children_seconds(), 0
        with subprocess.Popen([RASTERLAB, "grade", students, "--out", scratch / f"out{size}"],
                              stdout=subprocess.DEVNULL) as grader:
            while grader.poll() is None:
                for line in Path(f"/proc/{grader.pid}/status").read_text().splitlines():
                    peak_kilobytes = int(line.split()[1]) if line.startswith("VmHWM") else peak_kilobytes
                time.sleep(0.01)
        print(f"A class of {size}: exit status {grader.returncode}, {(children_seconds() - before) / size:.3f} s "
              f"each, and at most {peak_kilobytes / 1000:.0f} MB in the grader itself", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--submissions", type=Path, help="measure only this class: folders that each hold a main.cpp")
    parser.add_argument("--sample", type=int, default=8, help="how many submissions to compile plainly")
    parser.add_argument("--growth", action="store_true", help="compare classes of 100 and 1,000 instead")
    parser.add_argument("--assignment", default="1", help="that of the class in --submissions")
    options = parser.parse_args()
    for assignment in "123":
        cpu(RASTERLAB, "prepare", "--assignment", assignment)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if options.growth:
            measure_growth(scratch)
            return
        print(f"{'':36}{'ours':>11}{'baseline':>11}{'ratio':>8}")
        students = options.submissions or write_class(scratch / "class", 60, DICE)
        measure_class(students, scratch, options.sample, options.assignment if options.submissions else "1")
        if not options.submissions:
            measure_right_answer(min(students.iterdir()), scratch)
            measure_editing(min(students.iterdir()), scratch)
            measure_page(students, scratch)
            measure_drawing()
            measure_fresh_build(min(students.iterdir()), scratch)
            for assignment in "23":
                print("Assignment", assignment)
                first_handout(assignment, min(students.iterdir()), scratch)
                measure_class(write_course_class(assignment, scratch / f"class{assignment}", 60, DICE), scratch, options.sample, assignment)


if __name__ == "__main__":
    main()
