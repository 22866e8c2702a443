#include "evaluate/probe_results.h"

namespace ropewalk {
namespace {

constexpr std::size_t fewChanges = 16;

}  // namespace

void ProbeResults::update(const EvaluatedScene& scene) {
    const ObjectList& objects = scene.scene.objects;
    const std::vector<std::size_t> changed = objects.differences(probes_.objects());
    if (changed.empty()) return;
    const ObjectList before = probes_.objects();
    probes_.update(objects, [&](std::size_t index) {
        const std::optional<Vec3> marker = scene[objects[index]].marker();
        return marker ? Bounds{*marker, *marker} : Bounds();
    });
    forgetAnswers(scene, before, changed);
    if (retestAffected(scene, before, changed)) return;
    witnesses_.clear();
    for (const ObjectPtr& object : objects) findWitness(scene[object]);
}

void ProbeResults::forgetAnswers(const EvaluatedScene& scene, const ObjectList& before,
                                 std::span<const std::size_t> changed) {
    if (changed.size() > fewChanges) return answers_.clear();
    const ObjectList& objects = scene.scene.objects;
    for (std::size_t index : changed) {
        // The old polygon's box is not asked for, because a third state would evict another from the
        // evaluator.
        const Object* old = index < before.size() ? before[index].get() : nullptr;
        if (old != nullptr) answers_.erase(old->id);
        const std::optional<Area> area = index < objects.size() ? scene[objects[index]].area() : std::nullopt;
        const Bounds column = area ? endlessAlong(area->plane, scene[objects[index]].bounds()) : Bounds();
        std::erase_if(answers_, [&](const auto& entry) {
            return column.contains(entry.second.position) ||
                   std::ranges::count(entry.second.containing, old, &ContainingPolygon::polygon) > 0;
        });
    }
}

bool ProbeResults::retestAffected(const EvaluatedScene& scene, const ObjectList& before,
                                  std::span<const std::size_t> changed) {
    const ObjectList& objects = scene.scene.objects;
    if (changed.size() > fewChanges + objects.size() / 4) return false;
    std::map<ObjectId, ObjectPtr> toRetest;
    std::size_t visited = 0;
    const auto noteChange = [&](const ObjectPtr& object) {
        witnesses_.erase(object->id);
        const std::optional<Vec3> marker = scene[object].marker();
        if (!marker) return;
        for (const ObjectPtr& around : scene.areas().overlapping({*marker, *marker})) {
            ++visited;
            const auto witness = witnesses_.find(around->id);
            if (witness == witnesses_.end() || witness->second == object->id) toRetest[around->id] = around;
        }
    };
    for (std::size_t index : changed) {
        if (visited > fewChanges * objects.size()) return false;
        if (index < before.size()) noteChange(before[index]);
        if (index < objects.size()) noteChange(toRetest[objects[index]->id] = objects[index]);
    }
    for (const auto& [id, object] : toRetest) findWitness(scene[object]);
    return true;
}

void ProbeResults::findWitness(const EvaluatedObject& polygon) {
    constexpr int missesBeforePruning = 8;
    const std::optional<Area> area = polygon.area();
    if (!area) return;
    const Bounds column = endlessAlong(area->plane, polygon.bounds());
    witnesses_.erase(polygon.object->id);
    int misses = 0;
    double limit = 0;
    // Many probes may lie in a polygon's box and not in it. A cluster of them that no edge touches is all on
    // one side, so one test rules it out.
    const auto distanceTo = [&](const Bounds& cluster) {
        if (!cluster.overlaps(column)) return unreachable;
        const Rect flat{toPlane(area->plane, cluster.min), toPlane(area->plane, cluster.max)};
        const bool outside = misses >= missesBeforePruning && !polygon.index()->edges().touches(flat) &&
                             polygon.index()->locate(flat.min) == Containment::Outside;
        return outside ? unreachable : 0;
    };
    probes_.searchNearest(distanceTo, limit, [&](std::size_t index) {
        const ObjectPtr& probe = probes_.objects()[index];
        if (polygon.locate(*polygon.scene[probe].marker()) == Containment::Outside) {
            ++misses;
            return;
        }
        witnesses_[polygon.object->id] = probe->id;
        limit = -1;
    });
}

const std::vector<ContainingPolygon>& ProbeResults::containing(const EvaluatedObject& probe) {
    constexpr std::size_t mostCached = 512;
    if (const auto cached = answers_.find(probe.object->id); cached != answers_.end())
        return cached->second.containing;
    if (answers_.size() == mostCached) answers_.clear();
    return (answers_[probe.object->id] = {*probe.marker(), polygonsContaining(*probe.marker(), probe.scene)})
        .containing;
}

}  // namespace ropewalk
