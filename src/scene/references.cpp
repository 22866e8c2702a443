#include "scene/references.h"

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

/// Applies `change` to the settings, and to a copy of each object that has a reference which `needsChange`.
template <class Change>
void changeReferrers(Scene& scene, const std::function<bool(const ObjectRef&)>& needsChange,
                     const Change& change) {
    change(scene.settings);
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        bool needed = false;
        forEachReferenceList(*scene.objects[index], [&](const Field& /*field*/, const References& list) {
            needed = needed || std::ranges::any_of(list, needsChange);
        });
        if (!needed) continue;
        Object changed = *scene.objects[index];
        change(changed);
        scene.objects.set(index, std::make_shared<const Object>(std::move(changed)));
    }
}

/// If two targets merge, only the first mention is kept, so "inside" wins over "outside".
template <class Owner>
void retarget(Owner& owner, const IdReplacements& retargets) {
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

class ReferenceBinder {
public:
    ReferenceBinder(const Scene& scene, const Scene& before) : scene_(scene), before_(before) {}

    bool needsChange(const ObjectRef& reference) {
        return reference.id == 0 ? idNamed(reference.name) != 0 : !scene_.find(reference.id);
    }

    template <class Owner>
    void bind(Owner& owner) {
        std::set<ObjectId> kept;
        std::vector<ObjectId> bound;
        forEachReferenceList(owner, [&](const Field& field, References& list) {
            if (field.dropsDeleted)
                std::erase_if(list, [&](const ObjectRef& item) { return item.id != 0 && needsChange(item); });
            for (ObjectRef& reference : list) {
                if (!needsChange(reference)) {
                    kept.insert(reference.id);
                    continue;
                }
                reference = {0, nameOf(reference, before_)};
                if (const ObjectId id = idNamed(reference.name); id != 0)
                    reference = {bound.emplace_back(id)};
            }
        });
        // A rename can give a waiting name to an object that the owner refers to already.
        for (ObjectId id : bound) {
            if (kept.contains(id)) retarget(owner, {{id, id}});
        }
    }

private:
    ObjectId idNamed(const std::string& name) {
        if (idsByName_.empty()) {
            for (const ObjectPtr& object : scene_.objects) idsByName_[object->name] = object->id;
        }
        return idsByName_[name];
    }

    const Scene& scene_;
    const Scene& before_;
    std::unordered_map<std::string, ObjectId> idsByName_;
};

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
    ReferenceBinder binder(scene, before);
    changeReferrers(
        scene, [&](const ObjectRef& reference) { return binder.needsChange(reference); },
        [&](auto& owner) { binder.bind(owner); });
}

void bindReferences(ExportSettings& settings, const Scene& scene, const Scene& before) {
    ReferenceBinder(scene, before).bind(settings);
}

void unbindReferences(Object& object, const Scene& scene) {
    forEachReferenceList(object, [&](const Field& /*field*/, References& list) {
        list = referencesByName(namesOf(list, scene));
    });
}

void retargetReferences(Object& object, const IdReplacements& retargets) {
    retarget(object, retargets);
}

void retargetReferences(Scene& scene, const IdReplacements& retargets) {
    changeReferrers(
        scene, [&](const ObjectRef& reference) { return retargets.contains(reference.id); },
        [&](auto& owner) { retarget(owner, retargets); });
}

}  // namespace ropewalk
