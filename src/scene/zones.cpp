#include "scene/zones.h"

#include "base/text.h"

namespace ropewalk {
namespace {

std::string namesAt(const std::vector<Holder>& holders, Location location) {
    constexpr std::size_t mostNames = 3;
    std::vector<std::string> names;
    std::size_t count = 0;
    for (const Holder& holder : holders) {
        if (holder.location == location && ++count <= mostNames)
            names.push_back(oneLine(holder.polygon->name));
    }
    if (count > mostNames) names.back() = counted(count - mostNames + 1, "other");
    return listed(names, "and");
}

}  // namespace

Zones::Zones(const Scene& scene, ShapeCache& shapes) {
    for (const ObjectPtr& object : scene.objects) {
        if (const auto* polygon = object->as<Polygon>())
            zones_.push_back({object, polygon->plane, shapes.index(object)});
    }
}

void Zones::locate(Vec3 point, std::vector<Holder>& holders) const {
    holders.clear();
    for (const Zone& zone : zones_) {
        const Location location = zone.index->locate(toPlane(zone.plane, point));
        if (location != Location::Outside) holders.push_back({zone.object.get(), location});
    }
}

Occupancy locateProbes(const Scene& scene, ShapeCache& shapes) {
    Occupancy occupancy;
    std::optional<Zones> zones;
    for (const ObjectPtr& object : scene.objects) {
        const auto* probe = object->as<Probe>();
        if (probe == nullptr) continue;
        if (!zones) zones.emplace(scene, shapes);
        std::vector<Holder>& holders = occupancy.holders[object->id];
        zones->locate(probe->position, holders);
        for (const Holder& holder : holders) occupancy.occupied.insert(holder.polygon->id);
    }
    return occupancy;
}

std::string describeHolders(const std::vector<Holder>& holders) {
    const std::string inside = namesAt(holders, Location::Inside);
    const std::string edge = namesAt(holders, Location::Boundary);
    if (edge.empty()) return inside.empty() ? "outside" : "inside " + inside;
    return (inside.empty() ? "" : "inside " + inside + ", ") + "on the edge of " + edge;
}

}  // namespace ropewalk
