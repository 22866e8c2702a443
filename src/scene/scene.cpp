#include "scene/scene.h"
#include "base/platform/platform.h"

#include <fmt/format.h>

namespace ropewalk {

ObjectPtr Scene::find(ObjectId id) const {
    const std::optional<std::size_t> index = objects.indexOf(id);
    return index ? objects[*index] : nullptr;
}

ObjectPtr Scene::find(std::string_view name) const {
    const std::optional<std::size_t> index = name.empty() ? std::nullopt : objects.indexOf(name);
    return index ? objects[*index] : nullptr;
}

const Object* Scene::parentOf(const Object& object) const {
    const std::optional<std::size_t> index = objects.indexOf(object.parent.id);
    return index ? objects[*index].get() : nullptr;
}

bool Scene::isVisible(const Object& object) const {
    const Object* next = &object;
    while (next != nullptr && next->visible) next = parentOf(*next);
    return next == nullptr;
}

bool Scene::isLocked(const Object& object) const {
    const Object* next = &object;
    while (next != nullptr && !next->locked) next = parentOf(*next);
    return next != nullptr;
}

ObjectId Scene::add(Object object) {
    object.id = ++lastId;
    objects.append(std::make_shared<const Object>(std::move(object)));
    return lastId;
}

void Scene::replace(Object object) {
    if (const auto index = objects.indexOf(object.id))
        objects.set(*index, std::make_shared<const Object>(std::move(object)));
}

bool sameContent(const Scene& a, const Scene& b) {
    const auto same = [&](std::size_t index) { return *a.objects[index] == *b.objects[index]; };
    return a.settings == b.settings && a.objects.size() == b.objects.size() &&
           std::ranges::all_of(a.objects.differences(b.objects), same);
}

std::set<std::string> modelsOf(const ObjectList& objects) {
    std::set<std::string> sources;
    for (const ObjectPtr& object : objects) {
        for (const std::string_view source : traitsOf(object->shape).models) sources.emplace(source);
    }
    return sources;
}

std::vector<ObjectPtr> mapsOf(const Scene& scene) {
    std::vector<ObjectPtr> maps;
    std::ranges::copy_if(scene.objects, std::back_inserter(maps),
                         [](const ObjectPtr& object) { return isMap(*object); });
    return maps;
}

ObjectPtr findMap(const Scene& scene, const Path& file) {
    for (const ObjectPtr& map : mapsOf(scene)) {
        if (sameFile(map->as<Picture>()->path, file)) return map;
    }
    return nullptr;
}

std::vector<std::string> imagesOf(std::span<const ObjectPtr> objects) {
    std::vector<std::string> sources;
    std::unordered_set<std::string_view> seen;
    for (const ObjectPtr& object : objects) {
        const std::string_view source = traitsOf(object->shape).image;
        if (!source.empty() && seen.insert(source).second) sources.emplace_back(source);
    }
    return sources;
}

NameAllocator::NameAllocator(const Scene& scene) {
    for (const ObjectPtr& object : scene.objects) reserve(object->name);
}

std::string NameAllocator::claim(const std::string& wanted) {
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
