# How the handout's texts follow a course's rubric. docs/new-assignment.md explains the lines.

no_bonus:
  README.md:
    - line: "`rasterize_supersampled(t, frame)`, the bonus"
    - {line: "| M |", until: "| Z |"}
  README.zh.md:
    - line: "`rasterize_supersampled(t, frame)`（提高题）"
    - {line: "| M |", until: "| Z |"}
  LESSON.md:
    - {line: "## The bonus", until: "## Test one step"}
  LESSON.zh.md:
    - {line: "## 提高题", until: "## 分步检验"}
  triangles.hpp:
    - {line: "/// For the bonus", until: "    Grid<", with: "    /// This course does not use these two.\n"}
    - {line: "/// Bonus.", until: "/// Assignment 1's aid"}
  triangles.cpp:
    - {text: "}\n\nvoid rasterize_supersampled", until: "}\n"}

own_points:
  README.md:
    - {line: "| Item | Points |", until: "\nThe scene hides", with: "{own_points}"}
  README.zh.md:
    - {line: "| 项目 | 分值 |", until: "\n很多错误", with: "{own_points}"}
