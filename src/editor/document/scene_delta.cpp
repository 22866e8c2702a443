#include "editor/document/scene_delta.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <numeric>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "geometry/rounding.h"
#include "scene/points.h"

namespace ropewalk {
namespace {

constexpr std::size_t fewestPointsPacked = 256;

/// Calls `visit` for each ring of a polygon, or for a rope's control points.
template <class AnyShape, class Visit>
void forEachPointList(AnyShape& shape, const Visit& visit) {
    if (auto* rope = std::get_if<Rope>(&shape)) visit(rope->path.points);
    if (auto* polygon = std::get_if<Polygon>(&shape)) std::ranges::for_each(polygon->rings, visit);
}

std::vector<Vec3> storedPoints(const Shape& shape) {
    std::vector<Vec3> points;
    points.reserve(pointCount(shape));
    forEachPointList(shape, Overloaded{[&](const std::vector<Vec3>& list) {
                                           points.insert(points.end(), list.begin(), list.end());
                                       },
                                       [&](const Ring& ring) {
                                           for (Vec2 point : ring) points.emplace_back(point, 0);
                                       }});
    return points;
}

/// Unlike ==, it tells 0 from -0, as a saved file does.
bool sameBits(Vec3 a, Vec3 b) {
    using Bits = std::array<std::uint64_t, 3>;
    return std::bit_cast<Bits>(a) == std::bit_cast<Bits>(b);
}

}  // namespace

Vec3 SceneDelta::Patch::expected(std::size_t index, std::size_t count, std::span<const Vec3> theirs) const {
    const std::size_t counterpart =
        index < split ? index : theirs.size() - std::min(count - index, theirs.size());
    return decimalSum(theirs[counterpart], shift);
}

SceneDelta::SceneDelta(const Scene& scene, const Scene& neighbour)
    : settings_(scene.settings), lastId_(scene.lastId), size_(scene.objects.size()) {
    for (std::size_t index : scene.objects.differences(neighbour.objects)) {
        if (index < size_)
            changes_.push_back(
                packed(index, scene.objects[index],
                       index < neighbour.objects.size() ? neighbour.objects[index].get() : nullptr));
    }
}

SceneDelta::Change SceneDelta::packed(std::size_t index, const ObjectPtr& object, const Object* counterpart) {
    if (counterpart == nullptr || counterpart->id != object->id ||
        pointCount(object->shape) < fewestPointsPacked)
        return {index, object};
    const std::vector<Vec3> own = storedPoints(object->shape);
    const std::vector<Vec3> theirs = storedPoints(counterpart->shape);
    Patch patch{{}, static_cast<std::size_t>(std::ranges::mismatch(own, theirs).in1 - own.begin()), Vec3(0)};
    if (const std::size_t middle = own.size() / 2; own.size() == theirs.size() && own[0] != theirs[0])
        patch.shift = decimalSum(own[middle], -theirs[middle]);
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (!sameBits(own[i], patch.expected(i, own.size(), theirs)))
            patch.exceptions.emplace_back(i, own[i]);
    }
    if (3 * patch.exceptions.size() > own.size()) return {index, object};
    Object bare = *object;
    forEachPointList(bare.shape, [&]<class List>(List& list) {
        patch.listSizes.push_back(std::exchange(list, List()).size());
    });
    return {index, std::make_shared<const Object>(std::move(bare)),
            std::make_unique<const Patch>(std::move(patch))};
}

Scene SceneDelta::unpack(const Scene& neighbour) const {
    Scene scene{settings_, neighbour.objects, lastId_};
    scene.objects.truncate(size_);
    for (const Change& change : changes_) {
        ObjectPtr object = change.patch ? unpacked(change, *neighbour.objects[change.index]) : change.object;
        change.index < scene.objects.size() ? scene.objects.set(change.index, std::move(object))
                                            : scene.objects.append(std::move(object));
    }
    return scene;
}

ObjectPtr SceneDelta::unpacked(const Change& change, const Object& counterpart) {
    const Patch& patch = *change.patch;
    const std::vector<Vec3> theirs = storedPoints(counterpart.shape);
    std::vector<Vec3> own(std::accumulate(patch.listSizes.begin(), patch.listSizes.end(), std::size_t{0}));
    for (std::size_t i = 0; i < own.size(); ++i) own[i] = patch.expected(i, own.size(), theirs);
    for (const auto& [index, point] : patch.exceptions) own[index] = point;
    Object object = *change.object;
    std::span<const Vec3> rest = own;
    auto size = patch.listSizes.begin();
    forEachPointList(object.shape, [&](auto& list) {
        list.reserve(*size);
        for (Vec3 point : rest.first(*size)) list.emplace_back(point);
        rest = rest.subspan(*size++);
    });
    return std::make_shared<const Object>(std::move(object));
}

}  // namespace ropewalk
