"""Assignment 2 in both layouts, right and then changed."""
from pathlib import Path

from support import ROOT, Case, changed, doubts, ids, with_changes

INSTRUCTOR = ROOT / "assignment2/instructor"
SOLUTION = (INSTRUCTOR / "solution.cpp").read_text()
STARTER = (INSTRUCTOR / "starter.cpp").read_text()
RIGHT = (INSTRUCTOR / "examples/right/triangles.cpp").read_text()
COURSE = {path.stem: path.read_text() for path in (Path(__file__).parent / "fills").iterdir()}
SECOND = ("--assignment", "2")

SMOOTH = ("    Matrix4f camera =", "    r.smooth = true;\n    Matrix4f camera =")
MISSING = "supersampling.missing"


def course(*pairs):
    return with_changes(COURSE, *pairs)


def handout(*pairs):
    return {"triangles.cpp": changed(RIGHT, *pairs)}


class FillCase(Case):
    def assert_verdict(self, files, findings, score, doubt=None):
        result = self.check(files, *SECOND)
        self.assertEqual((result["status"], ids(result), result["score"], doubts(result)),
                         ("graded", sorted(findings), score, [doubt] if doubt else []), result)
        return result
