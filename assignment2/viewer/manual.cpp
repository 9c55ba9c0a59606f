#include "assignment2/viewer/viewer.hpp"

namespace rasterlab::assignment2 {

Manual FillViewer::manual() const {
    // clang-format off
    const std::vector<Flag> flags = {
        {"FILE", "", {"Write a picture there, with no window", "不开窗口，把图像写入这个文件"}},
        {"--supersampled", "", {"Draw with the bonus", "用提高题的超采样来绘制"}},
        {"--swap", "", {"Draw the blue triangle first", "先画蓝色三角形"}},
        {"--depth", "", {"Show the depth buffer", "显示深度缓冲"}},
        {"--at", "X,Y", {"Magnify this pixel, counted from the bottom left", "放大这个像素，坐标从左下角算起"}},
        {"--compare", "", {"Set plain and supersampled side by side", "并排比较不超采样与超采样的图像"}},
        {"--info", "", {"Show what is wrong", "显示发现的问题"}},
    };
    // clang-format on
    const std::vector<Text> keys = {
        {"Click\tput the magnifier there; W, A, S and D move it by a pixel",
         "单击\t把放大镜移到那里；按 W、A、S、D 每次移动一个像素"},
        {"Wheel\tmagnify more or less, as + and - do", "滚轮\t改变放大倍数，也可以按 + 和 -"},
        {"M\tsupersampled or plain", "M\t开关超采样"},
        {"C\tplain and supersampled, side by side", "C\t并排比较：不超采样与超采样"},
        {"Z\tthe depth buffer", "Z\t显示深度缓冲"},
        {"O\tswap the order of drawing, which should change nothing",
         "O\t交换绘制顺序，图像本不应有任何变化"},
        {"I\twhat is wrong", "I\t发现的问题"}};
    return {{"Shows how the triangles are filled, in a window or in a picture.",
             "在窗口或图像中展示三角形的填充结果。"},
            flags,
            keys,
            {"scene.png", "edge.png --compare --at 350,589"},
            "a file's name, such as scene.png,"};
}

}  // namespace rasterlab::assignment2
