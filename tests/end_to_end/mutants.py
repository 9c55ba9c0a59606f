"""Right answers with one token changed, and an oracle that says how far each one's outputs moved.

The oracle shares nothing with the grader. It compiles all the mutants of one style into one program.
"""
import re
import subprocess
from pathlib import Path

from support import ROOT

ORACLES = Path(__file__).parent / "oracles"
# Each keeps the types, so that the mutant compiles.
CHANGES = [(r" \+ ", [" - "]), (r" - ", [" + "]), (r" \* (?=\d)", [" / "]), (r" / (?=\d)", [" * "]), (r"(?<=[ (])-(?=[\w(])", [""]),
           (r" < ", [" <= ", " > "]), (r" <= ", [" < "]), (r" >= ", [" > ", " <= "]), (r" && ", [" || "]), (r" \+= ", [" = "]),
           (r"\bsin\b", ["cos"]), (r"\bcos\b", ["sin"]), (r"\btan\b", ["sin"]), (r"\bmin\(", ["max("]), (r"\bmax\(", ["min("]),
           (r"\.x\(\)", [".y()"]), (r"\.y\(\)", [".x()"]), (r"(?<![\w.<])0(?![\w.])", ["1"]), (r"(?<![\w.<])1(?![\w.])", ["0", "2"]),
           (r"(?<![\w.<])2(?![\w.])", ["1"]), (r"\b0\.5(?=[fF])", ["0.0", "1.0"]), (r"\b0\.25(?=f)", ["0.0", "0.5"]), (r"\b180\b", ["360"])]


def mutants_of(text, start, end=None):
    """Each change that can be made from the words `start` up to `end`, as (what it is, the new text)."""
    first, last = text.index(start), text.index(end) if end else len(text)
    for pattern, others in CHANGES:
        for place in re.compile(pattern).finditer(text, first, last):
            before = text[text.rfind("\n", 0, place.start()) + 1:place.start()]
            if "//" not in before and not before.startswith("#"):
                for other in others:
                    yield f"{before.strip()}[{place[0]} => {other}]", text[:place.start()] + other + text[place.end():]


def distances(folder, oracle, texts, outputs):
    """Of each text but the first from that one. `outputs` names the oracle's function, with NS for a mutant's namespace."""
    source = (ORACLES / "compare.txt").read_text() + (ORACLES / oracle).read_text()
    for number, text in enumerate(texts):
        source += f"namespace m{number} {{\n" + re.sub(r"#(include|pragma).*", "", text) + "\n}\n"
    source += "int main() { compare({" + ", ".join(outputs.replace("NS", f"m{i}") for i in range(len(texts))) + "}, distance); }\n"
    (folder / "oracle.cpp").write_text(source)
    subprocess.run(["g++", "-std=c++20", "-w", "-DEIGEN_INITIALIZE_MATRICES_BY_ZERO", "-I/usr/include/eigen3", f"-I{ROOT}/assignment2", f"-I{ROOT}/assignment3",
                    "oracle.cpp", "-o", "oracle"], cwd=folder, check=True)
    return [float(line) for line in subprocess.run([folder / "oracle"], capture_output=True, check=True).stdout.split()]
