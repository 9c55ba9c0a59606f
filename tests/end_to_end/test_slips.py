"""Slips are injected into right answers of several styles, and each must be named at its line."""
import json
import random

from styles import STYLES, lines_of_slips, with_slips
from support import Case

ROUNDS = 15


class Slips(Case):
    def results(self, answers):
        self.grade({f"{name}/main.cpp": text for name, text in answers.items()})
        results = [json.loads(path.read_text()) for path in self.folder.glob("out/students/*/result.json")]
        self.assertEqual({result["status"] for result in results}, {"graded"})
        return {result["student"]: result for result in results}

    def test_a_right_answer_has_no_cause_in_any_style(self):
        for name, result in self.results({name: with_slips(style, ()) for name, style in STYLES.items()}).items():
            self.assertEqual(({one["id"] for one in result["findings"]} - {"rotation.missing"}, result["causes"]),
                             (set(), []), name)

    def test_one_to_three_slips_are_found_at_their_lines(self):
        chance = random.Random(13)
        made = {f"{name}{chr(ord('a') + turn)}": (style, chance.sample(sorted(lines_of_slips(style)), turn % 3 + 1))
                for name, style in STYLES.items() for turn in range(ROUNDS)}
        results = self.results({name: with_slips(*answer) for name, answer in made.items()})
        missed, astray = [], []
        for name, (style, slips) in made.items():
            due = {slip: lines_of_slips(style)[slip] for slip in slips}
            causes = [set(cause["lines"]) for cause in results[name]["causes"] if cause["verified"]]
            missed += [(name, slip, due, causes) for slip in slips if not any(due[slip] & lines for lines in causes)]
            astray += [(name, lines) for lines in causes if not any(lines & one for one in due.values())]
        count = sum(len(slips) for _, slips in made.values())
        print(f"{count - len(missed)} of {count} slips found, and {len(astray)} causes on other lines")
        self.assertLessEqual(len(missed), 0.05 * count, "\n".join(map(str, missed)))
        self.assertLessEqual(len(astray), 0.03 * count, astray)
