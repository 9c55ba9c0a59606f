"""Makes up course-layout submissions, each in its own mix of styles and mistakes."""
import random
import uuid
from pathlib import Path

INCLUDES = """#include "Triangle.hpp"
#include "rasterizer.hpp"
#include <eigen3/Eigen/Eigen>
#include <iostream>
#include <opencv2/opencv.hpp>
"""

MODELS = [
    "Eigen::Matrix4f m; m << c, -s, 0, 0, s, c, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1; return m;",
    "Matrix4f m = Matrix4f::Identity(); m(0, 0) = m(1, 1) = c; m(0, 1) = s; m(1, 0) = -s; return m;",
    "Matrix4f m{{c, -s, 0, 0}, {s, c, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}; return m;",
    "Matrix4f m = Matrix4f::Identity(), z; z << c, -s, 0, 0, s, c, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1;\n"
    "m = z * m; return m;",
]

CROSS = "Matrix3f k; k << 0, -n.z(), n.y(), n.z(), 0, -n.x(), -n.y(), n.x(), 0;\n"
ROTATIONS = [
    CROSS + "Matrix4f m = Matrix4f::Identity();\n"
    "m.block<3, 3>(0, 0) = c * Matrix3f::Identity() + (1 - c) * n * n.transpose() + s * k; return m;",
    CROSS + "n.normalize(); Matrix3f r = Matrix3f::Identity() + s * k + (1 - c) * k * k;\n"
    "Matrix4f m = Matrix4f::Identity(); m.topLeftCorner(3, 3) = r; return m;",
    "Vector4f v(n[0], n[1], n[2], 0); Matrix4f k, i = Matrix4f::Identity();\n"
    "k << 0, -v[2], v[1], 0, v[2], 0, -v[0], 0, -v[1], v[0], 0, 0, 0, 0, 0, 0;\n"
    "Matrix4f m = i * c + v * v.transpose() * (1 - c) + k * s; m(3, 3) = 1; return m;",
    "n = n.normalized(); float x = n[0], y = n[1], z = n[2], t = 1 - c; Matrix4f m;\n"
    "m << t*x*x + c, t*x*y - s*z, t*x*z + s*y, 0, t*x*y + s*z, t*y*y + c, t*y*z - s*x, 0,\n"
    "t*x*z - s*y, t*y*z + s*x, t*z*z + c, 0, 0, 0, 0, 1; return m;",
]

STEPS = """Matrix4f squash, move, fit;
squash << n, 0, 0, 0, 0, n, 0, 0, 0, 0, n + f, -n * f, 0, 0, 1, 0;
move << 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, -(n + f) / 2, 0, 0, 0, 1;
fit << 1 / r, 0, 0, 0, 0, 1 / t, 0, 0, 0, 0, 2 / (n - f), 0, 0, 0, 0, 1;
"""
PROJECTIONS = [
    STEPS + "return fit * move * squash;",
    STEPS + "Matrix4f ortho = move * fit; std::cout << ortho << std::endl; return ortho * squash;",
    STEPS + "Matrix4f p = Matrix4f::Identity(); p = fit * move * squash * p; return p;",
    "Matrix4f p = Matrix4f::Zero(); p(0, 0) = n / r; p(1, 1) = n / t; p(2, 2) = (n + f) / (n - f);\n"
    "p(2, 3) = 2 * n * f / (f - n); p(3, 2) = 1; return p;",
]

MAIN = """int main() {
    rst::rasterizer r(700, 700);
    const auto corners = r.load_positions({{2, 0, -2}, {0, 2, -2}, {-2, 0, -2}});
    const auto triangle = r.load_indices({{0, 1, 2}});
    r.set_model(get_model_matrix(20));
    r.set_projection(get_projection_matrix(45, 1, 0.1, 50));
    r.draw(corners, triangle, rst::Primitive::Triangle);
    cv::imwrite("output.png", cv::Mat(700, 700, CV_32FC3, r.frame_buffer().data()));
}
"""


def functions(dice: random.Random, has_bonus: bool) -> str:
    """The student's functions. No two calls give one text."""
    half_turn = f"half_turn_{uuid.uuid4().hex}"
    trigonometry = f"float c = cos(angle / 180 * {half_turn}), s = sin(angle / 180 * {half_turn});"
    sign = dice.choice(["", "-"])
    text = f"""constexpr double {half_turn} = {dice.choice(["3.14", "3.1415926", "M_PI"])};
Eigen::Matrix4f get_model_matrix(float angle) {{\n{trigonometry}\n{dice.choice(MODELS)}\n}}
Eigen::Matrix4f get_projection_matrix(float fov, float aspect, float zNear, float zFar) {{
float n = {sign}zNear, f = {sign}zFar;
float t = abs(n) * tan(fov / {dice.choice(["2", f"360 * {half_turn}", f"360 * {half_turn}"])});
float r = t * aspect;\n{dice.choice(PROJECTIONS)}\n}}
"""
    bonus = f"Matrix4f get_rotation(Vector3f n, float angle) {{\n{trigonometry}\n{dice.choice(ROTATIONS)}\n}}\n"
    return text + bonus if has_bonus else text


def write_class(folder: Path, size: int, dice: random.Random) -> Path:
    for number in range(size):
        student = folder / f"student{number:04}"
        student.mkdir(parents=True)
        # Half have the bonus, as in public solutions.
        (student / "main.cpp").write_text(INCLUDES + functions(dice, number % 2 == 0) + MAIN)
    return folder
