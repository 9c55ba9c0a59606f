"""However an answer is written, right or wrong, its verdict is the same."""
import os
import random

from rewrites import Submission, among_assignments, braces_in_macros, further_parameter, rewritten
from support import EXAMPLES, RIGHT, Case, example

# Set these to search further than a routine run does.
SEED = int(os.environ.get("REWRITE_SEED", "1"))
COUNT = int(os.environ.get("REWRITE_COUNT", "48"))


class Rewrites(Case):
    def test_several_rewrites_at_once_never_move_the_verdict(self):
        dice = random.Random(SEED)
        answers = sorted(folder.name for folder in EXAMPLES.glob("[a-z]*"))
        cases = {}
        for number in range(COUNT):
            answer = dice.choice(answers) if number % 2 else "right-lecture"
            files, names = rewritten(example(answer), dice, dice.randint(2, 6))
            self.write(files, f"class/s{number}")
            cases[f"s{number}"] = answer, names
        plain, rows = self.grade(EXAMPLES, out="plain"), self.grade(self.folder / "class")
        for student, (answer, names) in cases.items():
            with self.subTest(student, answer=answer, rewrites=names):
                self.assertEqual([rows[student][key] for key in ("status", "findings", "score")],
                                 [plain[answer][key] for key in ("status", "findings", "score")])
                if answer == "right-lecture":
                    self.assertEqual(rows[student]["attention"], "")

    def test_what_hides_a_function_from_our_scan_is_graded_or_goes_to_a_person(self):
        hidden = Submission.of(RIGHT)
        braces_in_macros(hidden)
        among_assignments(hidden, random.Random(SEED))
        self.assert_full_marks(self.check(hidden.files()))
        further_parameter(hidden)
        self.assertTrue(self.check(hidden.files())["needs_person"])
