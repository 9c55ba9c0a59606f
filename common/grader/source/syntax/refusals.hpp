#pragma once

#include "common/support/text.hpp"

namespace rasterlab::repair {

// Why a line is not read. Unless it names the error, each must be true both of a mistake and of
// right C++ that the interpreter does not know.
// clang-format off
inline constexpr Message kRefusals[] = {
    {"unread.expected", "A \"{0}\" was expected after this. It is missing, or what follows is C++ that the quick check does not read.",
     "这后面应当有“{0}”。可能是漏写了，也可能是快速检查读不懂后面的写法。"},
    {"unread.expected_in_list", "A comma, an operator or a \"{0}\" was expected after this. One is missing, or what follows is C++ that the quick check does not read.",
     "这后面应当有逗号、运算符或“{0}”。可能是漏写了，也可能是快速检查读不懂后面的写法。"},
    {"unread.unexpected", "\"{0}\" was not expected here. Something is missing, or this is C++ that the quick check does not read.",
     "这里不应出现“{0}”。可能是前面漏写了什么，也可能是快速检查读不懂这种写法。"},
    {"unread.keyword", "The quick check does not read {0} in this place.", "快速检查读不懂这个位置上的 {0}。"},
    {"unread.unclosed", "This \"{0}\" is never closed.", "这个“{0}”没有与之配对的结尾。"},
    {"unread.unopened", "This \"{0}\" closes nothing.", "这个“{0}”没有与之配对的开头。"},
    {"unread.outside", "This stands outside every function, and is no declaration that the quick check can read. Look for a missing semicolon or brace just before it.",
     "这段代码不在任何函数里，也不是快速检查能读懂的声明。请看看它前面是否漏了分号或花括号。"},
    {"unread.too_large", "The code is too long or too deeply nested for the quick check.", "代码太长或嵌套太深，超出了快速检查的范围。"},
    {"unread.not_ascii", "\"{0}\" has a character that is not ASCII. Look for a semicolon, comma, bracket or space that was typed in Chinese.",
     "“{0}”里有非 ASCII 字符。请看看是否把分号、逗号、括号或空格打成了全角。"},
    {"unread.number", "{0} is not a number that the quick check reads. Write one as 180, 180.0 or 180.0f.",
     "快速检查读不懂 {0} 这个数。请写成 180、180.0 或 180.0f 的形式。"},
    {"unread.unknown", "{0} is not declared above this line, and is not among the library names that the quick check knows.",
     "这一行之前没有声明过 {0}，它也不是快速检查认识的库名称。"},
    {"unread.method", "The quick check knows no method called {0}.", "快速检查不认识名为 {0} 的成员函数。"},
    {"unread.not_called", "{0} is a function, so it needs parentheses after it.", "{0} 是函数，后面需要加圆括号。"},
    {"unread.not_function", "{0} is a variable here, so it cannot be called.", "{0} 在这里是变量，不能当作函数调用。"},
    {"unread.needs_prefix", "{0} needs {1}:: before it, or \"using namespace {1};\" above it.",
     "{0} 前面需要加上 {1}::，或者在它之前写上“using namespace {1};”。"},
    {"unread.redeclared", "{0} is already declared here. To give it a new value, leave out the type.",
     "{0} 在这里已经声明过了。如果只是想给它赋新值，请去掉前面的类型。"},
    {"unread.defined_twice", "{0} has more than one definition that could be meant here.", "{0} 有不止一个定义，无法确定这里指的是哪一个。"},
    {"unread.own_value", "{0} is used in its own declaration, before it has a value.", "{0} 在它自己的声明里就被用到了，而这时它还没有值。"},
    {"unread.reserved", "{0} already has a meaning in C++ or its library. Choose another name.", "{0} 在 C++ 或标准库中已有含义，请换一个名字。"},
    {"unread.nested", "{0} is in a class or a namespace, and the quick check does not read those.", "{0} 位于类或命名空间中，快速检查不读这类代码。"},
    {"unread.recursive", "{0} calls itself, and the quick check does not follow that.", "{0} 调用了自己，快速检查不处理递归。"},
    {"unread.arguments", "The quick check knows no way to call {0} with these arguments.", "按快速检查所知，{0} 不能用这样的参数调用。"},
    {"unread.call", "The quick check knows no way to use {0} like this. Check what it is given, and the sizes.",
     "按快速检查所知，{0} 不能这样用。请检查传给它的参数，以及矩阵的大小。"},
    {"unread.construction", "The quick check knows no way to make this from what it is given. A vector takes one number for each entry, and a matrix is filled with <<.",
     "按快速检查所知，不能用这些值构造它。向量的每个分量需要一个数，矩阵则要用 << 来填写。"},
    {"unread.index", "A matrix's entry is written m(row, column), and a vector's v[i] or v(i). The quick check reads no other way.",
     "矩阵的元素写作 m(行, 列)，向量的分量写作 v[i] 或 v(i)。快速检查读不懂别的写法。"},
    {"unread.declaration", "The quick check does not read this kind of declaration.", "快速检查读不懂这种声明。"},
    {"unread.bitwise", "In C++, ^ is not a power. Multiply, or use std::pow.", "C++ 里的 ^ 不是乘方。请直接相乘，或者使用 std::pow。"},

    {"unread.directive", "The quick check does not follow this directive.", "快速检查不处理这条预处理指令。"},
    {"unread.condition", "The quick check cannot tell whether this condition holds. That may depend on the system or the build.",
     "快速检查无法确定这个条件是否成立，它可能取决于系统或编译方式。"},
    {"unread.header", "The quick check reads one file, so it cannot see {0}. Paste in what you need from it, and remove this line.",
     "快速检查只读一个文件，看不到 {0}。请把其中需要的内容粘贴进来，再删掉这一行。"},
    {"unread.macro", "The quick check reads a macro only where it stands for one whole number or formula, and {0} does not.",
     "只有当宏代表一个完整的数或算式时，快速检查才能读它，而 {0} 不是这样。"},
    {"unread.macro_order", "A compiler pastes in the text of {0}, which here is not worked out as one value. Put parentheses around the macro's formula, and around each of its parameters.",
     "编译器会把 {0} 的文本原样粘贴进来，在这里它不会被当作一个整体来计算。请给宏的整个算式和其中的每个参数都加上圆括号。"},

    {"unread.sizes", "The sizes do not fit together here: {0} and {1}.", "这里的大小不匹配：{0} 与 {1}。"},
    {"unread.mixed", "A matrix of floats meets a matrix of doubles here. Use one type, or convert with .cast<float>().",
     "这里混用了 float 矩阵和 double 矩阵。请统一类型，或者用 .cast<float>() 转换。"},
    {"unread.rows", "The braces do not hold as many rows and columns as the matrix has.", "花括号里的行数或列数与矩阵不符。"},
    {"unread.operands", "The quick check knows no {0} for {1} and {2}.", "按快速检查所知，{1} 和 {2} 之间不能做 {0} 运算。"},
    {"unread.needs", "This is {0}, where {1} is needed.", "这里是 {0}，而需要的是 {1}。"},
    {"unread.not_writable", "This is const, global or no variable at all, and the quick check does not let it be changed.",
     "它是常量、全局变量，或者根本不是变量，快速检查不允许修改它。"},
    {"unread.auto_formula", "With auto, Eigen keeps the formula and not its result, and here that could matter. Write the type out, as in Eigen::Matrix4f.",
     "使用 auto 时，Eigen 保存的是算式而不是结果，这在这里可能带来差别。请写出具体类型，例如 Eigen::Matrix4f。"},
    {"unread.aliasing", "This writes into a matrix while still reading it, which Eigen may get wrong or abort on. Assign to another matrix first.",
     "这里一边读取一个矩阵一边写入它，Eigen 可能算错或直接中止。请先赋值给另一个矩阵。"},
    {"unread.side_effect", "This changes a variable in the middle of an expression. Give it a statement of its own.",
     "这里在表达式中间修改了变量。请把它单独写成一条语句。"},
    {"unread.not_fixed", "A constexpr or static variable keeps one value, and this one is made from something that may not.",
     "constexpr 或 static 变量的值是固定的，而这里用来计算它的值却未必固定。"},
    {"unread.unsigned", "The quick check reads an unsigned number only as a loop's counter. Use int.", "快速检查只把无符号数当作循环计数器来读，请改用 int。"},
    {"type.number", "a number", "一个数"},
    {"type.value", "a number or a matrix", "一个数或矩阵"},
    {"type.integer", "an integer", "一个整数"},
    {"type.matrix", "a {0} x {1} matrix", "{0} x {1} 的矩阵"},
    {"type.any_matrix", "a matrix", "一个矩阵"},
    {"type.nothing", "no value", "空值（void）"},
    {"type.other", "a value of another kind", "另一种类型的值"},

    {"unread.unset", "{0} is used here before it has a value.", "{0} 还没有赋值就在这里被用到了。"},
    {"unread.overflow", "An integer here is divided by zero, or given a value that it cannot hold. What happens then depends on the machine.",
     "这里有整数被零除，或者被赋予了它存不下的值，结果因机器而异。"},
    {"unread.run_sizes", "When this runs, a size or an index does not fit.", "运行到这里时，有大小或下标不匹配。"},
    {"unread.endless", "The code was still running here after {0} steps. It may be a loop that never ends.",
     "执行了 {0} 步之后，代码仍在这里运行，可能是死循环。"},
};
// clang-format on

inline Text refusal(MessageIn<kRefusals> id, const std::vector<Text>& arguments = {}) {
    return format_message(*id.message, arguments);
}

}  // namespace rasterlab::repair
