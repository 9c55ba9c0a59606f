#include "common/grader/reports/html.hpp"

#include <map>

#include "common/grader/base/install.hpp"

namespace rasterlab {
namespace {

std::string read_template(const std::string& name) {
    return read_file(data_path("common/grader/reports/templates") / name);
}

}  // namespace

std::string render_page(const std::string& name, PageFields fields, Language language,
                        std::span<const Message> more_labels) {
    static const std::string style = read_template("style.css");
    // Rendering changes the parsed template, so each thread has its own.
    thread_local std::map<std::string, kainjow::mustache::mustache> templates;
    if (!templates.contains(name)) {
        templates.emplace(name, read_template(name));
    }
    fields["style"] = style;
    fields["lang"] = language == Language::zh ? "zh-Hans" : "en";
    for (const std::span<const Message> messages :
         {std::span<const Message>(kCommonMessages), more_labels}) {
        for (const Message& message : messages) {
            if (const std::string_view id = message.id; id.starts_with("label.")) {
                fields["label_" + std::string(id.substr(6))] =
                    std::string(language == Language::zh ? message.zh : message.en);
            }
        }
    }
    kainjow::mustache::mustache& page = templates.at(name);
    std::string html = page.render(PageData(fields));
    if (!page.is_valid()) {
        throw GraderError("the template " + name + " is damaged: " + page.error_message());
    }
    return html;
}

}  // namespace rasterlab
