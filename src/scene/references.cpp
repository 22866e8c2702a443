#include "scene/references.h"

#include "base/generic/overloaded.h"

namespace ropewalk {
namespace {

using References = std::vector<ObjectRef>;

/// Calls `visit(field, value)` for each list of references, each single one, each link and each tie, at any
/// depth. A class's links are left out: they keep their names, since several scenes may share them.
template <class Owner, class Visit>
void forEachReferenceField(Owner& owner, const Visit& visit) {
    forEachField(
        [&]<class Value>(const Field& field, Value&& value) {
            using Plain = std::remove_cvref_t<Value>;
            if constexpr (std::is_same_v<Plain, References> || std::is_same_v<Plain, ObjectRef>)
                visit(field, value);
            if constexpr (std::is_same_v<Plain, Properties>) {
                for (auto& [key, property] : value) {
                    if (auto* link = std::get_if<Link>(&property)) visit(field, link->target);
                }
            }
            if constexpr (std::is_same_v<Plain, std::vector<ControlPoint>>) {
                for (auto& point : value) {
                    if (point.tie) visit(field, point.tie->to);
                }
            }
            if constexpr (HasFields<Plain>) forEachReferenceField(value, visit);
        },
        owner);
    if constexpr (requires { owner.shape; })
        std::visit([&](auto& kind) { forEachReferenceField(kind, visit); }, owner.shape);
}

template <class Owner, class Visit>
void forEachReference(Owner& owner, const Visit& visit) {
    forEachReferenceField(owner, [&]<class Value>(const Field& /*field*/, Value& value) {
        if constexpr (std::is_same_v<std::remove_const_t<Value>, References>) {
            for (auto& reference : value) visit(reference);
        } else {
            visit(value);
        }
    });
}

template <class Owner, class Visit>
void forEachReferenceList(Owner& owner, const Visit& visit) {
    forEachReferenceField(owner, Overloaded{visit, [](const Field& /*field*/, ObjectRef& /*single*/) {}});
}

/// Applies `change` to the settings, and to a copy of each object that has a reference which `needsChange`.
template <class Change>
void changeReferrers(Scene& scene, const std::function<bool(const ObjectRef&)>& needsChange,
                     const Change& change) {
    change(scene.settings);
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        bool needed = false;
        forEachReference(*scene.objects[index],
                         [&](const ObjectRef& reference) { needed = needed || needsChange(reference); });
        if (!needed) continue;
        Object changed = *scene.objects[index];
        change(changed);
        scene.objects.set(index, std::make_shared<const Object>(std::move(changed)));
    }
}

/// If two targets in its lists merge, only the first mention is kept, so "inside" wins over "outside".
template <class Owner>
void retarget(Owner& owner, const IdReplacements& retargets) {
    std::set<ObjectId> mentioned;
    std::set<ObjectId> targets;
    forEachReference(owner, [&](ObjectRef& reference) {
        if (const auto found = retargets.find(reference.id); found != retargets.end())
            targets.insert(reference.id = found->second);
    });
    forEachReferenceList(owner, [&](const Field& /*field*/, References& list) {
        std::erase_if(list, [&](const ObjectRef& reference) {
            return targets.contains(reference.id) && !mentioned.insert(reference.id).second;
        });
    });
}

class ReferenceBinder {
public:
    ReferenceBinder(const Scene& scene, const Scene& before) : scene_(scene), before_(before) {}

    bool needsChange(const ObjectRef& reference) const {
        return (reference.id == 0) == (scene_.find(reference) != nullptr);
    }

    template <class Owner>
    void bind(Owner& owner) const {
        forEachReferenceList(owner, [&](const Field& field, References& list) {
            if (field.dropsDeleted)
                std::erase_if(list, [&](const ObjectRef& item) { return item.id != 0 && needsChange(item); });
        });
        std::set<ObjectId> kept;
        std::vector<ObjectId> bound;
        forEachReference(owner, [&](ObjectRef& reference) {
            if (!needsChange(reference)) {
                kept.insert(reference.id);
                return;
            }
            reference = {0, nameOf(reference, before_)};
            if (const ObjectPtr target = scene_.find(reference)) reference = {bound.emplace_back(target->id)};
        });
        // A rename can give a waiting name to an object that the owner refers to already.
        for (ObjectId id : bound) {
            if (kept.contains(id)) retarget(owner, {{id, id}});
        }
    }

private:
    const Scene& scene_;
    const Scene& before_;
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
    const ReferenceBinder binder(scene, before);
    changeReferrers(
        scene, [&](const ObjectRef& reference) { return binder.needsChange(reference); },
        [&](auto& owner) { binder.bind(owner); });
}

void bindReferences(ExportSettings& settings, const Scene& scene, const Scene& before) {
    ReferenceBinder(scene, before).bind(settings);
}

void unbindReferences(Object& object, const Scene& scene) {
    forEachReference(object, [&](ObjectRef& reference) { reference = {0, nameOf(reference, scene)}; });
}

bool haveSameReferences(const Object& a, const Object& b) {
    const auto referencesOf = [](const Object& object) {
        References all;
        forEachReference(object, [&](const ObjectRef& reference) { all.push_back(reference); });
        return all;
    };
    return referencesOf(a) == referencesOf(b);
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
