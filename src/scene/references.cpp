#include "scene/references.h"

#include <algorithm>

namespace ropewalk {
namespace {

using References = std::vector<ObjectRef>;

/// Calls `visit(field, references)` for each field that holds references, at any depth.
template <class Owner, class Visit>
void forEachReferenceList(Owner& owner, const Visit& visit) {
    forEachField(
        [&]<class Value>(const Field& field, Value&& value) {
            using Plain = std::remove_cvref_t<Value>;
            if constexpr (std::is_same_v<Plain, References>) visit(field, value);
            if constexpr (HasFields<Plain>) forEachReferenceList(value, visit);
        },
        owner);
    if constexpr (requires { owner.shape; })
        std::visit([&](auto& kind) { forEachReferenceList(kind, visit); }, owner.shape);
}

/// Replaces those objects with references that `change` alters.
void changeReferrers(Scene& scene, const std::function<void(Object&)>& change) {
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        const Object& old = *scene.objects[index];
        bool refers = false;
        forEachReferenceList(
            old, [&](const Field& /*field*/, const References& list) { refers |= !list.empty(); });
        if (!refers) continue;
        Object changed = old;
        change(changed);
        if (changed != old) scene.objects.set(index, std::make_shared<const Object>(std::move(changed)));
    }
}

/// The visitor behind `bindReferences`.
struct ReferenceBinder {
    const Scene& scene;
    const Scene& before;
    /// Filled when the first name is looked up.
    mutable std::unordered_map<std::string, ObjectId> idsByName;

    void operator()(const Field& field, References& list) const {
        const auto deleted = [&](const ObjectRef& reference) {
            return reference.id != 0 && !scene.find(reference.id);
        };
        if (field.dropsDeleted) std::erase_if(list, deleted);
        for (ObjectRef& reference : list) {
            if (deleted(reference)) reference = {0, nameOf(reference, before)};
            if (reference.id != 0) continue;
            if (idsByName.empty()) {
                for (const ObjectPtr& object : scene.objects) idsByName[object->name] = object->id;
            }
            if (const auto found = idsByName.find(reference.name); found != idsByName.end())
                reference = {found->second};
        }
    }
};

/// Where two targets have become one, the first mention counts. So to be inside either is to be inside it.
template <class Owner>
void retarget(Owner& owner, const Retargets& retargets) {
    std::set<ObjectId> mentioned;
    std::set<ObjectId> targets;
    forEachReferenceList(owner, [&](const Field& /*field*/, References& list) {
        for (ObjectRef& reference : list) {
            if (const auto found = retargets.find(reference.id); found != retargets.end())
                targets.insert(reference.id = found->second);
        }
        std::erase_if(list, [&](const ObjectRef& reference) {
            return targets.contains(reference.id) && !mentioned.insert(reference.id).second;
        });
    });
}

}  // namespace

std::string nameOf(const ObjectRef& reference, const Scene& scene) {
    const ObjectPtr target = reference.id == 0 ? nullptr : scene.find(reference.id);
    return target ? target->name : reference.name;
}

std::vector<std::string> namesOf(const References& references, const Scene& scene) {
    std::vector<std::string> names(references.size());
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = nameOf(references[i], scene);
    return names;
}

References referencesByName(const std::vector<std::string>& names) {
    References references(names.size());
    for (std::size_t i = 0; i < names.size(); ++i) references[i].name = names[i];
    return references;
}

void bindReferences(Scene& scene, const Scene& before) {
    const ReferenceBinder binder{scene, before};
    forEachReferenceList(scene.settings, binder);
    changeReferrers(scene, [&](Object& object) { forEachReferenceList(object, binder); });
}

void bindReferences(ExportSettings& settings, const Scene& scene, const Scene& before) {
    forEachReferenceList(settings, ReferenceBinder{scene, before});
}

void unbindReferences(Object& object, const Scene& scene) {
    forEachReferenceList(object, [&](const Field& /*field*/, References& list) {
        list = referencesByName(namesOf(list, scene));
    });
}

void retargetReferences(Object& object, const Retargets& retargets) {
    retarget(object, retargets);
}

void retargetReferences(Scene& scene, const Retargets& retargets) {
    retarget(scene.settings, retargets);
    changeReferrers(scene, [&](Object& object) { retarget(object, retargets); });
}

}  // namespace ropewalk
