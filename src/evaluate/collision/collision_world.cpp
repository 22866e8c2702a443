#include "evaluate/collision/collision_world.h"

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

namespace ropewalk {
namespace {

Bounds boundsOf(Vec3 a, Vec3 b) {
    return {glm::min(a, b), glm::max(a, b)};
}

}  // namespace

void CollisionWorld::update(
    const Scene& scene, const std::function<std::shared_ptr<const Collider>(const ObjectPtr&)>& colliderOf) {
    constexpr std::size_t mostChangesKept = 1024;
    ground_ = scene.settings.ground;
    const std::vector<std::size_t> changed = scene.objects.differences(index_.objects());
    if (changed.empty()) return;
    // Adding or deleting an object shifts the later ones in the list. That alone does not change them.
    const bool shifted = scene.objects.size() != index_.objects().size();
    std::multimap<const Object*, Bounds> touched;
    std::vector<std::shared_ptr<const Collider>> made;
    made.reserve(changed.size());
    for (std::size_t index : changed)
        made.push_back(index < scene.objects.size() ? colliderOf(scene.objects[index]) : nullptr);
    colliders_.resize(std::max(colliders_.size(), scene.objects.size()));
    for (std::size_t i = 0; i < changed.size(); ++i) {
        for (const auto& collider : {std::exchange(colliders_[changed[i]], made[i]), made[i]}) {
            if (collider && (!shifted || touched.erase(collider->object().get()) == 0))
                touched.emplace(collider->object().get(), collider->bounds());
        }
    }
    index_.update(scene.objects, [&](std::size_t index) {
        return colliders_[index] ? colliders_[index]->bounds() : Bounds();
    });
    if (touched.empty()) return;
    nearness_ = std::make_shared<NearnessTrees>();
    if (changes_.size() > mostChangesKept) forgottenChanges_ += std::exchange(changes_, {}).size();
    for (const auto& [object, box] : touched) changes_.push_back(box);
}

bool CollisionWorld::changedSince(std::size_t revision, const Bounds& region) const {
    return revision < forgottenChanges_ ||
           std::ranges::any_of(std::span(changes_).subspan(revision - forgottenChanges_),
                               [&](const Bounds& box) { return box.overlaps(region); });
}

std::optional<double> CollisionWorld::highestTop(const Ray& ray) const {
    std::optional<double> highest;
    index_.searchNearest([&](const Bounds& box) { return ray.meets(box) ? 0 : unreachable; }, 0.0,
                         [&](std::size_t index) {
                             if (colliders_[index]->object()->visible)
                                 highest = std::max(highest, colliders_[index]->topUnder(ray));
                         });
    return highest;
}

std::optional<ArcHit> CollisionWorld::firstHit(const Parabola& arc) const {
    const Trajectory curve{arc.at(0), arc.tangent(0), arc.a(), arc.range()};
    const double margin = contactTolerance * arc.range();
    double limit = arc.range() + margin;
    // The distance and the solid's index, so that of two that are hit at once the earlier in the scene wins.
    std::optional<std::pair<double, std::size_t>> first;
    forEachSolidAlong(curve, limit, [&](std::size_t index, const Collider& solid) {
        solid.forEachCrossing(curve, limit, [&](double x) {
            if (x <= margin) return;
            const bool atEnd = x > arc.range() - margin;
            const std::pair contact(atEnd ? arc.range() : x, index);
            first = std::min(contact, first.value_or(contact));
            if (!atEnd) limit = x;
        });
    });
    return first ? std::optional(ArcHit{colliders_[first->second]->object()->id, first->first})
                 : std::nullopt;
}

const CollisionWorld::NearnessTrees& CollisionWorld::nearness() const {
    std::call_once(nearness_->built, [this, &trees = *nearness_] {
        std::vector<Bounds> solidBoxes;
        std::vector<Bounds> sideBoxes;
        for (const std::shared_ptr<const Collider>& solid : colliders_) {
            if (!solid) continue;
            solidBoxes.push_back(trees.solids.emplace_back(solid)->bounds());
            solid->addSides(trees.sides, sideBoxes);
        }
        trees.solidTree = BoxTree<Vec3>(solidBoxes);
        trees.sideTree = BoxTree<Vec3>(sideBoxes);
    });
    return *nearness_;
}

bool CollisionWorld::isInside(Vec3 point) const {
    bool buried = ground_ && point.y <= 0;
    forEachSolidNear({point, point}, [&](const Collider& solid) { buried = buried || solid.covers(point); });
    return buried;
}

bool CollisionWorld::isClear(Vec3 a, Vec3 b) const {
    bool clear = !isInside(a) && !isInside(b) && freeFraction(a, b - a, 0) == 1;
    const double hair = 1e-9 * glm::distance(a, b);
    forEachSideNear(boundsOf(a, b),
                    [&](const SolidSide& side) { clear = clear && side.closestTo(a, b).distance > hair; });
    return clear;
}

double CollisionWorld::clearance(Vec3 point, double most) const {
    forEachSideNear(Bounds{point, point}.grown(most), [&](const SolidSide& side) {
        most = std::min(most, side.closestTo(point, point).distance);
    });
    forEachLevelNear(point, most, [&](double distance, Vec3 /*normal*/) { most = std::min(most, distance); });
    return most;
}

const Collider* CollisionWorld::solidNear(Plane plane, const LazyRingQueries& region, double margin,
                                          const std::function<bool(const Collider&)>& counts) const {
    const Rect flat = region.bounds().grown(margin);
    const Bounds column = endlessAlong(plane, {fromPlane(plane, flat.min, 0), fromPlane(plane, flat.max, 0)});
    const Collider* found = nullptr;
    double limit = 0;
    index_.searchNearest([&](const Bounds& box) { return box.overlaps(column) ? 0 : unreachable; }, limit,
                         [&](std::size_t index) {
                             const Collider& solid = *colliders_[index];
                             if (!counts(solid) || !solid.isNear(plane, region, margin)) return;
                             found = &solid;
                             limit = -1;
                         });
    return found;
}

void CollisionWorld::forEachLevelNear(Vec3 point, double reach,
                                      const std::function<void(double, Vec3)>& visit) const {
    if (ground_ && point.y <= reach) visit(point.y, unitY);
    forEachSolidNear({point - unitY * reach, point + unitY * reach}, [&](const Collider& solid) {
        if (!solid.isPrism() || !solid.covers(point)) return;
        if (point.y > solid.bounds().centre().y) return visit(point.y - solid.bounds().max.y, unitY);
        visit(solid.bounds().min.y - point.y, -unitY);
    });
}

double CollisionWorld::freeFraction(Vec3 point, Vec3 step, double skin) const {
    double share = 1;
    const auto shareBefore = [&](double distance) {
        return std::max(0.0, distance - skin) / std::abs(step.y);
    };
    if (ground_ && step.y < 0) share = std::min(share, shareBefore(point.y));
    forEachSolidNear(boundsOf(point, point + step).grown(skin), [&](const Collider& solid) {
        const double distance = step.y < 0 ? point.y - solid.bounds().max.y : solid.bounds().min.y - point.y;
        if (!solid.isPrism() || distance < 0 || !(shareBefore(distance) < share)) return;
        if (solid.covers(point + step * std::min(1.0, distance / std::abs(step.y))))
            share = shareBefore(distance);
    });
    return share;
}

}  // namespace ropewalk
