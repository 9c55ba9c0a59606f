#include "assignment1/autograde/own_view.hpp"

#include <algorithm>
#include <cmath>

#include "assignment1/judge/messages.hpp"
#include "common/grader/driver/program.hpp"
#include "common/grader/source/outline/queries.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/render/wireframe.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab::assignment1 {
namespace {

using outline::Kind;
using outline::Piece;

/// Its value on the course's canvas, for a point whose coordinates are these.
std::optional<double> value_at(const Piece& piece, double x, double y) {
    return evaluate(piece, [&](const Piece& leaf) -> std::optional<double> {
        if (leaf.is(Kind::name, {"width", "height"})) {
            return kSceneSize;
        }
        return leaf.is(Kind::call, {"x", "y"}) ? std::optional(leaf.text == "x" ? x : y)
                                               : std::nullopt;
    });
}

/// Such as `vert.y() = 0.5 * height * (1 - vert.y())`. False for whatever cannot be worked out.
bool is_other_viewport(const Piece& piece) {
    constexpr double kX = 0.2;
    constexpr double kY = 0.6;
    if (!piece.is(Kind::assignment, {"="}) || !piece[0].is(Kind::call, {"x", "y"}) ||
        !has_within(piece[1], [](const Piece& one) {
            return one.is(Kind::name, {"width", "height"});
        })) {
        return false;
    }
    const double due = ((piece[0].text == "x" ? kX : kY) + 1) / 2 * kSceneSize;
    return std::abs(value_at(piece[1], kX, kY).value_or(due) - due) > 2;
}

/// Such as `ind = point.y() * width + point.x()`. A row more or less is the course's own slip.
bool is_other_index(const Piece& piece) {
    constexpr double kX = 100;
    constexpr double kY = 200;
    if (piece.kind != Kind::variable || piece.children.size() != 1 ||
        !piece[0].is(Kind::binary, {"+", "-"}) ||
        !has_within(piece[0], [](const Piece& one) { return one.is(Kind::binary, {"*"}); })) {
        return false;
    }
    const double index = value_at(piece[0], kX, kY).value_or(NAN);
    return std::abs(std::floor(index / kSceneSize) - (kSceneSize - kY)) > 2 ||
           std::abs(std::fmod(index, kSceneSize) - kX) > 2;
}

}  // namespace

Callable own_view_in(const BuildPlan& plan, const Library& library) {
    const Entry* entry = first_where(library.entries, [&](const Entry& one) {
        return plan.wanted[one.probe.wanted].name == kViewFunction;
    });
    return entry != nullptr ? Callable{{kAnswerLibrary, "call", entry->symbol}} : Callable();
}

std::optional<Answer> call_own_view(const Runner& runner) {
    const Callable view = runner.function(kViewFunction);
    if (view.mode.empty()) {
        return std::nullopt;
    }
    const std::vector<Arguments> eye = {{0, 0, kEyeDistance, 0}};
    return answer_of(eye, runner.call(view, runner_calls(eye)));
}

std::optional<Note> note_on_view(const Answer& view, const Assessment& assessment,
                                 const std::vector<Canvas>& due) {
    if (view.samples.empty()) {
        return Note{"own_view", tell("note.own_view.fails", {view.detail}), Doubt::always};
    }
    const Eigen::Matrix4f& own = view.samples[0].matrix;
    const Eigen::Matrix4f usual = scene_view();
    if (std::equal(own.data(), own.data() + own.size(), usual.data(), is_close)) {
        return std::nullopt;
    }
    for (size_t i = 0; i < due.size() && assessment.projection; ++i) {
        const Eigen::Matrix4f* model = assessment.verdicts.at(Function::model).matrix(i);
        if (model == nullptr) {
            break;
        }
        Canvas theirs(kSceneSize, kSceneSize);
        draw_wireframe(theirs, scene_triangle(), {*model, own, *assessment.projection});
        if (const bool is_right = compare_pictures(due[i], theirs).matches();
            is_right != assessment.drawings[i].comparison.matches()) {
            return Note{
                "own_view",
                say("sentences", {tell("note.own_view"), is_right ? tell("note.own_view.makes_up")
                                                                  : tell("note.own_view.spoils")}),
                Doubt::always};
        }
    }
    return Note{"own_view", tell("note.own_view")};
}

std::optional<Note> note_on_viewport(const Submission& submission, const Library& library) {
    Sources sources =
        neighbours_with(submission, library.sources, "set_pixel", "rasterize_triangle");
    append(sources, library.sources);
    for (const Source* source : sources) {
        for (const Definition& definition : source->definitions) {
            const bool is_draw = definition.name == "draw";
            const auto function =
                (is_draw || definition.name == "set_pixel") &&
                        !submission.is_foreign(source->name, library.sources[0]->name)
                    ? outline::outline_of(*source, definition)
                    : nullptr;
            for (const Piece* other :
                 function ? find_in(function->body(), is_draw ? is_other_viewport : is_other_index)
                          : outline::Pieces()) {
                return Note{"own_viewport",
                            tell("note.own_viewport",
                                 {printable(location_of(*source, other->tokens.begin))}),
                            Doubt::if_points_lost};
            }
        }
    }
    return std::nullopt;
}

}  // namespace rasterlab::assignment1
