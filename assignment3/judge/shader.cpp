#include "assignment3/judge/shader.hpp"

#include "assignment3/linked/shader_calls.hpp"

namespace rasterlab::assignment3 {

RunEnd run_to_end(const Caller& call, const std::string& function, const std::vector<Call>& calls) {
    std::optional<RunEnd> end = call(function, calls);
    if (!end || !end->failure.empty()) {
        throw Stopped{std::move(end)};
    }
    return std::move(*end);
}

void add_numbers(const Fragment& fragment, std::vector<float>& numbers) {
    for (const Vec* part : {&fragment.position, &fragment.colour, &fragment.normal}) {
        numbers.insert(numbers.end(), part->data(), part->data() + 3);
    }
    numbers.insert(numbers.end(), fragment.place.data(), fragment.place.data() + 2);
}

void add_numbers(const Map& map, std::vector<float>& numbers) {
    numbers.push_back(static_cast<float>(map.width));
    numbers.push_back(static_cast<float>(map.height));
    for (const Vec& texel : map.texels) {
        numbers.insert(numbers.end(), texel.data(), texel.data() + 3);
    }
}

Fragment fragment_at(const float* numbers) {
    return {Vec(numbers), Vec(numbers + 3), Vec(numbers + 6), {numbers[9], numbers[10], 0}};
}

std::vector<Vecs> Shader::operator()(const std::vector<Batch>& batches) const {
    using namespace rasterlab_probe;
    std::vector<Call> calls;
    for (const auto& [map, fragments] : batches) {
        Call& one =
            calls.emplace_back(Call{{}, kRemarks + 3 * fragments.size(), !is_scored, is_scored});
        add_numbers(map, one.arguments);
        one.arguments.push_back(static_cast<float>(fragments.size()));
        for (const Fragment& fragment : fragments) {
            if (name == kBilinear || name == kNearest) {
                append(one.arguments, std::span(fragment.place.data(), 2));
            } else {
                add_numbers(fragment, one.arguments);
            }
        }
    }
    const RunEnd end = run_to_end(call, name, calls);
    remarks->printed = remarks->printed.empty() ? end.printed : remarks->printed;
    std::vector<Vecs> colours;
    for (const std::vector<float>& result : end.results) {
        remarks->has_own_fields |= result[kHasOwnFields] != 0;
        remarks->resizes_textures |= result[kIsResized] != 0;
        remarks->reads_outside |= result[kWasReadOutside] != 0;
        colours.emplace_back();
        for (size_t i = kRemarks; i < result.size(); i += 3) {
            colours.back().emplace_back(&result[i]);
        }
    }
    return colours;
}

Vecs Shader::try_shade(const Batch& batch) const try {
    return shade(batch);
} catch (const Stopped&) {
    return {};
}

Batch lighting_batch(const std::string& shader, const Vec& kd, std::vector<Fragment> fragments) {
    for (Fragment& fragment : fragments) {
        fragment.colour = kd;
        fragment.place = kUsualPlace;
    }
    return {plain_map(scaled(kd, shader == kTexture ? 255 : 0)), std::move(fragments)};
}

}  // namespace rasterlab::assignment3
