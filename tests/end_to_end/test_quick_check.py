"""The page's interpreter against the compiler: whatever it reads gets the compiled grader's findings.

With QUICK=1000 in the environment, it tries that many mutants and half-written answers. QUICK_SEED picks others.
"""
import json
import os
import random
import re
from pathlib import Path

from mutants import mutants_of
from rewrites import Submission, computed_negative_planes, further_parameter, global_set_in_main, rewritten
from styles import STYLES, lines_of_slips, with_slips
from support import BEHIND, BUILD, RIGHT, SOLUTION, STARTER, Case, changed, ids, starting_with

HERE = Path(__file__).parent
COUNT = int(os.environ.get("QUICK", "300"))
SEED = int(os.environ.get("QUICK_SEED", "1"))
ANSWERS = [SOLUTION, STARTER, *(path.read_text() for path in sorted((HERE / "answers").iterdir()))]
TOKEN = re.compile(r"\d+\.?\d*f?|\w+|<<|::|[^\s\w]")
SWAPS = [("float", "int"), ("float", "auto"), ("float", "double"), ("Matrix4f", "auto"), ("Eigen::Matrix4f", "auto"), ("4f", "3f"), ("3f", "4f"),
         ("4f", "4d"), ("const ", ""), ("Eigen::", ""), ("std::", ""), (" = ", " == "), (" = ", " += "), (" * ", " / "), (" * ", " + "), (" / ", " * "),
         (".0f", ""), ("Identity", "Zero"), ("normalized", "normalize"), (".transpose()", ""), (" << ", " = "), ("(", "["), (",", ";")]
SNIPPET = """#include <Eigen/Dense>
using namespace Eigen;
{outside}
Matrix4f get_model_matrix(float rotation_angle) {{
    float a = 1.5; double x = 0; Vector3f v(1, 2, 3); Matrix4f m; m << 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16;
    {statements}
    Matrix4f result = Matrix4f::Identity(); result(3, 0) = x; result(3, 3) = 2; return result;
}}
"""


def snippets(sign):
    for line in (HERE / "snippets.txt").read_text().splitlines():
        if line.startswith(sign + " "):
            outside, _, statements = re.sub(r'\\n(?!")', "\n", line[2:]).rpartition("@@")
            yield line, SNIPPET.format(outside=outside, statements=statements)


def half_written(text, dice):
    """As it might be between two keystrokes, or after one slip of the hand."""
    lines = text.splitlines(keepends=True)
    line = dice.randrange(len(lines))
    token, other = dice.sample(list(TOKEN.finditer(text)), 2)
    old, new = dice.choice([swap for swap in SWAPS if swap[0] in text])
    place = dice.choice([found.start() for found in re.finditer(re.escape(old), text)])
    swapped = text[:place] + new + text[place + len(old):]
    return dice.choice([
        "".join(lines[:line] + lines[line + 1:]), "".join(lines[:line + 1] + lines[line:]), "".join(lines[:line]) + "}\n",
        "".join(lines[:line] + lines[line + 1:line + 2] + lines[line:line + 1] + lines[line + 2:]),
        text[:token.start()] + text[token.end():], text[:token.start()] + other[0] + text[token.end():], swapped, swapped, swapped])


class QuickCheck(Case):
    def read(self, texts, *flags):
        folder = self.write({f"{number}.cpp": text for number, text in enumerate(texts)})
        said = self.run_program(BUILD / "bin/quick_check", *flags, *(f"{number}.cpp" for number in range(len(texts))), cwd=folder).stdout
        return [json.loads(line) for line in said.split("\n")[:-1]]

    def compiled(self, texts):
        self.grade({f"s{number}x/main.cpp": text for number, text in enumerate(texts)}, "--hints", "finding")
        results = {one["student"]: one for one in (json.loads(path.read_text()) for path in self.folder.glob("out/students/*/result.json"))}
        return [results[f"s{number}x"] for number in range(len(texts))]

    def compare(self, texts):
        """Returns how many were read."""
        read = {text: ours for text, ours in zip(texts, self.read(texts), strict=True) if not ours["unread"]}
        for (text, ours), due in zip(read.items(), self.compiled(list(read)), strict=True):
            with self.subTest(text=text, log=due["log"]):
                self.assertEqual((ids(ours), "graded"), (ids(due), due["status"]))
        print(f"{len(read)} of {len(set(texts))} were read")
        return len(read)

    def test_what_it_reads_it_works_out_as_the_compiled_code_does(self):
        lines, texts = zip(*snippets("="))
        for line, ours, due in zip(lines, self.read(texts), self.compiled(texts), strict=True):
            with self.subTest(line, log=due["log"]):
                self.assertEqual(ours["unread"], [])
                self.assertEqual(ids(ours), ids(due))
                if "model.crashed" not in ids(due):
                    self.assertEqual(ours["findings"][0]["message"], due["findings"][0]["message"])

    def test_what_a_compiler_refuses_or_might_run_otherwise_is_refused_at_its_line(self):
        lines, texts = zip(*snippets("!"))
        for line, text, ours in zip(lines, texts, self.read(texts), strict=True):
            with self.subTest(line):
                self.assertEqual(ours["findings"], [])
                self.assertTrue(ours["unread"])
                refused = text.split("\n")[ours["unread"][0]["line"] - 1].strip()
                self.assertIn(refused, line.replace("@@", ""), ours["unread"])

    def test_answers_slips_and_rewrites_get_the_graders_findings(self):
        dice = random.Random(SEED)
        plain = ANSWERS + [with_slips(style, dice.sample(sorted(lines_of_slips(style)), count)) for style in STYLES.values() for count in (0, 1, 2, 3)]
        self.assertEqual([ours["unread"] for ours in self.read(plain) if ours["unread"]], [])
        rewrites = [rewritten(dice.choice((RIGHT, BEHIND)), dice, dice.randint(1, 2))[0] for _ in range(COUNT // 6)]
        self.assertGreater(self.compare(plain + [files["main.cpp"] for files in rewrites if "main.cpp" in files]), len(set(plain)) + 5)

    def test_mutants_and_half_written_answers_get_the_graders_findings(self):
        dice = random.Random(SEED)
        right = [RIGHT, SOLUTION, *(with_slips(style, ()) for style in STYLES.values())]
        mutants = [text for one in right for _, text in mutants_of(one, "\n")]
        texts = dice.sample(mutants, min(len(mutants), COUNT // 6)) + [half_written(dice.choice(right), dice) for _ in range(COUNT)]
        self.assertGreater(self.compare(texts), COUNT // 4)

    def test_what_main_passes_is_used_only_where_its_text_tells(self):
        def in_course(*rewrites, main=()):
            submission = Submission.of(RIGHT)
            for rewrite in rewrites:
                rewrite(submission)
            return changed(submission.files()["main.cpp"].decode(), *main)

        plain_size = ("3 - argc % 1 - 2", "size"), ("/*setup*/", "float size = 1;")
        known = [in_course(computed_negative_planes), in_course(further_parameter, main=plain_size)]
        # The handout's header declares the bonus, so the model may call it before it is defined.
        known.append(starting_with("get_model_matrix", "return get_rotation({0, 0, 1}, rotation_angle);"))
        self.assertEqual(self.compare(known), len(known))
        (third,) = self.read([changed(RIGHT, ("get_rotation(", "rotate_about(Eigen::Vector3f pivot, "))])
        self.assertEqual((ids(third), ids(third, "notes")), (["rotation.missing"], ["uncallable"]))
        unknown = [in_course(further_parameter), in_course(global_set_in_main), changed(known[0], ("eye = 5;", "eye = argc;")),
                   changed(known[1], ("size = 1;", "size = 1; std::cin >> size;")), changed(known[1], ("size = 1;", "size = 2;"))]
        self.assertEqual([len(ours["unread"]) for ours in self.read(unknown)], [1] * len(unknown))

    def test_calls_that_nest_too_deeply_are_not_called_a_loop(self):
        chain = "const float k0 = 1;" + "".join(f"const float k{i + 1} = k{i};" for i in range(9))
        deep, endless = self.read([SNIPPET.format(outside=chain, statements=code) for code in ("x = k9;", "while (a > 0) {}")])
        self.assertIn("too deeply nested", deep["unread"][0]["reason"])
        self.assertIn("loop that never ends", endless["unread"][0]["reason"])

    def test_causes_are_the_graders_but_none_is_called_proven(self):
        wrong = [BEHIND, changed(RIGHT, ("kPi / 180;", "kPi / 90;"), ("tan(", "sin(")), changed(RIGHT, ("result(1, 0) = sin", "result(4, 0) = sin"))]
        for text, ours in zip(wrong, self.read(wrong, "--search"), strict=True):
            due = self.check(text, "--hints", "fix")
            self.assertTrue(due["causes"])
            self.assertEqual(ours["causes"], [cause | {"verified": False} for cause in due["causes"]])
            self.assertTrue(ours["findings"] == due["findings"] or "model.crashed" in ids(due), ours["findings"])
            self.assertNotIn("Proven", json.dumps(ours))
