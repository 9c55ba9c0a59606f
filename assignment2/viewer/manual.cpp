#include "assignment2/viewer/viewer.hpp"

namespace rasterlab::assignment2 {

Manual FillViewer::manual() const {
    // clang-format off
    const std::vector<Flag> flags = {
        {"FILE", "", {"Write a picture there, with no window", "不开窗口，把图像写入这个文件"}},
        {"--supersampled", "", {"Draw with the bonus", "用提高题的超采样来绘制"}, "", true},
        {"--swap", "", {"Draw the blue triangle first", "先画蓝色三角形"}},
        {"--depth", "", {"Show the depth buffer", "显示深度缓冲"}},
        {"--at", "X,Y", {"Magnify this pixel, counted from the bottom left", "放大这个像素，坐标从左下角算起"}},
        {"--compare", "", {"Set plain and supersampled side by side", "并排比较不超采样与超采样的图像"}, "", true},
    };
    const std::vector<Key> keys = {
        {{"Click", "单击"}, {"Put the magnifier there", "把放大镜移到那里"}},
        {{"W, A, S, D", "W、A、S、D"}, {"Move it by a pixel", "把放大镜移动一个像素"}},
        {{"Wheel, - +", "滚轮、- +"}, {"Magnify less or more", "改变放大倍数"}},
        {{"M", "M"}, {"Supersampled or plain", "开关超采样"}, true},
        {{"C", "C"}, {"Plain and supersampled, side by side", "并排比较：不超采样与超采样"}, true},
        {{"Z", "Z"}, {"The depth buffer", "显示深度缓冲"}},
        {{"O", "O"}, {"Swap the order of drawing, which should change nothing", "交换绘制顺序，图像不应有任何变化"}},
    };
    // clang-format on
    return {{"Shows how the triangles are filled, in a window or in a picture.",
             "在窗口或图像中展示三角形的填充结果。"},
            flags,
            keys,
            {"scene.png", "edge.png --at 350,589", "edges.png --compare"},
            "a file's name, such as scene.png,"};
}

}  // namespace rasterlab::assignment2
