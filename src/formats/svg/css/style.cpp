#include "formats/svg/css/style.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "formats/svg/css/paint.h"

namespace ropewalk {
namespace {

constexpr auto inheritedProperties = std::to_array<std::string_view>(
    {"fill", "fill-rule", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-linejoin",
     "stroke-linecap", "stroke-miterlimit", "stroke-dasharray", "color", "visibility", "clip-rule",
     "marker-start", "marker-mid", "marker-end"});
constexpr auto ownProperties = std::to_array<std::string_view>(
    {"display", "opacity", "clip-path", "mask", "filter", "overflow", "font-size", "transform",
     "transform-origin", "transform-box", "vector-effect", "stop-color", "stop-opacity"});
/// CSS may set these in place of the attributes.
constexpr auto geometryProperties =
    std::to_array<std::string_view>({"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "d"});

bool matters(std::string_view name) {
    return std::ranges::count(inheritedProperties, name) + std::ranges::count(ownProperties, name) > 0;
}

/// A value that is not valid is as if it were not there.
void declare(SvgStyle& style, std::string_view name, std::string_view given) {
    const std::string_view value = trimmed(given);
    const bool keyword = equalIgnoringCase(value, "inherit");
    if (value.empty() || (!keyword && (name == "fill" || name == "stroke") && !parsePaint(value))) return;
    // Ids in references, transforms and paths are the only values in which the case matters.
    const bool cased = value.find('(') != std::string_view::npos;
    style[std::string(name)] = cased ? std::string(value) : lowerCase(value);
}

std::string withoutComments(std::string_view text) {
    std::string kept;
    for (std::size_t start = 0; (start = text.find("/*")) != std::string_view::npos;) {
        kept += text.substr(0, start);
        text.remove_prefix(std::min(text.find("*/", start + 2), text.size() - 2) + 2);
    }
    return kept += text;
}

/// Removes a block in braces from the start of the text, and returns what is in it.
std::string_view takeBlock(std::string_view& text) {
    std::size_t end = 1;
    for (int depth = 1; end < text.size() && (depth += text[end] == '{' ? 1 : text[end] == '}' ? -1 : 0) > 0;)
        ++end;
    const std::string_view inner = text.substr(1, end - 1);
    text.remove_prefix(std::min(end + 1, text.size()));
    return inner;
}

}  // namespace

SvgStyle cascaded(SvgStyle own, const SvgStyle& parent) {
    for (const auto& [name, value] : parent) {
        const auto given = own.find(name);
        if (given == own.end() ? std::ranges::count(inheritedProperties, name) > 0
                               : given->second == "inherit" && name != "font-size")
            own[name] = value;
    }
    std::erase_if(own, [](const auto& entry) { return entry.second == "inherit"; });
    return own;
}

StyleSheet::Declarations StyleSheet::parseDeclarations(std::string_view text) {
    Declarations found;
    for (const std::string_view declaration : splitTrimmed(withoutComments(text), ';')) {
        const std::size_t colon = declaration.find(':');
        if (colon == std::string_view::npos) continue;
        const std::string name = lowerCase(trimmed(declaration.substr(0, colon)));
        const std::string_view value = declaration.substr(colon + 1);
        const std::size_t bang = value.find('!');
        SvgStyle& style = bang == std::string_view::npos ? found.normal : found.important;
        if (matters(name)) declare(style, name, value.substr(0, bang));
        if (std::ranges::count(geometryProperties, name) > 0) declare(style, "geometry", name);
        if (name != "marker") continue;
        for (const char* each : {"marker-start", "marker-mid", "marker-end"})
            declare(style, each, value.substr(0, bang));
    }
    return found;
}

bool StyleSheet::add(std::string_view text) {
    std::string plain = withoutComments(text);
    for (const char* marker : {"<!--", "-->"}) replaceAll(plain, marker, " ");
    bool understood = true;
    for (std::string_view rest = trimmed(plain); !rest.empty(); rest = trimmed(rest)) {
        const std::string_view head = rest.substr(0, rest.find_first_of(rest[0] == '@' ? "{;" : "{"));
        rest.remove_prefix(head.size());
        const std::string_view block = rest.starts_with('{') ? takeBlock(rest) : "";
        if (rest.starts_with(';')) rest.remove_prefix(1);
        if (head.starts_with('@')) {
            understood = understood && !head.starts_with("@media") && !head.starts_with("@import") &&
                         !head.starts_with("@supports");
            continue;
        }
        const auto declarations = std::make_shared<const Declarations>(parseDeclarations(block));
        if (declarations->normal.empty() && declarations->important.empty()) continue;
        for (const std::string& part : splitTrimmed(std::string(head), ',')) {
            const std::optional<Selector> selector = Selector::parse(part);
            understood = understood && selector;
            if (selector) rules_[selector->key()].push_back({*selector, declarations, ++count_});
        }
    }
    return understood;
}

SvgStyle StyleSheet::ownStyle(pugi::xml_node element, std::size_t& steps) const {
    SvgStyle style;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (matters(attribute.name())) declare(style, attribute.name(), attribute.value());
    }
    std::vector<const Rule*> matching;
    const auto consider = [&](const std::string& key) {
        const auto found = rules_.find(key);
        for (std::size_t i = 0; found != rules_.end() && i < found->second.size(); ++i) {
            if (found->second[i].selector.matches(element, steps)) matching.push_back(&found->second[i]);
        }
    };
    if (!rules_.empty()) {
        for (const std::string& key : {std::string("*"), std::string(tagOf(element)),
                                       std::string("#") + element.attribute("id").value()})
            consider(key);
        for (const std::string& name : wordsOf(element.attribute("class").value())) consider("." + name);
    }
    std::ranges::sort(matching, {},
                      [](const Rule* rule) { return std::pair(rule->selector.specificity(), rule->order); });
    const Declarations inlined = parseDeclarations(element.attribute("style").value());
    for (const auto priority : {&Declarations::normal, &Declarations::important}) {
        const auto apply = [&](const Declarations& declarations) {
            for (const auto& [name, value] : declarations.*priority) {
                style[name] = value;
                steps += 1 + value.size() / 16;
            }
        };
        for (const Rule* rule : matching) apply(*rule->declarations);
        apply(inlined);
    }
    return style;
}

}  // namespace ropewalk
