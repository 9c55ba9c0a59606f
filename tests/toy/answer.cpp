// A right answer to the toy assignment.
#include <algorithm>
#include <vector>

std::vector<float> mirror_rows(const std::vector<float>& pixels, int width) {
    std::vector<float> mirrored = pixels;
    for (auto row = mirrored.begin(); row != mirrored.end(); row += width) {
        std::reverse(row, row + width);
    }
    return mirrored;
}
