"""What the end-to-end tests share. They run the programs in $BUILD as a user would."""
import csv
import ctypes
import io
import json
import os
import re
import subprocess
import tempfile
import time
import unicodedata
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BUILD", ROOT / "build"))
RASTERLAB = BUILD / "bin/rasterlab"
INSTRUCTOR = ROOT / "assignment1/instructor"
EXAMPLES = INSTRUCTOR / "examples"
STARTER = (INSTRUCTOR / "starter.cpp").read_text()
SOLUTION = (INSTRUCTOR / "solution.cpp").read_text()

for name in ("DISPLAY", "WAYLAND_DISPLAY", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "COLUMNS"):
    os.environ.pop(name, None)
os.environ["LANG"] = "C.UTF-8"


def example(name):
    return (EXAMPLES / name / "transforms.cpp").read_text()


RIGHT = example("right-lecture")
CLOCKWISE = example("model-clockwise")
BEHIND = example("planes-not-negated")


def changed(text, *pairs):
    """`text` with each (old, new) applied. A change that finds nothing is the test's mistake."""
    for old, new in pairs:
        assert old in text, old
        text = text.replace(old, new)
    return text


def with_changes(files, *pairs):
    """The files, with each (old, new) applied in whichever have it."""
    files = dict(files)
    for old, new in pairs:
        assert any(old in text for text in files.values()), old
        files = {name: text.replace(old, new) for name, text in files.items()}
    return files


NO_BONUS = RIGHT[:RIGHT.index("Eigen::Matrix4f get_rotation")] + RIGHT[RIGHT.index("Eigen::Matrix4f get_projection"):]
BROKEN = changed(RIGHT, ("cos(turn)", "cos(trun)"))


def starting_with(function, statements, headers=""):
    """The right answer, with `statements` at the top of one function."""
    body = RIGHT.index("{", RIGHT.index(function)) + 1
    includes = "".join(f"#include <{header}>\n" for header in headers.split())
    return includes + RIGHT[:body] + statements + RIGHT[body:]


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def hide_landlock():
    """Makes the kernel answer this process as one without Landlock does."""
    seccomp = ctypes.CDLL("libseccomp.so.2")
    seccomp.seccomp_init.restype = ctypes.c_void_p
    allow, no_such_call, landlock_create_ruleset = 0x7FFF0000, 0x50000 + 38, 444
    rules = ctypes.c_void_p(seccomp.seccomp_init(allow))
    seccomp.seccomp_rule_add(rules, no_such_call, landlock_create_ruleset, 0)
    seccomp.seccomp_load(rules)


def columns_of(line):
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in line)


def verdict_in(said):
    """The ids of the findings and the score, as a handout's `check` prints them."""
    required, bonus = re.search(r"^Score: (\S+) / \d+(?:, plus (\S+) of)?", said, re.M).groups("0")
    return sorted(re.findall(r"\[(\w+\.\w+)\]$", said, re.M)), round(float(required) + float(bonus), 2)


def problems_in(said, task):
    """What VS Code would list: (file, line, column, severity, message) for each line that the task's pattern matches."""
    pattern = task["problemMatcher"]["pattern"]
    matches = (re.search(pattern["regexp"], line) for line in re.sub(r"\x1b\[[\d;]*[A-Za-z]", "", said).splitlines())
    return [(match[pattern["file"]], int(match[pattern["line"]]), int(match[pattern["column"]]), match[pattern["severity"]],
             match[pattern["message"]]) for match in matches if match]


def place_of(part, text):
    """The line and column at which it first starts."""
    before = text[:text.index(part)].split("\n")
    return len(before), len(before[-1]) + 1


def ids(result, key="findings"):
    return sorted(entry["id"] for entry in result[key])


def doubts(result):
    return sorted(note["id"] for note in result["notes"] if note["doubt"])


def files_in(folder):
    """Every file's bytes, and None for every folder."""
    return {str(path.relative_to(folder)): path.read_bytes() if path.is_file() else None for path in folder.rglob("*")}


def read_or_empty(path):
    try:
        return Path(path).read_text()
    except OSError:
        return ""


def children_of(process):
    return [int(child) for child in read_or_empty(f"/proc/{process}/task/{process}/children").split()]


def job_of(grader, word):
    """The worker and its confined job whose command has the word, if there is one just now."""
    return next(((worker, job) for worker in children_of(grader.pid) for job in children_of(worker)
                 if word in read_or_empty(f"/proc/{job}/cmdline")), None)


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def pixels_of(picture):
    """The lit pixels of a picture file, as {(x, y): (red, green, blue)} with y up."""
    ppm = subprocess.check_output(["convert", picture, "-depth", "8", "-strip", "ppm:-"])
    _, size, _, data = ppm.split(b"\n", 3)
    width, height = map(int, size.split())
    colours = zip(data[0::3], data[1::3], data[2::3])
    return {(i % width, height - 1 - i // width): c for i, c in enumerate(colours) if any(c)}


class Case(unittest.TestCase):
    maxDiff = None
    rasterlab = RASTERLAB
    # Passed to every process that a test starts.
    process_options = {}

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="rasterlab test ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.count = 0

    def write(self, files, into=None):
        """Writes the files into a new folder, or into the one named, and returns it."""
        self.count += 1
        root = self.folder / (into or f"submission-{self.count}")
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return root

    def flag(self, name, text):
        """The flag, and a new file that holds the text."""
        return "--" + name, self.write({"file": text}) / "file"

    def options(self, env=None, **options):
        return {"cwd": self.folder, "env": os.environ | (env or {}), "encoding": "utf-8",
                **self.process_options, **options}

    def run_program(self, *command, status=0, **options):
        """`status` is the exit status that is due, or None for any."""
        done = subprocess.run(command, capture_output=True, timeout=1200, check=False,
                              **self.options(**options))
        if status is not None:
            self.assertEqual(done.returncode, status, (done.stdout + done.stderr)[-4000:])
        return done

    def start(self, *command, **options):
        process = subprocess.Popen(command, **self.options(**options))
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def wait_until(self, condition, what, seconds=50):
        """Returns the condition's value once it is true. The limit only keeps a failure finite."""
        give_up = time.monotonic() + seconds
        while time.monotonic() < give_up:
            if value := condition():
                return value
            time.sleep(0.03)
        return self.fail("never happened: " + what)

    def check(self, submission, *flags, **options):
        """The result for a path, a dict of files or the text of transforms.cpp."""
        if isinstance(submission, str):
            submission = {"transforms.cpp": submission}
        path = self.write(submission) if isinstance(submission, dict) else submission
        done = self.run_program(self.rasterlab, "check", path, "--json", "-", *flags, status=None,
                                **options)
        self.assertIn(done.returncode, (0, 1), done.stdout + done.stderr)
        return json.loads(done.stdout)

    def assert_full_marks(self, result):
        self.assertEqual((result["status"], ids(result), result["score"]), ("graded", [], 35), result)

    def grade(self, download, *flags, out="out", **options):
        """Grades a path or a dict of files, and returns the rows of grades.csv by student."""
        if isinstance(download, dict):
            download = self.write({"class.zip": zipped(download)}) / "class.zip"
        self.log = self.run_program(self.rasterlab, "grade", download, "--out", out, *flags,
                                    **options).stdout
        return {row["student"]: row for row in rows_of(self.folder / out / "grades.csv")}

    def uploaded(self):
        """The grades in the last run's upload, by id on Canvas and Blackboard, and else by name."""
        grades = {}
        for row in rows_of(self.folder / self.log.split("To upload: ")[1].strip()):
            who = next(row[heading] for heading in ("Full name", "全名", "Nom complet", "Vollständiger Name", "ID", "Username", "Name")
                       if heading in row)
            if who:
                grades[who] = next((row[heading] for heading in ("Grade", "成绩", "Note", "Bewertung") if heading in row), [*row.values()][-1])
        return grades

    def feedback(self, out="out"):
        with zipfile.ZipFile(self.folder / out / "feedback.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def assert_scores(self, rows, expected):
        self.assertEqual({student: float(row["score"]) for student, row in rows.items()}, expected)
