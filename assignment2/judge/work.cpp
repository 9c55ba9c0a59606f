#include "assignment2/judge/work.hpp"

#include <algorithm>

#include "assignment2/judge/fault.hpp"

namespace rasterlab::assignment2 {
namespace {

Call drawing_call(const Sheet& sheet) {
    Call call{{static_cast<float>(sheet.width), static_cast<float>(sheet.height),
               static_cast<float>(sheet.shapes.size())},
              size_t{4} * sheet.width * sheet.height,
              sheet.width > kReportSide,
              sheet.is_scored};
    for (const Shape& shape : sheet.shapes) {
        add_numbers(shape, call.arguments);
    }
    return call;
}

/// The sheet's `distances` are depths already. A function that is not there draws nothing.
Drawn draw_with(const Caller& call, const std::string& function, const Sheet& sheet) {
    std::vector<Call> calls = {drawing_call(sheet)};
    if (sheet.is_second_frame) {
        Sheet earlier = sheet;
        for (Shape& shape : earlier.shapes) {
            for (Point& corner : shape.corners) {
                corner = {corner.x + kEarlierShift, corner.y + kEarlierShift};
            }
        }
        calls.insert(calls.begin(), drawing_call(earlier));
    }
    Drawn drawn{{},
                call(function, calls).value_or(RunEnd{{std::vector<float>(calls[0].result_size)}})};
    if (drawn.end.failure.empty()) {
        drawn.picture = picture_of(sheet.width, sheet.height, drawn.end.results.back().data());
    }
    drawn.end.results.clear();
    return drawn;
}

Painter painter_of(const Caller& call, const std::string& function) {
    return [=](Sheet sheet) {
        std::ranges::transform(sheet.shapes, sheet.shapes.begin(), with_depths);
        return draw_with(call, function, sheet);
    };
}

Drawn draw_scene_with(const Caller& call, const std::optional<Eigen::Matrix4f>& world_to_clip,
                      const SceneRequest& request) {
    const auto shapes =
        world_to_clip ? scene_on_screen(*world_to_clip, request.side) : std::nullopt;
    if (!shapes) {
        return {{}, {{}, tell("scene.nowhere")}};
    }
    Sheet sheet{
        .width = request.side, .height = request.side, .shapes = *shapes, .is_scored = false};
    // The green triangle is the nearer, whichever way this projection points z.
    const double sign = sheet.shapes[0].distances[0] < sheet.shapes[1].distances[0] ? 1 : -1;
    for (Shape& shape : sheet.shapes) {
        for (double& depth : shape.distances) {
            depth *= sign;
        }
        // A projection that mirrors the picture would hand over clockwise triangles.
        if ((*world_to_clip)(0, 0) * (*world_to_clip)(1, 1) < 0) {
            std::swap(shape.corners[1], shape.corners[2]);
        }
    }
    if (request.is_swapped) {
        std::swap(sheet.shapes[0], sheet.shapes[1]);
    }
    return draw_with(call, request.is_supersampled ? kBonusFunction : kFillFunction, sheet);
}

}  // namespace

Shape with_depths(Shape shape) {
    for (double& distance : shape.distances) {
        distance = 1 - 4 / distance;
    }
    return shape;
}

void add_numbers(const Shape& shape, std::vector<float>& numbers) {
    for (size_t i = 0; i < 3; ++i) {
        for (const double number : {shape.corners[i].x, shape.corners[i].y, shape.distances[i]}) {
            numbers.push_back(static_cast<float>(number));
        }
    }
    append(numbers, shape.colour);
}

matrices::Answer call_projection(const Caller& call,
                                 const std::vector<matrices::Arguments>& calls) {
    return matrices::matrix_caller(call)(matrices::Function::projection, calls);
}

Work work_in_handout(const Caller& call) {
    Work work{painter_of(call, kFillFunction), painter_of(call, kBonusFunction), call};
    work.measure_projection = [call](std::uint32_t seed) {
        return call_projection(call, graded_calls(matrices::Function::projection, seed));
    };
    for (const matrices::Sample& sample :
         call_projection(call, {matrices::kSceneProjection}).samples) {
        work.world_to_clip = sample.matrix * matrices::scene_view();
    }
    work.draw_scene = [call, matrix = work.world_to_clip](const SceneRequest& request) {
        return draw_scene_with(call, matrix, request);
    };
    return work;
}

}  // namespace rasterlab::assignment2
