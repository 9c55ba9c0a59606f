"""A student whose own view or viewport is not the course's sees another picture than the grader."""
from support import BEHIND, RIGHT, Case, doubts, ids

UPRIGHT = "Eigen::Matrix4f view = Eigen::Matrix4f::Identity();\nview.block<3, 1>(0, 3) = -eye;\n"
TURNED = UPRIGHT + "view(0, 0) = view(1, 1) = -1;\n"
RASTERIZER = """namespace rst { struct rasterizer { int width, height; void draw(); }; }
void rst::rasterizer::draw() {
    Eigen::Vector4f vert;
    vert.x() = 0.5 * width * (vert.x() + 1.0);
    vert.y() = 0.5 * height * (%s);
}
"""


def with_view(answer, body):
    return f"{answer}Eigen::Matrix4f get_view_matrix(Eigen::Vector3f eye) {{\n{body}return view;\n}}\n"


class OwnViews(Case):
    def test_the_courses_view_gets_no_note(self):
        self.assertNotIn("own_view", ids(self.check(with_view(RIGHT, UPRIGHT)), "notes"))

    def test_a_person_decides_if_it_could_change_the_grade(self):
        for answer, body, words in ((RIGHT, UPRIGHT + "view << 1, 2;\n", "gives no matrix"),
                                    (BEHIND, TURNED, "makes up for a mistake"),
                                    (RIGHT, TURNED, "a picture that passes here is wrong")):
            with self.subTest(words):
                result = self.check(with_view(answer, body))
                self.assertEqual(doubts(result), ["own_view"])
                self.assertIn(words, str(result["notes"]))

    def test_one_that_changes_no_picture_is_only_a_note(self):
        result = self.check(with_view(RIGHT, UPRIGHT + "view *= 2;\n"))
        self.assertEqual(("own_view" in ids(result, "notes"), doubts(result)), (True, []))

    def test_a_flipped_viewport_is_a_doubt_if_points_were_lost(self):
        for answer, y, is_noted, is_doubt in ((BEHIND, "vert.y() + 1.0", False, False), (RIGHT, "1.0 - vert.y()", True, False),
                                              (BEHIND, "1.0 - vert.y()", True, True)):
            result = self.check(answer + RASTERIZER % y)
            self.assertEqual(("own_viewport" in ids(result, "notes"), doubts(result)), (is_noted, ["own_viewport"] * is_doubt))
