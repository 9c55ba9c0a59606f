"""Made-up answers to Assignment 2 in the course's layout, with its slips about as often as public ones."""
import random
import uuid
from pathlib import Path

TEMPLATES = Path(__file__).resolve().parents[1] / "end_to_end/fills"
# How many in a hundred have it, and the changes that make it.
VARIANTS: list[tuple[int, list[tuple[str, str]]]] = [
    (68, [("    Matrix4f camera =", "    r.smooth = true;\n    Matrix4f camera =")]),
    (20, [("insideTriangle(float x, float y", "insideTriangle(int x, int y")]),
    (10, [("x <= right", "x < right"), ("y <= top", "y < top")]),
    (6, [("-p.z() * stretch", "p.z() * stretch")]),
    (10, [("n = -zNear, f = -zFar", "n = zNear, f = zFar"), ("-p.z() * stretch", "p.z() * stretch")]),
    (16, [(" / 180 * 3.1415926f", "")]),
]


def write_fill_class(folder: Path, size: int, dice: random.Random) -> Path:
    """No two have the same main.cpp or rasterizer.cpp. Like real ones, they share Triangle.cpp."""
    for number in range(size):
        student = folder / f"student{number:04}"
        student.mkdir(parents=True)
        changes = [change for share, some in VARIANTS if dice.randrange(100) < share for change in some]
        own = uuid.uuid4().hex
        for template in TEMPLATES.iterdir():
            text = template.read_text()
            for old, new in (*changes, ("camera", f"camera_{own}"), ("middle", f"middle_{own}")):
                text = text.replace(old, new)
            (student / template.stem).write_text(text)
    return folder
