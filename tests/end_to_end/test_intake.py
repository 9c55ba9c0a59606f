"""Right answers in the forms in which students hand them in. Each must get full marks."""
import zipfile

from support import BEHIND, BROKEN, CLOCKWISE, NO_BONUS, RIGHT, STARTER, Case, changed, ids, starting_with, zipped

OUR_INCLUDES = '#include "transforms.hpp"\n\n#include <Eigen/Dense>\n#include <math.h>\n'
MAIN = """
int main() {
    rst::rasterizer r(700, 700);
    r.set_projection(get_projection_matrix(45, 1, 0.1, 50));
    cv::imshow("image", cv::Mat(700, 700, CV_32FC3, r.frame_buffer().data()));
}
"""
COURSE_INCLUDES = '#include "rasterizer.hpp"\n#include <eigen3/Eigen/Eigen>\n#include <opencv2/opencv.hpp>\n'


def including(lines, text=RIGHT):
    return changed(text, (OUR_INCLUDES, lines + "\n"))


def course(text):
    return including(COURSE_INCLUDES, text) + MAIN


FORMS = {
    "course layout, with no rasterizer.hpp": {"main.cpp": course(RIGHT)},
    "nested, with build output": {
        "作业1/代码框架/src/main-1.cpp": course(RIGHT),
        "作业1/build/CMakeFiles/3.10/CompilerIdCXX/CMakeCXXCompilerId.cpp": "int main() {}",
        "作业1/sitemap.xml.gz": b"\x1f\x8b"},
    "whole course": {"Assignment1/main.cpp": course(RIGHT), "Assignment2/main.cpp": course(BEHIND)},
    "GBK and CRLF": {"main.cpp": starting_with("get_model_matrix", '// 绕轴旋轉誠\nputs("誠");')
                     .replace("\n", "\r\n").encode("gbk")},
    "saved as text": {"main.cpp.txt": course(RIGHT)},
    "a huge source in another assignment": {"hw1/main.cpp": course(RIGHT), "hw6/bunny.cpp": " " * (5 << 20)},
    "the handout's helpers": {"transforms.cpp": '#include "../common/math/transform.hpp"\n' + changed(
        RIGHT, ("rotation_angle * kPi / 180", "rasterlab::to_radians(rotation_angle)"))},
    "other spellings of the names": {"main.cpp": course(RIGHT).replace("get_model_matrix", "GetModelMatrix")
                                     .replace("get_projection_matrix", "getProjectionMatrix")},
    "templates": {"main.cpp": including("", changed(
        RIGHT, ("Eigen::Matrix4f get_model_matrix(float", "template <class T> auto get_model_matrix(T"),
        ("Eigen::Matrix4f get_rotation(Eigen::Vector3f axis, float", "template <class V, class T> auto get_rotation(V axis, T")))},
    "an include through a macro": {"main.cpp": '#define ANSWER "src/mvp.h"\n#include ANSWER\n' + MAIN,
                                   "src/mvp.h": including("")},
    "errors in main": {"main.cpp": RIGHT + "void main() { int a = b ; c(; }"},
    "Shift-JIS": {"main.cpp": changed(RIGHT, ("    result(1, 0) =", "    // ｱ 能\n    result(1, 0) =")).encode("shift_jis")},
    "a broken function named like a local": {"main.cpp": RIGHT + "float fit() { return oops; }"},
    "globals that Linux has taken": {"main.cpp": "float x0 = 0, y0 = 0, y1 = 1;\n" + RIGHT},
    "the bonus under any name, if it is called": {"main.cpp": RIGHT.replace("get_rotation", "renyizhou")
                                                  + "int main() { renyizhou({0, 0, 1}, 9); }"},
    "BOM": {"main.cpp": RIGHT.encode("utf-8-sig")},
    "UTF-16": {"main.cpp": RIGHT.encode("utf-16")},
    "backslashes": {"main.cpp": including(r"#include <eigen3\Eigen\Eigen>")},
    "own copy of Eigen": {"main.cpp": including('#include "../../3rd/eigen-3.3.9/eigen/dense"')},
    "Eigen on drive D": {"main.cpp": including('#include "D:/libs/Eigen/Core"\n#include <Windows.h>')},
    "std::cosf": {"main.cpp": changed(RIGHT, ("cos(", "std::cosf("), ("tan(", "std::tanf("))},
    "bare abs": {"main.cpp": including("#include <Eigen/Core>")},
    "C++20": {"main.cpp": "#include <numbers>\n" + changed(RIGHT, ("3.14159265f", "std::numbers::pi"))},
    "C++17 only": {"main.cpp": changed(RIGHT, ("turn)", "concept)"), ("turn =", "concept ="))},
    "GCC only": {"main.cpp": changed(RIGHT, ("3.14159265f", "std::acos(-1)"))},
    "own header, in another case": {
        "main.cpp": changed(course(RIGHT), ("3.14159265f", "rst::kHalfTurn")),
        "Rasterizer.HPP": "namespace rst { constexpr float kHalfTurn = 3.14159f; }"},
    "functions in a header": {"main.cpp": COURSE_INCLUDES + '#include "inc\\mvp.h"\n' + MAIN,
                              "inc/mvp.h": including("")},
    "helper in a second file": {
        "main.cpp": changed(RIGHT, ("constexpr float kPi = 3.14159265f;", "float pi();\n#define kPi pi()")),
        "pi.cpp": "float pi() { return 3.14159f; }"},
    "other signatures": {"main.cpp": changed(
        RIGHT, ("Eigen::Matrix4f get_model_matrix(float", "Eigen::Matrix4f get_model_matrix(double"),
        ("Eigen::Vector3f axis", "const Eigen::Vector3f& axis"),
        ("Eigen::Matrix4f get_projection", "static Eigen::Matrix4f get_projection"),
        ("float zFar)", "float zFar, bool verbose = false)"))},
    "OpenCV in a function": {"main.cpp": course(changed(
        RIGHT, ("= sin(turn)", "= sin(turn) * cv::sum(cv::Mat::ones(1, 1, CV_32F))[0]"), ("3.14159265f", "CV_PI")))},
    "names that come with OpenCV": {"main.cpp": course(starting_with(
        "get_model_matrix", "using namespace std; list<uchar> unused(MAX(1, cvRound(2.0)));"))},
    "using namespace cv": {"main.cpp": course(starting_with("get_model_matrix", "using namespace cv; Point2f p;"))},
    "commented-out rival": {"main.cpp": RIGHT + "/*" + CLOCKWISE + "*/\n#if 0\n" + BEHIND + "#endif"},
    "a brace in both branches of an #ifdef": {"main.cpp": changed(RIGHT, (
        "constexpr", "#ifdef _WIN32\nint main(int, char**) {\n#else\nint main() {\n#endif\n}\nconstexpr"))},
    "an old attempt in a namespace": {"main.cpp": including("#include <Eigen/Dense>\nnamespace old {", CLOCKWISE)
                                      + "}\n" + including("")},
    "members of a class": {"main.cpp": including("struct Camera {", changed(RIGHT, ("constexpr", "static constexpr"))) + "};"},
    "a lambda": {"main.cpp": including("", changed(
        RIGHT, ("Eigen::Matrix4f get_model_matrix(", "auto get_model_matrix = []("),
        ("}\n\nEigen::Matrix4f get_rotation", "};\n\nEigen::Matrix4f get_rotation")))},
    "a name given by #define": {"main.cpp": including("#define get_model_matrix turn_z", changed(
        RIGHT, ("get_model_matrix", "turn_z")))},
    "a helper of the bonus with a near name": {"main.cpp": including("", changed(RIGHT, (
        "Eigen::Matrix4f get_rotation(Eigen::Vector3f axis, float angle)\n{",
        "Eigen::Matrix3f get_rotation_part(Eigen::Vector3f v, float s) { return s * v * v.transpose(); }\n"
        "Eigen::Matrix4f get_rotation_matrix(Eigen::Vector3f axis, float angle)\n{ get_rotation_part(axis, 1);")))},
    "braces that do not end a function": {"main.cpp": changed(
        RIGHT, ("constexpr float kPi = 3.14159265f;", "#define BEGIN namespace {\n#define END }\nBEGIN\n"
                "constexpr float kPi = 3.14159265f;\nEND\nvoid unused() try {} catch (...) {}\n"
                "template <class T> requires requires(T x) { x * 2; } T twice(T x) { return x * 2; }"))},
    "Microsoft's keywords": {"main.cpp": including("", changed(
        starting_with("get_rotation", 'printf_s("x");'), ("Eigen::Matrix4f get_model", "__forceinline Eigen::Matrix4f get_model")))},
    "cv::Rodrigues": {"main.cpp": course(starting_with("get_rotation", "cv::Mat m; cv::Rodrigues(cv::Vec3f(0, 0, 1), m);"))},
    "debug prints": {"main.cpp": starting_with("get_rotation", "std::cout << axis << std::endl;", "iostream")},
}


class Intake(Case):
    def test_every_form_as_a_folder_and_zipped(self):
        for name, files in FORMS.items():
            with self.subTest(name):
                result = self.check(files)
                self.assert_full_marks(result)
                self.assertTrue(result["files"] and set(result["files"]) <= set(files), result["files"])
                self.assertEqual(self.check({"hw.zip": zipped(files)}) | {"student": ""}, result | {"student": ""})

    def test_every_archive_format_nested_or_not(self):
        folder = self.write({"作业/main.cpp": RIGHT})
        for name in ("a.7z", "a.tar", "a.tar.gz", "a.tar.xz", "a.tar.bz2"):
            with self.subTest(name):
                self.run_program("bsdtar", "-acf", name, "-C", folder, "作业")
                self.assertEqual(self.check(self.folder / name)["files"], ["作业/main.cpp"])
                self.assert_full_marks(self.check({"outer.zip": zipped({name: (self.folder / name).read_bytes()})}))

    def test_a_very_long_path_keeps_its_file_and_its_student(self):
        deep = "作业/" * 900
        files = {deep + "main.cpp": '#include "mvp.hpp"', deep + "mvp.hpp": RIGHT}
        self.assert_full_marks(self.check({"hw.zip": zipped(files)}))
        rows = self.grade({"ann/" + deep + "main.cpp": RIGHT, "bo/" + "x" * 5000 + ".cpp": CLOCKWISE})
        self.assert_scores(rows, {"ann": 35, "bo": 25})

    def test_rar(self):
        def block(kind, flags, fields):
            rest = bytes([kind]) + flags.to_bytes(2, "little") + (7 + len(fields)).to_bytes(2, "little") + fields
            return (zipfile.crc32(rest) & 0xFFFF).to_bytes(2, "little") + rest

        # No free program writes RAR, so this is version 4's layout for one stored file.
        code = RIGHT.encode()
        header = (len(code).to_bytes(4, "little") * 2 + b"\2" + zipfile.crc32(code).to_bytes(4, "little") +
                  b"\0\0\x21\0\x14\x30\x08\0\x20\0\0\0main.cpp")
        rar = b"Rar!\x1a\x07\0" + block(0x73, 0, bytes(6)) + block(0x74, 0x8000, header) + code + block(0x7B, 0, b"")
        self.assert_full_marks(self.check({"hw.rar": rar}))

    def test_the_bonus_under_another_name_or_order_gets_a_note(self):
        result = self.check(changed(RIGHT, ("get_rotation(Eigen::Vector3f axis, float angle)",
                                            "getRotationMatrix(float angle, Eigen::Vector3f axis)")))
        self.assert_full_marks(result)
        self.assertLessEqual({"renamed", "swapped"}, set(ids(result, "notes")))

    def test_a_misspelt_bonus_is_known_by_what_it_returns(self):
        result = self.check(changed(RIGHT, ("get_rotation(", "get_rovation(")))
        self.assert_full_marks(result)
        self.assertIn("renamed", ids(result, "notes"))

    def test_a_helper_that_takes_no_axis_is_not_a_bonus(self):
        for helper, is_doubted in (("Eigen::Matrix4f change_model(Eigen::Matrix4f m, float angle, int which)", False),
                                   ("Eigen::Matrix4f shifted(Eigen::Vector3f by, float times)", False),
                                   ("Eigen::Matrix4f rotate(Eigen::Matrix4f m, float angle, Eigen::Vector3f axis)", True),
                                   ("Eigen::Matrix4f rotate(Eigen::Matrix4f m, float angle, const float* axis)", True)):
            with self.subTest(helper):
                result = self.check(NO_BONUS + helper + " { return 2 * Eigen::Matrix4f::Identity(); }")
                self.assertEqual((ids(result), result["score"], result["needs_person"]), (["rotation.missing"], 30, is_doubted))
                self.assertNotIn("get_rotation is written", result["findings"][0]["message"])

    def test_angle_axis_gets_a_note_and_no_penalty(self):
        result = self.check(changed(RIGHT, (
            "c * Eigen::Matrix3f::Identity() + (1 - c) * u * u.transpose() + s * cross",
            "Eigen::AngleAxisf(angle * kPi / 180, u).matrix()")))
        self.assert_full_marks(result)
        self.assertIn("angle_axis", ids(result, "notes"))

    def test_negative_planes_count_only_if_the_program_passes_them(self):
        result = self.check({"main.cpp": changed(course(BEHIND), ("0.1, 50", "-0.1, -50"))})
        self.assert_full_marks(result)
        self.assertIn("negative_planes", ids(result, "notes"))
        self.assertIn("projection.planes_behind_camera", ids(self.check({"main.cpp": course(BEHIND)})))

    def test_a_function_with_other_parameters_is_missing_and_flagged(self):
        result = self.check(changed(RIGHT, ("float rotation_angle", "float rotation_angle, int scale")))
        self.assertEqual(ids(result), ["model.missing"])
        self.assertIn("uncallable", ids(result, "notes"))

    def test_a_bonus_that_cannot_be_called_goes_to_a_person(self):
        result = self.check(changed(RIGHT, ("get_rotation(", "rotate_about_line(Eigen::Vector3f start, ")))
        self.assertEqual((ids(result), result["needs_person"]), (["rotation.missing"], True))

    def test_a_low_score_that_may_be_our_misreading_goes_to_a_person(self):
        switched = starting_with("get_model_matrix", "\n#ifndef DONE\nreturn Eigen::Matrix4f::Identity();\n#endif\n")
        for note, files in (
                ("build_macro", {"main.cpp": switched, "CMakeLists.txt": "add_definitions(-DDONE)"}),
                ("reordered", changed(RIGHT, ("float eye_fov, float aspect_ratio", "float aspect_ratio, float eye_fov"))),
                ("nothing_found", RIGHT.replace("get_", "make_")),
                ("guessed_file", {"work/main.cpp": BEHIND, "final.zip": zipped({"main.cpp": RIGHT})}),
                ("main_unknown", changed(RIGHT, ("constexpr float kPi = 3.14159265f", "float kPi")) + "int main() { kPi = pie; }")):
            result = self.check(files)
            self.assertEqual([entry["id"] for entry in result["notes"] if entry["doubt"]], [note], result)

    def test_of_three_angles_the_one_about_z_is_graded(self):
        three = changed(RIGHT, ("float rotation_angle)", "float x, float y, float rotation_angle)"),
                        ("result(0, 1) = -result(1, 0);", "result(0, 1) = -result(1, 0); result(1, 2) = x + y;"))
        result = self.check(including("", three) + "int main() { get_model_matrix(0, 0, 0); }")
        self.assert_full_marks(result)
        self.assertIn("arguments_from_main", ids(result, "notes"))

    def test_what_main_would_pass_if_a_person_typed_is_left_to_a_person(self):
        scaled = including("", changed(RIGHT, ("float rotation_angle)", "float rotation_angle, float size)"),
                                       ("= cos(turn)", "= size * cos(turn)")))
        typed = "int main() { float a = 0, b = 0; std::cin >> a >> b; get_model_matrix(0, a); get_projection_matrix(45, 1, a, b); }"
        for text in (scaled, BEHIND):
            self.assertTrue(self.check("#include <iostream>\n" + text + typed)["needs_person"])
        self.assertFalse(self.check(BEHIND + "int main() { float a = 1; get_projection_matrix(45, 1, a, 9 * a); }")["needs_person"])

    def test_an_error_is_a_sure_zero_only_at_a_line_of_code_that_lacks_nothing(self):
        for text, is_sure in ((BROKEN, True), (RIGHT + "int main() { {", True),
                              ("float half() { return oops; }\n" + starting_with("get_rotation", "half();"), True),
                              (starting_with("get_model_matrix", "glx::vec3 v;", "glx/glx.hpp"), False),
                              (starting_with("get_model_matrix", 'throw std::exception("x");'), False),
                              (changed(RIGHT, ("constexpr float kPi = 3.14159265f;", "#ifdef _WIN32\n#define kPi 3.14f\n#endif")), False),
                              ({"main.cpp": BROKEN, "CMakeLists.txt": "add_definitions(-Dtrun=turn)"}, False),
                              (starting_with("get_model_matrix", "void elsewhere(); elsewhere();"), False)):
            result = self.check(text)
            self.assertEqual((result["status"], result["needs_person"]), ("compile_error", not is_sure), result)

    def test_a_rubric_can_charge_for_the_handouts_rotation(self):
        borrowed = '#include "common/math/transform.hpp"\n' + starting_with(
            "get_model_matrix", "return rasterlab::rotation_z(rotation_angle);")
        self.assert_full_marks(self.check(borrowed))
        rubric = self.write({"r": "note_penalties: {handout_math: 4}"}) / "r"
        self.assertEqual(self.check(borrowed, "--rubric", rubric)["score"], 31)
        self.assertEqual(self.check(FORMS["the handout's helpers"], "--rubric", rubric)["score"], 35)

    def test_of_namesakes_the_one_that_main_calls_is_graded(self):
        both = including("#include <Eigen/Dense>\nnamespace a {") + "}" + including("namespace b {", CLOCKWISE) + "}"
        for main, found in (("int main() { a::get_model_matrix(0); }", []),
                            ("int main() { b::get_model_matrix(0); }", ["model.clockwise"]),
                            ("using namespace b;", ["model.clockwise"])):
            result = self.check(both + main)
            self.assertEqual(ids(result), found, main)
            self.assertIn("several_namespaces", ids(result, "notes"))

    def test_a_matrix_that_is_only_partly_set_is_named(self):
        for uses, is_named in (("part(0, 0) = 1;", True), ("part.setZero(); part(0, 0) = 1;", False)):
            result = self.check(starting_with("get_model_matrix", "Eigen::Matrix4f part; " + uses))
            self.assertEqual(any("matrix part " in note["message"] for note in result["notes"]), is_named, uses)

    def test_a_global_that_main_sets_is_named(self):
        result = self.check(changed(RIGHT, ("constexpr float kPi = 3.14159265f", "float kPi")) + "int main() { kPi = 3.14; }")
        self.assert_full_marks(result)
        self.assertIn("global_set_in_main", ids(result, "notes"))

    def test_what_cannot_be_graded_says_why(self):
        rivals = self.check({"a/main.cpp": RIGHT, "b/main.cpp": BEHIND})
        self.assertEqual((rivals["status"], rivals["candidates"]), ("ambiguous", ["a/main.cpp", "b/main.cpp"]))
        for files, status in (({"README.md": "# Done"}, "no_submission"),
                              ({"main.cpp": "/*" + STARTER + "*/"}, "no_submission"),
                              ({"main.cpp": BROKEN}, "compile_error"),
                              ({"main.cpp": RIGHT.rstrip("}\n")}, "compile_error"),
                              ({"hw.zip": zipped({"main.cpp": RIGHT})[:200]}, "rejected")):
            result = self.check(files)
            self.assertEqual((result["status"], result["score"]), (status, 0))
            self.assertTrue(result["message"])
