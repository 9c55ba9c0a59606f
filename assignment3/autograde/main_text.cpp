#include "assignment3/autograde/main_text.hpp"

#include <algorithm>

#include "assignment3/autograde/functions.hpp"
#include "common/grader/source/functions.hpp"
#include "common/grader/source/mentions.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab::assignment3 {
namespace {

std::optional<double> plain_number(const Source& source, TokenRange item) {
    std::string text = lower_case(text_of(source, item).text);
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == 'f'; });
    return parse_number(text);
}

/// The first member that `main` calls on its rasterizer, and the grader does not.
std::string own_setup_in(const Source& source) {
    for (const Mention& draw : mentions_of(source, "set_fragment_shader")) {
        if (!draw.is_member) {
            continue;
        }
        for (const Mention& use : mentions_of(source, token_at(source, draw.token - 2).text)) {
            const bool is_beside = definition_at(source, token_at(source, use.token).begin) ==
                                   definition_at(source, token_at(source, draw.token).begin);
            if (is_beside && !use.member.empty() && !has(rasterizer_members(), use.member)) {
                return std::string(use.member);
            }
        }
    }
    return {};
}

std::string other_model_in(const Source& source) {
    for (const Spelled& token : tokens_in(source, source.code.whole())) {
        const std::string text = lower_case(token.text);
        if (text.ends_with(".obj\"") && text.size() > 6 && !contains(text, "spot")) {
            return shortened(printable(std::string(token.text)), 80);
        }
    }
    return {};
}

}  // namespace

Strings rasterizer_members() {
    return {
        "set_model",           "set_view",   "set_projection", "set_texture",  "set_vertex_shader",
        "set_fragment_shader", "clear",      "draw",           "frame_buffer", "setVertex",
        "setNormal",           "setTexCoord"};
}

bool names_bilinear(const std::string& loose_name) {
    return contains(loose_name, "bilin") || contains(loose_name, "bilerp");
}

std::vector<std::vector<float>> projection_arguments(const Sources& sources) {
    std::vector<std::vector<float>> calls;
    for (const Source* source : sources) {
        for (const Mention& call : mentions_of(*source, kProjection)) {
            if (call.arguments.size() != 4 || !is_value(*source, call.arguments[3])) {
                continue;
            }
            const std::optional<double> near = plain_number(*source, call.arguments[2]);
            const std::optional<double> far = plain_number(*source, call.arguments[3]);
            if (!near || !far) {
                return {};
            }
            // Only the planes matter, as the grader sets x and y itself.
            const std::vector<float> arguments = {45, 1, static_cast<float>(*near),
                                                  static_cast<float>(*far)};
            if (!has(calls, arguments)) {
                calls.push_back(arguments);
            }
        }
    }
    return calls;
}

std::vector<Note> notes_on_text(const Sources& sources, bool lacks_sampler) {
    std::vector<Note> notes;
    for (const Source* source : sources) {
        if (const std::string member = own_setup_in(*source); !member.empty()) {
            add_once(notes, Note{"own_setup", tell("note.own_setup", {printable(member)}),
                                 Doubt::if_points_lost});
        }
        if (const std::string model = other_model_in(*source); !model.empty()) {
            add_once(notes, Note{.id = "other_model",
                                 .text = tell("note.other_model", {model}),
                                 .is_for_staff = true});
        }
        if (const auto found = mentions_of(*source, names_bilinear);
            lacks_sampler && !found.empty()) {
            add_once(notes,
                     Note{"bilinear_elsewhere",
                          tell("note.bilinear_elsewhere", {printable(std::string(found[0].word))}),
                          Doubt::if_any_point_lost, kBilinear});
        }
    }
    return notes;
}

}  // namespace rasterlab::assignment3
