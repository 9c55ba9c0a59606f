#include <cstdio>
#include <string>

namespace cv {
// Declared here, since OpenCV's header would add a second to a student's first build.
const std::string& getBuildInformation();
}  // namespace cv

int main() {
    std::puts(cv::getBuildInformation().c_str());
}
