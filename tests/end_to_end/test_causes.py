"""What a student is told of a cause, the patch, and what the search may cost."""
import os
import subprocess
import zipfile

from support import BEHIND, CLOCKWISE, NO_BONUS, RASTERLAB, RIGHT, SOLUTION, STARTER, Case, changed, ids, starting_with, zipped

UPRIGHT_BY_HAND = changed(RIGHT, ("n = -zNear, f = -zFar", "n = zNear, f = zFar"), ("top = abs(n)", "top = -abs(n)"))


def line_of(text, words):
    return text.count("\n", 0, text.index(words)) + 1


class Causes(Case):
    def assert_cause(self, text, cause, words, verified=True):
        found = [(one["id"], one["lines"], one["verified"]) for one in self.check(text)["causes"]]
        self.assertEqual(found, [(cause, [line_of(text, words)], verified)])

    def test_one_cause_explains_its_two_findings_and_replaces_their_hints(self):
        result = self.check(BEHIND)
        [cause] = result["causes"]
        self.assertEqual((cause["id"], cause["file"], sorted(cause["explains"])), ("planes_positive", "transforms.cpp", ids(result)))
        self.assertEqual(len(ids(result)), 2)
        self.assertNotIn("hint", str(result["findings"]))

    def test_a_plane_that_is_right_is_not_blamed_with_the_other(self):
        [cause] = self.check(changed(RIGHT, ("f = -zFar", "f = zFar")))["causes"]
        self.assertIn("This plane arrives", cause["message"])

    def test_mistakes_that_hide_each_other_must_go_together(self):
        causes = self.check(UPRIGHT_BY_HAND)["causes"]
        self.assertEqual({one["id"]: one["together_with"] for one in causes},
                         {"planes_positive": ["flipped_by_hand"], "flipped_by_hand": ["planes_positive"]})

    def test_a_missing_return_is_at_the_closing_brace(self):
        text = changed(RIGHT, ("squash;\n    return result;\n}", "squash;\n} // here"))
        self.assert_cause(text, "missing_return", "// here")

    def test_a_crash_an_assertion_and_an_exception_get_their_own_line(self):
        for statement in ("*static_cast<volatile int*>(nullptr) = 1;", "Eigen::Matrix3f m; m << 1, 2;",
                          "Eigen::Vector3f v; v[3] = 1;", "std::vector<int>().at(1);"):
            text = starting_with("get_projection_matrix", f"\n{statement}\n", "vector")
            self.assert_cause(text, "stops_here", statement, verified=False)

    def test_a_transpose_in_place_is_explained(self):
        text = starting_with("get_model_matrix", "\nEigen::Matrix4f m = Eigen::Matrix4f::Identity();\nm = m.transpose();\n")
        said = self.check(text, "--hints", "finding")["findings"][0]["message"]
        self.assertIn("assigned its own transpose", said)
        self.assertNotIn("<<", said)

    def test_too_few_entries_are_blamed_on_the_statement_and_not_on_a_row(self):
        text = starting_with("get_model_matrix", "\nEigen::Matrix3f m;\nm << 1, 2, // here\n3, 4, 5,\n6, 7;\n")
        self.assert_cause(text, "stops_here", "// here", verified=False)
        self.assertEqual(self.check(text, "--hints", "cause")["causes"], [])

    def test_a_stray_sign_or_abs_is_not_taken_for_a_commoner_mistake(self):
        self.assert_cause(changed(RIGHT, ("abs(n) * tan", "-zNear * tan")), "xy_sign", "-zNear * tan")
        twice = changed(RIGHT, ("const float turn = rotation_angle * kPi / 180;",
                                "float turn = rotation_angle * kPi / 180;\n    turn = abs(rotation_angle) * kPi / 180;"))
        self.assert_cause(twice, "stray_function", "abs(rotation_angle)")

    def test_a_wrong_count_of_entries_is_repaired_on_its_line(self):
        rows = ["c, -s, 0, 0,", "s, c, 0, 0,", "0, 0, 1, 0,", "0, 0, 0, 1;"]
        start = "\nfloat c = cos(rotation_angle * kPi / 180), s = sin(rotation_angle * kPi / 180);\nEigen::Matrix4f m;\nm <<\n"
        model = starting_with("get_model_matrix", start + "\n".join(rows) + "\nreturn m;\n")
        self.assert_cause(changed(model, (rows[0], "c -s, 0, 0,")), "comma_missing", "c -s")
        self.assert_cause(changed(model, ("\n" + rows[2], "\n0, 1, 0, // here")), "entry_missing", "// here")
        self.assert_cause(changed(model, ("\n".join(rows), "c, -s, 0,\ns, c, 0,\n0, 0, 1;")), "nine_entries", "m <<")

    def test_a_whole_step_is_blamed_when_no_slip_explains_it(self):
        squash = "\nfloat n = -zNear, f = -zFar;\nEigen::Matrix4f ortho;\northo << n, 0, 0, 0, 0, n, 0, 0, 0, 0, n + f, -n * f, 0, 0, 1, 0;\nreturn ortho;\n"
        self.assert_cause(starting_with("get_projection_matrix", "{" + squash + "}"), "ortho_missing", "return ortho")
        self.assert_cause(changed(RIGHT, ("eye_fov * kPi / 360", "aspect_ratio / 2")), "fov_unused", "aspect_ratio / 2")
        frame = ("{\nEigen::Vector3f w = axis.normalized(), v = w.cross(Eigen::Vector3f(1, 0, 0)).normalized(), u = v.cross(w);\n"
                 "Eigen::Matrix4f m;\nm << u[0], v[0], w[0], 0, u[1], v[1], w[1], 0, u[2], v[2], w[2], 0, 0, 0, 0, 1;\n"
                 "return m * get_model_matrix(angle) * m.transpose();\n}")
        self.assert_cause(starting_with("get_rotation", frame), "frame_wrong", "m << u[0]")
        mirrored = changed(frame, ("Vector3f(1, 0, 0)", "Vector3f(1, 2.7f, 0.3f)"), ("v.cross(w)", "w.cross(v)"))
        self.assert_cause(starting_with("get_rotation", mirrored), "cross_order", "w.cross(v)")

    def test_a_way_that_cannot_work_is_called_that(self):
        self.assert_cause(starting_with("get_rotation", "\nreturn get_model_matrix(angle);\n"), "axis_unused", "return get_model")
        self.assert_cause(starting_with("get_rotation", "\nreturn get_model_matrix(acos(axis.normalized().z()));\n"), "angle_unused", "return get_model")
        self.assert_cause(changed(RIGHT, ("tan(eye_fov * kPi / 360)", "tan(kPi / (3 - sqrt(eye_fov) / 20))")), "view_size", "sqrt(eye_fov)")

    def test_diagonals_and_global_vectors_are_read(self):
        diagonal = ("fit << 1 / right, 0, 0, 0, 0, 1 / top, 0, 0, 0, 0, 2 / (n - f), 0, 0, 0, 0, 1;",
                    "fit.setZero();\nfit.diagonal() << 1 / right, 1 / top, 2 / (n + f), 1;")
        self.assert_cause(changed(RIGHT, diagonal), "wrong_sign", "fit.diagonal")
        about = "#include <Eigen/Eigen>\nEigen::Vector3f about = {1, 0, 0};\nEigen::Matrix4f get_rotation(Eigen::Vector3f, float);\n"
        self.assert_cause(about + starting_with("get_model_matrix", "return get_rotation(about, rotation_angle);"), "axis_not_z", "about =")

    def test_one_typing_error_is_not_explained_by_several_others(self):
        self.assert_cause(changed(RIGHT, ("result(1, 1) =", "result(1, 3) =")), "entries_swapped", "result(1, 3) =")
        self.assert_cause(changed(RIGHT, ("fit * centre * squash", "squash // here\n")), "matrix_unused", "// here")
        self.assert_cause(changed(RIGHT, ("-(n + f) / 2, 0, 0, 0, 1;", "0, 0, 0, 0, 1;\ncentre(3, 4) = -(n + f) / 2;")), "counted_from_one", "(3, 4)")
        self.assert_cause(changed(RIGHT, ("const float turn", "const int turn")), "int_variable", "int turn")
        opengl = ("{\nfloat z = 1 / tan(eye_fov * kPi / 360), d = zFar - zNear;\nEigen::Matrix4f m;\nm << z / aspect_ratio, 0, 0, 0, 0, z, 0, 0,\n"
                  "0, 0, -(zFar + zNear) / d, -2 * zNear * zFar / d,\n0, 0, 1, 0; // here\nreturn m;\n}")
        self.assert_cause(starting_with("get_projection_matrix", opengl), "w_sign", "// here")

    def test_a_factor_outside_the_tangent_is_one_slip(self):
        self.assert_cause(changed(RIGHT, ("kPi / 360)", "kPi / 180) / 2")), "brackets", "180) / 2")

    def test_starting_from_zero_is_one_slip(self):
        text = RIGHT.replace("Identity();", "Zero(); // here", 1)
        self.assert_cause(text, "starts_from_zero", "// here")

    def test_two_names_exchanged_are_one_cause_on_their_own_lines(self):
        text = changed(RIGHT, ("const float right = top * aspect_ratio;",
                               "const float side = top * aspect_ratio;\nfloat l = -top;\nfloat b = -side;"),
                       ("1 / right", "2 / (side - l)"), ("1 / top", "2 / (top - b)"))
        self.assertEqual([(one["id"], one["lines"]) for one in self.check(text)["causes"]],
                         [("wrong_name", [line_of(text, "l = -top"), line_of(text, "b = -side")])])

    def test_a_line_that_is_the_textbooks_is_not_blamed(self):
        half_normalized = ("cross << 0, -u.z(), u.y(), u.z(), 0, -u.x(), -u.y(), u.x(), 0;",
                           "cross << 0, -axis.z(), axis.y(), axis.z(), 0, -axis.x(), -axis.y(), axis.x(), 0;")
        self.assert_cause(changed(RIGHT, half_normalized), "axis_partly_normalized", "cross <<")
        identity_first = ("result = fit * centre * squash", "result = Eigen::Matrix4f::Identity() * centre * fit * squash")
        [cause] = self.check(changed(RIGHT, identity_first), "--hints", "fix")["causes"]
        self.assertIn("Identity() * fit * centre * squash", cause["fix"])

    def test_the_line_that_spoils_the_angle_is_blamed(self):
        self.assert_cause(starting_with("get_projection_matrix", "\neye_fov *= 2;\n"), "wrong_factor", "eye_fov *= 2")

    def test_the_squash_is_not_bent_to_fit_positive_planes(self):
        text = changed(UPRIGHT_BY_HAND, ("2 / (n - f)", "2 / (zNear - zFar)"), ("-(n + f) / 2", "-(zNear + zFar) / 2"))
        self.assertEqual(ids(self.check(text), "causes"), ["flipped_by_hand", "planes_positive"])

    def test_a_picture_that_is_upside_down_was_not_flipped_by_hand(self):
        direct = ("const float z = 1 / tan(eye_fov * kPi / 360);\nEigen::Matrix4f m;\nm << z / aspect_ratio, 0, 0, 0, 0, z, 0, 0,\n"
                  "0, 0, (-zNear - zFar) / (zNear - zFar), 2 * zNear * zFar / (zNear - zFar), 0, 0, 1, 0;\nreturn m;\n")
        result = self.check(starting_with("get_projection_matrix", direct))
        self.assertIn("projection.upside_down", ids(result))
        self.assertTrue(result["causes"])
        self.assertNotIn("flipped_by_hand", ids(result, "causes"))

    def test_an_empty_function_lacks_its_return(self):
        self.assert_cause(NO_BONUS + "Eigen::Matrix4f get_rotation(Eigen::Vector3f axis, float angle)\n{\n} // here\n",
                          "missing_return", "// here", verified=False)

    def test_lambdas_arrays_and_quaternions_are_read(self):
        turned = "auto turned = [](float angle) { return -angle; };"
        self.assert_cause(starting_with("get_model_matrix", f"\n{turned}\nrotation_angle = turned(rotation_angle);\n"), "wrong_sign", turned)
        self.assert_cause(changed(RIGHT, ("result(1, 0) = sin(turn);", "float row[3] = {-sin(turn), 0, 0};\nresult(1, 0) = row[0];")),
                          "wrong_sign", "float row[3]")
        quaternion = "\nEigen::Quaternionf q(cos(angle / 2), sin(angle / 2) * u.x(), sin(angle / 2) * u.y(), sin(angle / 2) * u.z());"
        text = changed(RIGHT, ("    Eigen::Matrix3f cross;", quaternion + "\nEigen::Matrix3f cross;"),
                       ("c * Eigen::Matrix3f::Identity() + (1 - c) * u * u.transpose() + s * cross", "q.toRotationMatrix()"))
        self.assertEqual([(one["id"], one["verified"]) for one in self.check(text)["causes"]], [("angle_in_degrees", True)])

    def test_a_crash_in_a_helper_is_in_the_helper(self):
        helper = "static void poke(volatile int* at) {\n    *at = 1;\n}\n"
        self.assert_cause(helper + starting_with("get_model_matrix", "poke(nullptr);"), "stops_here", "*at = 1", verified=False)

    def test_no_line_is_named_without_a_repair(self):
        unreadable = starting_with("get_model_matrix", "struct Dial { float turn; } dial{rotation_angle * 3};\nrotation_angle = dial.turn;")
        for text in (STARTER, unreadable):
            result = self.check(text)
            self.assertEqual(result["causes"], [])
            self.assertIn("hint", result["findings"][0]["message"])
            self.assertNotIn("transforms.cpp:", str(result))

    def test_a_repair_that_fails_when_built_is_not_shown(self):
        # The search skips the switch, which changes nothing until the sign is put right.
        text = changed(RIGHT, ("= sin(turn);", "= -sin(turn);\nswitch (0) { default: result(2, 2) += result(1, 0) * sin(turn) > 0; }"))
        result = self.check(text)
        self.assertEqual((ids(result), result["causes"]), (["model.clockwise"], []))
        self.assert_cause(changed(text, ("> 0;", "> 9;")), "wrong_sign", "-sin(turn)")

    def test_a_transposed_matrix_is_called_that_at_every_step(self):
        text = changed(SOLUTION, ("return ortho * squash;", "return (ortho * squash).transpose();"))
        self.assert_cause(text, "transposed", ".transpose();")
        for finding in self.check(text, "--hints", "finding")["findings"]:
            self.assertIn("rows were its columns", finding["message"])

    def test_watch_shows_the_findings_before_the_cause(self):
        watch = self.start(RASTERLAB, "check", self.write({"a.cpp": CLOCKWISE}), "--watch", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        before = "".join(iter(watch.stdout.readline, "Looking for the cause...\n"))
        self.assertRegex(before, r"(?s)model.clockwise.*Score")
        self.assertNotIn("a.cpp:", before)
        self.assertTrue(any("a.cpp:13:" in line for line in watch.stdout))


class Hints(Case):
    def told(self, *flags):
        result = self.check(BEHIND, "--html", "page.html", *flags)
        page = (self.folder / "page.html").read_text()
        cause = (result["causes"] or [{"id": "", "lines": [], "fix": ""}])[0]
        self.assertEqual((result["score"], len(result["findings"])), (20, 2))
        self.assertEqual("</pre><figcaption>Expected" in page, bool(cause["fix"]))
        return sum(map(bool, (cause["id"], cause["lines"], cause["fix"])))

    def test_each_step_tells_more_and_line_is_the_default(self):
        self.assertEqual([self.told("--hints", step) for step in ("finding", "cause", "line", "fix")], [0, 1, 2, 3])
        self.assertEqual(self.told(), 2)

    def test_the_rubric_caps_every_command(self):
        rubric = self.flag("rubric", "format: 2\nhints: cause")
        self.assertEqual([self.told(*rubric, "--hints", step) for step in ("finding", "fix")], [0, 1])
        folder = self.write({"transforms.cpp": BEHIND})
        self.assertIn("hints", self.run_program(RASTERLAB, "check", folder, *rubric, "--patch", "p", status=2).stderr)
        for platform in ("gradescope", "prairielearn", "autolab"):
            for flags, has_line in (((), True), (rubric, False)):
                said = self.run_program(RASTERLAB, "hosted", platform, folder, *flags).stdout
                self.assertIn("positive distances", said)
                self.assertEqual("transforms.cpp:" in said, has_line, platform)

    def test_the_class_page_counts_causes_that_students_are_not_told(self):
        self.grade({"ann/a.cpp": BEHIND, "bo/a.cpp": BEHIND + "\n", "cy/a.cpp": CLOCKWISE}, *self.flag("rubric", "hints: finding"))
        self.assertRegex((self.folder / "out/index.html").read_text(), r'data-filter="planes_positive">2<')
        for path in self.folder.glob("out/students/*/*"):
            self.assertNotIn("planes_positive", path.read_text())
        self.grade(next(self.folder.glob("*/class.zip")), *self.flag("rubric", "hints: line"))
        self.assertIn("planes_positive", next(self.folder.glob("out/students/ann*/report.html")).read_text())


class Patches(Case):
    def patched(self, submission, folder):
        self.check(submission, "--patch", "fix.diff")
        self.run_program("patch", "--binary", "-p1", "-i", self.folder / "fix.diff", cwd=folder)
        self.assert_full_marks(self.check(folder))

    def test_the_file_keeps_its_encoding_and_line_ends(self):
        text = "// 近平面\n" + changed(UPRIGHT_BY_HAND, ("axis.normalized()", "axis"), ("rotation_angle * kPi / 180", "rotation_angle"), ("squash;\n    return result;", "squash;"))
        for encoding, end in (("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("gbk", "\r\n"), ("utf-16", "\r\n")):
            with self.subTest(encoding):
                folder = self.write({"my work/作业 1/main.cpp": text.replace("\n", end).encode(encoding)})
                self.patched(folder, folder)
                after = (folder / "my work/作业 1/main.cpp").read_bytes().decode(encoding)
                self.assertTrue(after.startswith("// 近平面" + end))
                self.assertEqual(after.count("\n"), after.count(end))

    def test_paths_are_from_the_folder_of_a_file_or_an_unpacked_archive(self):
        folder = self.write({"a.cpp": BEHIND})
        self.patched(folder / "a.cpp", folder)
        archive = self.write({"hw.zip": zipped({"code/a.cpp": BEHIND})}) / "hw.zip"
        zipfile.ZipFile(archive).extractall(self.folder / "unpacked")
        self.patched(archive, self.folder / "unpacked")

    def test_it_applies_under_any_folder_name(self):
        for name in (os.fsdecode("作业".encode("gbk")), "a\tb", "a\nb", 'say "a\\b" ', "作业 1"):
            with self.subTest(ascii(name)):
                folder = self.write({name + "/a.cpp": BEHIND})
                self.check(folder, "--patch", "fix.diff")
                self.run_program("patch", "--binary", "-p1", "-i", self.folder / "fix.diff", cwd=folder, errors="replace")
                self.assert_full_marks(self.check(folder))

    def test_a_slip_in_a_header_is_patched_there(self):
        header = "inline float radians(float degrees) { return degrees * 3.14159265f / 360; }\n"
        folder = self.write({"util.hpp": header, "a.cpp": '#include "util.hpp"\n' + changed(RIGHT, ("rotation_angle * kPi / 180", "radians(rotation_angle)"))})
        self.assertEqual([one["file"] for one in self.check(folder)["causes"]], ["util.hpp"])
        self.patched(folder, folder)

    def test_a_right_answer_gets_an_empty_patch(self):
        self.check(RIGHT, "--patch", "fix.diff")
        self.assertEqual((self.folder / "fix.diff").read_text(), "")
