"""Takes a right class on each platform, and spoils one fact of one student's at a time.

Whatever is then uploaded must be the true grade, and no feedback may hold another student's data.
"""
import random
import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from support import BEHIND, CLOCKWISE, RIGHT, Case

DEADLINE = datetime(2026, 3, 1, 23, 59)
POLICY = "deadline: 2026-03-01 23:59 +08:00\nlate: {percent_per_day: 10}\nbonus: false\n"
POINTS = {RIGHT: 30, CLOCKWISE: 20, BEHIND: 15}
MAXIMUM = 60
NAMES = ("Ada Quill", "Ben Ortiz", "Cleo Park", "Dev Rao", "Eve Stone", "Finn Ueda")


@dataclass
class Student:
    name: str
    number: int
    answer: str | None
    time: datetime
    deadline: datetime = DEADLINE

    @property
    def user(self):
        return self.name.split()[0].lower()

    @property
    def late_by(self):
        return max(self.time - self.deadline, timedelta())

    @property
    def grade(self):
        """None for one who may yet hand something in."""
        days = -(-self.late_by // timedelta(days=1))
        return round(POINTS[self.answer] * (1 - days / 10) * MAXIMUM / 30, 2) if self.answer else None


def make_class(dice):
    """Two are on time and two are late. Two have an extension, and one of those has nothing in yet."""
    hours = [-30, -2, dice.randrange(2, 23), dice.randrange(26, 70), dice.randrange(50, 90), 0]
    return [Student(name, 3101 + i, dice.choice(list(POINTS)) if i < 5 else None, DEADLINE + timedelta(hours=hours[i]),
                    DEADLINE + timedelta(days=4 * (i > 3))) for i, name in enumerate(dice.sample(NAMES, 6))]


def long_date(time):
    return f"{time:%A}, {time.day} {time:%B %Y, %I:%M %p}"


def table(header, rows):
    return "".join(",".join(f'"{cell}"' for cell in cells) + "\n" for cells in [header, *rows])


def common_facts(student):
    return {"entry_id": str(student.number), "entry_name": student.name, "id": str(student.number), "name": student.name,
            "cell": "", "maximum": str(MAXIMUM), "time": "", "extension": f"{student.deadline:%Y-%m-%d %H:%M}" if student.deadline > DEADLINE else ""}


class Canvas:
    spoiled = ("entry_id", "entry_name", "id", "name", "cell", "maximum", "time")

    def facts(self, student):
        return common_facts(student) | {"time": f"{student.time:%Y-%m-%d %H:%M}" if student.late_by else ""}

    def entries(self, student, facts):
        name = re.sub(r"\W", "", "".join(reversed(facts["entry_name"].split()))).lower()
        return {f"{name}{'_LATE' * bool(student.late_by)}_{facts['entry_id']}_9{student.number}_main.cpp": student.answer}

    def roster(self, everyone):
        maximum = next((facts["maximum"] for facts in everyone if facts["maximum"] != str(MAXIMUM)), MAXIMUM)
        return table(["Student", "ID", "Section", "Homework 1 (7)"], [["Points Possible", "", "", maximum]] + [
            [", ".join(reversed(facts["name"].split())), facts["id"], "A", facts["cell"]] for facts in everyone])

    def key(self, student):
        return str(student.number)


class Moodle:
    spoiled = ("entry_id", "entry_name", "id", "cell", "maximum", "status", "modified", "due")

    def facts(self, student):
        late = f" - {student.late_by.days} days {student.late_by.seconds // 3600} hours late" * bool(student.late_by)
        return common_facts(student) | {"extension": "", "due": long_date(student.deadline),
                                        "status": "Submitted for grading" + late if student.answer else "No submission",
                                        "modified": long_date(student.time) if student.answer else "-"}

    def entries(self, student, facts):
        return {f"{facts['entry_name']}_{facts['entry_id']}_assignsubmission_file/main.cpp": student.answer}

    def roster(self, everyone):
        return table(["Identifier", "Full name", "Status", "Due date", "Grade", "Maximum Grade", "Last modified (submission)", "Last modified (grade)"],
                     [["Participant " + facts["id"], *map(facts.get, ("name", "status", "due", "cell", "maximum", "modified")), "-"] for facts in everyone])

    def key(self, student):
        return student.name


class Blackboard:
    spoiled = ("entry_id", "entry_name", "id", "name", "cell", "maximum", "attempt")

    def facts(self, student):
        return common_facts(student) | {"attempt": f"{student.time:%Y-%m-%d-%H-%M-%S}", "cell": "Needs Grading" if student.answer else ""}

    def entries(self, student, facts):
        start = f"HW1_{facts['entry_id']}_attempt_{facts['attempt']}"
        return {start + "_main.cpp": student.answer, start + ".txt": f"Name: {facts['entry_name']} ({facts['entry_id']})\n"}

    def roster(self, everyone):
        maximum = next((facts["maximum"] for facts in everyone if facts["maximum"] != str(MAXIMUM)), MAXIMUM)
        return table(["Name", "Username", f"HW1 [Total Pts: {maximum} Score] |55"], [map(facts.get, ("name", "id", "cell")) for facts in everyone])

    def key(self, student):
        return str(student.number)


class Gradescope:
    spoiled = ("entry_id", "entry_name", "id", "name", "cell", "created")

    def facts(self, student):
        return common_facts(student) | {"created": f"{student.time:%Y-%m-%d %H:%M:%S} +08:00"}

    def entries(self, student, facts):
        return {f"submission_{student.number}/main.cpp": student.answer, "submission_metadata.yml": (
            f"submission_{student.number}:\n  :submitters:\n  - :name: '{facts['entry_name']}'\n    :sid: '{facts['entry_id']}'\n"
            f"  :created_at: '{facts['created']}'\n")}

    def roster(self, everyone):
        return table(["Name", "ID", f"Homework 1 ({MAXIMUM} pts)"], [map(facts.get, ("name", "id", "cell")) for facts in everyone])

    def key(self, student):
        return str(student.number)


def spoilings(platform, fact, student, other):
    """The fact blanked, garbled, translated, a classmate's, and as it was before the work came in."""
    value = platform.facts(student)[fact]
    french = value.replace("Submitted for grading", "Remis").replace("hours late", "heures en retard").replace("March", "mars")
    values = {"", "#REF!", french, value[:len(value) // 2] + "?"}
    if fact in ("entry_id", "entry_name", "id", "name"):
        values.add(platform.facts(other)[fact])
    if fact in ("status", "modified", "due"):
        values.add(platform.facts(Student(student.name, student.number, None, student.time))[fact])
        values.add(platform.facts(Student(student.name, student.number, RIGHT, DEADLINE - timedelta(days=3)))[fact])
    # Half of 60 is another maximum, which nobody could tell from the right one.
    return sorted(values - {value, "6?"})


class SpoiledFacts(Case):
    def attempt(self, platform, students, everyone):
        """Returns how many were uploaded. A refusal uploads nobody."""
        download = {}
        for student, facts in zip(students, everyone):
            for name, text in platform.entries(student, facts).items() if student.answer else ():
                download[name] = download.get(name, "") + text
        self.count += 1
        out = self.write({"marks.csv": table(["student", "submitted", "extension", "comment"], [
            [platform.key(student), facts["time"], facts["extension"], f"Only for {student.user}."] for student, facts in zip(students, everyone)])})
        for cached in (self.folder / "cache").glob("*"):
            self.write({".rasterlab/cache/" + cached.name: cached.read_bytes()}, out)
        done = self.run_program(self.rasterlab, "grade", self.write(download), "--out", out, "--zero-absent", "--hints", "finding",
                                *self.flag("roster", platform.roster(everyone)), *self.flag("rubric", POLICY), status=None)
        self.assertIn(done.returncode, (0, 2), done.stderr)
        self.log = done.stdout + done.stderr
        if "To upload" not in self.log:
            return 0
        self.write({path.name: path.read_bytes() for path in (out / ".rasterlab/cache").iterdir()}, "cache")
        # A row is whose its spoiled id says. A plain list returns the cells that are not filled.
        owners = {platform.key(student): student for student in students}
        owners |= {facts["id"]: student for student, facts in zip(students, everyone) if facts["id"] not in owners}
        uploaded = {who: float(cell) for who, cell in self.uploaded().items() if re.fullmatch(r"[\d.]+", cell)}
        self.assertEqual(uploaded, {who: owners[who].grade for who in uploaded}, self.log)
        for name, report in self.feedback(out).items():
            readers = [student for student, facts in zip(students, everyone) if re.search(rf"(^|_)({student.number}|{re.escape(facts['id']) or '$^'})_", name)]
            for student in students:
                if f"Only for {student.user}.".encode() in report or student.name.encode() in report:
                    self.assertIn(student, readers or [one for one in students if one.name.replace(" ", "_") in name], name)
        return len(uploaded)

    def spoil(self, platform, seed):
        dice = random.Random(seed)
        students = make_class(dice)
        self.assertEqual(self.attempt(platform, students, [platform.facts(student) for student in students]), 5, self.log)
        counts = []
        for fact in platform.spoiled:
            # Where a fact is about time, it matters to the late and to those with an extension.
            for index in dice.sample(range(2, 6), 2) if fact in ("status", "modified", "due") else [dice.randrange(2, 4)]:
                for value in spoilings(platform, fact, students[index], students[index - 1]):
                    with self.subTest(fact=fact, student=index, value=value):
                        everyone = [platform.facts(student) for student in students]
                        everyone[index][fact] = value
                        counts.append(self.attempt(platform, students, everyone))
        self.assertGreater(sum(count >= 3 for count in counts), len(counts) / 2, "one student's fault should not stop the others")

    def test_canvas(self):
        self.spoil(Canvas(), 1)

    def test_moodle(self):
        self.spoil(Moodle(), 2)

    def test_blackboard(self):
        self.spoil(Blackboard(), 3)

    def test_gradescope(self):
        self.spoil(Gradescope(), 4)
