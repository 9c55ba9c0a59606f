#include "common/text/text.hpp"

namespace rasterlab {
namespace {

// clang-format off
constexpr Message kMessages[] = {
    {"labelled", "{0}: {1}", "{0}：{1}"},
    {"waived", " (waived: it costs nothing)", "（已豁免，不扣分）"},
    {"tag.fail", "FAIL", "错误"},
    {"tag.note", "NOTE", "提示"},
    {"tag.stop", "STOP", "中止"},
    {"label.call", "call", "调用"},
    {"label.measured", "measured", "实测"},
    {"label.due", "due", "应为"},
    {"label.cause", "cause", "原因"},
    {"label.where", "look at", "位置"},
    {"label.bonus", "bonus", "附加分"},
    {"label.files", "Files", "文件"},
    {"label.score", "Score", "得分"},
    {"label.points", "Points", "各项得分"},
    {"label.late", "late", "迟交"},
    {"label.printed", "What your functions printed", "你的函数打印的内容"},
    {"label.confinement", "Confinement", "隔离措施"},
    {"label.pictures", "Pictures", "图像"},
    {"label.matrices", "Matrices", "矩阵"},
    {"label.expected", "Expected", "预期"},
    {"label.actual", "Yours", "你的结果"},
    {"label.difference_key", "Difference: green is missing, magenta is extra", "差异：绿色是缺少的，品红是多出的"},
    {"label.conventions",
     "A projection need not equal the expected one: any non-zero multiple is right too, with either direction of depth.",
     "投影矩阵不必与预期的完全相同：它的任意非零倍数都对，深度取哪个方向也都可以。"},
    {"matrices.tally", "{0} of {1} golden matrices match", "{1} 个标准矩阵中有 {0} 个吻合"},
    {"picture.matches", "matches", "一致"},
    {"picture.differs", "{0} lit pixels differ", "有 {0} 个亮像素不一致"},
    {"adjust.late", "Late: {0}% off", "迟交：扣 {0}%"},
    {"adjust.override", "Set to {0} by the course staff: {1}", "助教将成绩改为 {0}：{1}"},
    {"watching", "Watching for changes. Ctrl-C stops.", "正在等待文件保存。按 Ctrl-C 退出。"},

    // Why a submission was not graded.
    {"grader_error", "The grader itself failed. Nothing was scored, and the submission is not at fault.",
     "评分程序自身出错。本次没有评分，问题不在提交的作业。"},
    {"ambiguous", "Several files define the same function differently, and nothing says which counts. Keep one, or grade it by its own path.",
     "有多个文件给出了同一个函数的不同实现，无法判断以哪个为准。请只保留一个，或直接指定它的路径。"},
    {"unreadable", "{0} cannot be read: {1}", "无法读取 {0}：{1}"},
    {"not_submitted", "On the roster, with no submission.", "在名单上，但没有提交。"},
    {"compile.failed", "The code does not compile. Its first error is shown.", "代码无法通过编译，下面是第一处错误。"},
    {"compile.absent", " These headers are not in the submission: {0}.", "提交的文件中没有这些头文件：{0}。"},
    {"compile.full_width", " That line has a full-width character, such as a semicolon typed in Chinese, where C++ needs the ASCII one.",
     "这一行含有全角字符，例如中文输入法下的分号或括号，请改成半角。"},
    {"compile.undefined", "The code uses this, but no file of the submission defines it:", "代码用到了下面这个名字，但提交的文件中没有它的定义："},
    {"compile.unloadable", "The code compiles, but cannot be loaded.", "代码可以编译，但无法加载。"},
    {"limit.entries", "It holds more than the limit of {0} entries (files and folders).", "文件和文件夹的数量超过了 {0} 个的上限。"},
    {"limit.unpacked", "It unpacks to more than the size limit of {0} MiB.", "解压后的大小超过了 {0} MiB 的上限。"},
    {"limit.archive", "{0} is over the archive size limit of {1} MiB.", "{0} 超过了压缩包 {1} MiB 的大小上限。"},
    {"limit.source", "{0} is over the size limit of {1} MiB for a source file.", "{0} 超过了单个源文件 {1} MiB 的大小上限。"},
    {"limit.code", "The source files that bear on the assignment are over the size limit of {0} MiB.", "与本作业有关的源文件合计超过了 {0} MiB 的上限。"},
    {"limit.nesting", "Archives are nested deeper than the limit of {0}.", "压缩包的嵌套层数超过了 {0} 层的上限。"},
    {"limit.archives", "It holds more than the limit of {0} archives.", "压缩包的数量超过了 {0} 个的上限。"},
    {"limit.unpack_time", "Unpacking took more than the time limit of {0} s.", "解压时间超过了 {0} 秒的上限。"},
    {"limit.compile_time", "Compiling took more than the time limit of {0} s.", "编译时间超过了 {0} 秒的上限。"},
    {"limit.compile_memory", "Compiling needed more than the memory limit of {0} MiB.", "编译所需的内存超过了 {0} MiB 的上限。"},
    {"limit.object", "The compiled code is over the size limit of {0} MiB.", "编译结果超过了 {0} MiB 的大小上限。"},

    // How a call ended.
    {"run.looped", "it was still running at the time limit ({0} s for a call, {1} s for all)", "到达时间上限时仍在运行（每次调用 {0} 秒，合计 {1} 秒）"},
    {"run.asleep", "it was still asleep or waiting at the time limit ({0} s for a call, {1} s for all)", "到达时间上限时仍在休眠或等待（每次调用 {0} 秒，合计 {1} 秒）"},
    {"run.late", "it had not returned after {0} s", "{0} 秒后仍未返回"},
    {"run.ended", "it ended the program", "它终止了程序"},
    {"run.exited", "it ended the program by exit({0})", "它调用 exit({0}) 终止了程序"},
    {"run.aborted", "it aborted (SIGABRT)", "它异常中止了（SIGABRT）"},
    {"run.last_words", ": {0}", "：{0}"},
    {"run.threw", "it threw an exception: {0}", "它抛出了异常：{0}"},
    {"run.out_of_memory", "it asked for more than the memory limit of {0} MiB", "它申请的内存超过了 {0} MiB 的上限"},
    {"run.no_return", "it crashed (SIGILL), usually because a function reached its end without a return", "它崩溃了（SIGILL），通常是因为某个函数执行到末尾却没有 return"},
    {"run.bad_memory", "it crashed (SIGSEGV): a bad pointer or index, endless recursion, or memory past the limit of {0} MiB",
     "它崩溃了（SIGSEGV）：可能是指针或下标有误、无穷递归，或内存超过了 {0} MiB 的上限"},
    {"run.divided", "it crashed (SIGFPE), dividing an integer by zero", "它崩溃了（SIGFPE）：整数除以零"},
    {"run.signal", "it was ended by signal {0}", "它被信号 {0} 终止"},

    // The class's page.
    {"class.summary", "{0} students. Of those who submitted: mean {1} and median {2}, out of {3}", "共 {0} 人。已提交者平均 {1} 分，中位数 {2} 分，满分 {3} 分"},
    {"class.identical", "Groups with byte-identical answers: {0}", "答案逐字节相同的组数：{0}"},
    {"label.identical_caveat", "This is a fact about the files, not an accusation: a shared template or allowed teamwork gives the same.",
     "这只是关于文件的事实，并非指控：使用同一份模板或经允许的合作也会如此。"},
    {"label.attention", "Needs a person's eye", "需要人工查看"},
    {"label.no_attention", "Nothing.", "没有。"},
    {"label.distribution", "Scores", "成绩分布"},
    {"label.mistakes", "Commonest mistakes", "最常见的错误"},
    {"label.students", "Students", "学生"},
    {"label.student", "Student", "学生"},
    {"label.id", "ID", "编号"},
    {"label.status", "Status", "状态"},
    {"label.findings", "Findings", "发现的问题"},
    {"label.filter", "Filter by name, status or finding", "按姓名、状态或问题筛选"},
    {"attention.unmatched", "This submission matches nobody on the roster.", "这份提交与名单上的任何人都对不上。"},
    {"attention.several_rows", "Several people on the roster have this name, so it was given to none of them.", "名单上有多人同名，因此没有归到任何人名下。"},
    {"attention.several_submissions", "Several submissions match one person on the roster, so the gradebook is left blank. An override settles it.",
     "有多份提交对应名单上的同一个人，因此成绩册中留空。可以用改分文件指定。"},
    {"attention.same_name", "Another submission has the same name. They are kept as two students.", "另有一份提交同名，已按两名学生分别评分。"},
    {"attention.unrecognised", "This entry is not named like the rest of the download.", "这一项的命名方式与下载包中的其他项不同。"},
    {"attention.new_column", "No column of the roster is plainly this assignment's, so \"{0}\" was added. Choose one with --grade-column.",
     "名单中没有哪一列明确属于本次作业，因此新增了“{0}”一列。可以用 --grade-column 指定。"},
    {"attention.scaled", "In {0}, scores out of {1} are scaled to the gradebook's maximum of {2}.", "在 {0} 中，满分 {1} 分的成绩已换算为成绩册的满分 {2} 分。"},
    {"attention.capped", "Moodle skips a grade above its maximum, so in {0} the bonus stops there.", "Moodle 会跳过超过满分的成绩，因此 {0} 中的附加分以满分为限。"},
    {"note.newest_attempt", "There were {0} attempts, and the newest was graded.", "共提交了 {0} 次，评分的是最新的一次。"},
};
// clang-format on

}  // namespace

std::span<const Message> common_messages() {
    return kMessages;
}

}  // namespace rasterlab
