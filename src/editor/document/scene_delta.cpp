#include "editor/document/scene_delta.h"

#include <algorithm>
#include <bit>

#include "geometry/rounding.h"
#include "scene/points/points.h"

namespace ropewalk {
namespace {

constexpr std::size_t fewestPointsPatched = 256;

Vec3 coordinatesOf(Vec2 point) {
    return {point, 0};
}
Vec3 coordinatesOf(const ControlPoint& point) {
    return point.position;
}
Vec2 shifted(Vec2 point, Vec3 shift) {
    return decimalSum(Vec3(point, 0), shift);
}
ControlPoint shifted(ControlPoint point, Vec3 shift) {
    point.position = decimalSum(point.position, shift);
    return point;
}

/// Unlike ==, it tells 0 from -0, as a saved file does.
template <class Point>
bool sameBits(const Point& a, const Point& b) {
    using Bits = std::array<std::uint64_t, 3>;
    return a == b && std::bit_cast<Bits>(coordinatesOf(a)) == std::bit_cast<Bits>(coordinatesOf(b));
}

template <class Kind>
auto allPoints(const Kind& kind) {
    std::remove_cvref_t<decltype(kind.pointLists()[0])> points;
    for (const auto& list : kind.pointLists()) points.insert(points.end(), list.begin(), list.end());
    return points;
}

/// Each point is predicted as its counterpart plus one shift, and only those that differ are stored.
/// Counterparts count from the start up to the first difference, and from the end after it, which allows for
/// an insertion or a removal. Empty if too many points differ.
template <class Kind>
SceneDelta::Patch patchOf(const Object& object, const Kind& kind, const Kind& counterpart) {
    const auto own = allPoints(kind);
    const auto theirs = allPoints(counterpart);
    const std::size_t count = own.size();
    const auto split = static_cast<std::size_t>(std::ranges::mismatch(own, theirs).in1 - own.begin());
    const Vec3 shift = count == theirs.size() && split == 0
                           ? decimalSum(coordinatesOf(own[count / 2]), -coordinatesOf(theirs[count / 2]))
                           : Vec3(0);
    const auto predict = [=](std::size_t index, const auto& points) {
        return shifted(points[index < split ? index : points.size() - std::min(count - index, points.size())],
                       shift);
    };
    std::vector<std::pair<std::size_t, typename decltype(own)::value_type>> exceptions;
    for (std::size_t i = 0; i < count; ++i) {
        if (!sameBits(own[i], predict(i, theirs))) exceptions.emplace_back(i, own[i]);
    }
    if (3 * exceptions.size() > count) return {};

    Object bare = object;
    std::vector<std::size_t> sizes;
    for (auto& list : std::get<Kind>(bare.shape).pointLists())
        sizes.push_back(std::exchange(list, {}).size());
    return [=](const Object& other) {
        const auto points = allPoints(*other.as<Kind>());
        Object whole = bare;
        std::size_t index = 0;
        auto size = sizes.begin();
        auto exception = exceptions.begin();
        for (auto& list : std::get<Kind>(whole.shape).pointLists()) {
            list.resize(*size++);
            for (auto& point : list) {
                point = exception != exceptions.end() && exception->first == index ? exception++->second
                                                                                   : predict(index, points);
                ++index;
            }
        }
        return std::make_shared<const Object>(std::move(whole));
    };
}

SceneDelta::Patch patchOf(const Object& object, const Object& counterpart) {
    if (pointCount(object.shape) < fewestPointsPatched || object.shape.index() != counterpart.shape.index() ||
        boxOf(counterpart.shape) != nullptr)
        return {};
    return std::visit(Overloaded{[](const SinglePoint auto& /*kind*/) { return SceneDelta::Patch(); },
                                 [&]<class Kind>(const Kind& kind) {
                                     return patchOf(object, kind, *counterpart.as<Kind>());
                                 }},
                      object.shape);
}

}  // namespace

SceneDelta::SceneDelta(const Scene& scene, const Scene& neighbour)
    : settings_(scene.settings), size_(scene.objects.size()) {
    const std::vector<std::size_t> changed = scene.objects.differences(neighbour.objects);
    std::unordered_map<ObjectId, std::size_t> sources;
    for (std::size_t index : changed) {
        if (index < neighbour.objects.size()) sources[neighbour.objects[index]->id] = index;
    }
    for (std::size_t index : changed) {
        if (index >= size_) break;
        const ObjectPtr& object = scene.objects[index];
        const auto source = sources.find(object->id);
        if (source == sources.end() || neighbour.objects[source->second] != object) {
            const Patch patch =
                source == sources.end() ? Patch() : patchOf(*object, *neighbour.objects[source->second]);
            changes_.push_back(patch ? Change{.index = index, .source = source->second, .patch = patch}
                                     : Change{.index = index, .object = object});
        } else if (Change* run = changes_.empty() ? nullptr : &changes_.back();
                   run != nullptr && !run->object && !run->patch && run->index + run->count == index &&
                   run->source + run->count == source->second) {
            ++run->count;
        } else {
            changes_.push_back({index, source->second});
        }
    }
}

Scene SceneDelta::unpack(const Scene& neighbour) const {
    Scene scene{settings_, neighbour.objects, neighbour.lastId};
    scene.objects.truncate(size_);
    for (const Change& change : changes_) {
        for (std::size_t i = 0; i < change.count; ++i) {
            const ObjectPtr& source = change.object ? change.object : neighbour.objects[change.source + i];
            scene.objects.set(change.index + i, change.patch ? change.patch(*source) : source);
        }
    }
    return scene;
}

}  // namespace ropewalk
