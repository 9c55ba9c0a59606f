#pragma once

// In the course's layout, students change the rasterizer's header, its constructor and its `draw`,
// and only their `main` knows how to use the result. So that is what is called, with other
// triangles, and it is left as soon as it shows the picture that is wanted.
#include <cmath>

#include "screen.hpp"
#include "stand_ins.hpp"

namespace rasterlab_probe {

/// How a depth buffer may be laid out. It has `side` by `side` depths for each pixel.
struct DepthLayout {
    const std::vector<float>* buffer;
    int side;
    bool keeps_pixels_whole;
    bool starts_at_top;

    float at(int x, int y, const Shown& picture) const {
        const int row = starts_at_top ? picture.rows - 1 - y : y;
        return (
            *buffer)[(row * picture.columns * side + x * (keeps_pixels_whole ? side : 1)) * side];
    }
};

/// From the buffer and the layout whose depths lie most nearly where the colours do.
inline void copy_depths(const Shown& picture, float* pixels) {
    const int count = picture.rows * picture.columns;
    int fewest_strays = count / 20;
    for (const DepthBuffer& noted : visit().depth_buffers) {
        const std::vector<float> buffer = noted.read(noted.own);
        const int side = static_cast<int>(std::sqrt(buffer.size() / count));
        for (int way = 0; way < (side > 1 ? 4 : 2 * side); ++way) {
            const DepthLayout layout{&buffer, side, way >= 2, way % 2 == 0};
            const auto depth = [&](int i) {
                const float found = layout.at(i % picture.columns, i / picture.columns, picture);
                return std::abs(found) < 1e20F ? found : INFINITY;
            };
            int strays = 0;
            for (int i = 0; i < count; ++i) {
                strays += std::isfinite(depth(i)) != (pixels[4 * i + 1] > 0) ? 1 : 0;
            }
            for (int i = 0; strays < fewest_strays && i < count; ++i) {
                pixels[4 * i + 3] = depth(i);
            }
            fewest_strays = strays < fewest_strays ? strays : fewest_strays;
        }
    }
}

inline void copy_window(const Shown& picture, const rasterlab::wire::Window& window, float* out) {
    for (int y = window.bottom; y < window.bottom + window.height; ++y) {
        for (int x = window.left; x < window.left + window.width; ++x, out += 4) {
            const long first = 3L * ((picture.rows - 1 - y) * picture.columns + x);
            for (int channel = 0; channel < 3; ++channel) {
                // OpenCV takes the first of the three for blue.
                const long at = first + (picture.starts_with_blue ? 2 - channel : channel);
                out[channel] =
                    static_cast<float>(picture.factor) *
                    (picture.has_floats ? static_cast<const float*>(picture.pixels)[at]
                                        : static_cast<const unsigned char*>(picture.pixels)[at]);
            }
            out[3] = INFINITY;
        }
    }
}

inline void take_picture(const Shown& picture) {
    constexpr int kEveryPart = 2 * Visit::projection - 1;
    Visit& now = visit();
    if (now.is_earlier_frame || now.pictures++ != now.order.picture) {
        return;
    }
    const rasterlab::wire::Window& window = now.order.window;
    if (now.parts == kEveryPart && picture.pixels != nullptr) {
        now.report.width = picture.columns;
        now.report.height = picture.rows;
        if (window.left + window.width <= picture.columns &&
            window.bottom + window.height <= picture.rows) {
            copy_window(picture, window, now.pixels);
        }
        if (window.width == picture.columns && window.height == picture.rows) {
            copy_depths(picture, now.pixels);
        }
    }
    // Not an exception, which `main` might catch.
    std::longjmp(now.way_out, 1);
}

inline int press_key() {
    constexpr int kNone = -1;
    constexpr int kEscape = 27;
    Visit& now = visit();
    if (!now.is_earlier_frame) {
        // A loop that no key ends has no further picture to show.
        static int presses = 0;
        if (++presses > 8) {
            std::longjmp(now.way_out, 1);
        }
        return kEscape;
    }
    now.is_earlier_frame = false;
    now.parts &= ~Visit::projection;
    return kNone;
}

using Main = void(void* context, int count, char** arguments);

inline void visit_main(Main* their_main, void* context, const float* in, float* out) {
    using namespace rasterlab::wire;
    Visit& now = visit();
    std::memcpy(&now.order, in, sizeof now.order);
    in += kFloatsOf<Order>;
    for (int i = 0; i < now.order.triangles; ++i, in += 12) {
        for (const float* corner : {in, in + 3, in + 6}) {
            now.corners.emplace_back(corner[0], corner[1], corner[2]);
            now.corner_colours.emplace_back(in[9], in[10], in[11]);
        }
        now.faces.emplace_back(3 * i, 3 * i + 1, 3 * i + 2);
    }
    now.is_earlier_frame = now.order.is_second_frame;
    now.pixels = out + kFloatsOf<Report>;
    screen() = {take_picture, press_key};
    char name[] = "./Rasterizer";
    char file[] = "output.png";
    char* arguments[] = {name, now.order.has_file_argument ? file : nullptr, nullptr};
    if (setjmp(now.way_out) == 0) {
        their_main(context, now.order.has_file_argument ? 2 : 1, arguments);
    }
    std::memcpy(out, &now.report, sizeof now.report);
}

template <typename Arguments>
struct MainForm {
    template <typename Function>
    static auto call(Function function, const float* in, float* out)
        -> decltype(function(std::declval<int&>(), std::declval<Arguments&>()), void()) {
        visit_main(
            [](void* context, int count, char** given) {
                auto arguments = const_cast<Arguments>(given);
                (*static_cast<Function*>(context))(count, arguments);
            },
            &function, in, out);
    }
};

struct BareMainForm {
    template <typename Function>
    static auto call(Function function, const float* in, float* out)
        -> decltype(function(), void()) {
        visit_main([](void* context, int, char**) { (*static_cast<Function*>(context))(); },
                   &function, in, out);
    }
};

}  // namespace rasterlab_probe
