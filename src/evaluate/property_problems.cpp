#include <algorithm>

#include <fmt/format.h>

#include "base/generic/overloaded.h"
#include "base/text.h"
#include "evaluate/evaluator.h"
#include "scene/inheritance.h"

namespace ropewalk {
namespace {

const char* describeType(const PropertyValue& value) {
    return std::visit(
        Overloaded{[](const std::string&) { return "text"; }, [](std::int64_t) { return "a number"; },
                   [](double) { return "a number"; }, [](bool) { return "true or false"; },
                   [](const Link&) -> const char* { return "a link"; }},
        value);
}

/// What the class wants the property to be, if it is something else.
std::optional<std::string> misfitOf(const ObjectClass& definition, const std::string& key,
                                    const PropertyValue& value) {
    const auto fallback = definition.properties.find(key);
    if (fallback != definition.properties.end() && !haveSameType(fallback->second, value))
        return describeType(fallback->second);
    const auto choices = definition.choices.find(key);
    if (choices == definition.choices.end()) return {};
    const auto* text = std::get_if<std::string>(&value);
    if (text != nullptr && std::ranges::count(choices->second, *text) > 0) return {};
    if (choices->second.size() > 8) return "one of its " + counted(choices->second.size(), "choice");
    std::vector<std::string> quoted(choices->second.size());
    std::ranges::transform(choices->second, quoted.begin(), inQuotes);
    return listed(quoted, "or");
}

std::string describeValue(const PropertyValue& value) {
    if (std::holds_alternative<Link>(value)) return "a link";
    return std::holds_alternative<std::string>(value) ? "the text " + inQuotes(plainText(value))
                                                      : plainText(value);
}

}  // namespace

std::vector<Problem> EvaluatedObject::propertyProblems() const {
    std::vector<Problem> found;
    const auto position = [&] {
        return isGroup(*object) ? std::nullopt : std::optional(pointBounds().centre());
    };
    for (const auto& [key, value] : propertiesOf(*object)) {
        const ClassPtr& definition = object->objectClass;
        if (const auto wanted = definition ? misfitOf(*definition, key, value) : std::nullopt) {
            found.push_back(
                {fmt::format("The property {} is {}, but in the class {} it must be {}.", inQuotes(key),
                             describeValue(value), inQuotes(definition->name), *wanted),
                 position(), true});
        }
        const auto* link = std::get_if<Link>(&value);
        const auto isBroken = [held = value](const EvaluatedScene& now) {
            return isBrokenLink(held, now.scene);
        };
        if (link == nullptr || !scene.observe(isBroken)) continue;
        found.push_back({fmt::format("The link {} is broken: no object is called {}.", inQuotes(key),
                                     inQuotes(link->target.name)),
                         position(), true});
    }
    return found;
}

}  // namespace ropewalk
