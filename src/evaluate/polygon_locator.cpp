#include "evaluate/polygon_locator.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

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
    for (Plane plane : {Plane::XZ, Plane::XY}) {
        Sheet& sheet = sheets_[static_cast<std::size_t>(plane)];
        std::vector<Rect> boxes;
        for (std::size_t place = 0; place < scene.objects.size(); ++place) {
            const ObjectPtr& object = scene.objects[place];
            if (object->as<Polygon>() == nullptr || object->as<Polygon>()->plane != plane) continue;
            sheet.zones.push_back({object, place, shapes.index(object)});
            boxes.push_back(sheet.zones.back().index->bounds());
        }
        sheet.finder = BoxFinder(std::move(boxes));
    }
}

void Zones::locate(Vec3 point, std::vector<Holder>& holders) const {
    holders.clear();
    for (Plane plane : {Plane::XZ, Plane::XY}) {
        const Sheet& sheet = sheets_[static_cast<std::size_t>(plane)];
        const Vec2 flat = toPlane(plane, point);
        sheet.finder.holding(flat, [&](std::size_t number) {
            const Zone& zone = sheet.zones[number];
            const Location location = zone.index->locate(flat);
            if (location != Location::Outside) holders.push_back({zone.object.get(), location, zone.place});
        });
    }
    if (holders.size() > 1) std::ranges::sort(holders, {}, &Holder::order);
}

std::vector<Holder> holdersOf(Vec3 point, const Scene& scene, ShapeCache& shapes) {
    std::vector<Holder> holders;
    for (const ObjectPtr& object : shapes.polygonsAcross(scene, {point, point})) {
        const Location location = shapes.locate(object, point);
        if (location != Location::Outside) holders.push_back({object.get(), location, holders.size()});
    }
    return holders;
}

std::string describeHolders(const std::vector<Holder>& holders) {
    const std::string inside = namesAt(holders, Location::Inside);
    const std::string edge = namesAt(holders, Location::Boundary);
    if (edge.empty()) return inside.empty() ? "outside" : "inside " + inside;
    return (inside.empty() ? "" : "inside " + inside + ", ") + "on the edge of " + edge;
}

}  // namespace ropewalk
