#include "evaluate/polygon_locator.h"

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

PolygonLocator::PolygonLocator(const EvaluatedScene& scene) {
    std::array<std::vector<Rect>, 2> boxes;
    // The evaluator's bookkeeping is allocated first, so that the grids lie close together in memory.
    for (const ObjectPtr& object : scene.scene.objects) {
        if (scene[object].area()) scene[object].index();
    }
    std::size_t order = 0;
    for (const ObjectPtr& object : scene.scene.objects) {
        const std::optional<Area> area = scene[object].area();
        if (!area) continue;
        const auto plane = static_cast<std::size_t>(area->plane);
        const std::shared_ptr<const LazyRingQueries>& index = scene[object].index();
        planes_[plane].entries.push_back({object,
                                          order++,
                                          {index, &index->grid()},
                                          area->ceiling ? std::make_shared<const Area>(*area) : nullptr});
        boxes[plane].push_back(index->grid().bounds());
        only_ = order == 1 && !area->ceiling ? &index->grid() : nullptr;
        onlyPlane_ = area->plane;
    }
    for (std::size_t plane = 0; plane < 2; ++plane) planes_[plane].finder = BoxGrid(std::move(boxes[plane]));
}

void PolygonLocator::locate(Vec3 point, bool heedsHeight, std::vector<ContainingPolygon>& containing) const {
    containing.clear();
    for (Plane plane : {Plane::XZ, Plane::XY}) {
        const PlaneIndex& group = planes_[static_cast<std::size_t>(plane)];
        const Vec2 flat = toPlane(plane, point);
        group.finder.holding(flat, [&](std::size_t number) {
            const Entry& entry = group.entries[number];
            const Containment containment =
                heedsHeight ? entry.locate(flat, point.y) : entry.index->locate(flat);
            if (containment != Containment::Outside)
                containing.push_back({entry.object.get(), containment, entry.order});
        });
    }
    if (containing.size() > 1) std::ranges::sort(containing, {}, &ContainingPolygon::order);
}

std::int32_t PolygonLocator::firstOfMany(double x, double y, double z) const {
    const Vec3 point{x, y, z};
    // As a signed number, this is -1.
    std::size_t first = SIZE_MAX;
    for (Plane plane : {Plane::XZ, Plane::XY}) {
        const PlaneIndex& group = planes_[static_cast<std::size_t>(plane)];
        if (group.entries.empty()) continue;
        const Vec2 flat = toPlane(plane, point);
        group.finder.holding(flat, [&](std::size_t number) {
            const Entry& entry = group.entries[number];
            if (entry.order < first && entry.locate(flat, y) != Containment::Outside) first = entry.order;
        });
    }
    return static_cast<std::int32_t>(first);
}

std::vector<ContainingPolygon> polygonsContaining(Vec3 point, const EvaluatedScene& scene) {
    std::vector<ContainingPolygon> containing;
    for (const ObjectPtr& object : scene.areas().overlapping({point, point})) {
        const Containment containment = scene[object].locate(point);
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
