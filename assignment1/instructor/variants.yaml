# How the handout's texts follow a course's rubric. docs/new-assignment.md explains the lines.

no_bonus:
  README.md:
    - line: "`get_rotation(axis, angle)`, the bonus"
    - line: "`axis` may have any length"
    - line: "| X, Y, Z |"
  README.zh.md:
    - line: "`get_rotation(axis, angle)`（提高题）"
    - line: "`axis` 可以是任意非零长度"
    - line: "| X、Y、Z |"
  transforms.hpp:
    - {line: "/// Bonus.", until: "/// Returns the perspective"}
  transforms.cpp:
    - {line: "get_rotation(", until: "Eigen::Matrix4f get_projection_matrix"}

own_points:
  README.md:
    - {line: "| Item | Points |", until: "\nA wrong picture", with: "{own_points}"}
  README.zh.md:
    - {line: "| 项目 | 分值 |", until: "\n图像即使有错", with: "{own_points}"}

own_slip_share:
  README.md:
    - {text: "half of its points", with: "{own_slip_share} of its points"}
  README.zh.md:
    - {text: "可得一半的分", with: "可得 {own_slip_share} 的分"}

own_space:
  README.md:
    - {text: "onto the cube [-1, 1]³", with: "onto this course's clip space, as the conventions below give it"}
    - {text: "The near plane may land", until: " Any non-zero", with: "{depth_rule}\n  {y_rule}\n "}
  README.zh.md:
    - {text: "变到标准立方体 [-1, 1]³", with: "变到本课程的裁剪空间，见下文的约定"}
    - {text: "可以像课上那样", until: "正确的投影矩阵乘以", with: "{depth_rule}{y_rule}"}
  transforms.hpp:
    - {text: "onto the cube [-1, 1]^3.", with: "onto this course's clip space.\n/// {y_rule}"}
    - {text: "The near plane may land", until: "\n", with: "{depth_rule}"}
    - {text: "lands on a corner of the cube, at", until: "\nEigen", with: "lands at x = 1 and y = {top_y}."}
  transforms.cpp:
    - {text: "onto the cube.", with: "onto the course's clip space."}

y_down:
  README.md:
    - {text: "At 0 degrees a right", with: "The window draws y = -1 at the top.\nSo at 0 degrees a right"}
  README.zh.md:
    - {text: "写对之后，0 度时", with: "窗口把 y = -1 画在最上面，所以写对之后，0 度时"}

two_steps:
  LESSON.md:
    - {line: "OpenGL's convention", with: "{depth_rule}\n"}
  LESSON.zh.md:
    - {line: "按 OpenGL 的约定", with: "{depth_rule}\n"}

three_steps:
  LESSON.md:
    - text: "in two steps."
      with: "in two steps. A third carries it on to\nthis course's clip space."
    - {text: "| Right, with planes at 3 and 9", with: "| Right after two steps, with planes at 3 and 9"}
    - line: "OpenGL's convention"
      with: |
        ## Step 3: this course's clip space

        {depth_rule} {y_rule}
        One more matrix carries the cube there, and it stands leftmost in the product. Press V, and the window measures your whole
        projection against this space.

        | Step 3 carries | To |
        |---|---|
        | (1, 1, 1), the near top right corner | (1, {top_y}, {near_z}) |
        | (0, 0, -1), the middle of the far plane | (0, 0, {far_z}) |
  LESSON.zh.md:
    - text: "投影变换分两步，把相机能看到的一切变到标准立方体 [-1, 1]³ 里。"
      with: "投影变换先用两步把相机能看到的一切变到标准立方体 [-1, 1]³ 里，第三步再变到本课程的裁剪空间。"
    - {text: "| 正确（两个平面", with: "| 前两步正确（两个平面"}
    - line: "按 OpenGL 的约定"
      with: |
        ## 第三步：本课程的裁剪空间

        {depth_rule}{y_rule}再用一个矩阵把标准立方体变过去，连乘时它写在最左边。在窗口中按 V，看到的是你的整个投影与这个空间的对比。

        | 变换前 | 变换后 |
        |---|---|
        | 近平面的右上角 (1, 1, 1) | (1, {top_y}, {near_z}) |
        | 远平面的中心 (0, 0, -1) | (0, 0, {far_z}) |
