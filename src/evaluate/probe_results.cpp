#include "evaluate/probe_results.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace ropewalk {

void ProbeResults::follow(const Scene& scene, ShapeCache& shapes) {
    constexpr std::size_t mostChangesTraced = 16;
    const std::vector<std::size_t> changed = scene.objects.differences(scene_.objects);
    if (changed.empty()) return;
    const ObjectList before = std::exchange(scene_.objects, scene.objects);
    probes_.follow(scene.objects, [](const ObjectPtr& object) {
        const auto* probe = object->as<Probe>();
        return probe != nullptr ? Bounds{probe->position, probe->position} : Bounds();
    });
    if (changed.size() > mostChangesTraced) {
        witnesses_.clear();
        answers_.clear();
        for (const ObjectPtr& object : scene.objects) {
            if (object->as<Polygon>() != nullptr) findWitness(object, shapes);
        }
        return;
    }

    std::map<ObjectId, ObjectPtr> doubtful;
    const auto noteChange = [&](const ObjectPtr& object) {
        if (const auto* polygon = object->as<Polygon>()) {
            witnesses_.erase(object->id);
            const Bounds column = endlessAlong(polygon->plane, shapes.bounds(object));
            std::erase_if(answers_,
                          [&](const auto& entry) { return column.contains(entry.second.position); });
        }
        if (const auto* probe = object->as<Probe>()) {
            answers_.erase(object->id);
            for (const ObjectPtr& around : shapes.polygonsAcross(scene, {probe->position, probe->position})) {
                const auto witness = witnesses_.find(around->id);
                if (witness == witnesses_.end() || witness->second == object->id)
                    doubtful[around->id] = around;
            }
        }
    };
    for (std::size_t index : changed) {
        if (index < before.size()) noteChange(before[index]);
        if (index >= scene.objects.size()) continue;
        const ObjectPtr& object = scene.objects[index];
        noteChange(object);
        if (object->as<Polygon>() != nullptr) doubtful[object->id] = object;
    }
    for (const auto& [id, polygon] : doubtful) findWitness(polygon, shapes);
}

void ProbeResults::findWitness(const ObjectPtr& object, ShapeCache& shapes) {
    constexpr int missesBeforePruning = 8;
    const Polygon& polygon = *object->as<Polygon>();
    const Bounds column = endlessAlong(polygon.plane, shapes.bounds(object));
    witnesses_.erase(object->id);
    int misses = 0;
    double limit = 0;
    // Many probes may lie in a polygon's box and not in it. A cluster of them that no edge touches is all on
    // one side, so one test rules it out.
    const auto distanceTo = [&](const Bounds& cluster) {
        if (!cluster.overlaps(column)) return unreachable;
        const Rect flat{toPlane(polygon.plane, cluster.min), toPlane(polygon.plane, cluster.max)};
        const bool outside = misses >= missesBeforePruning &&
                             !shapes.edges(object).touches(polygon.outline.vertices, flat) &&
                             shapes.locate(object, cluster.min) == Containment::Outside;
        return outside ? unreachable : 0;
    };
    probes_.searchNearest(distanceTo, limit, [&](std::size_t index) {
        const Object& probe = *scene_.objects[index];
        if (shapes.locate(object, probe.as<Probe>()->position) == Containment::Outside) {
            ++misses;
            return;
        }
        witnesses_[object->id] = probe.id;
        limit = -1;
    });
}

const std::vector<ContainingPolygon>& ProbeResults::containing(const Object& probe, ShapeCache& shapes) {
    constexpr std::size_t mostCached = 512;
    if (const auto cached = answers_.find(probe.id); cached != answers_.end())
        return cached->second.containing;
    if (answers_.size() == mostCached) answers_.clear();
    const Vec3 position = probe.as<Probe>()->position;
    return (answers_[probe.id] = {position, polygonsContaining(position, scene_, shapes)}).containing;
}

}  // namespace ropewalk
