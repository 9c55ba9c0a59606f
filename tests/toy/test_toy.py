"""An assignment that common/ has never heard of gets every command that grades."""
import json
from pathlib import Path

from support import BUILD, RIGHT, Case, changed, ids, rows_of

TOY = ("--assignment", "9")
MIRROR = (Path(__file__).parent / "answer.cpp.txt").read_text()
LAST_ROW_LEFT = changed(MIRROR, ("row != mirrored.end()", "row + width != mirrored.end()"))


class Toy(Case):
    rasterlab = BUILD / "bin/toy_rasterlab"

    def mirror(self, text, *flags):
        return self.check({"mirror.cpp": text}, *TOY, *flags)

    def refusal(self, *arguments):
        return self.run_program(self.rasterlab, *arguments, status=2).stderr

    def test_check_sees_a_whole_picture_to_its_last_row(self):
        right, wrong = self.mirror(MIRROR), self.mirror(LAST_ROW_LEFT)
        self.assertEqual((right["score"], right["max_score"], ids(right)), (10, 10, []))
        self.assertEqual((wrong["score"], ids(wrong)), (0, ["mirror.wrong"]))
        self.assertRegex(wrong["findings"][0]["message"], r"pixel 3493\d\d is wrong")
        self.assertIn("像素", self.mirror(LAST_ROW_LEFT, "--lang", "zh")["findings"][0]["message"])

    def test_crashes_errors_and_doubts_are_handled_as_for_any_assignment(self):
        self.assertEqual(ids(self.mirror(changed(MIRROR, ("return mirrored", "throw 1")))), ["mirror.crashed"])
        self.assertIn("mirror.cpp:6", self.mirror(changed(MIRROR, ("return mirrored", "return mirored")))["log"])
        self.assertEqual(self.mirror("namespace mine {" + MIRROR.split("<vector>")[1] + "}")["score"], 10)
        other_signature = self.mirror(changed(MIRROR, ("int width)", "int width, int height)")))
        self.assertEqual((ids(other_signature), other_signature["needs_person"]), (["mirror.missing"], True))
        self.assertIn("defines mirror_rows.", self.mirror(RIGHT)["message"])

    def test_each_assignment_is_found_in_one_course_folder_and_the_first_is_the_default(self):
        course = self.write({"hw1/main.cpp": RIGHT, "hw8/main.cpp": LAST_ROW_LEFT, "hw9/main.cpp": MIRROR})
        self.assert_full_marks(self.check(course))
        self.assertEqual(self.check(course, "--assignment=9")["files"], ["hw9/main.cpp"])

    def test_grade_fills_its_own_column_and_a_rerun_remembers_the_assignment(self):
        download = self.write({"1001_Ann_mirror/mirror.cpp": MIRROR, "1002_Bo/mirror.cpp": LAST_ROW_LEFT})
        roster = self.flag("roster", "ID,Name,HW1,HW9\n1001,Ann,30,\n1002,Bo,25,\n")
        for flags in ((*TOY, *roster), ()):
            self.assert_scores(self.grade(download, *flags), {"Ann": 10, "Bo": 0})
            self.assertEqual([(row["HW1"], row["HW9"]) for row in rows_of(self.folder / "out/gradebook.csv")],
                             [("30", "10"), ("25", "0")])
        self.assertIn("holds the grades of assignment 9", self.refusal("grade", download, "--out", "out", "--assignment", "1"))

    def test_hosted_graders_get_its_title_and_score(self):
        answer = self.write({"mirror.cpp": MIRROR})
        gradescope, autolab, prairielearn = (self.run_program(self.rasterlab, "hosted", platform, answer, *TOY).stdout
                                             for platform in ("gradescope", "autolab", "prairielearn"))
        self.assertEqual([(test["name"], test["score"]) for test in json.loads(gradescope)["tests"]], [("Mirrored picture", 10)])
        self.assertEqual(json.loads(autolab.splitlines()[-1]), {"scores": {"Mirror": 10}})
        self.assertEqual(json.loads(prairielearn)["score"], 1)

    def test_its_rubric_is_its_own(self):
        self.assertIn("mirror: 10", self.run_program(self.rasterlab, "rubric", *TOY).stdout)
        self.assertEqual(self.mirror(MIRROR, *self.flag("rubric", "points: {mirror: 4}"))["score"], 4)
        self.assertIn("Choose from: mirror", self.refusal("check", ".", *TOY, *self.flag("rubric", "points: {model: 4}")))

    def test_what_it_lacks_is_named(self):
        self.assertIn("no window for assignment 9", self.refusal("preview", ".", *TOY))
        self.assertIn("instructor/handout.txt", self.refusal("handout", "--out", "a.zip", *TOY))
        self.assertIn("instructor/bundle.txt", self.refusal("bundle", "autolab", "--out", "a.zip", *TOY))
