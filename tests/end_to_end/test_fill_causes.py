"""The search for a fill's slips: each gets its line, and its patch breaks nothing."""
from fills import MISSING, SECOND, SMOOTH, FillCase, course, handout
from support import ids

BLUR = """
        for (int i = 0; i < 25; i++) near += insideTriangle(x + i % 5 - 1.5f, y + i / 5 - 1.5f, t.v);
        frame_buf[pixel] = t.getColor() * near / 25"""
OFFSETS = "float sx = x + 0.25f + k % 2 * 0.5f, sy = y + 0.25f + k / 2 * 0.5f"
TABLE = "float at[4][2] = {{0.25f, 0.25f}, {0.25f, 0.75f}, {0.75f, 0.25f}, {0.75f, 0.75f}};\nfloat sx = x + at[k][0], sy = y + at[k][1]"


class FillCauses(FillCase):
    def assert_repaired(self, files, finding, cause, words):
        """The cause marks the line with those words, and its patch leaves no new finding or note."""
        folder = self.write(files)
        before = self.check(folder, *SECOND, "--patch", "fix.diff")
        self.assertEqual(([one for one in ids(before) if one != MISSING], ids(before, "causes")), ([finding], [cause]))
        [found] = before["causes"]
        lines = files[found["file"]].splitlines()
        self.assertIn(words, "".join(lines[number - 1] for number in found["lines"]))
        self.assertTrue(found["verified"])
        self.run_program("patch", "-d", folder, "-p1", "-i", self.folder / "fix.diff")
        after = self.check(folder, *SECOND)
        self.assertLessEqual({*ids(after)}, {MISSING})
        self.assertLessEqual({*ids(after, "notes")}, {*ids(before, "notes")})

    def test_slips_in_the_fill_and_the_depth_test(self):
        for finding, cause, old, new in (
                ("coverage.wrong", "signs_multiplied", ") >= 0 && side(", ") * side("),
                ("coverage.box_too_small", "wrong_index", "t.v[2].y()});\n    for", "t.v[1].y()});\n    for"),
                ("depth.order_decides", "braces_missing", "if (z < depth_buf[pixel]) {\n                    depth_buf[pixel] = z;",
                 "{ if (z < depth_buf[pixel]) depth_buf[pixel] = z;"),
                ("depth.order_decides", "other_depth_stored", "depth_buf[pixel] = z;", "depth_buf[pixel] = 100 - z;"),
                ("depth.order_decides", "colours_added", "frame_buf[pixel] = t.getColor()", "frame_buf[pixel] += t.getColor()"),
                ("depth.order_decides", "depth_not_stored", "if (z < depth_buf[pixel]) {\n                    depth_buf[pixel] = z;",
                 "if (z < depth_buf[pixel]) {")):
            with self.subTest(cause):
                self.assert_repaired(course((old, new)), finding, cause, new.splitlines()[0])

    def test_slips_in_supersampling(self):
        for finding, cause, old, new, words in (
                ("wrong_samples", "sample_offsets", "+ 0.25f + k", "+ k", "sx = x + k"),
                ("wrong_samples", "sample_left_out", "k < 4", "k < 3", "k < 3"),
                ("wrong_samples", "sample_repeated", OFFSETS, TABLE.replace("{0.75f, 0.75f}", "{0.75f, 0.25f}"), "float at["),
                ("wrong_samples", "wrong_name", OFFSETS, "float i = 0.25f + k % 2 * 0.5f, j = 0.25f + k / 2 * 0.5f;\nfloat sx = x + i, sy = y + i", "sy = y + i"),
                ("wrong_samples", "mean_divisor", "sum / 4", "sum / 5", "sum / 5")):
            with self.subTest(cause):
                self.assert_repaired(course(SMOOTH, (old, new)), "supersampling." + finding, cause, words)

    def test_the_handouts_layout_is_searched_too(self):
        self.assert_repaired(handout(("frame.color(x, y) = t.color", "frame.color(x, y) += t.color")), "depth.order_decides", "colours_added", "+=")

    def test_each_cause_names_what_a_teacher_would(self):
        quarters = (OFFSETS, "float at[] = {0.25f, 0.75f}, sx = x + at[k % 2], sy = y + at[k / 2]")
        overloads = ("static bool insideTriangle(float x, float y,",
                     "bool insideTriangle(int x, int y, const Triangle& t) { return false; }\nstatic bool insideTriangle(int x, int y,")
        halves = (quarters[0], "int i = k % 2, j = k >> 1; float sx = x + i / 2 + 1 / 4, sy = y + j / 2 + 1 / 4")
        for cause, pairs in (
                ("one_depth_for_all", [("z = z_at(x + 0.5f, y + 0.5f, t)", "z = t.v[0].z()")]),
                ("buffer_not_cleared", [SMOOTH, ("std::fill(sample_buf.begin(), sample_buf.end(), Vector3f(0, 0, 0));", "")]),
                ("int_parameters", [SMOOTH, quarters, overloads]),
                ("integer_division", [SMOOTH, halves]),
                ("sum_of_covered", [SMOOTH, ("sum += sample_buf", "if (insideTriangle(sx, sy, t.v)) sum += sample_buf"),
                                    ("frame_buf[pixel] = sum", "if (sum[1] > 0) frame_buf[pixel] = sum")]),
                ("depth_starts_at_zero", [("std::fill(depth_buf.begin(), depth_buf.end(), INFINITY);", "")]),
                ("depth_value_wrong", [("(a * v[0].z() + b * v[1].z() + c * v[2].z())", "(b * v[0].z() + c * v[1].z() + a * v[2].z())")]),
                ("depth_value_wrong", [(" / (a + b + c)", "")]),
                ("corner_left_out", [("top = std::max({t.v[0].y(), t.v[1].y(), t.v[2].y()});",
                                      "top = 0;\nfor (int i = 0; i < 2; i++) top = std::max(top, int(t.v[i].y()));")]),
                ("colour_too_faint", [("frame_buf[pixel] = t.getColor()", "frame_buf[pixel] = t.color[0]")]),
                ("count_unused", [SMOOTH, ("frame_buf[pixel] = sum / 4", "if (sum[1] > 0) frame_buf[pixel] = t.getColor()")]),
                ("mean_of_covered", [SMOOTH, ("sum(0, 0, 0);", "sum(0, 0, 0); int lit = 0;"),
                                     ("sum += sample_buf", "lit += sample_buf[4 * pixel + k][1] > 0; sum += sample_buf"),
                                     ("frame_buf[pixel] = sum / 4", "if (lit) frame_buf[pixel] = sum / lit")]),
                ("half_pixel_missing", [("insideTriangle(float x, float y, const Vector3f* v)", "insideTriangle(const Vector3f* v, float x, float y)"),
                                        ("(sx, sy, t.v)", "(t.v, sx, sy)"), ("(x + 0.5f, y + 0.5f, t.v)", "(t.v, x, y)")]),
                ("fraction_in_place", [("frame_buf[pixel] = t.getColor();", "set_pixel(Vector3f(x, y + 0.5f, 0), t.getColor());"),
                                       ("    int get_index", "    void set_pixel(const Vector3f& at, const Vector3f& colour);\n    int get_index"),
                                       ("static float z_at", "void rst::rasterizer::set_pixel(const Vector3f& at, const Vector3f& colour) {\n"
                                        "frame_buf[(height - 1 - at.y()) * width + at.x()] = colour;\n}\nstatic float z_at")])):
            with self.subTest(cause):
                self.assertEqual(ids(self.check(course(*pairs), *SECOND), "causes"), [cause])

    def test_a_remark_that_could_not_be_measured_before_costs_no_patch(self):
        self.check(folder := self.write(handout(("z < frame.", "z > frame."))), *SECOND, "--patch", "fix.diff")
        self.run_program("patch", "-d", folder, "-p1", "-i", self.folder / "fix.diff")
        self.assert_verdict(folder, [], 50)

    def test_a_limit_at_the_screens_edge_is_not_blamed_for_a_short_box(self):
        files = course(("t.v[1].y(), t.v[2].y()});\n    for", "t.v[1].y()});\ntop = std::min(top, height - 1);\nright = std::min(right, width - 1);\n"
                        "left = std::max(left, 0);\nbottom = std::max(bottom, 0);\n    for"))
        self.assertEqual(ids(self.check(files, *SECOND), "causes"), ["box_side_wrong"])

    def test_an_inside_test_that_takes_in_everything_is_one_finding(self):
        self.assertEqual(ids(self.check(handout((">= 0 &&", ">= 0 ||")), *SECOND)), ["inside.not_implemented"])

    def test_points_that_could_not_be_measured_are_explained(self):
        result = self.check(handout(("continue;", "break;")), *SECOND)
        self.assertIn("Overlapping triangles cannot be judged", result["findings"][0]["message"])
        self.assertEqual(ids(result, "causes"), ["break_for_continue"] * 2)

    def test_a_seam_that_needs_a_rewrite_gets_its_line_and_no_patch(self):
        own_share = ("sum += sample_buf[4 * pixel + k];\n                }\n                frame_buf",
                     "if (sample_buf[4 * pixel + k] == t.getColor()) sum += t.getColor();\n}\nif (sum[1] > 0) frame_buf")
        result = self.check(course(SMOOTH, own_share), *SECOND, "--patch", "fix.diff")
        self.assertEqual([(one["explains"], one["verified"]) for one in result["causes"]], [(["supersampling.dark_seam"], False)])
        self.assertEqual((self.folder / "fix.diff").read_text(), "")

    def test_a_mistake_is_not_blamed_on_the_stages_after_it(self):
        keeps_z = ("return side(v[0], v[1], x, y) >= 0 && side(v[1], v[2], x, y) >= 0 && side(v[2], v[0], x, y) >= 0;",
                   "Vector3f p(x, y, v[0].z() + 1), a = (v[1] - v[0]).cross(p - v[0]), b = (v[2] - v[1]).cross(p - v[1]), c = (v[0] - v[2]).cross(p - v[2]);\n"
                   "return a.dot(b) > 0 && b.dot(c) > 0 && c.dot(a) > 0;")
        self.assertEqual(ids(self.check(course(SMOOTH, keeps_z), *SECOND)), ["coverage.wrong"])
        far_out = course(SMOOTH, ("0.25f + k % 2 * 0.5f", "0.25f + k % 2 * 2"), ("0.25f + k / 2 * 0.5f", "0.25f + k / 2 * 2"))
        self.assert_verdict(far_out, ["supersampling.wrong_samples"], 47)

    def test_a_sum_with_no_first_value_goes_to_a_person(self):
        result = self.assert_verdict(course(SMOOTH, ("sum(0, 0, 0);", "sum;")), [], 50, "unset_sum")
        self.assertIn("rasterizer.cpp:63: sum is added to", str(result["notes"]))
        self.assert_verdict(course(SMOOTH, ("sum(0, 0, 0);", "sum;\nsum.setZero();")), [], 50)

    def test_a_right_inside_test_is_not_suspected(self):
        [finding, *_] = self.check(handout(("continue;", "return;")), *SECOND)["findings"]
        self.assertIn("Your inside test is right", finding["message"])

    def test_a_shifted_picture_is_not_blamed_on_the_box(self):
        shifted = ("frame_buf[pixel] = sum / 4", "if (insideTriangle(x + 0.5f, y + 0.5f, t.v)) frame_buf[get_index(x + 1, y + 1)] = sum / 4")
        self.assertEqual([one for one in ids(self.check(course(SMOOTH, shifted), *SECOND)) if one.startswith("coverage.")], ["coverage.wrong"])

    def test_a_triangles_own_colours_are_not_taken_for_the_picture(self):
        files = course(SMOOTH, ("sum += sample_buf[4 * pixel + k];", "if (insideTriangle(sx, sy, t.v)) sum += t.getColor();"),
                       ("frame_buf[pixel] = sum", "if (sum[1] > 0) frame_buf[pixel] = sum"))
        files["Triangle.hpp"] += "inline bool is_inside_of_nothing() { return false; }\n"
        self.assertEqual([one for one in ids(self.check(files, *SECOND), "causes") if one.endswith(("_black", "_frame"))], ["share_on_black"])

    def test_samples_that_are_cut_to_one_are_not_called_switched_off(self):
        result = self.check(course(SMOOTH, ("insideTriangle(float x, float y", "insideTriangle(int x, int y")), *SECOND)
        self.assertEqual([sorted(one["explains"]) for one in result["causes"]], [["coverage.corner_sampling", MISSING]])
        self.assertNotIn("supersampling_off", ids(result, "notes"))

    def test_a_blur_is_no_fault_of_the_inside_test(self):
        result = self.check(course(("frame_buf[pixel] = t.getColor()", "float near = 0;" + BLUR)), *SECOND)
        self.assertEqual([one for one in ids(result) if not one.startswith("supersampling.")], [])

    def test_a_library_that_was_handed_in_too_is_left_alone(self):
        table = "// what remains of a table\n" * 120_000
        self.assert_verdict({**course(SMOOTH), **{f"third/part{i}.cpp": table for i in range(3)}}, [], 50)
