#include "scene/inheritance.h"

#include <utility>

#include <fmt/format.h>

#include "base/generic/overloaded.h"
#include "base/text.h"
#include "scene/references.h"

namespace ropewalk {
namespace {

std::string describeMissingClass(const Object& object, const ClassTable& classes) {
    std::string text = fmt::format("{} has the class {}, which is not among the classes",
                                   inQuotes(object.name), inQuotes(object.objectClass.name()));
    if (!classes.file.empty()) text += " of " + classes.file;
    for (const auto& [name, definition] : classes.all()) {
        if (equalIgnoringCase(name, trimmed(object.objectClass.name())))
            return text + "; write it as " + inQuotes(name);
    }
    return text;
}

}  // namespace

const Solidity* solidityOf(const Shape& shape) {
    using Found = const Solidity*;
    return std::visit(Overloaded{[](const Polygon& polygon) { return &polygon.solid; },
                                 [](const Rope& rope) { return &rope.solid; },
                                 // A model is solid or not whatever its class says.
                                 [](const Model& /*model*/) { return Found(); },
                                 [](const Probe& /*probe*/) { return Found(); },
                                 [](const Picture& /*picture*/) { return Found(); },
                                 [](const Group& /*group*/) { return Found(); }},
                      shape);
}

Solidity* solidityOf(Shape& shape) {
    return const_cast<Solidity*>(solidityOf(std::as_const(shape)));
}

void setClass(Object& object, const ClassPtr& definition) {
    object.objectClass = definition;
    if (Solidity* solid = solidityOf(object.shape))
        solid->ofClass = definition ? std::optional(definition->solid) : std::nullopt;
}

std::optional<std::string> classLimitError(const ClassTable& classes) {
    if (classes.all().size() > limits::classes)
        return fmt::format("there are more than the limit of {}",
                           counted(limits::classes, "class", "classes"));
    for (const auto& [name, definition] : classes.all()) {
        if (definition->properties.size() > limits::classProperties) {
            return fmt::format("the class {} has more than the limit of {}", inQuotes(name),
                               counted(limits::classProperties, "property", "properties"));
        }
    }
    return {};
}

std::optional<std::string> bindClasses(Scene& scene, const Scene& bound) {
    const ClassTable& classes = scene.settings.classes;
    const bool same = classes.hasSameClasses(bound.settings.classes);

    for (const std::size_t index : scene.objects.differences(same ? bound.objects : ObjectList())) {
        if (index >= scene.objects.size() || !scene.objects[index]->objectClass) continue;
        const Object& object = *scene.objects[index];
        const ClassPtr present = classes.find(object.objectClass.name());
        if (!present) return describeMissingClass(object, classes);
        const Solidity* solid = solidityOf(object.shape);
        if (present == object.objectClass && (solid == nullptr || solid->ofClass == present->solid)) continue;
        Object changed = object;
        setClass(changed, present);
        scene.objects.set(index, std::make_shared<const Object>(std::move(changed)));
    }
    return {};
}

void bindGravity(Scene& scene, const Scene& bound) {
    const bool same = scene.settings.gravity == bound.settings.gravity;
    for (const std::size_t index : scene.objects.differences(same ? bound.objects : ObjectList())) {
        const Rope* rope = index < scene.objects.size() ? scene.objects[index]->as<Rope>() : nullptr;
        const double gravity = rope != nullptr && rope->path.drag > 0 ? scene.settings.gravity : 0;
        if (rope == nullptr || rope->path.gravity == gravity) continue;
        Object changed = *scene.objects[index];
        std::get<Rope>(changed.shape).path.gravity = gravity;
        scene.objects.set(index, std::make_shared<const Object>(std::move(changed)));
    }
}

std::optional<bool> oneWayOf(const Object& object) {
    const PropertyValue* value = findProperty(object, "one_way");
    const std::string typed = value != nullptr ? lowerCase(trimmed(plainText(*value))) : "false";
    if (typed == "true" || typed == "1") return true;
    return typed == "false" || typed == "0" ? std::optional(false) : std::nullopt;
}

const PropertyValue* findProperty(const Object& object, const std::string& key) {
    if (const auto own = object.properties.find(key); own != object.properties.end()) return &own->second;
    if (!object.objectClass) return nullptr;
    const auto inherited = object.objectClass->properties.find(key);
    return inherited == object.objectClass->properties.end() ? nullptr : &inherited->second;
}

Properties propertiesOf(const Object& object) {
    Properties all;
    forEachProperty(object,
                    [&](const std::string& key, const PropertyValue& value) { all.emplace(key, value); });
    return all;
}

Properties exportedProperties(const Object& object, const Scene& scene) {
    Properties all = propertiesOf(object);
    for (auto& [key, value] : all) {
        if (auto* link = std::get_if<Link>(&value)) link->target = {0, nameOf(link->target, scene)};
    }
    if (!object.objectClass) return all;
    for (const auto& [key, fallback] : object.objectClass->properties) {
        const auto* whole = std::get_if<std::int64_t>(&all[key]);
        if (whole != nullptr && std::holds_alternative<double>(fallback))
            all[key] = static_cast<double>(*whole);
    }
    return all;
}

bool isBrokenLink(const PropertyValue& value, const Scene& scene) {
    const auto* link = std::get_if<Link>(&value);
    return link != nullptr && !link->target.empty() && !scene.find(link->target);
}

}  // namespace ropewalk
