#include "rasterizer.hpp"

#include <cstring>
#include <iostream>
#include <stdexcept>

#include "common/render/wireframe.hpp"

namespace rst {
namespace {

template <typename Buffer>
const Buffer& loaded(const std::map<int, Buffer>& buffers, int id, const std::string& loader) {
    const auto found = buffers.find(id);
    if (found == buffers.end()) {
        throw std::out_of_range("id " + std::to_string(id) + " did not come from " + loader);
    }
    return found->second;
}

}  // namespace

struct rasterizer::State {
    State(int width, int height)
        : canvas(width, height), frame(canvas.pixels.size(), Vector3f::Zero()) {}

    rasterlab::Canvas canvas;
    std::vector<Vector3f> frame;
    rasterlab::Transforms transforms;
    std::map<int, std::vector<Vector3f>> positions;
    std::map<int, std::vector<Vector3i>> indices;
    /// By position id and index id, so that shared edges are found once and not in every frame.
    std::map<std::pair<int, int>, rasterlab::Mesh> meshes;
    int next_id = 0;
    bool has_warned = false;
};

rasterizer::rasterizer(int width, int height) : state_(std::make_unique<State>(width, height)) {}

rasterizer::rasterizer(const rasterizer& other) : state_(std::make_unique<State>(*other.state_)) {}

rasterizer& rasterizer::operator=(const rasterizer& other) {
    if (this != &other) {
        *state_ = *other.state_;
    }
    return *this;
}

rasterizer::~rasterizer() = default;

pos_buf_id rasterizer::load_positions(const std::vector<Vector3f>& positions) {
    state_->positions[state_->next_id] = positions;
    return {state_->next_id++};
}

ind_buf_id rasterizer::load_indices(const std::vector<Vector3i>& indices) {
    state_->indices[state_->next_id] = indices;
    return {state_->next_id++};
}

void rasterizer::set_model(const Matrix4f& model) {
    state_->transforms.model = model;
}

void rasterizer::set_view(const Matrix4f& view) {
    state_->transforms.view = view;
}

void rasterizer::set_projection(const Matrix4f& projection) {
    state_->transforms.projection = projection;
}

void rasterizer::set_pixel(const Vector3f& point, const Vector3f& colour) {
    const rasterlab::Canvas& canvas = state_->canvas;
    // Compared as floats: turning NaN or a huge value into an int is undefined.
    if (point.x() >= 0 && point.x() < static_cast<float>(canvas.width) && point.y() >= 0 &&
        point.y() < static_cast<float>(canvas.height)) {
        const size_t pixel = canvas.index(static_cast<int>(point.x()), static_cast<int>(point.y()));
        state_->frame[pixel] = colour;
    }
}

void rasterizer::clear(Buffers buffers) {
    // A wireframe keeps no depth between draws, so only the colour needs clearing.
    if ((buffers & Buffers::Color) == Buffers::Color) {
        std::memset(static_cast<void*>(state_->frame.data()), 0,
                    state_->frame.size() * sizeof(Vector3f));
    }
}

void rasterizer::draw(pos_buf_id positions, ind_buf_id indices, Primitive /*primitive*/) {
    State& state = *state_;
    const std::pair key(positions.pos_id, indices.ind_id);
    if (state.meshes.count(key) == 0) {
        state.meshes[key] =
            rasterlab::make_mesh(loaded(state.positions, positions.pos_id, "load_positions"),
                                 loaded(state.indices, indices.ind_id, "load_indices"));
    }
    const auto& [model, view, projection] = state.transforms;
    if (!state.has_warned && !(model.allFinite() && view.allFinite() && projection.allFinite())) {
        std::cerr << "rasterizer: a matrix holds NaN or infinity, so the picture may be empty.\n";
        state.has_warned = true;
    }
    std::fill(state.canvas.pixels.begin(), state.canvas.pixels.end(), 0);
    rasterlab::draw_wireframe(state.canvas, state.meshes[key], state.transforms);
    for (const size_t pixel : rasterlab::lit_pixels(state.canvas)) {
        state.frame.at(pixel).setConstant(255);
    }
}

std::vector<Vector3f>& rasterizer::frame_buffer() {
    return state_->frame;
}

}  // namespace rst
