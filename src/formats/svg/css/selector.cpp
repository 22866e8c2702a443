#include "formats/svg/css/selector.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"

namespace ropewalk {
namespace {

std::string takeName(std::string_view& text) {
    std::string name;
    for (; !text.empty() && std::string_view(" \t\r\n>+~.#:[(*|,").find(text[0]) == std::string_view::npos;
         text.remove_prefix(1)) {
        if (text[0] == '\\' && text.size() > 1) text.remove_prefix(1);
        name += text[0];
    }
    return name;
}

pugi::xml_node elementBeside(pugi::xml_node node, bool before) {
    do {
        node = before ? node.previous_sibling() : node.next_sibling();
    } while (!node.empty() && node.type() != pugi::node_element);
    return node;
}

}  // namespace

std::vector<std::string> wordsOf(std::string text) {
    return splitTrimmed(replacedIf(std::move(text), ' ', [](unsigned char letter) { return letter < ' '; }),
                        ' ');
}

std::optional<Selector> Selector::parse(std::string_view text) {
    constexpr std::size_t mostCompounds = 32;
    Selector selector;
    while (!(text = trimmed(text)).empty()) {
        Compound& compound = selector.compounds_.emplace_back();
        if (text[0] == '>' || text[0] == '+' || text[0] == '~') {
            compound.combinator = text[0];
            text = trimmed(text.substr(1));
        }
        const std::size_t before = text.size();
        compound.tag = takeName(text);
        if (text.starts_with('*')) text.remove_prefix(1);
        if (!compound.tag.empty()) ++selector.specificity_;
        while (!text.empty() && std::string_view(".#:[").find(text[0]) != std::string_view::npos) {
            if (!selector.takeCondition(text)) return {};
        }
        if (text.size() == before || selector.compounds_.size() > mostCompounds) return {};
    }
    return selector.compounds_.empty() ? std::nullopt : std::optional(selector);
}

bool Selector::takeCondition(std::string_view& text) {
    Condition& condition = compounds_.back().conditions.emplace_back();
    const char mark = text[0];
    text.remove_prefix(1);
    specificity_ += mark == '#' ? 1'000'000 : 1000;
    if (mark == '#') condition = {"id", '=', takeName(text)};
    if (mark == '.') condition = {"class", '~', takeName(text)};
    if (mark == ':') {
        constexpr std::array known{":first-child", ":last-child", ":root",   ":hover",
                                   ":focus",       ":active",     ":visited"};
        condition.name = ":" + lowerCase(takeName(text));
        return std::ranges::count(known, condition.name) > 0;
    }
    if (mark != '[') return true;
    const std::size_t end = text.find(']');
    if (end == std::string_view::npos) return false;
    const std::string_view inner = std::exchange(text, text.substr(end + 1)).substr(0, end);
    const std::size_t test = inner.find_first_of("=~|^$*");
    condition.name = trimmed(inner.substr(0, test));
    if (test == std::string_view::npos) return true;
    condition.test = inner[test];
    condition.value = trimmed(inner.substr(inner.find('=') + 1));
    std::erase_if(condition.value, [](char letter) { return letter == '"' || letter == '\''; });
    return true;
}

std::string Selector::key() const {
    const Compound& last = compounds_.back();
    for (const Condition& condition : last.conditions) {
        if (condition.name == "id" && condition.test == '=') return "#" + condition.value;
        if (condition.name == "class" && condition.test == '~') return "." + condition.value;
    }
    return last.tag.empty() ? "*" : last.tag;
}

bool Selector::Condition::holdsFor(pugi::xml_node element) const {
    if (name == ":root") return element.parent().type() == pugi::node_document;
    if (name == ":first-child" || name == ":last-child")
        return elementBeside(element, name == ":first-child").empty();
    const pugi::xml_attribute attribute = element.attribute(name.c_str());
    if (attribute.empty()) return false;
    const std::string_view given = attribute.value();
    switch (test) {
        case '=': return given == value;
        case '~': return given == value || std::ranges::count(wordsOf(std::string(given)), value) > 0;
        case '|': return given == value || given.starts_with(value + "-");
        case '^': return given.starts_with(value);
        case '$': return given.ends_with(value);
        default: return given.find(value) != std::string_view::npos;
    }
}

Selector::Match Selector::matchFrom(std::size_t index, pugi::xml_node element, std::size_t& steps) const {
    constexpr std::size_t mostSteps = 100'000'000;
    const Compound& compound = compounds_[index];
    steps += 1 + compound.conditions.size();
    if (element.type() != pugi::node_element || steps > mostSteps) return Match::Never;
    const auto holds = [&](const Condition& condition) { return condition.holdsFor(element); };
    if ((!compound.tag.empty() && compound.tag != element.name()) ||
        !std::ranges::all_of(compound.conditions, holds))
        return Match::No;
    if (index == 0) return Match::Yes;
    const bool upward = compound.combinator == ' ' || compound.combinator == '>';
    while (true) {
        element = upward ? element.parent() : elementBeside(element, /*before=*/true);
        if (element.empty()) return Match::No;
        const Match found = matchFrom(index - 1, element, steps);
        if (found != Match::No || compound.combinator == '>' || compound.combinator == '+') return found;
    }
}

}  // namespace ropewalk
