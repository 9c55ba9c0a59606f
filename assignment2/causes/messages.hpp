#pragma once

#include "common/support/text.hpp"

/// They say what is wrong and why, and never what to write.
namespace rasterlab::assignment2 {

// clang-format off
inline constexpr Message kCauseMessages[] = {
    // Where samples are taken.
    {"int_parameters", "The inside test takes its point as whole numbers, so any fraction of a pixel is dropped on the way in.",
     "三角形内判断的参数是整数，传入时不足一个像素的小数部分会被截掉。"},
    {"fraction_dropped", "A value that needs its fraction is cut to a whole number here.", "这里把一个需要保留小数的值截成了整数。"},
    {"integer_division", "A whole number is divided by a whole number, so the fraction is dropped.", "整数除以整数，小数部分被丢掉了。"},
    {"loop_from_fraction", "The loop starts at a corner's own coordinate, which has a fraction, so its points do not line up with the pixels.",
     "循环从顶点的坐标开始，而这个坐标带有小数，所以取到的点与像素对不齐。"},
    {"half_pixel_missing", "The point that is tested is the pixel's corner, and not its centre.", "拿去判断的点是像素的角点，而不是像素的中心。"},
    {"half_pixel_twice", "The inside test adds half a pixel to a point that has its offset already.", "传进来的点已经加过偏移量了，三角形内的判断又给它加了半个像素。"},
    {"sample_offsets", "These offsets do not put the samples around the pixel's centre. Pixel (x, y) reaches from x to x + 1, and from y to y + 1.",
     "这些偏移量没有把采样点放在像素中心的周围。像素 (x, y) 的范围是从 x 到 x + 1、从 y 到 y + 1。"},
    {"extra_sample", "The loop over a pixel's samples goes round once too often.", "遍历像素内采样点的循环多走了一次。"},
    {"sample_left_out", "The loop over a pixel's samples stops one short.", "遍历像素内采样点的循环少走了一次。"},
    {"sample_repeated", "Two samples are in the same place, so one quarter of the pixel has none.", "有两个采样点在同一个位置，所以像素里有四分之一的区域没有采样点。"},
    {"pixel_tested_first", "This tests the pixel as a whole before its samples count. A pixel that fails may still have samples that should pass.",
     "这里先对整个像素做了一次判断，之后才轮到它的采样点。没通过这次判断的像素，仍可能有应当通过的采样点。"},
    {"supersampling_switched_off", "This condition keeps your supersampling from running, as main sets things up.", "按照 main 里的设置，这个条件使你写的超采样没有被执行。"},

    // The inside test and the bounding box.
    {"cross_products_keep_z", "Only the z of each cross product tells which side the point is on. A dot product takes in x and y as well, and they are not 0 here.",
     "每个叉积只有 z 分量能说明点在边的哪一侧。点积把 x、y 分量也算了进去，而它们在这里不是 0。"},
    {"signs_multiplied", "The three signs are multiplied, and two negatives also give a positive.", "三个符号被乘在了一起，而两个负数相乘也得正数。"},
    {"signs_reversed", "These signs are those of a triangle whose corners run clockwise. The corners run counter-clockwise.", "这些符号对应的是顶点按顺时针排列的三角形，而这里的顶点是逆时针排列的。"},
    {"inside_test_wrong", "The mistake is in this function, or in one that it calls. With a right inside test in its place, what is listed here was gone.",
     "错误出在这个函数或它调用的函数里。把它换成正确的三角形内判断之后，这里列出的问题就消失了。"},
    {"break_for_continue", "This leaves the whole loop, so the points after this one are never looked at.", "这里跳出了整个循环，所以排在它后面的点都没有被处理。"},
    {"loops_stop_short", "The loop stops before the last row or column that the triangle reaches.", "循环在三角形覆盖到的最后一行或最后一列之前就停止了。"},
    {"box_rounded_inwards", "A side of the bounding box is rounded towards the triangle, which cuts off a row or a column.",
     "包围盒有一条边是朝着三角形内部取整的，这样会切掉一行或一列。"},
    {"corner_left_out", "This loop works out the bounding box, and leaves out one of the three corners.", "这个循环在计算包围盒时，漏掉了三个顶点中的一个。"},
    {"box_side_wrong", "One side of the bounding box cuts into the triangle. The mistake is in these lines, or in a value that they use. When the loop was made to reach further on that side, the finding went away.",
     "包围盒有一条边切进了三角形。错误出在这几行，或者出在它们用到的某个值上。让循环在这一侧多走一段之后，问题就消失了。"},

    // Depth.
    {"depth_reversed", "Depth is taken the wrong way round, so the test keeps the farther value. This is one place where its sign can be changed.",
     "深度的方向弄反了，所以测试保留的是较远的那个值。可以在这里改变它的符号。"},
    {"depth_leans_on_projection", "The depth test works only because of the projection's mistake. Once that is put right, z points the other way.",
     "深度测试能得到正确结果，全靠投影里的那处错误。把它改正之后，z 的方向就反过来了。"},
    {"depth_starts_at_zero", "The buffer that is read here starts at 0, so nothing is nearer than an empty pixel. Look at where it is filled before a frame is drawn. When 0 was read as infinity, the finding went away.",
     "这里读取的缓冲区初值是 0，所以没有什么比空白像素更近。请检查每帧绘制之前给它填初值的地方。把 0 当作无穷远之后，问题就消失了。"},
    {"braces_missing", "This if has no braces, so it guards only one statement. The next one runs whatever the test says.", "这个 if 没有花括号，所以只管得到一条语句。下一条语句不论测试结果如何都会执行。"},
    {"depth_value_wrong", "The depth that is tested here is worked out wrongly, in these lines or in a function that they call. With the right depth in its place, the finding went away.",
     "这里拿去测试的深度算错了，错误出在这几行或它们调用的函数里。换成正确的深度之后，问题就消失了。"},
    {"depth_compared_backwards", "This comparison is the wrong way round for what the depth buffer holds.", "就深度缓冲里保存的值而言，这个比较的方向反了。"},
    {"depth_not_stored", "A depth that passes this test is not stored, so the next triangle is not compared with it.",
     "通过这个测试的深度没有存入缓冲区，所以后面的三角形不会与它比较。"},
    {"other_depth_stored", "The depth that is stored is not the one that was tested.", "存入缓冲区的深度，并不是刚才拿去测试的那个。"},
    {"depth_not_tested", "The colour is written here whatever the depth buffer holds.", "无论深度缓冲里是什么值，这里都会写入颜色。"},
    {"one_depth_for_all", "The depth that is tested here does not depend on the pixel.", "这里拿去测试的深度与像素的位置无关。"},

    // Buffers and colours.
    {"index_off_by_one", "Counted from the other end, a row or a column is one out: the last one is one less than the size.",
     "从另一头数的时候，行号或列号差了 1：最后一个下标比总数小 1。"},
    {"fraction_in_place", "This row has a fraction. It is multiplied by the width when the pixel's place is worked out, so the picture moves sideways.",
     "这个行号带有小数。计算像素位置时它会乘以宽度，所以图像在水平方向上错位了。"},
    {"index_flipped", "The picture is turned over here, where a pixel's place is worked out.", "图像是在这里计算像素位置时被翻转的。"},
    {"samples_share_places", "Each pixel has four samples, but one pixel's places start only one after its neighbour's, so they overlap.",
     "每个像素有四个采样点，可相邻像素的起始位置只差 1，所以它们的位置互相重叠了。"},
    {"continue_skips_counter", "This skips the line that moves on to the next sample's place, so the following samples use the wrong ones.",
     "这里跳过了“移到下一个采样点位置”的那一行，所以后面的采样点都用错了位置。"},
    {"mean_divisor", "The samples' sum is divided by another number than there are samples.", "采样点的颜色之和，除的不是采样点的个数。"},
    {"mean_of_covered", "The sum is divided by a count of some samples, and not of all. A partly covered pixel then gets the full colour.",
     "颜色之和除的是其中一部分采样点的个数，而不是全部采样点的个数，所以没盖满的像素也得到了完整的颜色。"},
    {"sum_of_covered", "This runs only for the samples that this triangle covers, so the sum leaves out what other triangles put in the rest of the pixel.",
     "这一行只对当前三角形盖住的采样点执行，所以别的三角形留在像素其余部分的颜色没有算进总和。"},
    {"count_unused", "Several samples are tested, but the pixel gets the triangle's whole colour here, and not a share by how many passed.",
     "虽然测试了多个采样点，这里写入的却是三角形完整的颜色，没有按通过测试的采样点个数来分配。"},
    {"buffer_not_cleared", "What is written to this buffer is still there after clear has run. With the buffer reset there, what is listed here was gone.",
     "写进这个缓冲区的内容，在 clear 执行之后仍然留着。在 clear 里把它复位之后，这里列出的问题就消失了。"},
    {"colours_added", "The colour is added to what the frame holds, so a triangle that is now hidden still shows.",
     "颜色被累加到了画面原有的颜色上，所以已经被挡住的三角形仍然看得见。"},
    {"blended_with_frame", "The triangle's colour is blended with the one that the pixel has so far. That one colour no longer tells which samples it came from. The cure is a colour for each sample.",
     "三角形的颜色是与像素现有的颜色混合的，而从这一个颜色已经分不出它来自哪些采样点。解决办法是给每个采样点单独保存颜色。"},
    {"share_on_black", "The pixel gets this triangle's colour alone, dimmed where it is partly covered. What another triangle had in the rest of the pixel is lost. The cure is a colour for each sample.",
     "像素只取了当前三角形的颜色，没盖满时就按比例变暗，别的三角形在像素其余部分留下的颜色都丢了。解决办法是给每个采样点单独保存颜色。"},
    {"colour_too_faint", "The colour that is written here runs from 0 to 1, and the frame's run from 0 to 255.", "这里写入的颜色范围是 0 到 1，而帧缓冲里颜色的范围是 0 到 255。"},
    {"other_colour", "The colour that is written here is not the triangle's own.", "这里写入的不是三角形自己的颜色。"},

    // Anywhere.
    {"wrong_index", "One corner or coordinate is used where another is meant.", "有一处用错了顶点或坐标分量。"},
    {"wrong_name", "One name is used where another is meant.", "有一处用错了名字。"},
    {"wrong_operator", "This operator is wrong, or else a value that it works on has the wrong sign.", "这个运算符写错了，或者它的某个操作数符号反了。"},
};
// clang-format on

}  // namespace rasterlab::assignment2
