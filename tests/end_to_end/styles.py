"""Right answers to Assignment 1. In styles/, @{name|right|wrong} is a place where the slip of that name can be made."""
import re
from pathlib import Path

PLACE = re.compile(r"@\{(\w+)\|(.*?)\|(.*?)\}")
STYLES = {path.stem: path.read_text() for path in sorted((Path(__file__).parent / "styles").iterdir())}


def lines_of_slips(style):
    lines = {}
    for place in PLACE.finditer(style):
        lines.setdefault(place[1], set()).add(style.count("\n", 0, place.start()) + 1)
    return lines


def with_slips(style, slips):
    return PLACE.sub(lambda place: place[3] if place[1] in slips else place[2], style)
