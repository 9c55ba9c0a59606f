#include "common/grader/source/reach.hpp"

#include <map>

namespace rasterlab {

Reach reach_from(std::vector<std::string_view> names, const Sources& sources) {
    std::multimap<std::string_view, std::pair<const Lexed*, const Definition*>> by_name;
    std::multimap<std::string_view, std::string_view> macro_words;
    for (const Source* source : sources) {
        for (const Directive& directive : source->code.directives) {
            for (size_t i = 2;
                 i < directive.size() && source->code.spelling(directive[0]) == "define"; ++i) {
                macro_words.emplace(source->code.spelling(directive[1]),
                                    source->code.spelling(directive[i]));
            }
        }
        for (const Definition& definition : source->definitions) {
            by_name.emplace(definition.name, std::pair(&source->code, &definition));
        }
    }
    Reach reach;
    while (!names.empty()) {
        const std::string_view name = names.back();
        names.pop_back();
        if (!reach.words.insert(name).second) {
            continue;
        }
        for (auto word = macro_words.lower_bound(name);
             word != macro_words.end() && word->first == name; ++word) {
            names.push_back(word->second);
        }
        const auto [first, last] = by_name.equal_range(name);
        for (auto entry = first; entry != last; ++entry) {
            const auto [code, definition] = entry->second;
            reach.definitions.insert(definition);
            for (size_t i = definition->parameters; i < definition->end; ++i) {
                if (code->is_word(i)) {
                    names.push_back((*code)[i]);
                }
            }
        }
    }
    return reach;
}

}  // namespace rasterlab
