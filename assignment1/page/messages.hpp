#pragma once

#include "common/support/text.hpp"

namespace rasterlab::assignment1 {

// clang-format off
inline constexpr Message kPageMessages[] = {
    {"page.too_long", "The text is longer than 1 MiB, which is more than the quick check reads.", "文本超过了 1 MiB，超出了快速检查的范围。"},
    {"page.no_answer", "Neither get_model_matrix nor get_projection_matrix is defined here. Paste the whole of your main.cpp or transforms.cpp.",
     "这里没有 get_model_matrix 或 get_projection_matrix 的定义。请粘贴完整的 main.cpp 或 transforms.cpp。"},
    {"page.not_function", "{0} is not defined as an ordinary function here, and the quick check reads only those.",
     "这里的 {0} 不是按普通函数定义的，而快速检查只读普通函数。"},
    {"page.uncallable", "{0} does not have the assignment's parameters and result, and the quick check cannot tell how to call it.",
     "{0} 的参数或返回值与作业要求的不同，快速检查无法确定该怎样调用它。"},
    {"page.other_bonus", "If {0} is your bonus, it was not checked: it takes more than an axis and an angle.",
     "如果 {0} 是你写的提高题，它没有被检查：除了旋转轴和角度，它还有别的参数。"},
    {"page.needs_main", "What {0} gives depends on further arguments or on global variables. Your main may set those, and the quick check does not run it.",
     "{0} 的结果取决于额外的参数或全局变量。它们可能由 main 设置，而快速检查不会运行 main。"},
    {"page.planes_unknown", "{0} does better with negative zNear and zFar, and the quick check cannot tell which signs your program passes. Write them as plain numbers where it is called.",
     "{0} 在 zNear 和 zFar 为负数时表现更好，而快速检查无法确定你的程序传入的是正是负。请在调用处直接写成数字。"},
    {"page.no_return", "it reached the end of a function without a return", "它执行到了函数末尾，却没有 return"},
    {"page.assertion", "an assert failed, or an exception was thrown", "有 assert 不成立，或者抛出了异常"},
};
// clang-format on

inline Text tell_page(MessageIn<kPageMessages> id, const std::vector<Text>& arguments = {}) {
    return format_message(*id.message, arguments);
}

}  // namespace rasterlab::assignment1
