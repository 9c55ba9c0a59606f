#include "assignment1/viewer/help.hpp"

#include <fmt/format.h>

#include "common/window/controls.hpp"

namespace rasterlab::assignment1 {

std::vector<Flag> viewer_flags(bool takes_submission) {
    // clang-format off
    const std::vector<Flag> flags = {
        {"FILE", "", {"Where -r writes; output.png by default", "-r 写入的文件，默认为 output.png"}},
        {"-r", "DEGREES", {"Write a picture at this angle, with no window", "不开窗口，把旋转这个角度后的图像写入文件"}},
        {"--trace", "", {"Print every matrix, and every vertex in every space", "打印每个矩阵，以及每个顶点在各个空间中的坐标"}},
        {"--axis", "X,Y,Z", {"Turn about this axis, with get_rotation", "用 get_rotation 绕这根轴旋转"}},
        {"--mesh", "NAME", {"triangle, cube, sphere or an OBJ file", "triangle、cube、sphere 或一个 OBJ 文件"}},
        {"--left-handed", "", {"The OBJ file is in left-handed coordinates", "该 OBJ 文件使用左手坐标系"}},
        {"--scale", "S|X,Y,Z", {"Scale the mesh", "缩放模型"}},
        {"--euler", "X,Y,Z", {"Then rotate it, in degrees: about z, then x, then y", "再依次绕 z、x、y 轴旋转，单位为度"}},
        {"--translate", "X,Y,Z", {"Move it, after every rotation", "在所有旋转之后平移模型"}},
        {"--eye", "X,Y,Z", {"Where the camera is; 0,0,5 by default", "相机的位置，默认为 0,0,5"}},
        {"--target", "X,Y,Z", {"What it looks at; 0,0,0 by default", "相机看向的点，默认为 0,0,0"}},
        {"--fov", "DEGREES", {"Its vertical field of view; 45 by default", "竖直视角，默认为 45"}},
        {"--near", "DISTANCE", {"Its near plane; 0.1 by default", "到近平面的距离，默认为 0.1"}},
        {"--far", "DISTANCE", {"Its far plane; 50 by default", "到远平面的距离，默认为 50"}},
        {"--size", "WxH", {"The picture's size; 700x700 by default", "图像的尺寸，默认为 700x700"}},
        {"--ortho", "", {"Draw with no perspective, bypassing get_projection_matrix", "绕过 get_projection_matrix，不带透视地绘制"}, "--orthographic"},
        {"--ghost", "", {"Draw the correct picture behind, in green", "在后面用绿色画出正确的图像"}},
        {"--squash", "", {"Show the projection from the side and from above", "从侧面和上方观察投影"}},
        {"--hidden-lines", "", {"Remove hidden lines", "消除被遮挡的线"}},
        {"--normals", "", {"Draw the normals", "画出法线"}},
        {"--info", "", {"Show the matrices and findings", "显示矩阵和发现的问题"}},
    };
    // clang-format on
    return with_usual_flags(flags, takes_submission);
}

std::string viewer_help(bool takes_submission, Language language) {
    const std::string command = takes_submission ? "rasterlab preview PATH" : "Rasterizer";
    std::string keys;
    for (const Text& control : describe_controls()) {
        keys += "  " + control.in(language) + "\n";
    }
    const Text page = {
        "Shows what the three matrices do, in a window or in a picture.\n"
        "Usage: {0} [OPTIONS] [FILE]\n\nOptions:\n{1}\nKeys:\n{2}\nExamples:\n",
        "在窗口或图像中展示三个矩阵的作用。\n"
        "用法：{0} [选项] [FILE]\n\n选项：\n{1}\n按键：\n{2}\n示例：\n"};
    return fmt::format(
        fmt::runtime(page.in(language) +
                     "  {0}\n  {0} -r 20 turned.png\n"
                     "  {0} -r 40 cube.png --mesh cube --axis 1,1,0\n  {0} --trace\n"),
        command, describe_flags(viewer_flags(takes_submission), language), keys);
}

}  // namespace rasterlab::assignment1
