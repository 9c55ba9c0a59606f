# How the handout's texts follow a course's rubric. docs/new-assignment.md explains the lines.

no_bonus:
  README.md:
    - line: "`getColorBilinear(texture, u, v)`, the bonus"
    - line: "| 6 |"
  README.zh.md:
    - line: "`getColorBilinear(texture, u, v)`（提高题）"
    - line: "| 6 |"
  LESSON.md:
    - {line: "## The bonus", until: "## Test one step"}
  LESSON.zh.md:
    - {line: "## 提高题", until: "## 分步检验"}
  shading.hpp:
    - {text: "\n/// Bonus.", until: "float v);\n"}
    - {text: "float v);\n"}
  shading.cpp:
    - {text: "}\n\nEigen::Vector3f getColorBilinear", until: "\n}\n"}
    - {text: "{0, 0, 0};\n\n}", with: "{{0, 0, 0}};\n}}"}

own_points:
  README.md:
    - {line: "| Item | Points |", until: "\nA mistake is charged once", with: "{own_points}"}
  README.zh.md:
    - {line: "| 项目 | 分值 |", until: "\n同一个错误", with: "{own_points}"}
