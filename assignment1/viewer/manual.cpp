#include "assignment1/viewer/viewer.hpp"

namespace rasterlab::assignment1 {

Manual MatrixViewer::manual() const {
    // clang-format off
    const std::vector<Flag> flags = {
        {"FILE", "", {"Where -r writes; output.png by default", "-r 写入的文件，默认为 output.png"}},
        {"-r", "DEGREES", {"Write a picture at this angle, with no window", "不开窗口，把旋转这个角度后的图像写入文件"}},
        {"--trace", "", {"Print every matrix, and every vertex in every space", "打印每个矩阵，以及每个顶点在各个空间中的坐标"}},
        {"--axis", "X,Y,Z", {"Turn about this axis, with get_rotation", "用 get_rotation 绕这根轴旋转"}, "", true},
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
        {"--hidden-lines", "", {"Remove hidden lines; not in a handout", "消除被遮挡的线；作业包中不可用"}},
        {"--normals", "", {"Draw the normals", "画出法线"}},
    };
    const std::vector<Key> keys = {
        {{"A, D", "A、D"}, {"Turn by +10 or -10 degrees", "旋转 +10 度、-10 度"}},
        {{"X, Y, Z", "X、Y、Z"}, {"Turn about that axis, with get_rotation", "用 get_rotation 绕该轴旋转"}, true},
        {{"V", "V"}, {"The projection from the side and from above; Space plays it again", "从侧面和上方看投影变换；按空格重播"}},
        {{"G", "G"}, {"The correct picture, in green", "用绿色画出正确的图像"}},
        {{"Drag", "拖动"}, {"Orbit; in camera mode the left button looks around", "环绕观察；相机模式下，左键用来转动视线"}},
        {{"Wheel, - +", "滚轮、- +"}, {"Change the field of view", "改变视角大小"}},
        {{"< >", "< >"}, {"Narrower or wider, which changes the aspect ratio; so does resizing", "把图像变窄、变宽，从而改变宽高比；也可以拖动窗口的边缘"}},
        {{"1, 2", "1、2"}, {"Near plane closer or farther", "把近平面移近、移远"}},
        {{"3, 4", "3、4"}, {"Far plane closer or farther", "把远平面移近、移远"}},
        {{"C", "C"}, {"Camera mode: W, A, S and D move; Q and E go down and up", "相机模式：W、A、S、D 移动，Q、E 下降和上升"}},
        {{"O", "O"}, {"No perspective, which bypasses your projection", "正交视图，不使用你的投影矩阵"}},
        {{"M", "M"}, {"The next mesh", "换下一个模型"}},
        {{"L, N", "L、N"}, {"Hide lines (not in a handout), show normals", "消隐（作业包中不可用）、显示法线"}},
        {{"R", "R"}, {"Reset", "复位"}},
    };
    // clang-format on
    return {{"Shows what your matrices do, in a window or in a picture.",
             "在窗口或图像中展示你的矩阵的作用。"},
            flags,
            keys,
            {"-r 20 turned.png", "-r 40 cube.png --mesh cube --axis 1,1,0", "--trace"},
            "-r 20"};
}

}  // namespace rasterlab::assignment1
