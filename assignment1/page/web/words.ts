// The page's own words. What it says of the code comes from the C++.

export type Language = "en" | "zh";

const WORDS = {
  title: ["Assignment 1: quick check", "作业 1：快速检查"],
  claim: [
    "Nothing is compiled, and this is not a grade. Your code stays in this browser.",
    "这里不编译代码，结果也不是成绩。你的代码不会离开这个浏览器。",
  ],
  otherLanguage: ["中文", "English"],
  theme: ["Light / dark", "浅色 / 深色"],
  code: ["Your code", "你的代码"],
  open: ["Open…", "打开…"],
  save: ["Save", "保存"],
  starter: ["Starter", "初始代码"],
  howToBegin: ["Type here, or paste or drop your main.cpp or transforms.cpp.", "可以直接在这里写，也可以粘贴或拖入你的 main.cpp 或 transforms.cpp。"],
  opened: ["Opened {0}.", "已打开 {0}。"],
  started: ["This is the starter.", "已换成初始代码。"],
  undo: ["Undo", "撤销"],
  tooLarge: ["{0} was not opened: it is larger than 1 MiB.", "没有打开 {0}：它超过了 1 MiB。"],
  notText: ["{0} was not opened: it is not a text file. Choose main.cpp or transforms.cpp itself.", "没有打开 {0}：它不是文本文件。请直接选择 main.cpp 或 transforms.cpp。"],
  severalFiles: ["Nothing was opened. Drop one file: the one that has get_projection_matrix.", "没有打开任何文件。请只拖入一个文件，也就是含有 get_projection_matrix 的那个。"],
  notKept: ["This browser is not keeping your code. Save it before you leave.", "这个浏览器没能记住你的代码，离开前请先保存。"],

  verdict: ["Findings", "检查结果"],
  hints: ["Tell me", "提示到"],
  finding: ["what was measured", "测量结果"],
  cause: ["also the cause", "原因"],
  line: ["also its line", "所在的行"],
  showFix: ["Show the fix", "查看改法"],
  likelyCause: ["Likely cause", "可能的原因"],
  atLine: ["Line {0}", "第 {0} 行"],
  prints: ["{0} prints these values:", "{0} 打印的值："],
  searching: ["Looking for the cause…", "正在查找原因……"],
  done: ["no mistake found", "未发现错误"],
  to_do: ["to do", "待完成"],
  wrong: ["not right yet", "还不对"],
  bonus: [" (bonus)", "（提高题）"],
  next: ["Next: {0}", "下一步：{0}"],
  allRight: ["No mistake found in any of the three functions.", "三个函数都没有发现错误。"],
  requiredRight: ["No mistake found in the required work. The bonus is left.", "必做部分没有发现错误，还剩提高题。"],
  unread: ["Not checked: some lines could not be read.", "未能检查：有些行读不懂。"],
  unreadAdvice: [
    "The quick check never guesses. If this is right C++, use the compiled check: rasterlab check, or your handout's check target.",
    "快速检查从不猜测。如果这是正确的 C++，请改用会真正编译的检查：rasterlab check，或者作业包里的 check 目标。",
  ],
  gaveUp: ["The code is too much for the quick check to get through.", "代码的规模超出了快速检查的处理能力。"],
  cannotStart: [
    "This browser cannot run the check. It needs WebAssembly, as in a current Chrome, Edge, Firefox or Safari.",
    "这个浏览器无法运行检查。它需要 WebAssembly，请使用较新的 Chrome、Edge、Firefox 或 Safari。",
  ],
  contract: ["What the three functions must do", "三个函数的要求"],
  contractText: [
    "Angles are in degrees, and a positive one turns counter-clockwise. Points are columns, and the camera looks along -z. eye_fov is the whole vertical angle, and zNear and zFar are positive distances. What the camera sees must land in the cube from -1 to 1, with the near plane on either face. The header transforms.hpp says the same:",
    "角度的单位是度，正角表示逆时针旋转。点是列向量，相机朝 -z 方向看。eye_fov 是完整的垂直视角，zNear 和 zFar 是正的距离。相机看到的范围必须落在 -1 到 1 的立方体里，近平面落在前后哪个面上都可以。头文件 transforms.hpp 的内容如下：",
  ],
  scope: [
    "It reads only the three functions and what they use, so not main. For a grade, or to be sure that it builds, run the compiled check: rasterlab check.",
    "它只读这三个函数和它们用到的代码，不读 main。要得到成绩，或者确认代码能通过编译，请运行 rasterlab check。",
  ],

  picture: ["Triangle", "三角形"],
  pictureLabel: ["The triangle as your matrices draw it. A and D turn it.", "用你的矩阵画出的三角形。按 A 和 D 可以旋转。"],
  ghost: ["The right picture behind it, in green", "在后面用绿色画出正确的图像"],
  anyAxis: ["Turn about an axis, by get_rotation", "用 get_rotation 绕任意轴旋转"],
  badAxis: ["An axis needs three numbers, and not all 0.", "旋转轴需要三个数，且不能全为 0。"],
  stale: ["This is the picture of the last code that could be read.", "这是上一次能读懂的代码画出的图像。"],
  noPicture: ["There is no picture until the code can be read.", "代码能读懂之后才会有图像。"],
  squash: ["Squash", "挤压过程"],
  squashLabel: ["The frustum, and where your projection carries it.", "视锥，以及你的投影把它变到了哪里。"],
  fov: ["Field of view", "视角"],
  aspect: ["Aspect ratio", "宽高比"],
  progress: ["Squashed", "挤压进度"],
  reset: ["Reset R", "复位 R"],
} satisfies Record<string, [string, string]>;

export type Word = keyof typeof WORDS;

export function say(word: Word, language: Language, value = ""): string {
  return WORDS[word][language === "zh" ? 1 : 0].replace("{0}", () => value);
}

/** Fills in each element that has `data-say`, and labels each that has `data-label`. */
export function translatePage(language: Language): void {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  document.title = `${say("title", language)} - rasterlab`;
  for (const one of document.querySelectorAll<HTMLElement>("[data-say]")) {
    one.textContent = say(one.dataset.say as Word, language);
  }
  for (const one of document.querySelectorAll<HTMLElement>("[data-label]")) {
    one.setAttribute("aria-label", say(one.dataset.label as Word, language));
  }
}
