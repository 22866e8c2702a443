#include "evaluate/polygon_locator.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"

namespace ropewalk {
namespace {

std::string namesAt(const std::vector<ContainingPolygon>& containing, Containment containment) {
    constexpr std::size_t mostNames = 3;
    std::vector<std::string> names;
    std::size_t count = 0;
    for (const ContainingPolygon& entry : containing) {
        if (entry.containment == containment && ++count <= mostNames)
            names.push_back(oneLine(entry.polygon->name));
    }
    if (count > mostNames) names.back() = counted(count - mostNames + 1, "other");
    return listed(names, "and");
}

}  // namespace

PolygonLocator::PolygonLocator(const Scene& scene, ShapeCache& shapes) {
    for (Plane plane : {Plane::XZ, Plane::XY}) {
        Sheet& sheet = sheets_[static_cast<std::size_t>(plane)];
        std::vector<Rect> boxes;
        for (std::size_t index = 0; index < scene.objects.size(); ++index) {
            const ObjectPtr& object = scene.objects[index];
            if (object->as<Polygon>() == nullptr || object->as<Polygon>()->plane != plane) continue;
            sheet.locator.push_back({object, index, shapes.index(object)});
            boxes.push_back(sheet.locator.back().index->bounds());
        }
        sheet.finder = BoxGrid(std::move(boxes));
    }
}

void PolygonLocator::locate(Vec3 point, std::vector<ContainingPolygon>& containing) const {
    containing.clear();
    for (Plane plane : {Plane::XZ, Plane::XY}) {
        const Sheet& sheet = sheets_[static_cast<std::size_t>(plane)];
        const Vec2 flat = toPlane(plane, point);
        sheet.finder.holding(flat, [&](std::size_t number) {
            const Zone& zone = sheet.locator[number];
            const Containment containment = zone.index->locate(flat);
            if (containment != Containment::Outside)
                containing.push_back({zone.object.get(), containment, zone.order});
        });
    }
    if (containing.size() > 1) std::ranges::sort(containing, {}, &ContainingPolygon::order);
}

std::vector<ContainingPolygon> polygonsContaining(Vec3 point, const Scene& scene, ShapeCache& shapes) {
    std::vector<ContainingPolygon> containing;
    for (const ObjectPtr& object : shapes.polygonsAcross(scene, {point, point})) {
        const Containment containment = shapes.locate(object, point);
        if (containment != Containment::Outside)
            containing.push_back({object.get(), containment, containing.size()});
    }
    return containing;
}

std::string describeContainment(const std::vector<ContainingPolygon>& containing) {
    const std::string inside = namesAt(containing, Containment::Inside);
    const std::string edge = namesAt(containing, Containment::Boundary);
    if (edge.empty()) return inside.empty() ? "outside" : "inside " + inside;
    return (inside.empty() ? "" : "inside " + inside + ", ") + "on the edge of " + edge;
}

}  // namespace ropewalk
