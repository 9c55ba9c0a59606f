"""Assignment 3's judge and causes, on whole submissions in both layouts."""
import base64
import json
import re

from shaders import COURSE, INSTRUCTOR, RAW_HALF, RIGHT, SOLUTION, STARTER, THIRD, course, pasted
from support import RASTERLAB, ROOT, Case, changed, doubts, ids, pixels_of, place_of

SPECULAR = "std::max(0.0f, normal.dot(halfway))"
TILT = "frame * Vector3f(-slope_u, -slope_v, 1)"
BUMP = "return bumped_normal(payload) * 255.0f;"
BLEND = "from + share * (to - from)"
FAIR = {
    "as written": [],
    "ambient once, eye at the origin": [("eye(0, 0, 10)", "eye(0, 0, 0)"), ("sum(0, 0, 0)", "sum = ambient"), ("+= ambient + ", "+= ")],
    "screen weights": [("over_w / (over_w[0] + over_w[1] + over_w[2])", "flat")],
    "lit bump, lift along the new normal": [(BUMP, "return blinn_phong(payload.color, payload.view_pos, bumped_normal(payload));"),
                                            ("lift * payload.normal", "lift * bumped_normal(payload)")],
    "specular unclamped, result clamped": [(SPECULAR, "normal.dot(halfway)"), ("return sum * 255.0f", "return sum.cwiseMin(1.0f) * 255.0f")],
    "whole numbers": [("return sum * 255.0f", "return (sum * 255.0f).cast<int>().cast<float>()"), (BUMP, "return (bumped_normal(payload) * 255.0f).array().round();")],
    "unit bitangent, one channel": [("n.cross(tangent)", "n.cross(tangent).normalized()"), ("map.getColor(u, v).norm()", "map.getColor(u, v)[1]")],
    "shifted normal, bilinear heights": [(BUMP, "return (bumped_normal(payload) + Vector3f(1, 1, 1)) * 127.5f;"),
                                         ("map.getColor(u, v)", "map.getColorBilinear(u, v)")],
    "texels at corners": [("u * width - 0.5f", "u * width"), ("height - 0.5f", "height"), ("map.getColor(u, v)", "map.getColorBilinear(u, v)")],
    "sampler of width - 1": [("u * width)", "u * (width - 1))"), ("v) * height)", "v) * (height - 1))")],
    "shaders normalise": [("mix(weights, t.normal).normalized()", "mix(weights, t.normal)"), ("payload.normal)", "payload.normal.normalized())"),
                          ("const Vector3f& n = payload.normal;", "const Vector3f n = payload.normal.normalized();"),
                          ("lift * payload.normal;", "lift * payload.normal.normalized();")],
    "negative planes, rows from the bottom": [("(45, 1, 0.1f, 50)", "(45, 1, -0.1f, -50)"), ("2 * zNear * zFar / (zNear - zFar)", "-2 * zNear * zFar / (zNear - zFar)"),
                                              ("(height - 1 - row) * width", "row * width")],
    "no projection": [("projection(3, 2) = -1;", "")],
    "counts on 700": [("(height - 1 - row) * width", "(699 - row) * 700"), ("depth_buf[index]) continue", "depth_buf.at(index)) continue")],
    "another name for the bonus": [("getColorBilinear", "sampleBilinearly")],
    "computes with OpenCV": [("width = texels.cols;", "cv::flip(texels, texels, 0); cv::flip(texels, texels, 0); width = texels.cols;")],
    "samples a smaller copy": [("const float x = u * width - 0.5f, y = (1 - v) * height - 0.5f;", "const float x = u * width / 2 - 0.5f, y = (1 - v) * height / 2 - 0.5f;"),
                               ("texel(column, row)", "texel(2 * column, 2 * row)"), ("texel(column + 1, row)", "texel(2 * column + 2, 2 * row)"),
                               ("texel(column, row + 1)", "texel(2 * column, 2 * row + 2)"), ("texel(column + 1, row + 1)", "texel(2 * column + 2, 2 * row + 2)")],
}
# Each finding, the points that it costs, its cause if it has one, and the changes that make it.
WRONG = [
    ("light.half_of_raw_vectors", 4, "not_normalized", [RAW_HALF]),
    ("light.half_not_unit", 4, "not_normalized", [("(to_lamp + to_eye).normalized()", "(to_lamp + to_eye) / 2")]),
    ("light.phong_not_blinn", 4, "reflected_ray", [("normal.dot(halfway)", "to_eye.dot(2 * normal.dot(to_lamp) * normal - to_lamp)")]),
    ("light.view_direction", 4, "eye_as_direction", [("(to_lamp + to_eye)", "(to_lamp + eye)")]),
    ("light.view_direction", 4, "subtraction_reversed", [("(eye - point)", "(point - eye)")]),
    ("light.view_direction", 4, "wrong_operator", [("(to_lamp + to_eye)", "(to_lamp - to_eye)")]),
    ("light.direction_reversed", 4, "subtraction_reversed", [("to_lamp = (lamp - point)", "to_lamp = (point - lamp)")]),
    ("light.direction_not_unit", 4, "not_normalized", [("(lamp - point).normalized()", "lamp - point")]),
    ("light.falloff", 4, "intensity_not_divided", [(" / (lamp - point).squaredNorm()", "")]),
    ("light.falloff", 4, "distance_not_squared", [(".squaredNorm()", ".norm()")]),
    ("light.falloff", 4, "other_distance", [("(lamp - point).squaredNorm()", "to_lamp.squaredNorm()")]),
    ("light.diffuse_not_clamped", 3, "cosine_not_clamped", [("std::max(0.0f, normal.dot(to_lamp))", "normal.dot(to_lamp)")]),
    ("light.ambient_missing", 3, "ambient_unused", [("+= ambient + ", "+= ")]),
    ("light.specular_missing", 7, "specular_unused", [(" + white * (0.7937f * arriving * specular)", "")]),
    ("light.kd_in_other_term", 3, None, [("+= ambient + ", "+= ambient.cwiseProduct(kd) + ")]),
    ("light.kd_in_other_term", 3, None, [("white * (0.7937f", "kd * (0.7937f")]),
    ("light.one_light", 4, "sum_overwritten", [("sum += ", "sum = ")]),
    ("light.range", 4, "result_not_scaled", [("return sum * 255.0f", "return sum")]),
    ("light.exponent", 2, "other_exponent", [("150.0f", "32.0f")]),
    ("light.exponent", 2, "other_exponent", [("150.0f", "140.0f")]),
    ("texture.range", 2, "texel_not_scaled", [("texel / 255.0f", "texel")]),
    ("texture.not_used", 5, None, [("texel / 255.0f", "payload.color")]),
    ("texture.coordinates", 2, "wrong_index", [("getColor(payload.tex_coords.x()", "getColor(payload.tex_coords.y()")]),
    ("bump.tbn_transposed", 2, "matrix_transposed", [(TILT, TILT.replace("frame", "frame.transpose()"))]),
    ("bump.tbn_transposed", 2, None, [(TILT, TILT.replace("frame", "frame.inverse()"))]),
    ("bump.slope_sign", 2, "sign_of_slope", [("-slope_v, 1)", "slope_v, 1)")]),
    ("bump.slope_sign", 2, "sign_of_slope", [("const Vector3f tilted = " + TILT, "Vector3f ln; ln << slope_u, -slope_v, 1; const Vector3f tilted = frame * ln")]),
    ("bump.slope_sign", 2, "subtraction_reversed", [("height_at(map, u + 1.0f / map.width, v) - here", "here - height_at(map, u + 1.0f / map.width, v)")]),
    ("bump.slope_sign", 2, "cross_reversed", [("n.cross(tangent)", "tangent.cross(n)")]),
    ("bump.slope_sign", 2, "wrong_operator", [("v + 1.0f / map.height", "v - 1.0f / map.height")]),
    ("bump.flat", 5, "integer_step", [("1.0f / map", "1 / map")]),
    ("bump.step", 2, "other_side", [("1.0f / map.height", "1.0f / map.width")]),
    ("bump.step", 2, "step_in_brackets", [("u + 1.0f / map.width", "(u + 1) / map.width")]),
    ("bump.strength", 2, None, [("kBumpScale * kHeightScale", "kHeightScale")]),
    ("bump.strength", 2, None, [("map.getColor(u, v).norm()", "map.getColor(u, v).norm() / 255")]),
    ("bump.axes_swapped", 2, None, [("-slope_u, -slope_v", "-slope_v, -slope_u")]),
    ("displacement.wrong_lift", 2, None, [("view_pos + lift", "view_pos - lift")]),
    ("bump.tangent", 2, "wrong_index", [("n.z() * n.y() / level", "n.x() * n.y() / level")]),
    ("bump.not_unit", 1, "normalized_dropped", [("return tilted.normalized();", "Vector3f n2 = tilted; n2.normalized(); return n2;")]),
    ("bump.normal_added_to_light", 1, None, [(BUMP, BUMP[:-1] + " + blinn_phong(payload.color, payload.view_pos, payload.normal);")]),
    ("displacement.not_moved", 2, None, [("payload.color, lifted,", "payload.color, payload.view_pos,")]),
    ("displacement.old_normal", 2, None, [("lifted, bumped_normal(payload)", "lifted, payload.normal")]),
    ("displacement.wrong_texel", 1, None, [("payload.tex_coords.y());\n    const Vector3f lifted", "payload.tex_coords.y() + 1.0f / payload.texture->height);\n    const Vector3f lifted")]),
    ("displacement.not_implemented", 5, None, [("lifted, bumped_normal(payload)", "payload.view_pos, payload.normal")]),
    ("interpolation.normal_not_unit", 2, None, [("mix(weights, t.normal).normalized()", "mix(weights, t.normal)")]),
    ("interpolation.position", 3, None, [("mix(weights, view_pos.data())", "view_pos[0]")]),
    ("interpolation.colour", 3, None, [("mix(weights, t.color)", "t.color[0]")]),
    ("interpolation.weights", 3, "wrong_index", [("weights[1] * corners[1]", "weights[2] * corners[1]")]),
    ("interpolation.no_texture", 2, None, [("texture ? &*texture : nullptr", "nullptr")]),
    ("interpolation.nothing_drawn", 10, None, [("frame_buf[index] = fragment_shader(payload);", "")]),
    ("interpolation.shaded_at_vertices", 5, None, [("frame_buf[index] = fragment_shader(payload);", """Vector3f lit[3];
        for (int k = 0; k < 3; ++k) { payload = {t.color[k], t.normal[k], t.tex_coords[k], &*texture}; payload.view_pos = view_pos[k]; lit[k] = fragment_shader(payload); }
        frame_buf[index] = mix(weights, lit);""")]),
    ("depth.order_decides", 2, None, [("depth_buf[index] = depth;", "")]),
    ("bilinear.byte_arithmetic", 3, None, [(BLEND, "from + share * (to - from).cwiseMax(0.0f)")]),
    ("bilinear.byte_arithmetic", 3, "bytes_subtracted", [(f"return {BLEND};", """const cv::Vec3b a(from[0], from[1], from[2]), b(to[0], to[1], to[2]);
        const cv::Vec3b c = a + share * (b - a); return Eigen::Vector3f(c[0], c[1], c[2]);""")]),
    ("bilinear.weights_reversed", 3, None, [(BLEND, "to + share * (from - to)")]),
    ("bilinear.one_axis", 2, None, [("blend(upper, lower, down)", "upper")]),
    ("bilinear.on_texel_lines", 1, None, [("across = x - column", "across = (x - column) / (std::ceil(x) - column)")]),
    ("bilinear.wrong", 5, None, [("x = u * width - 0.5f, y = (1 - v) * height - 0.5f", "x = int(v * width), y = int(u * height)")]),
    ("bilinear.missing", 5, None, [("getColorBilinear(float u, float v)", "unused(float u, float v)")]),
]


class Shaders(Case):
    def results(self, submissions):
        self.grade({f"s{n:02}x/{name}": text for n, files in enumerate(submissions) for name, text in files.items()}, *THIRD)
        return [json.loads(path.read_text()) for path in sorted(self.folder.glob("out/students/*/result.json"))]

    def test_the_starter_earns_only_for_building_and_the_solution_everything(self):
        self.assertEqual(STARTER, (ROOT / "assignment3/shading.cpp").read_text())
        for text, score in ((STARTER, 5), (SOLUTION, 55), (RIGHT, 50)):
            result = self.check({"shading.cpp": text})
            self.assertEqual((result["score"], doubts(result)), (score, []))
        self.assertEqual(self.check({"shading.cpp": SOLUTION})["notes"], [])

    def test_every_fair_reading_earns_everything(self):
        for name, result in zip(FAIR, self.results([course(*changes) for changes in FAIR.values()]), strict=True):
            with self.subTest(name):
                self.assertEqual((ids(result), result["score"], doubts(result)), ([], 55, []))

    def test_one_mistake_is_one_finding_with_its_cost_and_its_cause(self):
        for (finding, cost, cause, changes), result in zip(WRONG, self.results([course(*row[3]) for row in WRONG]), strict=True):
            with self.subTest(finding, changes=changes):
                self.assertEqual((ids(result), result["score"], doubts(result)), ([finding], 55 - cost, []))
                self.assertEqual(ids(result, "causes") if cause else [], [cause] if cause else [])

    def test_a_mistake_in_three_copies_is_charged_once_and_its_patch_mends_them_all(self):
        files = pasted(RAW_HALF)
        folder = self.write(files)
        result = self.check(folder, "--patch", "fix.diff")
        self.assertEqual((ids(result), result["score"], len(result["causes"][0]["lines"])), (["light.half_of_raw_vectors"], 51, 3))
        self.assertIn("texture_fragment_shader, displacement_fragment_shader", result["findings"][0]["message"])
        self.run_program("patch", "-p1", "-i", self.folder / "fix.diff", cwd=folder)
        self.assertEqual(self.check(folder)["score"], 55)
        # In the last copy alone, it is charged there.
        only_last = {**files, "main.cpp": files["main.cpp"].replace(*RAW_HALF[::-1], 2)}
        result = self.check(only_last)
        self.assertEqual([item["id"] for item in result["items"] if item["lost_to"]], ["displacement"])
        self.assertEqual(result["causes"][0]["lines"], [place_of(RAW_HALF[1], only_last["main.cpp"])[0]])

    def test_no_line_is_blamed_for_a_change_that_only_makes_another_mistake(self):
        cases = [("light.view_direction", 51, ("normal.dot(halfway)", "normal.dot(to_lamp)")), ("light.wrong", 48, ("0.7937f * ", "")),
                 ("light.wrong", 48, ("return sum * 255.0f", "return sum * 255.0f * 255.0f"))]
        for (finding, score, _), result in zip(cases, self.results([course(change) for _, _, change in cases]), strict=True):
            self.assertEqual((ids(result), result["score"], result["causes"]), ([finding], score, []))

    def test_unexplained_mistakes_are_the_same_only_if_they_measure_alike(self):
        def with_shares(*shares):
            files = pasted(("0.7937f", "SHARE"))
            for share in shares:
                files["main.cpp"] = files["main.cpp"].replace("SHARE", share, 1)
            return files

        results = self.results([with_shares("0.4f", "0.4f", "0.4f"), with_shares("0.4f", "0.2f", "0.2f")])
        self.assertEqual([(ids(result), result["score"]) for result in results], [(["light.wrong"], 48), (["light.wrong", "texture.wrong"], 43)])

    def test_what_cannot_be_measured_goes_to_a_person(self):
        cases = [("own_payload", [], [("    Texture* texture = nullptr;", "    Texture* texture = nullptr;\n    Eigen::Vector3f tangent;")]),
                 ("unexplained", ["light.wrong"], [("std::max(0.0f, normal.dot(to_lamp))", "std::max(0.0f, normal.dot(halfway))")]),
                 ("unmeasured", ["light.half_not_unit"], [("(to_lamp + to_eye).normalized()", "to_lamp + to_eye")]),
                 ("unexplained", ["light.wrong"], [("Vector3f sum(0, 0, 0)", "static Vector3f sum(0, 0, 0)")]),
                 ("unexplained", ["displacement.wrong"], [("payload.view_pos + lift", "lift")]),
                 ("unexplained", ["displacement.wrong"], [("payload.color, lifted,", "payload.texture->getColor(0.5f, 0.5f) / 255, lifted,")]),
                 ("unexplained", ["bump.wrong"], [("map.getColor(u, v)", "map.getColor(u, 1 - v)")]),
                 ("unexplained", ["bump.wrong"], [("map.getColor(u, v)", "map.getColor(1 - v, 1 - u)")]),
                 ("unexplained", ["displacement.wrong"], [("payload.tex_coords.y());\n    const Vector3f lifted", "1 - payload.tex_coords.x());\n    const Vector3f lifted")]),
                 ("depth_by_planes", ["depth.far_wins"], [("const float depth = flat", "const float depth = -flat")]),
                 ("rasterizer_failed", ["interpolation.crashed"], [("depth_buf[index] = depth;", "depth_buf.at(-1) = depth;")]),
                 ("uncallable", ["bump.not_implemented"], [("bump_fragment_shader", "bumpy")])]
        for (doubt, findings, _), result in zip(cases, self.results([course(*changes) for _, _, changes in cases]), strict=True):
            self.assertIn(doubt, doubts(result))
            self.assertEqual(ids(result), findings)
            self.assertNotIn("interpolate_payload", json.dumps([result["findings"], result["causes"]]))

    def test_a_get_color_that_reads_elsewhere_is_charged_once_and_hides_the_heights(self):
        place = "texel(int(std::floor(u * width)), int(std::floor((1 - v) * height)))"
        slips = [(place, f"texel({other})") for other in ("u * width, v * height", "u * height, (1 - v) * width", "(1 - v) * width, u * height")]
        for result in self.results([course(slip) for slip in slips]):
            self.assertEqual((ids(result), result["score"], set(doubts(result))), (["texture.coordinates"], 53, {"unmeasured"}))

    def test_a_get_color_that_reads_elsewhere_is_no_attempt_at_the_bonus(self):
        result = self.check(course(("floor((1 - v) * height)", "floor(v * height)"), ("getColorBilinear(float", "unused(float")))
        self.assertEqual((ids(result), result["score"]), (["bilinear.missing", "texture.sampler"], 48))

    def test_a_wrong_place_in_the_texture_shader_alone_hides_nothing(self):
        result = self.check(course(("getColor(payload.tex_coords.x()", "getColor(payload.tex_coords.y()"), ("-slope_v, 1)", "slope_v, 1)")))
        self.assertEqual((ids(result), result["score"], doubts(result)), (["bump.slope_sign", "texture.coordinates"], 51, []))

    def test_the_handouts_sampler_must_be_right_at_the_edges_too(self):
        for change in (("static_cast<int>(std::floor(x))", "static_cast<int>(x)"), ("texture.texel(column + 1, row + 1)", "texture.texels.at((row + 1) * texture.width + column + 1)")):
            result = self.check({"shading.cpp": changed(SOLUTION, change)})
            self.assertEqual((ids(result), result["score"]), (["bilinear.edges"], 54))

    def test_a_header_may_declare_the_shaders_with_their_return_type_last(self):
        header = "auto phong_fragment_shader(const fragment_shader_payload& payload) -> Eigen::Vector3f;\n"
        self.assertEqual(self.check(COURSE | {"Shader.hpp": COURSE["Shader.hpp"] + header})["score"], 55)

    def test_a_deleted_bonus_is_still_to_do(self):
        said = self.run_program(RASTERLAB, "check", INSTRUCTOR / "examples/right").stdout
        self.assertRegex(said, r"(?s)note: to do: Bilinear sampling.*Your file has no getColorBilinear")

    def test_staff_are_told_of_another_model(self):
        files = course(('"texture.png"', '"../models/bunny/bunny.obj"'))
        rows = self.grade({f"ada/{name}": text for name, text in files.items()} | {"bo/shading.cpp": SOLUTION}, "--assignment", "3")
        self.assertRegex(self.log, r"ada.*bunny\.obj")
        self.assertEqual({name: (row["score"], "bunny.obj" in row["attention"]) for name, row in rows.items()},
                         {"ada": ("55", True), "bo": ("55", False)})

    def test_a_crash_or_a_loop_costs_only_its_own_item(self):
        for statement, finding in (("*(volatile int*)nullptr = 1;", "bump.crashed"), ("for (volatile bool on = true; on;) {}", "bump.timed_out")):
            result = self.check({"shading.cpp": changed(SOLUTION, ("return tilted_normal(payload) * 255;", statement + " return {};"))})
            self.assertEqual((ids(result), result["score"]), ([finding], 50))

    def test_the_usual_layout_needs_only_the_fast_compiler_and_all_finds_it(self):
        folder = self.write({f"Assignment3/{name}": text for name, text in COURSE.items()})
        said = self.run_program(RASTERLAB, "check", folder, "--assignment", "all", env={"RASTERLAB_GXX": "/bin/false"}).stdout
        self.assertRegex(said, r"(?s)Assignment 3: shading and textures.*Score: 50 / 50")

    def test_the_report_sets_the_faulty_term_beside_its_golden(self):
        for example, golden, has_plot in (("half-of-raw-vectors", "phong_specular", True), ("integer-step", "bump", False)):
            self.check(INSTRUCTOR / "examples" / example, "--html", "report.html", *self.flag("rubric", "bonus: false"))
            card = re.search(r'(?s)<section class="card beneath">.*?</section>', (self.folder / "report.html").read_text())[0]
            pictures = [self.write({"a.png": base64.b64decode(data)}) / "a.png" for data in re.findall(r"image/png;base64,([^\"]+)", card)]
            own, expected = map(pixels_of, pictures)
            self.assertTrue(expected == pixels_of(ROOT / f"assignment3/autograde/golden/{golden}.png") != own and own)
            self.assertEqual("image/svg" in card, has_plot)
