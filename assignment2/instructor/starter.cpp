// The one file that you edit. triangles.hpp says what each function must do.
#include "triangles.hpp"

Eigen::Matrix4f get_projection_matrix(float eye_fov, float aspect_ratio, float zNear, float zFar) {
    // TODO(projection): bring yours over from Assignment 1, with any helpers that it calls.
    return Eigen::Matrix4f::Identity();
}

bool insideTriangle(float x, float y, const Triangle& t) {
    // TODO(inside): is the point on the inner side of all three edges?
    return false;
}

void rasterize_triangle(const Triangle& t, Frame& frame) {
    // TODO(fill): visit the pixels of the triangle's bounding box. Where a pixel's centre is
    // inside, find the triangle's depth there, and draw the pixel if nothing nearer is in the way.
}

void rasterize_supersampled(const Triangle& t, Frame& frame) {
    // TODO(supersampling): the bonus. Do the same for 2 x 2 samples in each pixel.
}
