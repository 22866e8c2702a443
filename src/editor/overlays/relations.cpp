#include "editor/overlays/relations.h"

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "scene/inheritance.h"

namespace ropewalk {
namespace {

constexpr std::size_t mostNamed = 300;
/// An object that is smaller on the screen, in pixels, is named only while it is selected or hovered. A row
/// of coins would vanish under names that tell no more than their colour does, so those need more.
constexpr double leastNamedSize = 8;
constexpr double leastNumberedSize = 48;

/// The dark lines go first, so that they make a border around all of the light ones.
void addBordered(const std::vector<Overlay::Line>& lines, Overlay& overlay) {
    for (const Overlay::Line& line : lines)
        overlay.lines.push_back({line.from, line.to, palette::background.faded(0.6), line.width + 2});
    overlay.lines.insert(overlay.lines.end(), lines.begin(), lines.end());
}

std::vector<Overlay::Line> arrowHead(const Camera& camera, Vec3 tip, Vec3 direction, double pixels,
                                     Color color) {
    const Vec3 across = unitOr(glm::cross(direction, camera.forward()), Vec3(0));
    if (across == Vec3(0)) return {};
    const double length = pixels * camera.metresPerPixel(tip);
    const Vec3 back = tip - glm::cross(camera.forward(), across) * length;
    return {{back + across * (0.6 * length), tip, color, 1.75F},
            {back - across * (0.6 * length), tip, color, 1.75F}};
}

void markDirection(const Camera& camera, const SweptLine& sweep, Overlay& overlay) {
    const CentreLine& line = sweep.line;
    const double size = glm::length(Projector(camera)(sweep.bounds).size());
    if (size < 30) return;
    const auto count =
        std::min(line.segmentCount(), static_cast<std::size_t>(std::clamp(size / 200, 1.0, 5.0)));
    for (std::size_t i = 0; i < count; ++i) {
        // The middle of an arc or a hanging span is left to its handle.
        const std::size_t segment = (3 * i + 1) * line.segmentCount() / (3 * count);
        const Vec3 middle = line.stations[segment].position + line.segment(segment) / 2.0;
        addBordered(arrowHead(camera, middle, line.segment(segment), 7, palette::handle), overlay);
    }
}

/// Arrows point up through the top of a one-way platform.
void markOneWay(const Camera& camera, const EvaluatedObject& item, Overlay& overlay) {
    const std::optional<Area> area = item.area();
    if (!area || !area->solid || area->plane != Plane::XY || !oneWayOf(*item.object).value_or(false) ||
        vertexCount(*area->rings) > mostVerticesMeasuredLive)
        return;
    forEachEdge(*area->rings, [&](Vec2 from, Vec2 to) {
        const Vec3 middle = area->toWorld((from + to) / 2.0);
        const double pixel = camera.metresPerPixel(middle);
        const double width = std::abs(to.x - from.x) / pixel;
        if (width < 16 || item.locate(middle + unitY * (0.01 * pixel)) != Containment::Outside) return;
        // The middle is left to the name and the handles.
        for (const double share : {0.2, 0.8})
            addBordered(arrowHead(camera, area->toWorld(glm::mix(from, to, share)) + unitY * (3 * pixel),
                                  unitY, 6, palette::handle),
                        overlay);
    });
}

/// The middle of a polygon's highest edge, or a rope's start.
Vec3 namePosition(const Camera& camera, const EvaluatedObject& item) {
    if (const SweptLine* sweep = item.sweep())
        return sweep->line.stations.empty() ? pointAt(item.object->shape, 0)
                                            : sweep->line.stations[0].position;
    const std::optional<Area> area = item.area();
    if (!area || vertexCount(*area->rings) > mostVerticesMeasuredLive) return item.bounds().centre();
    const auto heightOf = [&](Vec3 point) { return glm::dot(point, camera.up()); };
    std::optional<Vec3> best;
    forEachEdge(*area->rings, [&](Vec2 from, Vec2 to) {
        const Vec3 middle = area->toWorld((from + to) / 2.0);
        if (!best || heightOf(middle) >= heightOf(*best)) best = middle;
    });
    return *best + unitY * area->rise();
}

bool hasNumberedName(const Object& object) {
    const std::string_view stem =
        std::string_view(object.name).substr(0, object.name.find_last_not_of(" 0123456789") + 1);
    return stem == object.objectClass.name() || stem == traitsOf(object.shape).defaultName;
}

void addName(const Camera& camera, const EvaluatedObject& item, bool prominent, Overlay& overlay) {
    const Vec2 size = Projector(camera)(item.bounds()).size();
    const bool numbered = hasNumberedName(*item.object);
    const bool large =
        item.marker() ? !numbered : glm::length(size) >= (numbered ? leastNumberedSize : leastNamedSize);
    if (!prominent && !large) return;
    // Inside a shape it cannot be taken for the name of what stands on that.
    const bool inside =
        item.area() && size.y >= 20 && size.x >= 8.0 * static_cast<double>(item.object->name.size()) + 24;
    overlay.names.push_back({namePosition(camera, item),
                             oneLine(item.object->name),
                             prominent ? palette::selection : palette::handle,
                             {0, inside        ? 11
                                 : item.area() ? -14
                                               : -19}});
}

/// The middle of the box around an object's points, or around a group's members. Empty for an empty group.
std::optional<Vec3> middleOf(const EvaluatedScene& scene, const ObjectPtr& object) {
    Bounds box;
    for (const ObjectPtr& part :
         selectedObjects(scene.scene, withMembers(scene.scene, Selection::of(object->id))))
        box.add(scene[part].pointBounds());
    return box.empty() ? std::nullopt : std::optional(box.centre());
}

void markLinks(Workspace& workspace, const ObjectPtr& object, bool prominent, Overlay& overlay) {
    forEachProperty(*object, [&](const std::string& key, const PropertyValue& value) {
        if (isBrokenLink(value, workspace.scene()) && !isGroup(*object))
            overlay.labels.push_back({workspace.evaluate(object).pointBounds().centre(),
                                      "broken link",
                                      palette::problem,
                                      {14, 0}});
        const auto* link = std::get_if<Link>(&value);
        const ObjectPtr target = link != nullptr ? workspace.scene().find(link->target) : nullptr;
        // Finding the middle of a group takes a walk through the scene.
        if (!target || (isGroup(*target) && !prominent)) return;
        const std::optional<Vec3> from = middleOf(workspace.evaluated(), object);
        const std::optional<Vec3> to = middleOf(workspace.evaluated(), target);
        if (!from || !to || *from == *to) return;
        drawArrow(workspace.camera, *from, *to, palette::link.faded(prominent ? 1 : 0.8), overlay);
        if (prominent) overlay.names.push_back({(*from + *to) / 2.0, oneLine(key), palette::link, {0, -12}});
    });
}

}  // namespace

void drawArrow(const Camera& camera, Vec3 from, Vec3 to, Color color, Overlay& overlay) {
    std::vector<Overlay::Line> lines = arrowHead(camera, to, to - from, 11, color);
    lines.push_back({from, to, color, 1.75F});
    addBordered(lines, overlay);
}

void showNamesAndLinks(Workspace& workspace, std::span<const ObjectPtr> inView, ObjectId hovered,
                       Overlay& overlay) {
    const Camera& camera = workspace.camera;

    const bool fewSelected = workspace.selection().objects.size() <= 16;
    const auto isProminent = [&](const ObjectPtr& object) {
        return object->id == hovered || (fewSelected && workspace.selection().has(object->id));
    };
    std::vector<ObjectPtr> objects(inView.begin(), inView.end());
    // A selected group is never in view, and a selected object may have left it.
    if (const ObjectPtr single = workspace.scene().find(workspace.selectedItem());
        single && std::ranges::count(inView, single) == 0)
        markLinks(workspace, single, true, overlay);
    if (objects.size() > mostNamed) std::erase_if(objects, std::not_fn(isProminent));
    std::ranges::stable_partition(objects, isProminent);
    for (const ObjectPtr& object : objects) {
        // A shape that is still being drawn has no name yet.
        if (isBackdrop(*object) || !workspace.scene().find(object->id)) continue;
        const EvaluatedObject item =
            workspace.evaluate(workspace.isLive(*object) ? workspace.scene().find(object->id) : object);
        const bool prominent = isProminent(object);
        addName(camera, item, prominent, overlay);
        markOneWay(camera, item, overlay);
        if (item.sweep() != nullptr && !workspace.isLive(*object) &&
            (prominent || camera.view() != View::Perspective))
            markDirection(camera, *item.sweep(), overlay);
        markLinks(workspace, object, prominent, overlay);
    }
}

}  // namespace ropewalk
