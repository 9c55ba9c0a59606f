"""Assignment 3 in both layouts, right and then changed."""
from pathlib import Path

from support import ROOT, with_changes

INSTRUCTOR = ROOT / "assignment3/instructor"
SOLUTION = (INSTRUCTOR / "solution.cpp").read_text()
STARTER = (INSTRUCTOR / "starter.cpp").read_text()
RIGHT = (INSTRUCTOR / "examples/right/shading.cpp").read_text()
COURSE = {path.stem: path.read_text() for path in (Path(__file__).parent / "shaders").iterdir()}
THIRD = ("--assignment", "3")

RAW_HALF = ("(to_lamp + to_eye).normalized()", "((lamp - point) + (eye - point)).normalized()")


def course(*pairs):
    return with_changes(COURSE, *pairs)


def pasted(*pairs):
    """The course's layout with a copy of the lighting for each shader that has it, as the course's own starter has."""
    files = course(*pairs)
    text = files["main.cpp"]
    lighting = text[text.index("static Vector3f blinn_phong"):text.index("static float height_at")]
    text = text.replace(lighting, "".join(lighting.replace("blinn_phong", f"light_{n}") for n in "abc"))
    for n in "abc":
        text = text.replace("blinn_phong(", f"light_{n}(", 1)
    return files | {"main.cpp": text}
