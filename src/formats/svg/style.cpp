#include "formats/svg/style.h"

#include <algorithm>
#include <array>
#include "base/text.h"

namespace ropewalk {
namespace {

constexpr std::array styleProperties{
    "fill",       "fill-rule", "stroke",  "stroke-width", "stroke-linejoin", "stroke-linecap",
    "stop-color", "color",     "display", "visibility",   "clip-path",       "mask"};

void readDeclarations(const std::string& text, SvgStyle& style) {
    for (std::string_view declaration : splitTrimmed(text, ';')) {
        const std::size_t colon = declaration.find(':');
        const std::string name = lowerCase(trimmed(declaration.substr(0, colon)));
        if (colon == std::string_view::npos || std::ranges::count(styleProperties, name) == 0) continue;
        style[name] = trimmed(
            declaration.substr(0, declaration.find('!')).substr(std::min(colon + 1, declaration.find('!'))));
    }
}

std::string withoutComments(std::string_view text) {
    std::string kept;
    for (std::size_t start = 0; (start = text.find("/*")) != std::string_view::npos;) {
        kept += text.substr(0, start);
        text.remove_prefix(std::min(text.find("*/", start + 2), text.size() - 2) + 2);
    }
    return kept += text;
}

}  // namespace

std::string_view tagOf(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.starts_with("svg:") ? name.substr(4) : name;
}

bool StyleSheet::add(std::string_view text) {
    bool understood = true;
    for (const std::string& rule : splitTrimmed(withoutComments(text), '}')) {
        const std::size_t brace = rule.find('{');
        SvgStyle declared;
        if (brace != std::string::npos) readDeclarations(rule.substr(brace + 1), declared);
        if (declared.empty()) continue;
        ++count_;
        for (const std::string& selector : splitTrimmed(rule.substr(0, brace), ',')) {
            understood = understood && selector.find_first_of(" >+~:[") == std::string::npos;
            for (const auto& [name, value] : declared) rules_[selector][name] = {value, count_};
        }
    }
    return understood;
}

SvgStyle StyleSheet::ownStyle(pugi::xml_node element) const {
    SvgStyle style;
    for (const char* name : styleProperties) {
        if (const pugi::xml_attribute given = element.attribute(name); !given.empty())
            style[name] = trimmed(given.value());
    }
    const auto apply = [&](const std::string& prefix, const std::vector<std::string>& names) {
        std::map<std::string, std::size_t> latest;
        for (const std::string& name : names) {
            const auto found = rules_.find(prefix + name);
            if (found == rules_.end()) continue;
            for (const auto& [property, setting] : found->second) {
                if (setting.order < latest[property]) continue;
                latest[property] = setting.order;
                style[property] = setting.value;
            }
        }
    };
    if (!rules_.empty()) {
        const std::string tag(tagOf(element));
        apply("", {"*"});
        apply("", {tag});
        for (const std::string& prefix : {std::string("."), tag + "."})
            apply(prefix, splitTrimmed(element.attribute("class").value(), ' '));
        apply("#", {element.attribute("id").value()});
    }
    readDeclarations(element.attribute("style").value(), style);
    std::erase_if(style, [](const auto& entry) { return entry.second == "inherit" || entry.second.empty(); });
    return style;
}

}  // namespace ropewalk
