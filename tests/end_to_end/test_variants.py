"""A handout for a course with its own rubric."""
import itertools
import os
import re
import shutil

import fills
from support import NO_BONUS, RASTERLAB, Case, changed, ids, pixels_of, verdict_in

VULKAN = "depth: [zero_to_one]\ny_down: true\nbonus: false\n"
# The lecture's projection, and then the lesson's third step.
IN_VULKAN = changed(NO_BONUS, ("get_projection_matrix(", "onto_cube(")) + """
Eigen::Matrix4f get_projection_matrix(float eye_fov, float aspect_ratio, float zNear, float zFar) {
    Eigen::Matrix4f third;
    third << 1, 0, 0, 0, 0, -1, 0, 0, 0, 0, -0.5, 0.5, 0, 0, 0, 1;
    return third * onto_cube(eye_fov, aspect_ratio, zNear, zFar);
}
"""
BONUS = r"(?i)bonus|提高题|get_rotation|rodrigues|supersampl|超采样"


class Variants(Case):
    def handout(self, rubric, assignment="1"):
        folder = self.write({"rubric.yaml": rubric})
        self.run_program(RASTERLAB, "handout", "--assignment", assignment, "--rubric", "rubric.yaml", "--out", "a.zip", cwd=folder)
        shutil.unpack_archive(folder / "a.zip", folder)
        return folder / f"rasterlab-assignment{assignment}"

    def texts(self, home):
        return {path.name: path.read_text() for pattern in ("*.md", "*.?pp") for path in home.glob(pattern)}

    def test_every_text_states_the_courses_own_space(self):
        ranges = {"lecture": (1, -1), "opengl": (-1, 1), "zero_to_one": (0, 1), "reversed_z": (1, 0)}
        for (depth, (near, far)), y_down in itertools.product(ranges.items(), ("true", "false")):
            texts = self.texts(self.handout(f"depth: [{depth}]\ny_down: {y_down}\n"))
            for name in ("README.md", "README.zh.md", "LESSON.md", "LESSON.zh.md", "transforms.hpp"):
                self.assertRegex(texts[name], rf"z = {near} (and|和) z = {far}\b", name)
                self.assertNotRegex(texts[name], "OpenGL|other way", name)
                self.assertEqual("Vulkan" in texts[name], y_down == "true", name)
            self.assertIn(f"x = 1 and y = {-1 if y_down == 'true' else 1}.", texts["transforms.hpp"])
            self.assertEqual("Step 3" in texts["LESSON.md"], (depth, y_down) != ("lecture", "false"))

    def test_the_points_are_the_rubrics(self):
        texts = self.texts(self.handout("points: {model: 7}\nslip_share: 0.25\nby_hand: {write_up: 4}\n"))
        self.assertRegex(texts["README.md"], r"(?s)\| Model matrix \| 7 \|.*write_up.* 4 \|\n\nA wrong picture keeps 25% ")
        self.assertRegex(texts["README.zh.md"], r"(?s)\| 模型矩阵 \| 7 \|.* 25% ")

    def test_no_text_mentions_a_bonus_that_the_course_lacks(self):
        for assignment in "123":
            for name, text in self.texts(self.handout("bonus: false\n", assignment)).items():
                self.assertNotRegex(text, BONUS, name)
        rubric = self.flag("rubric", "bonus: false\n")
        self.assertEqual(self.check(self.handout("bonus: false\n", "3") / "shading.cpp", *rubric)["score"], 5)
        starter = self.handout("bonus: false\n", "2") / "triangles.cpp"
        result = self.check(starter, *fills.SECOND, *self.flag("rubric", "bonus: false\n"))
        self.assertEqual((result["score"], result["needs_person"]), (5, False))

    def test_its_check_and_its_window_follow_the_rubric(self):
        home, rubric = self.handout(VULKAN), self.flag("rubric", VULKAN)
        rasterizer = home / "build/bin/Rasterizer"
        self.run_program("cmake", "-S", ".", "-B", "build", cwd=home)

        def greens(*program):
            """How many pixels of the squash view have the colour of a box that is filled exactly."""
            self.run_program(*program, "-r", "0", "--squash")
            return list(pixels_of(self.folder / "output.png").values()).count((18, 70, 36))

        for text, found in (((home / "transforms.cpp").read_text(), ["model.not_implemented", "projection.not_implemented"]),
                            (NO_BONUS, ["projection.mirrored", "projection.wrong_depth"]), (IN_VULKAN, [])):
            (home / "transforms.cpp").write_text(text)
            said = self.run_program("cmake", "--build", "build", "-j", str(os.cpu_count()), "--target", "check", cwd=home).stdout
            due = self.check(home / "transforms.cpp", *rubric)
            self.assertEqual((verdict_in(said), ids(due), due["needs_person"]), ((found, due["score"]), found, False))
            self.assertNotRegex(said, BONUS)
            self.assertEqual(greens(rasterizer) > 0, not found)
        self.assertEqual(greens(RASTERLAB, "preview", home / "transforms.cpp", *rubric), greens(rasterizer))
        # The planes are chosen, so they clip: the triangle is between them, and then in front of both.
        for near, is_visible in (("6", True), ("7.5", False)):
            self.run_program(rasterizer, "-r", "20", "--near", near, "--far", "20")
            self.assertEqual((267, 576) in pixels_of(self.folder / "output.png"), is_visible)
        self.assertNotRegex(self.run_program(rasterizer, "--help").stdout, re.compile("axis|get_rotation"))
