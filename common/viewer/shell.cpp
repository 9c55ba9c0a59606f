#include "common/viewer/shell.hpp"

#include <iostream>

#include "common/judging/text_page.hpp"
#include "common/support/strings.hpp"
#include "common/support/system.hpp"

namespace rasterlab {
namespace {

/// With what the host adds, and what every viewer has.
Manual whole_manual(const Viewer& viewer, const Host& host) {
    Manual manual = viewer.manual();
    manual.flags.insert(manual.flags.begin(), host.flags.begin(), host.flags.end());
    // clang-format off
    manual.flags.insert(manual.flags.end(), {
        {"--info", "", {"Show the findings; a file then has the whole window", "显示发现的问题；写入文件时包含整个窗口"}},
        {"--lang", "en|zh", {"The language of messages; the locale's by default", "提示所用的语言，默认跟随系统"}},
        {"--version", "", {"Print the version", "显示版本"}},
        {"--help", "", {"Print this help", "显示本帮助"}, "-h"},
    });
    manual.keys.insert(manual.keys.end(), {
        {{"I, H", "I、H"}, {"Findings, or these keys; again to go back", "查看问题、查看按键；再按一次返回"}},
        {{"Tab", "Tab"}, {"The panel's next page", "面板的下一页"}},
        {{"P", "P"}, {"Save a screenshot", "保存截图"}},
        {{"Esc", "Esc"}, {"Quit", "退出"}},
    });
    // clang-format on
    return manual;
}

/// Throws UsageError if one of the flags that go has been given.
void drop_bonus(Manual& manual, const FlagValues& values) {
    for (const Flag& flag : manual.flags) {
        if (flag.is_for_bonus && values.contains(flag.name)) {
            throw UsageError(flag.name + " shows a bonus that this course does not have");
        }
        std::erase_if(manual.examples, [&](const std::string& example) {
            return flag.is_for_bonus && contains(example, flag.name);
        });
    }
    std::erase_if(manual.flags, [](const Flag& flag) { return flag.is_for_bonus; });
    std::erase_if(manual.keys, [](const Key& key) { return key.is_for_bonus; });
}

std::string help_page(const Manual& manual, const std::string& command, Language language) {
    TextPage keys{{language, standard_output()}};
    for (const Key& key : manual.keys) {
        keys.add_labelled(key.name, Tint::plain, key.action, 2, 14);
    }
    std::string examples = "  " + command + "\n";
    for (const std::string& arguments : manual.examples) {
        examples.append("  ").append(command).append(" ").append(arguments).append("\n");
    }
    const std::string flags = describe_flags(manual.flags, language);
    return say("viewer.help", {manual.purpose, command, flags, keys.text, examples}).in(language);
}

Language language_in(const FlagValues& values) {
    const std::string name = values.contains("--lang") ? values.at("--lang") : "";
    if (values.contains("--lang") && !is_one_of(name, {"en", "zh"})) {
        throw UsageError("--lang needs en or zh, not \"" + name + "\"");
    }
    return language_named(name);
}

/// Returns the exit status.
int write_output(const Output& output, Viewer& viewer, const Feed& feed, Screen screen,
                 Language language) {
    screen.loaded = feed.load(output.file && output.is_whole_window);
    if (!screen.loaded.obstacle.empty()) {
        complain({screen.loaded.obstacle}, language);
        return 1;
    }
    std::vector<Text> problems = output.has_printout ? viewer.print(language) : std::vector<Text>();
    if (output.file) {
        screen.painted = viewer.paint(screen.language, true);
        problems = screen.painted.problems;
        save_image(output.is_whole_window ? paint_screen_unpaged(screen) : screen.painted.picture,
                   *output.file);
    }
    complain(problems, language);
    return 0;
}

}  // namespace

int run_viewer(int argc, char** argv, Viewer& viewer, const Host& host) try {
    prepare_process();
    Manual manual = whole_manual(viewer, host);
    const FlagValues values = read_flags(manual.flags, {argv + 1, argv + argc});
    const Language language = language_in(values);
    const Weights weights = host.weights(values);
    if (!weights.has_bonus) {
        drop_bonus(manual, values);
    }
    if (values.contains("--help") || values.contains("--version")) {
        std::cout << (values.contains("--help") ? help_page(manual, host.command, language)
                                                : "rasterlab " RASTERLAB_VERSION "\n");
        return 0;
    }
    Output output = viewer.read(values, weights);
    output.is_whole_window = output.is_whole_window || values.contains("--info");
    Feed feed = host.open(values, language);
    const Screen screen{language_that_shows(language), manual.keys, viewer.picture_size(),
                        values.contains("--info") ? Tab::findings : Tab::view};
    if (output.file || output.has_printout) {
        return write_output(output, viewer, feed, screen, language);
    }
    if (screen.language != language) {
        complain({say("window.no_font")}, language);
    }
    Window window("Rasterizer - " + host.title.in(screen.language), manual.flags_for_picture);
    run_session(window, viewer, feed, screen, language);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "error: " << escape_controls(error.what(), true) << "\n";
    return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
}

}  // namespace rasterlab
