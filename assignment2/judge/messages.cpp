// A message says what was measured and where to look. It never gives the answer.
#include "assignment2/judge/messages.hpp"

#include <cmath>

#include "assignment2/judge/probes.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

// clang-format off
constexpr Message kMessages[] = {
    {"title", "Assignment 2: triangles and the depth buffer", "作业 2：三角形与深度缓冲"},
    {"item.builds", "It builds", "能够编译"},
    {"item.fill", "Filling triangles", "填充三角形"},
    {"item.scene", "The scene, by your projection", "经你的投影画出的场景"},
    {"item.inside", "Inside test", "点是否在三角形内"},
    {"item.depth", "Depth test", "深度测试"},
    {"item.supersampling_samples", "Supersampling: the samples", "超采样：采样点"},
    {"item.supersampling_seams", "Supersampling: no dark seam", "超采样：没有黑边"},

    {"pixel.is", "pixel {0} is {1}", "像素 {0} 是{1}"},
    {"colour.black", "black", "黑色"},
    {"colour.orange", "orange", "橙色"},
    {"colour.blue", "blue", "蓝色"},
    {"colour.part", "{0}% {1}", " {0}% 的{1}"},
    {"colour.parts", "{0} and {1}", "{0}加{1}"},
    {"colour.other", "the colour ({0}, {1}, {2})", " ({0}, {1}, {2}) 这种颜色"},
    {"left", "left", "左侧"},
    {"right", "right", "右侧"},
    {"bottom", "bottom", "下方"},
    {"top", "top", "上方"},
    {"key.pixel", "Yellow: pixel {0}", "黄框：像素 {0}"},
    {"key.edges", "Pink: the true edges", "粉线：真实的边"},
    {"key.samples", "Dots: sample points", "小点：采样点"},
    {"proof.title", "The pixels that show {0}", "{0}：出错像素的放大图"},
    {"scene.title", "The scene", "场景"},
    {"scene.supersampled", "The scene, supersampled", "超采样后的场景"},
    {"scene.nowhere", "your projection puts the scene nowhere near the picture", "你的投影没有把场景放到画面附近"},

    {"returns.due", "{0} returns promptly", "{0} 正常返回"},
    {"crashed.cause",
     "Every triangle was well within the canvas. Check each index against its buffer's size, that x and y are not swapped, and that every path of a function ends in a return.",
     "测试用的三角形全都在画布之内。请检查：下标是否超出了缓冲区的大小，x 与 y 是否写反，函数的每条执行路径是否都有 return。"},
    {"timed_out.cause", "Look for a loop that never ends: one that counts the wrong variable, or tests the wrong limit.",
     "请查找永不结束的循环，例如递增了另一个变量，或者判断条件里用错了边界。"},

    // The inside test, called by itself.
    {"inside.not_implemented.measured", "{0}, as for every other point", "{0}，对其他所有点也一样"},
    {"inside.not_implemented.cause", "insideTriangle is not written yet, or its conditions can never all hold.",
     "insideTriangle 还没有实现，或者它的几个条件不可能同时成立。"},
    {"inside.wrong.measured", "it returned {0}", "返回了 {0}"},
    {"inside.wrong.cause",
     "Go round the three edges in one direction, and measure the point from the corner at which each edge starts. Keep coordinates as floats.",
     "请沿同一个方向依次取三条边，并从每条边的起点指向该点。坐标要保持为浮点数。"},
    {"inside.wrong.reversed", "It works only for corners that run clockwise, and these run counter-clockwise. Its signs, or its cross products, are the wrong way round.",
     "它只对顺时针排列的顶点有效，而这里的顶点是逆时针排列的。符号或者叉积的顺序反了。"},
    {"inside.due.inside", "true: the point is inside", "true：该点在三角形内"},
    {"inside.due.outside", "false: the point is outside", "false：该点在三角形外"},

    // Lone triangles. The first argument is always "pixel (x, y) is ...".
    {"coverage.nothing_drawn.measured", "{0}, as is every other: nothing was drawn", "{0}，其他像素也一样：什么都没有画出来"},
    {"coverage.nothing_drawn.cause",
     "The fill is not written yet, or no point passes the inside test, or none passes the depth test. Depths start at infinity, so nothing is ever greater.",
     "填充还没有实现，或者没有点能通过三角形内的判断，或者没有点能通过深度测试。深度的初始值是无穷大，不会有比它更大的值。"},
    {"coverage.misplaced.shifted.measured", "{0}. The triangle is drawn half a canvas to the side", "{0}。三角形向旁边偏移了半个画布"},
    {"coverage.misplaced.shifted.cause", "An index is worked out from y + 0.5, and half a row is half the width. Sample at the centre, but write to the whole numbers x and y.",
     "下标是用 y + 0.5 算出来的，而半行正好是半个宽度。采样用像素中心，写入像素时要用整数 x 和 y。"},
    {"coverage.misplaced.transposed.measured", "{0}. What belongs at (x, y) is drawn at (y, x)", "{0}。本该画在 (x, y) 的内容画到了 (y, x)"},
    {"coverage.misplaced.transposed.cause", "x and y are swapped where the colour is written.", "写入颜色时，x 和 y 写反了。"},
    {"coverage.misplaced.flipped.measured", "{0}. The picture is mirrored or upside down", "{0}。图像成了镜像，或者上下颠倒"},
    {"coverage.misplaced.flipped.cause", "The frame already counts from the bottom left, with y up. Write to (x, y) as it is.", "frame 的坐标本来就从左下角算起，y 轴朝上。直接写入 (x, y) 即可。"},
    {"coverage.wrong_colour.measured", "{0}, although the triangle covers all of it", "{0}，而它完全被三角形覆盖"},
    {"coverage.wrong_colour.cause", "A covered pixel takes the triangle's own colour, from 0 to 255. Look for a stray factor or division.",
     "被完全覆盖的像素应当取三角形自己的颜色，范围是 0 到 255。请查找多余的系数或除法。"},
    {"coverage.wrong.hole.measured", "{0}, well inside the triangle", "{0}，而它在三角形的内部深处"},
    {"coverage.wrong.hole.cause", "Check the three edges of the inside test one by one, that the bounding box takes in all three corners, and that an index is made of whole numbers.",
     "请逐条检查三角形内的判断所用的三条边，包围盒是否包含了全部三个顶点，以及下标是不是用整数算出来的。"},
    {"coverage.wrong.stray.measured", "{0}, well outside the triangle", "{0}，而它远在三角形之外"},
    {"coverage.wrong.stray.cause", "A point is inside only if it is on the inner side of all three edges. Check that each one is tested, that the result is used, and that an index is made of whole numbers.",
     "只有同时位于三条边内侧的点才在三角形内。请确认三条边都做了判断，判断的结果确实被用到了，并且下标是用整数算出来的。"},
    {"coverage.wrong.shifted.measured", "{0}. Pixel (x, y) is decided by the point (x, y) + {1}", "{0}。像素 (x, y) 是由点 (x, y) + {1} 决定的"},
    {"coverage.wrong.shifted.cause", "The picture is shifted. Check what you add to x and to y, and the row that an index gives.",
     "图像整体发生了偏移。请检查给 x 和 y 各加了多少，以及下标对应的是哪一行。"},
    {"coverage.wrong.edges.measured", "{0}. The inside is right, and the edges fit no one sample point", "{0}。内部是对的，但边缘与任何一个固定的采样点都对不上"},
    {"coverage.wrong.edges.cause", "Look for corners that are cut to whole numbers, a loop that starts at a fraction, or a tolerance in the inside test.",
     "请查找：顶点坐标是否被截成了整数，循环是否从小数开始，三角形内的判断是否留了过大的容差。"},
    {"coverage.wrong.few.measured", "{0}. It is one of a few that disagree with their own sample point", "{0}。少数像素与它们自己的采样点对不上，这是其中之一"},
    {"coverage.wrong.few.cause", "Read each comparison of the inside test, for both windings. A result that is cut to an int, or a tolerance, also misjudges points near an edge or a corner.",
     "请逐个检查三角形内判断中的比较，两种绕向都要看。把结果截成整数或者留有容差，也会判错靠近边或顶点的点。"},
    {"coverage.corner_sampling.measured", "{0}. Pixel (x, y) is decided by its corner, (x, y) + {1}", "{0}。像素 (x, y) 是由它的角点 (x, y) + {1} 决定的"},
    {"coverage.corner_sampling.cause", "A pixel is sampled at its centre. Either the half pixel is never added, or an int parameter or variable drops it again.",
     "应当在像素中心采样。要么没有加上半个像素，要么加上之后又被 int 类型的参数或变量截掉了。"},
    {"coverage.box_too_small.measured", "{0}. The triangle is cut short on these sides: {1}", "{0}。三角形的{1}被截掉了"},
    {"coverage.box_too_small.cause", "The loops stop before the triangle does. Check how the bounding box is rounded, and whether its last row and column are visited.",
     "循环没有走完整个三角形。请检查包围盒是如何取整的，以及最后一行、最后一列是否被遍历到。"},

    // Depth.
    {"depth.far_wins.measured", "{0}: the farther triangle hides the nearer one, whichever is drawn first", "{0}：无论先画哪一个，远处的三角形都挡住了近处的"},
    {"depth.far_wins.cause", "The test keeps the wrong one. Print z for the near triangle and for the far one, see which is the smaller, and settle the sign in one place.",
     "深度测试保留了较远的三角形。请把远近两个三角形的 z 打印出来，看看哪个更小，然后只在一个地方处理 z 的正负号。"},
    {"depth.order_decides.last.measured", "{0}: the triangle that is drawn last wins, even from behind", "{0}：后画的三角形即使在后面也会胜出"},
    {"depth.order_decides.last.cause", "The depth is not tested, or is not stored after it passes, or the colour is written whatever the test says.",
     "没有做深度测试，或者通过测试后没有更新深度缓冲，或者无论测试结果如何都写入了颜色。"},
    {"depth.order_decides.first.measured", "{0}: the triangle that is drawn first wins, even from behind", "{0}：先画的三角形即使在后面也会胜出"},
    {"depth.order_decides.first.cause", "Both triangles get the same depth, or the later one can never pass. Look for a depth kept in an int, and check the value that you store.",
     "两个三角形算出了相同的深度，或者后画的永远通不过测试。请查找用 int 保存的深度，并检查存入缓冲区的值。"},
    {"depth.order_decides.blend.measured", "{0}, where the nearer triangle covers all of it", "{0}，而它完全被近处的三角形覆盖"},
    {"depth.order_decides.blend.cause", "Colours are added or mixed. A nearer sample must replace what was there, and a farther one must change nothing.",
     "颜色被叠加或混合了。更近的采样应当替换原有的颜色，更远的采样不应改变任何东西。"},
    {"depth.not_interpolated.measured", "{0}: of two triangles that pass through each other, one hides all of the other", "{0}：两个相互穿插的三角形，其中一个完全挡住了另一个"},
    {"depth.not_interpolated.cause", "One depth serves a whole triangle. Work it out at each sample, from all three corners.",
     "整个三角形只用了一个深度。应当在每个采样点上，用三个顶点的深度插值。"},
    {"depth.wrong.by_size.measured", "{0}: which triangle wins depends on their sizes", "{0}：哪个三角形胜出，取决于它们的大小"},
    {"depth.wrong.by_size.cause", "The three weights must add up to 1. Without that, a depth grows with its triangle's area.", "三个权重之和必须是 1，否则深度会随三角形的面积一起变化。"},
    {"depth.wrong.measured", "{0}: the right triangle wins in some pixels and not in others", "{0}：有些像素的遮挡关系正确，有些则不对"},
    {"depth.wrong.cause", "Check that each corner's depth goes with its own weight, and that no two pixels or samples share a place in the depth buffer.",
     "请确认每个顶点的深度乘的是它自己的权重，并且不同的像素或采样点没有共用深度缓冲中的同一个位置。"},

    // The bonus.
    {"bonus.unwritten", "rasterize_supersampled draws nothing", "rasterize_supersampled 什么都没有画"},
    {"bonus.due", "the triangle, with 2 x 2 samples in each pixel", "用每像素 2 x 2 个采样点画出三角形"},
    {"bonus.cause", "This is the bonus, so no required points are lost.", "这是提高题，不影响基础分。"},
    {"supersampling.missing.measured", "{0}. Every pixel on an edge is all or nothing", "{0}。边缘上的像素要么全有，要么全无"},
    {"supersampling.missing.cause",
     "This is the bonus, so no required points are lost. If you have written it, see that it is switched on, and that no int drops the quarter pixels or the share of the colour.",
     "这是提高题，不影响基础分。如果你已经写了，请确认它处于开启状态，并且四分之一像素的偏移和颜色的比例没有被 int 截掉。"},
    {"supersampling.wrong_samples.placed.measured", "{0}. The samples of pixel (x, y) are at (x, y) plus {1}", "{0}。像素 (x, y) 的采样点位于 (x, y) 加上 {1}"},
    {"supersampling.wrong_samples.placed.cause", "Cut the pixel into four squares, and sample the centre of each. Check whether your offsets count from the pixel's corner or from its centre.",
     "把像素分成四个小方格，在每个方格的中心采样。请分清偏移量是从像素的角点算起，还是从中心算起。"},
    {"supersampling.wrong_samples.edges.measured", "{0}. The edges fit no set of four or more samples that is centred in the pixel", "{0}。边缘的颜色不像是四个或更多、关于像素中心对称的采样点得出的"},
    {"supersampling.wrong_samples.edges.cause", "Test four different samples, even where the pixel's centre is outside, and give each a place of its own in the buffers.",
     "即使像素中心在三角形外，四个不同的采样点也都要测试；每个采样点在缓冲区中都要有自己的位置。"},
    {"supersampling.wrong_samples.dim.measured", "{0}, although the triangle covers all of it", "{0}，而它完全被三角形覆盖"},
    {"supersampling.wrong_samples.dim.cause", "Some samples are lost. Neighbouring pixels probably share places in a buffer: each pixel needs four of its own.",
     "有些采样丢失了。多半是相邻的像素共用了缓冲区中的位置：每个像素需要四个独立的位置。"},
    {"supersampling.wrong_samples.mixed.measured", "{0}, where one triangle's edge crosses another triangle", "{0}，这里是一个三角形的边经过另一个三角形的地方"},
    {"supersampling.wrong_samples.mixed.cause", "Each sample needs its own depth and its own colour, in a place that depends on which sample it is and on nothing else.",
     "每个采样点都要有自己的深度和颜色，存放的位置只能取决于它是第几个采样点。"},
    {"supersampling.dark_seam.measured", "{0}, although the two triangles leave none of it black", "{0}，而两个三角形合起来已经把它完全盖住"},
    {"supersampling.dark_seam.cause", "A triangle's share of the pixel is mixed with black, and not with what the other samples hold. Keep a colour for each sample, as well as a depth.",
     "三角形所占的部分与黑色混合了，而不是与其余采样点上已有的颜色混合。除了深度，每个采样点还要保存自己的颜色。"},
    {"supersampling.not_cleared.measured", "{0} in a second frame, after the triangle has moved. The first frame was right", "三角形移动之后，第二帧中{0}；第一帧是对的"},
    {"supersampling.not_cleared.cause", "Samples are left over from the frame before. Clear their colours and their depths along with the picture.",
     "上一帧的采样残留了下来。清空画面时，采样点的颜色和深度也要一起清空。"},

    {"scene.mirrored.measured", "the picture is mirrored or upside down, although the projection is right", "投影是对的，图像却成了镜像或上下颠倒"},
    {"scene.mirrored.due", "the green triangle points up, and the blue one is to its right", "绿色三角形尖端朝上，蓝色三角形在它的右边"},
    {"scene.mirrored.cause", "A flip that once made up for a wrong projection is still there. Look in draw, set_pixel and the index of a pixel.",
     "为了抵消错误的投影而加的翻转还留在代码里。请查看 draw、set_pixel 和像素下标的计算。"},

    {"program.absent", "beside the rasterizer there is no main that the grader can call", "在光栅化器旁边没有找到评分程序能够调用的 main"},
    {"program.shows_none", "main ran, but showed no picture of the grader's triangles", "main 运行了，但没有显示评分用的三角形"},
    {"program.due", "main loads triangles, sets the three matrices, and shows or writes a picture", "main 载入三角形、设置三个矩阵，然后显示或保存图像"},
    {"program.cause", "A file is missing, or the rasterizer's interface is no longer the course's. That need not be a mistake.",
     "可能缺少文件，也可能光栅化器的接口已经与课程框架不同。这不一定是错误。"},

    {"window.plain", "One sample for each pixel", "每个像素一个采样点"},
    {"window.supersampled", "Supersampled", "超采样"},
    {"window.swapped", "The blue triangle is drawn first.", "先画蓝色三角形。"},
    {"window.depths", "The depth buffer: the smallest is white.", "深度缓冲：最小的值显示为白色。"},
    {"window.no_depths", "No depths were found.", "没有找到深度值。"},
    {"window.pixel", "Pixel {0}: {1}, depth {2}", "像素 {0}：{1}，深度 {2}"},
    {"window.hint", "Click to look elsewhere. H lists the keys.", "单击可以查看别处，按 H 列出按键。"},
    {"window.failed", "The scene was not drawn: {0}.", "场景没有画出来：{0}。"},
    {"window.blank", "Nothing was drawn. The check says why.", "什么都没有画出来，原因见自查结果。"},
    {"window.only_plain", "This program's main never supersamples.", "这个程序的 main 从不使用超采样。"},
    {"window.only_supersampled", "This program's main always supersamples.", "这个程序的 main 总是使用超采样。"},
    {"window.findings", "Findings, on the small orange and blue triangles of the check:", "发现的问题（来自自查所用的橙色和蓝色小三角形）："},
    {"window.all_right", "No findings: everything is right.", "没有发现问题：全部正确。"},

    // Notes.
    {"note.gaps_on_shared_edges", "A sample that lies exactly on an edge between two triangles is drawn by neither, so a mesh would have cracks. The task does not ask for this.",
     "恰好落在两个三角形公共边上的采样点，两边都没有画，所以网格上会出现裂缝。作业对此不作要求。"},
    {"note.clockwise_fails", "A triangle whose corners run clockwise is not drawn properly. The task does not ask for this, but a mesh has both kinds.",
     "顶点按顺时针排列的三角形没有被正确画出。作业对此不作要求，但网格里两种方向都会出现。"},
    {"note.off_screen_fails", "A triangle that leaves the screen wraps around or crashes the program. The task does not ask for this; keeping the bounding box within the screen cures it.",
     "三角形超出屏幕时，会绕到另一侧或者使程序崩溃。作业对此不作要求；把包围盒限制在屏幕之内即可解决。"},
    {"note.not_square_fails", "On a canvas of 64 x 32 the picture is wrong, so a width and a height may be swapped somewhere. The task does not ask for this.",
     "在 64 x 32 的画布上图像不对，可能有某处把宽和高写反了。作业对此不作要求。"},
    {"note.projection_elsewhere", "Your projection has mistakes that do not show in this scene, and cost nothing here: {0}. Assignment 1's check explains them.",
     "你的投影还有一些在本场景中看不出来的错误，这里不扣分：{0}。作业 1 的自查会给出解释。"},
    {"note.scene_moved", "The program looks at the scene in its own way, with another camera, model or field of view. That costs nothing.",
     "程序用了自己的相机、模型变换或视角来观察场景。这不扣分。"},
    {"note.projection_unknown", "The scene is not where it is due, and there is no get_projection_matrix to call with the usual four arguments. No points were taken for it.",
     "场景不在应有的位置上，也找不到能用通常的四个参数调用的 get_projection_matrix。没有因此扣分。"},
    {"note.supersampling_off", "The code speaks of supersampling, but as main runs it, none is in force. Only what main draws is graded.",
     "代码中提到了超采样，但按 main 的运行方式它并未生效。评分只看 main 实际画出的图像。"},
    {"note.supersampling_by_choice", "The code speaks of supersampling, and main may switch it on by a key or an option that the grader does not give. A person should try it.",
     "代码中提到了超采样，而 main 也许要靠某个按键或选项来开启它，评分程序不会提供这些输入。需要人工试一下。"},
    {"note.no_picture", "The rasterizer is graded by running main with other triangles. That cannot be done here, so a person must grade it.",
     "评分的方法是换一批三角形来运行 main。这份作业无法这样运行，需要人工评分。"},
    {"note.unmeasured", "One fault kept the rest from being measured, so work that is right may have earned nothing. A person should read it.",
     "有一处错误使其余部分无法测量，正确的部分可能也没有得分。需要人工查看。"},
    {"note.own_headers_missing", "Some of the course's headers were not handed in, so the grader used its own. If they had been changed, that work was not graded.",
     "没有提交课程框架的部分头文件，评分时使用了评分程序自带的版本。如果你改过它们，这些改动没有被计入。"},
};
// clang-format on

std::string whole(double number) {
    return std::to_string(std::lround(number));
}

}  // namespace

std::span<const Message> assignment_messages() {
    return kMessages;
}

std::string describe_pixel(Pixel pixel) {
    return "(" + whole(pixel.x) + ", " + whole(pixel.y) + ")";
}

std::string describe_point(Point point) {
    const auto digits = [](double number) { return short_number(std::round(number * 100) / 100); };
    return "(" + digits(point.x) + ", " + digits(point.y) + ")";
}

Text describe_colour(const Rgb& colour) {
    const double orange = colour[0] / kOrange[0];
    const double blue = colour[2] / kBlue[2];
    if (std::abs(colour[1] - (orange + blue) * kOrange[1]) > 3) {
        return tell("colour.other", {whole(colour[0]), whole(colour[1]), whole(colour[2])});
    }
    Text parts;
    for (const auto& [share, name] :
         {std::pair(orange, "colour.orange"), std::pair(blue, "colour.blue")}) {
        if (share > 0.01) {
            const Text part = whole(100 * share) == "100"
                                  ? tell(name)
                                  : tell("colour.part", {whole(100 * share), tell(name)});
            parts = parts.empty() ? part : tell("colour.parts", {parts, part});
        }
    }
    return parts.empty() ? tell("colour.black") : parts;
}

}  // namespace rasterlab::assignment2
