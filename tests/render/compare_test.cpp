#include "common/render/compare.hpp"

#include <gtest/gtest.h>

#include "common/grader/base/png.hpp"

namespace rasterlab {
namespace {

Canvas line_at(int y) {
    Canvas canvas(50, 40);
    for (int x = 0; x < 50; ++x) {
        canvas.pixels[canvas.index(x, y)] = 1;
    }
    return canvas;
}

TEST(ComparePictures, ForgivesTwoPixelsAndNotThree) {
    EXPECT_TRUE(compare_pictures(line_at(0), line_at(2)).matches());
    const Comparison apart = compare_pictures(line_at(0), line_at(3));
    EXPECT_EQ(apart.missing, 50);
    EXPECT_EQ(apart.extra, 50);
    EXPECT_EQ(apart.difference.pixels[apart.difference.index(7, 0)], kOnlyExpected);
    EXPECT_EQ(apart.difference.pixels[apart.difference.index(7, 3)], kOnlyActual);
}

TEST(ComparePictures, NeitherABlankNorAFullPictureMatches) {
    Canvas canvas(50, 40);
    EXPECT_FALSE(compare_pictures(line_at(9), canvas).matches());
    canvas.pixels.assign(canvas.pixels.size(), 1);
    EXPECT_FALSE(compare_pictures(line_at(9), canvas).matches());
}

TEST(Png, RoundTripsAndRefusesDamage) {
    const std::string png = encode_png(line_at(9));
    EXPECT_TRUE(decode_png(png) == line_at(9));
    EXPECT_THROW(decode_png(png.substr(0, png.size() / 2)), std::runtime_error);
}

}  // namespace
}  // namespace rasterlab
