#include "common/viewer/session.hpp"

#include <deque>
#include <future>
#include <iostream>
#include <utility>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Work that takes longer than this is announced.
constexpr auto kPatience = 300ms;

/// What the other thread brings back.
struct Delivery {
    std::optional<Loaded> loaded;
    Painted painted;
};

struct Session {
    Viewer& viewer;
    Feed& feed;
    Screen screen;
    Language of_terminal;
    /// Only that thread uses the viewer while this is valid, so inputs wait their turn.
    std::future<Delivery> work = {};
    Clock::time_point started = {};
    std::deque<Input> inputs = {};
    bool needs_loading = false;
    bool needs_painting = false;
    bool needs_showing = true;

    bool is_slow() const { return work.valid() && Clock::now() - started > kPatience; }
};

void start_work(Session& session) {
    const bool loads = std::exchange(session.needs_loading, false);
    const auto work = [&viewer = session.viewer, &feed = session.feed, loads,
                       language = session.screen.language,
                       could_draw = session.screen.loaded.obstacle.empty()] {
        Delivery delivery;
        if (loads) {
            delivery.loaded = feed.load(true);
        }
        if (loads ? delivery.loaded->obstacle.empty() : could_draw) {
            delivery.painted = viewer.paint(language, false);
        }
        return delivery;
    };
    if (loads) {
        session.screen.activity =
            session.feed.watch ? say("check.building") : say("window.running");
        session.needs_showing = true;
    }
    session.needs_painting = false;
    session.started = Clock::now();
    session.work = std::async(std::launch::async, work);
}

void finish_work(Session& session) {
    Screen& screen = session.screen;
    Delivery delivery = session.work.get();
    if (!session.feed.prints_verdict && delivery.loaded && !delivery.loaded->obstacle.empty()) {
        complain({delivery.loaded->obstacle}, session.of_terminal);
    }
    if (!session.feed.prints_verdict && delivery.painted.problems != screen.painted.problems) {
        complain(delivery.painted.problems, session.of_terminal);
    }
    if (delivery.loaded) {
        screen.loaded = std::move(*delivery.loaded);
        screen.news = {};
    }
    screen.painted = std::move(delivery.painted);
    screen.activity = {};
    session.needs_painting = screen.painted.is_moving;
    session.needs_showing = true;
}

/// In their order, up to a screenshot that must wait for its picture. False to quit.
bool apply_inputs(Session& session) {
    Screen& screen = session.screen;
    for (bool has_changed = false; !session.inputs.empty(); session.inputs.pop_front()) {
        const Input& input = session.inputs.front();
        if (typed_key(input) == kEscapeKey) {
            return false;
        }
        screen.news = {};
        session.needs_showing = true;
        if (typed_key(input) == 'p' && has_changed) {
            break;
        }
        if (typed_key(input) == 'p') {
            screen.news = save_screenshot(paint_screen(screen));
            std::cout << escape_controls(screen.news.in(session.of_terminal)) << std::endl;
        } else if (!apply_to_panel(screen, input)) {
            session.viewer.apply(input);
            screen.picture_size = session.viewer.picture_size();
            has_changed = session.needs_painting = true;
        }
    }
    return true;
}

void receive(Session& session, Input input) {
    if (input.kind == Input::Kind::resize) {
        const cv::Size size =
            picture_size_in({static_cast<int>(input.dx), static_cast<int>(input.dy)});
        session.screen.picture_size = size;
        session.needs_showing = true;
        input.dx = static_cast<float>(size.width);
        input.dy = static_cast<float>(size.height);
    }
    if (session.is_slow() && apply_to_panel(session.screen, input)) {
        session.needs_showing = true;
    } else {
        session.inputs.push_back(input);
    }
}

}  // namespace

void complain(const std::vector<Text>& problems, Language language) {
    for (const Text& problem : problems) {
        std::cerr << escape_controls(problem.in(language), true) << "\n";
    }
}

void run_session(Window& window, Viewer& viewer, Feed& feed, Screen screen, Language of_terminal) {
    Session session{viewer, feed, std::move(screen), of_terminal};
    session.needs_loading = !feed.watch;
    while (true) {
        if (!session.work.valid()) {
            if (!apply_inputs(session)) {
                return;
            }
            session.needs_loading =
                session.needs_loading || (feed.watch && feed.watch->has_changed());
            if (session.needs_loading || session.needs_painting) {
                start_work(session);
            }
        }
        if (session.work.valid() && session.work.wait_for(25ms) == std::future_status::ready) {
            finish_work(session);
        } else if (session.is_slow() && has(session.inputs, kEscapeKey, typed_key)) {
            // The student's code may never return, so its thread cannot be waited for.
            std::cout.flush();
            std::_Exit(0);
        } else if (session.is_slow() && session.screen.activity.empty()) {
            session.screen.activity = say("window.running");
            session.needs_showing = true;
        }
        if (std::exchange(session.needs_showing, false)) {
            window.show(paint_screen(session.screen));
        }
        const bool has_more =
            session.work.valid() || session.needs_painting || !session.inputs.empty();
        const auto idle = feed.watch ? 100ms : 60'000ms;
        for (const Input& input : window.wait(has_more ? 10ms : idle)) {
            receive(session, input);
        }
    }
}

}  // namespace rasterlab
