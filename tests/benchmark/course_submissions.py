"""Made-up answers to Assignments 2 and 3 in the course's layout, with their slips about as often as public ones."""
import random
import uuid
from pathlib import Path

TEMPLATES = Path(__file__).resolve().parents[1] / "end_to_end"
# How many in a hundred have it, and the changes that make it.
Variants = list[tuple[int, list[tuple[str, str]]]]
FILLS: Variants = [
    (68, [("    Matrix4f camera =", "    r.smooth = true;\n    Matrix4f camera =")]),
    (20, [("insideTriangle(float x, float y", "insideTriangle(int x, int y")]),
    (10, [("x <= right", "x < right"), ("y <= top", "y < top")]),
    (6, [("-p.z() * stretch", "p.z() * stretch")]),
    (10, [("n = -zNear, f = -zFar", "n = zNear, f = zFar"), ("-p.z() * stretch", "p.z() * stretch")]),
    (16, [(" / 180 * 3.1415926f", "")]),
]
SHADERS: Variants = [
    (15, [("(to_lamp + to_eye)", "((lamp - point) + (eye - point))")]),
    (4, [("normal.dot(halfway)", "to_eye.dot(2 * normal.dot(to_lamp) * normal - to_lamp)")]),
    (4, [(" / (lamp - point).squaredNorm()", "")]),
    (6, [("-slope_v, 1)", "slope_v, 1)")]),
    (6, [("1.0f / map.height", "1 / map.height")]),
    (6, [("lifted, bumped_normal(payload)", "lifted, payload.normal")]),
    (20, [("share * (to - from)", "share * (to - from).cwiseMax(0.0f)")]),
    (50, [("getColorBilinear", "unused")]),
]
# For each assignment: its templates, its variants, and a name from main.cpp and from rasterizer.cpp.
COURSES = {"2": ("fills", FILLS, ("camera", "middle")), "3": ("shaders", SHADERS, ("arriving", "over_w"))}


def write_course_class(assignment: str, folder: Path, size: int, dice: random.Random) -> Path:
    """No two have the same main.cpp or rasterizer.cpp. Like real ones, they share Triangle.cpp."""
    templates, variants, names = COURSES[assignment]
    for number in range(size):
        student = folder / f"student{number:04}"
        student.mkdir(parents=True)
        changes = [change for share, some in variants if dice.randrange(100) < share for change in some]
        changes += [(name, f"{name}_{uuid.uuid4().hex}") for name in names]
        for template in (TEMPLATES / templates).iterdir():
            text = template.read_text()
            for old, new in changes:
                text = text.replace(old, new)
            (student / template.stem).write_text(text)
    return folder
