"""Assignment 2's verdicts: each kind of fault, and each right way, in both layouts."""
import json
import re

from fills import COURSE, INSTRUCTOR, MISSING, RIGHT, SECOND, SMOOTH, SOLUTION, STARTER, FillCase, course, handout
from support import BEHIND, RASTERLAB, ids

INT_PARAMETERS = ("insideTriangle(float x, float y, const Vector3f", "insideTriangle(int x, int y, const Vector3f")
SHORT_LOOPS = (("x <= right", "x < right"), ("y <= top", "y < top"))
PLAIN_Z = ("-p.z() * stretch", "p.z() * stretch")
POSITIVE_PLANES = ("n = -zNear, f = -zFar", "n = zNear, f = zFar")
OPENGL = ("2 / (n - f), -(n + f) / (n - f)", "-2 / (n - f), (n + f) / (n - f)")


class HandoutLayout(FillCase):
    def test_the_solution_earns_everything_and_the_starter_only_builds(self):
        self.assertEqual(self.assert_verdict({"triangles.cpp": SOLUTION}, [], 50)["notes"], [])
        self.assert_verdict({"triangles.cpp": STARTER}, ["inside.not_implemented", "coverage.nothing_drawn",
                                                        "projection.not_implemented", MISSING], 5)

    def test_the_inside_test_earns_its_points_before_any_fill(self):
        inside = RIGHT[RIGHT.index("float edge"):RIGHT.index("float z_at")]
        text = re.sub(r"bool insideTriangle.*?\n}\n", inside, STARTER, flags=re.S)
        self.assert_verdict({"triangles.cpp": text}, ["coverage.nothing_drawn", "projection.not_implemented", MISSING], 15)

    def test_each_example_gives_its_mistake_once_with_its_cause(self):
        for name, findings, score, cause in (
                ("samples-corners", ["coverage.corner_sampling"], 45, "half_pixel_missing"),
                ("box-one-short", ["coverage.box_too_small", MISSING], 40, "loops_stop_short"),
                ("far-wins", ["depth.far_wins"], 45, "depth_reversed")):
            with self.subTest(name):
                self.assertEqual({*ids(self.assert_verdict(INSTRUCTOR / "examples" / name, findings, score), "causes")}, {cause})

    def test_one_slip_is_one_finding(self):
        for finding, pair in (("depth.wrong", (" / (a + b + c)", "")),
                              ("coverage.misplaced", ("frame.color(x, y) =", "frame.color(y, x) =")),
                              ("coverage.misplaced", ("frame.color(x, y) =", "frame.color(x, frame.height - 1 - y) ="))):
            with self.subTest(pair):
                self.assert_verdict(handout(pair), [finding], 45)
        result = self.check(handout((">= 0", "<= 0")), *SECOND, "--hints", "finding")
        self.assertEqual(ids(result), ["inside.wrong", MISSING])
        self.assertIn("only when the corners run clockwise", result["findings"][0]["message"])

    def test_a_product_of_signs_is_charged_where_it_is_written(self):
        product = "edge(t, 0, x, y) * edge(t, 1, x, y) * edge(t, 2, x, y) >= 0"
        wrong = "bool insideTriangle(float x, float y, const Triangle& t) { return " + product + "; }\n"
        inside = re.search(r"bool insideTriangle.*?\n}\n", RIGHT, flags=re.S)[0]
        self.assert_verdict(handout((inside, wrong)), ["inside.wrong"], 40)
        own_copy = handout((inside, inside + wrong.replace("insideTriangle", "covers")), ("!insideTriangle(", "!covers("))
        self.assert_verdict(own_copy, ["coverage.wrong"], 45)

    def test_a_wrong_projection_is_charged_once(self):
        result = self.assert_verdict(handout(POSITIVE_PLANES), ["projection.upside_down"], 45)
        self.assertEqual(ids(result, "causes"), ["planes_positive"])

    def test_a_write_outside_the_frame_is_reported_with_its_line(self):
        result = self.assert_verdict(handout(("frame.color(x, y) = t.color", "frame.color(x + 64, y) = t.color")),
                                     ["coverage.crashed"], 20)
        self.assertIn("outside a grid of 64 x 64", result["findings"][0]["message"])
        self.assertEqual(ids(result, "causes"), ["stops_here"])

    def test_a_changed_signature_goes_to_a_person(self):
        text = RIGHT.replace("insideTriangle(float x, float y, const Triangle& t)", "insideTriangle(const Triangle& t, float x, float y)")
        result = self.check({"triangles.cpp": re.sub(r"!insideTriangle\((.*), t\)\)", r"!insideTriangle(t, \1))", text)}, *SECOND)
        self.assertTrue(result["needs_person"])
        self.assertEqual(result["score"], 40)


class CourseLayout(FillCase):
    def test_right_ways(self):
        for name, pairs in {
            "sign in draw": [],
            "sign in the projection": [PLAIN_Z, OPENGL],
            "sign in the test": [PLAIN_Z, ("INFINITY", "-INFINITY"), ("z < depth_buf", "z > depth_buf"),
                                 ("t) < sample_depth_buf", "t) > sample_depth_buf")],
            "negative planes from main": [POSITIVE_PLANES, ("0.1, 50", "-0.1, -50")],
            "turned over twice": [POSITIVE_PLANES, PLAIN_Z, ("(height - 1 - y) * width + x", "y * width + width - 1 - x")],
            "a flag for the constructor": [("(int w, int h)", "(int w, int h, bool on)"), ("r(700, 700)", "r(700, 700, true)")],
            "another argument for draw": [("Primitive type)", "Primitive type, int n)"), ("Primitive) {", "Primitive, int) {"),
                                          ("Primitive::Triangle)", "Primitive::Triangle, 2)")],
            "a renamed fill and class": [("rasterize_triangle", "fill_smoothly"), ("rst::rasterizer", "rst::Rasterizer"),
                                         ("class rasterizer", "class Rasterizer"), (" rasterizer(int", " Rasterizer(int"),
                                         ("::rasterizer(int", "::Rasterizer(int")],
            "a size that is taken for granted": [("(height - 1 - y) * width + x", "(699 - y) * 700 + x")],
            "a wide window": [("r(700, 700)", "r(1400, 700)"), ("image(700, 700", "image(700, 1400"), ("45, 1, ", "45, 2, ")],
            "another eye": [("camera(2, 3) = -5", "camera(2, 3) = -9")],
            "a rotated grid": [("x + 0.25f + k % 2 * 0.5f, sy = y + 0.25f + k / 2 * 0.5f",
                               "x + (k + 0.5f) / 4, sy = y + (k == 0 ? 3 : k == 1 ? 7 : k == 2 ? 1 : 5) / 8.0f")],
            "depths in matrices": [("std::vector<float> depth_buf,", "std::vector<Matrix2f> depth_pairs; MatrixXf depth_grid; std::vector<float> depth_buf,"),
                                   ("    frame_buf.resize", "depth_pairs.resize(w); depth_grid.resize(w, h); frame_buf.resize")],
            "a grey background": [("_buf.end(), Vector3f(0, 0, 0))", "_buf.end(), Vector3f(90, 90, 100))")],
            "samples averaged as light": [("sum += sample_buf[4 * pixel + k]", "sum += sample_buf[4 * pixel + k].array().pow(2.2f).matrix()"),
                                          ("= sum / 4", "= (sum / 4).array().pow(1 / 2.2f)")],
            "drawn large and shrunk": [("r.smooth = true", "r.smooth = false"), ("(700, 700", "(1400, 1400"),
                                       ("        cv::cvtColor", "cv::resize(image, image, {700, 700}, 0, 0, cv::INTER_AREA);\ncv::cvtColor")],
            "slow": [("    int left =", "    for (volatile int i = 0; i < 20000000;) i = i + 1;\n    int left =")],
        }.items():
            with self.subTest(name):
                self.assert_verdict(course(SMOOTH, *pairs), [], 50)

    def test_supersampling_counts_wherever_main_switches_it_on(self):
        self.assert_verdict(course(), [MISSING], 45)
        self.assert_verdict(course(("    Matrix4f camera =", "    r.smooth = argc == 2;\n    Matrix4f camera =")), [], 50)
        self.assertIn("supersampling_off", ids(self.assert_verdict(course(("smooth", "use_msaa")), [MISSING], 45), "notes"))
        by_key = course(("smooth", "use_msaa"), ("        r.clear(", "        if (key == 'm') r.use_msaa = true;\n        r.clear("))
        self.assert_verdict(by_key, [MISSING], 45, "supersampling_off")

    def test_a_product_of_signs_fails_on_obtuse_triangles(self):
        product = (") >= 0 && side(", ") * side(")
        self.assert_verdict(course(product), ["coverage.wrong", MISSING], 35)
        result = self.assert_verdict(course(SMOOTH, product), ["coverage.wrong"], 40)
        self.assertIn("this one is obtuse", result["findings"][0]["message"])

    def test_faults(self):
        for finding, score, pairs in (
            ("coverage.wrong", 40, [("x + 0.5f, y + 0.5f, t.v", "x + 0.5f, y + 1.5f, t.v"), ("y = bottom;", "y = bottom - 1;")]),
            ("coverage.wrong_colour", 40, [("frame_buf[pixel] = t.getColor()", "frame_buf[pixel] = t.getColor() / 2")]),
            ("depth.order_decides", 35, [("depth_buf[pixel] = z;", "")]),
            ("depth.order_decides", 40, [("frame_buf[pixel] = t.getColor()", "frame_buf[pixel] += t.getColor()")]),
            ("depth.not_interpolated", 40, [("z = z_at(x + 0.5f, y + 0.5f, t)", "z = t.v[0].z()")]),
            ("depth.wrong", 40, [(" / (a + b + c)", "")]),
            ("coverage.misplaced", 40, [("frame_buf[pixel] = t.getColor()", "frame_buf[(height - 1.5f - y) * width + x] = t.getColor()")]),
            ("scene.mirrored", 40, [("(height - 1 - y) * width", "y * width")]),
        ):
            with self.subTest(finding):
                self.assert_verdict(course(*pairs), [finding, MISSING], score)

    def test_a_deleted_bonus_is_still_to_do(self):
        folder = self.write({"triangles.cpp": SOLUTION.replace("rasterize_supersampled", "unused")})
        said = self.run_program(RASTERLAB, "check", folder).stdout
        self.assertRegex(said, r"(?s)note: to do: Supersampling.*Your file has no rasterize_supersampled")

    def test_faults_of_supersampling_cost_only_the_bonus(self):
        for finding, score, pair in (
            ("dark_seam", 48, ("sum += sample_buf[4 * pixel + k];\n                }\n                frame_buf",
                               "if (sample_buf[4 * pixel + k] == t.getColor()) sum += t.getColor();\n}\nif (sum[1] > 0) frame_buf")),
            ("wrong_samples", 47, ("+ 0.25f + k", "+ k")),
            ("wrong_samples", 47, ("k / 2 * 0.5f", "k % 2 * 0.5f")),
            ("wrong_samples", 47, ("sum / 4", "sum / 5")),
            ("not_cleared", 47, ("std::fill(sample_buf.begin(), sample_buf.end(), Vector3f(0, 0, 0));", "")),
        ):
            with self.subTest(pair):
                self.assert_verdict(course(SMOOTH, pair), ["supersampling." + finding], score)

    def test_what_the_task_does_not_ask_is_a_note(self):
        result = self.assert_verdict(course(SMOOTH, (">= 0", "> 0"), ("y) * width + x", "y) * height + x")), [], 50)
        self.assertEqual(ids(result, "notes"), ["clockwise_fails", "gaps_on_shared_edges", "not_square_fails", "off_screen_fails"])

    def test_causes_are_proven_and_their_patch_earns_the_points(self):
        for pairs, findings, causes in (
            ([INT_PARAMETERS, *SHORT_LOOPS, PLAIN_Z], ["coverage.box_too_small", "coverage.corner_sampling", "depth.far_wins"],
             ["depth_reversed", "int_parameters", "loops_stop_short"]),
            ([INT_PARAMETERS, ("x + 0.5f, y + 0.5f, t.v", "x, y, t.v")], ["coverage.corner_sampling"],
             ["half_pixel_missing", "int_parameters"]),
            ([POSITIVE_PLANES, PLAIN_Z], ["projection.upside_down"], ["depth_leans_on_projection", "planes_positive"]),
            ([POSITIVE_PLANES], ["depth.far_wins", "projection.upside_down"], ["planes_positive"]),
            ([("eye_fov / 2", "eye_fov")], ["projection.fov_not_halved"], ["fov_not_halved"]),
        ):
            with self.subTest(causes):
                folder = self.write(course(*pairs))
                result = self.check(folder, *SECOND, "--patch", "fix.diff")
                self.assertEqual((ids(result), ids(result, "causes")), ([*findings, MISSING], causes))
                self.run_program("patch", "-d", folder, "-p1", "-i", self.folder / "fix.diff")
                self.assert_verdict(folder, [MISSING], 45)

    def test_doubts_go_to_a_person(self):
        no_main = {name: text for name, text in COURSE.items() if name != "main.cpp"}
        for name, files, finding, doubt in (
            ("no main", no_main, "program.no_picture", "no_picture"),
            ("another interface", course(("load_positions", "add_points")), "program.no_picture", "no_picture"),
            ("our own change does not compile", course(("int main(", "struct W {};\nrst::rasterizer make(W, W);\nint main(")),
             "program.no_picture", "no_picture"),
            ("nothing drawn", course(("z < depth_buf", "z > depth_buf")), "coverage.nothing_drawn", "unmeasured"),
            ("endless", course(("y <= top; y++", "y <= top; y += 0")), "coverage.timed_out", "slow"),
        ):
            with self.subTest(name):
                self.assert_verdict(files, [finding], 5, doubt)
        luck = "t.getColor() * (t.getColor()[0] > 0 ? 1 : (long(&z) >> 12) % 997 / 2000.0f + 0.5f)"
        self.assert_verdict(course(INT_PARAMETERS, ("frame_buf[pixel] = t.getColor()", "frame_buf[pixel] = " + luck)),
                            ["coverage.corner_sampling", MISSING], 40, "unsteady")
        lone = self.check({name: COURSE[name] for name in ("main.cpp", "rasterizer.cpp")}, *SECOND)
        self.assertTrue(lone["needs_person"], lone)

    def test_the_two_edited_files_are_enough_if_the_headers_were_not_changed(self):
        files = course()
        text = re.sub(r"if \(smooth\).*?} else ", "", files["rasterizer.cpp"], flags=re.S)
        text = re.sub(r".*sample_.*\n", "", text) + "int rst::rasterizer::get_index(int x, int y) { return (height - 1 - y) * width + x; }\n"
        text += "".join(f"void rst::rasterizer::set_{name}(const Matrix4f& m) {{ {name} = m; }}\n" for name in ("model", "view", "projection"))
        result = self.assert_verdict({"main.cpp": files["main.cpp"], "rasterizer.cpp": text}, [MISSING], 45)
        self.assertIn("own_headers_missing", ids(result, "notes"))

    def test_a_triangle_that_is_cut_short_does_not_count_against_the_depth_test(self):
        self.assert_verdict(course(("x <= right", "x <= right - (right - left > 19 ? 14 : 0)")), ["coverage.wrong", MISSING], 40)

    def test_a_turn_that_the_scene_does_not_show_is_not_reported(self):
        turned_back = ("r.set_model(Matrix4f::Identity())", "r.set_model(Matrix4f(Vector4f(-1, -1, 1, 1).asDiagonal()))")
        self.assert_verdict(course(POSITIVE_PLANES, PLAIN_Z, turned_back, ("eye_fov / 2", "eye_fov")), ["projection.fov_not_halved", MISSING], 40)

    def test_an_untouched_framework_needs_nobody(self):
        files = course()
        for name, body in (("::rasterize_triangle", "auto v = t.toVector4();"), ("bool insideTriangle", "")):
            files["rasterizer.cpp"] = re.sub(rf"({name}.*?\{{).*?\n}}", rf"\1 {body} }}", files["rasterizer.cpp"], count=1, flags=re.S)
        self.assert_verdict(files, ["coverage.nothing_drawn"], 5)

    def test_it_is_confined_and_gcc_alone_agrees(self):
        secret = self.write({"secret": "x"}) / "secret"
        files = course(SMOOTH, ("    Matrix4f camera =", f'    if (fopen("{secret}", "r")) return 1;\n    Matrix4f camera ='))
        self.assert_verdict(files, [], 50)
        self.assertEqual(self.check(files, *SECOND, env={"RASTERLAB_CLANGXX": "none"})["score"], 50)


class Commands(FillCase):
    def whole_course(self):
        return self.write({"hw1/transforms.cpp": BEHIND, **{"hw2/" + name: text for name, text in COURSE.items()}})

    def test_check_tells_of_the_other_assignment_and_all_grades_both(self):
        folder = self.whole_course()
        self.assertRegex(self.run_program(RASTERLAB, "check", folder, status=1).stdout, "Also here: Assignment 2.*--assignment all")
        self.assertNotIn("Also here", self.run_program(RASTERLAB, "check", folder / "hw1", status=1).stdout)
        said = self.run_program(RASTERLAB, "check", folder, "--assignment", "all", "--json", "-", "--html", "r.html", status=1).stdout
        self.assertEqual([(one["assignment"], one["max_score"]) for one in json.loads(said)], [(1, 30), (2, 45)])
        self.assertIn("Assignment 2", (self.folder / "r-2.html").read_text())
        done = self.run_program(RASTERLAB, "check", folder / "hw2", "--assignment", "all", "--json", "-")
        self.assertEqual([one["assignment"] for one in json.loads(done.stdout)], [2])
        self.assertIn("Not found here: Assignment 1", done.stderr)
        self.run_program(RASTERLAB, "check", folder, "--assignment", "all", *self.flag("rubric", "bonus: false"), status=2)

    def test_a_class_in_both_layouts_and_its_proofs(self):
        files = {"ann/triangles.cpp": SOLUTION, "cy/triangles.cpp": STARTER,
                 **{"bo/" + name: text for name, text in course(INT_PARAMETERS).items()}}
        self.assert_scores(self.grade(files, *SECOND), {"ann": 50, "bo": 40, "cy": 5})
        rubric = self.flag("rubric", "bonus: false\nwaive: [coverage.corner_sampling]\npoints: {builds: 0}\n")
        self.assert_scores(self.grade(files, *SECOND, *rubric, out="other"), {"ann": 40, "bo": 40, "cy": 0})
        self.assertEqual(json.loads((self.folder / "out/students/bo/result.json").read_text())["assignment"], 2)
        page = (self.folder / "out/students/bo/report.html").read_text()
        self.assertRegex(page, r'alt="The pixels that show coverage.corner_sampling" src="data:image/svg')

    def test_hosted_and_rubric(self):
        rubric = self.flag("rubric", self.run_program(RASTERLAB, "rubric", *SECOND).stdout)
        said = self.run_program(RASTERLAB, "hosted", "gradescope", self.write(course()), *SECOND, *rubric).stdout
        self.assertEqual(json.loads(said)["score"], 45)
        changed_interface = self.write(course(("load_positions", "add_points")))
        said = self.run_program(RASTERLAB, "hosted", "prairielearn", changed_interface, *SECOND).stdout
        self.assertFalse(json.loads(said)["gradable"])
