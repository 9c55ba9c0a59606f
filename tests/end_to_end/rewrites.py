"""Ways to rewrite a course-layout submission that keep its meaning. Any several can be combined."""
import re
from dataclasses import dataclass, field

from support import CLOCKWISE, RIGHT, changed

NAMES = ("get_model_matrix", "get_rotation", "get_projection_matrix")
INCLUDES = '#include "rasterizer.hpp"\n#include <eigen3/Eigen/Eigen>\n#include <opencv2/opencv.hpp>\n'
MAIN = """int main(int argc, const char** argv) {
    rst::rasterizer r(700, 700);
    float angle = argc > 2 ? std::stof(argv[2]) : 0;
    /*setup*/
    r.set_model(OWNER_get_model_matrix(angle));
    r.set_projection(OWNER_get_projection_matrix(45, 1, 0.1, 50));
    cv::Mat image(700, 700, CV_32FC3, r.frame_buffer().data());
    cv::imshow("image", image);
    return cv::waitKey(10) == 27 ? 0 : 1;
}
"""


@dataclass
class Submission:
    functions: str
    before: str = "constexpr float kPi = 3.14159265f;\n"
    main: str = MAIN
    owner: str = ""
    folder: str = ""
    encoding: str = "utf-8"
    line_end: str = "\n"
    header: str = ""
    neighbours: dict = field(default_factory=dict)

    @staticmethod
    def of(example):
        return Submission(example[example.index("Eigen::Matrix4f get_model"):])

    def files(self):
        answer, main = self.before + self.functions, self.main.replace("OWNER_", self.owner)
        own = {"main.cpp": INCLUDES + answer + main}
        if self.header:
            own = {"main.cpp": f'{INCLUDES}#include "{self.header.upper()}"\n{main}', "include/" + self.header: answer}
        return self.neighbours | {self.folder + name: text.replace("\n", self.line_end).encode(self.encoding)
                                  for name, text in own.items()}


def change(submission, part, *pairs):
    setattr(submission, part, changed(getattr(submission, part), *pairs))


def further_parameter(s):
    change(s, "functions", ("float rotation_angle)", "const Eigen::Vector3f& shift, float size, float rotation_angle)"),
           ("= cos(turn)", "= size * cos(turn) + shift.z()"))
    change(s, "main", ("matrix(angle)", "matrix({0, 0, 0}, 3 - argc % 1 - 2, angle)"))


def computed_negative_planes(s):
    if "n = -zNear" not in s.functions:
        return  # The change of sign would repair this mistake.
    change(s, "functions", ("const float n = ", "zNear = -zNear, zFar = -zFar;\n    const float n = "))
    change(s, "main", ("0.1, 50", "4.9f - eye, -45 - eye"), ("/*setup*/", "/*setup*/ const float eye = 5;"))


def axis_type(s, dice):
    spelled = dice.choice(["Eigen::Matrix<float, 3, 1>", "const Direction&", "Eigen::Vector3d", "Eigen::Vector3f&"])
    s.before += "typedef Eigen::Vector3f Direction;\n"
    change(s, "functions", ("Eigen::Vector3f axis,", spelled + " given,"),
           ("    const Eigen::Vector3f u", "    const Eigen::Vector3f axis = given.cast<float>();\n    const Eigen::Vector3f u"))


def aliases(s):
    s.before += "using Real = float;\nnamespace E = Eigen;\n"
    s.functions = s.functions.replace("const float ", "const Real ").replace("Eigen::Matrix3f", "E::Matrix3f")


def helpers(s):
    s.before += "template <class T> static T sine(T x);\nnamespace { auto cosine = [](float x) { return std::cos(x); }; }\n"
    s.functions = s.functions.replace(" sin(", " sine(").replace(" cos(", " cosine(")
    s.main = "template <class T> static T sine(T x) { return std::sin(x); }\n" + s.main


def macros(s):
    s.before += "#define JOIN(a, b) a##b\n#define MATRIX Eigen::Matrix4f\n#define DONE return result;\n"
    change(s, "functions", ("get_rotation", "JOIN(get_, rotation)"), ("return result;", "DONE"),
           ("    Eigen::Matrix4f result", "    MATRIX result"))


def braces_in_macros(s):
    """It hides where a function's body starts, so the grader cannot watch main call it."""
    s.before += "#define BEGIN {\n#define END }\n"
    s.functions = s.functions.replace(")\n{", ")\nBEGIN").replace("\n}", "\nEND")


def own_constant(s):
    change(s, "before", ("constexpr float kPi = 3.14159265f;", "const double M_PI = 3.14159265;\nconst float kPi = M_PI;\nint y1 = 1;"))


def global_set_in_main(s):
    change(s, "before", ("constexpr float kPi = 3.14159265f;", "float kPi;\nvoid set_up() { kPi = 3.14159265f; }"))
    change(s, "main", ("/*setup*/", "/*setup*/ set_up();"))


def in_namespace(s, dice):
    opening, s.owner = dice.choice([("namespace MVP {", "MVP::"), ("namespace a::b {", "a::b::"), ("namespace {", "")])
    s.functions = f"{opening}\n{s.functions}}}\n"


def defined_out_of_line(s):
    heads = re.findall(r"^Eigen::Matrix4f get_.*\)$", s.functions, re.M)
    if len(heads) == len(NAMES):
        s.owner = "MVP::"
        s.functions = "namespace MVP {" + ";\n".join(heads) + "; }\n" + s.functions.replace("4f get_", "4f MVP::get_")


def in_class(s, dice):
    if dice.random() < 0.5:
        s.owner = "Camera::"
        s.functions = "class Camera { Camera(); public:\n" + re.sub("(?m)^(?=Eigen::Matrix4f)", "static ", s.functions) + "};\n"
    else:
        s.owner = "camera."
        s.functions = f"struct Camera {{ explicit Camera(int) {{}}\n{s.functions}}};\n"
        change(s, "main", ("/*setup*/", "/*setup*/ Camera camera(1);"))


def chinese(s, dice):
    s.encoding = dice.choice(["utf-8", "gbk", "utf-8-sig", "utf-16"])
    s.before += 'const char* kHelp = "请按\\"A\\"键 {";\nconst char* kName = "誠";\n'
    # In GBK, the comment's last byte is a backslash.
    change(s, "functions", ("    result(1, 0) =", "    // 绕轴旋轉誠\n    result(1, 0) ="))


def misleading_text(s):
    s.before += (f'const char* kOld = R"x({CLOCKWISE})" }})x";\n/* {CLOCKWISE} */\n#if 0\ndon\'t {{\n#endif\n'
                 "#ifdef _WIN32\nvoid pause_here(int) {\n#else\nvoid pause_here() {\n#endif\n}\nchar brace = '}';\n")


def global_rasterizer(s):
    change(s, "main", ("    rst::rasterizer r(700, 700);\n", ""))
    s.before += "rst::rasterizer r(700, 700);\n"


def windows_only_code(s):
    s.before += '#include <windows.h>\nvoid alert(HWND parent) { MessageBox(parent, "x", "y", 0); }\n'


def in_header(s):
    s.header = "mvp.hpp"


def crlf(s):
    s.line_end = "\r\n"


def among_assignments(s, dice):
    s.folder, later = dice.choice([("ch1/", "ch2/"), ("Course01/", "Course02/"), ("作业一/代码/", "作业二/"),
                                   ("Assignment1/Assignment0/", "Assignment2/"), ("me/HW1/", "me/HW5/")])
    s.neighbours = {later + "main.cpp": changed(RIGHT, ("kPi / 180;", "kPi / 90;")),
                    later + "rasterizer.hpp": "#error not this one", later + "Triangle.hpp": "class Vector3f {};",
                    later + "bunny.cpp": " " * (5 << 20)}


# In the order in which they can be applied. Of each group, at most one is.
GROUPS = [[further_parameter], [computed_negative_planes], [axis_type], [chinese], [aliases], [helpers],
          [macros], [own_constant, global_set_in_main], [in_namespace, defined_out_of_line, in_class],
          [misleading_text], [global_rasterizer], [windows_only_code], [in_header], [crlf], [among_assignments]]


def rewritten(example, dice, count):
    """The example's files after `count` rewrites, and their names."""
    submission, names = Submission.of(example), []
    for index in sorted(dice.sample(range(len(GROUPS)), count)):
        rewrite = dice.choice(GROUPS[index])
        rewrite(*(submission, dice)[:rewrite.__code__.co_argcount])
        names.append(rewrite.__name__)
    return submission.files(), names
