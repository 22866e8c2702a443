#include "scene/scene.h"

#include <fmt/core.h>

#include <algorithm>

namespace ropewalk {

ObjectPtr Scene::find(ObjectId id) const {
    const auto found = std::ranges::find(objects, id, &Object::id);
    return found == objects.end() ? nullptr : *found;
}

ObjectPtr Scene::find(std::string_view name) const {
    const auto found = std::ranges::find(objects, name, &Object::name);
    return found == objects.end() ? nullptr : *found;
}

ObjectId Scene::add(Object object) {
    object.id = ++lastId;
    objects.push_back(std::make_shared<const Object>(std::move(object)));
    return lastId;
}

void Scene::replace(Object object) {
    const auto found = std::ranges::find(objects, object.id, &Object::id);
    if (found != objects.end()) *found = std::make_shared<const Object>(std::move(object));
}

void Scene::rename(ObjectId id, const std::string& name) {
    const ObjectPtr old = find(id);
    if (!old) return;
    Object renamed = *old;
    renamed.name = name;
    replace(std::move(renamed));
    std::ranges::replace(settings.lastExport.only, old->name, name);
}

bool sameContent(const Scene& a, const Scene& b) {
    const auto same = [](const ObjectPtr& x, const ObjectPtr& y) { return x == y || *x == *y; };
    return a.settings == b.settings && std::ranges::equal(a.objects, b.objects, same);
}

NameBook::NameBook(const Scene& scene) {
    for (const ObjectPtr& object : scene.objects) reserve(object->name);
}

std::string NameBook::claim(const std::string& wanted) {
    if (reserve(wanted)) return wanted;
    const std::size_t lastOther = wanted.find_last_not_of("0123456789");
    const bool numbered =
        lastOther != std::string::npos && lastOther + 1 < wanted.size() && wanted[lastOther] == ' ';
    const std::string stem = numbered ? wanted.substr(0, lastOther) : wanted;
    for (std::size_t& number = lastNumber_.try_emplace(stem, 1).first->second;;) {
        std::string name = fmt::format("{} {}", stem, ++number);
        if (reserve(name)) return name;
    }
}

}  // namespace ropewalk
