#include "editor/overlays/annotations.h"

#include <cmath>
#include <numeric>

#include "base/text.h"
#include "editor/overlays/throw_marks.h"
#include "editor/picking/picking.h"
#include "editor/picking/placement.h"
#include "geometry/regions/convex_pieces.h"
#include "scene/points/curves.h"

namespace ropewalk {
namespace {

/// With more probes than this, their labels would hide the scene.
constexpr std::size_t mostLabelled = 200;

/// Draws a marker on each point that is selected, or far enough on screen from the one before it.
void markPoints(const Object& object, const PointSet& selected, Workspace& workspace, Overlay& overlay) {
    const Camera& camera = workspace.camera;
    const Projector project(camera);
    const Rect view = Rect{Vec2(0), camera.size()}.grown(grabRadius);
    const std::size_t count = pointCount(object.shape);
    const bool few = count <= 64;
    const bool roomy = few && glm::length(project(pointBounds(object.shape)).size()) >
                                  std::max(32.0, 4.0 * static_cast<double>(count));
    const bool planar = traitsOf(object.shape).planar;

    std::optional<Vec2> previous;
    std::optional<Vec2> lastSelected;
    const auto apart = [](const std::optional<Vec2>& a, Vec2 b, double gap) {
        return !a || glm::distance(*a, b) >= gap;
    };
    for (std::size_t corner = 0; corner < count && isEllipse(object.shape); ++corner) {
        overlay.lines.push_back({pointAt(object.shape, corner), pointAt(object.shape, (corner + 1) % count),
                                 palette::handle.faded(0.5), 1, true});
    }
    forEachPoint(object.shape, [&](std::size_t index, Vec3 point) {
        const std::optional<Vec2> pixel = project(point);
        const std::optional<Vec2> before = std::exchange(previous, pixel);
        if (!pixel || !view.contains(*pixel)) return;
        const auto shape = planar && !handlesAt(object.shape, index).smooth() ? Overlay::Shape::Square
                                                                              : Overlay::Shape::Circle;
        if (few && !planar) markHeight(workspace, point, overlay);
        if (selected.contains(index)) {
            if (!apart(lastSelected, *pixel, 3)) return;
            lastSelected = pixel;
            overlay.markers.push_back({point, palette::selection, shape, few ? 5.0F : 4.0F});
        } else if (few || (before && apart(before, *pixel, 14))) {
            overlay.markers.push_back({point, palette::handle, shape, few && roomy ? 3.75F : 2.5F});
        }
    });
}

void outlinePicture(Plane plane, const Bounds& box, Overlay& overlay) {
    const auto toWorld = [&](Vec2 point) { return fromPlane(plane, point, offsetIn(plane, box.min)); };
    forEachEdge({cornersOf({toPlane(plane, box.min), toPlane(plane, box.max)})}, [&](Vec2 from, Vec2 to) {
        overlay.lines.push_back({toWorld(from), toWorld(to), palette::selection});
    });
}

/// Marks the corners of a model's box.
void outlineModel(const Bounds& box, Overlay& overlay) {
    for (unsigned corner = 0; corner < 8; ++corner) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            const Vec3 from = cornerOf(box, corner);
            overlay.lines.push_back(
                {from, glm::mix(from, cornerOf(box, corner ^ axis), 0.15), palette::selection});
        }
    }
}

}  // namespace

void labelProbes(const EvaluatedScene& scene, std::span<const ObjectPtr> objects, ProbeResults& probeResults,
                 ObjectId inFocus, Overlay& overlay) {
    std::vector<ObjectPtr> probes;
    std::ranges::copy_if(objects, std::back_inserter(probes),
                         [&](const ObjectPtr& object) { return scene[object].marker().has_value(); });
    for (const ObjectPtr& probe : probes) {
        overlay.keptClear.push_back(*scene[probe].marker());
        if (probes.size() > mostLabelled && probe->id != inFocus) continue;
        const std::string text = describeContainment(probeResults.containing(scene[probe]));
        // One with a class marks a place in the game, such as a spawn point, and is not a test.
        if (probe->objectClass && probe->id != inFocus && probeResults.containing(scene[probe]).empty())
            continue;
        overlay.labels.push_back({*scene[probe].marker(), text, palette::handle, {13, 0}});
    }
}

void annotateSelection(Workspace& workspace, Overlay& overlay) {
    const std::vector<ObjectPtr> selected = workspace.selectedObjects();
    for (const ObjectPtr& object : selected) {
        if (!workspace.scene().isVisible(*object) || workspace.isLive(*object)) continue;
        if (const std::optional<PlacedPicture> picture = workspace.evaluate(object).picture()) {
            outlinePicture(picture->plane, picture->bounds, overlay);
            continue;
        }
        if (isModel(*object)) {
            outlineModel(workspace.evaluate(object).bounds(), overlay);
            continue;
        }
        const PointSet& points = workspace.selection().objects.at(object->id);
        const std::optional<Vec3> probe = workspace.evaluate(object).marker();
        // Among several objects, a corner of a rectangle or an ellipse does not resize it.
        const std::size_t mostMarked = boxOf(object->shape) != nullptr ? 1 : 16;
        if (!probe && workspace.scene().isEditable(*object) &&
            (selected.size() <= mostMarked || !points.empty()))
            markPoints(*object, points, workspace, overlay);
        if (selected.size() > 1) continue;
        if (probe) {
            markHeight(workspace, *probe, overlay);
            if (const auto& probeRay = workspace.probeRayAt(*probe))
                probeRay->show(workspace.camera, overlay);
        }
        if (isArc(*object)) annotateArc(workspace, object, overlay);
    }
}

void markPinches(const EvaluatedObject& item, Overlay& overlay) {
    // A pile of rope may be pinched all over.
    const std::size_t mostPerRope = isSimulated(*item.object) ? 1 : 100;
    const SweptLine* sweep = item.sweep();
    for (std::size_t i = 0; sweep != nullptr && i < std::min(sweep->pinches.size(), mostPerRope); ++i) {
        const Vec3 position = sweep->pinches[i].position;
        overlay.markers.push_back({position, palette::problem, Overlay::Shape::Halo, 11});
        if (i == 0) overlay.labels.push_back({position, "too wide for this bend", palette::problem, {16, 0}});
    }
}

void markKnotsAndLoads(const Object& object, Overlay& overlay) {
    // Of a rope with more points, only the ends are worth looking at in every frame.
    constexpr std::size_t mostPoints = 1000;
    const Rope* rope = object.as<Rope>();
    if (rope == nullptr) return;
    const std::vector<ControlPoint>& points = rope->path.points;
    const std::size_t stride = points.size() > mostPoints ? points.size() - 1 : 1;
    for (std::size_t i = 0; i < points.size(); i += stride) {
        if (points[i].tie)
            overlay.markers.push_back({points[i].position, palette::link, Overlay::Shape::Halo, 4});
        if (points[i].mass > 0 && isSimulated(object) && !rope->isPinned(i)) {
            overlay.markers.push_back({points[i].position, palette::link, Overlay::Shape::Square, 3});
            overlay.labels.push_back(
                {points[i].position, fmt::format("{:g} kg", points[i].mass), palette::link, {8, 14}});
        }
    }
}

void showPieces(Workspace& workspace, Overlay& overlay) {
    for (const ObjectPtr& object : objectsNear(workspace, {Vec2(0), workspace.camera.size()})) {
        const std::optional<Area> area = workspace.evaluate(object).area();
        if (!area) continue;
        const Bounds box = workspace.evaluate(object).bounds();
        const bool changing = workspace.document.inGesture() && workspace.selection().has(object->id);
        if (changing && vertexCount(*area->rings) > mostVerticesMeasuredLive) continue;
        const Rings& pieces = workspace.evaluate(object).convexPieces();
        const auto onTop = [&](Vec2 point) {
            return fromPlane(area->plane, point, offsetIn(area->plane, box.max));
        };
        for (const Ring& piece : pieces) {
            const Color color = isSliver(piece) ? palette::problem : palette::height.faded(0.75);
            for (std::size_t i = 0; i < piece.size(); ++i)
                overlay.lines.push_back({onTop(piece[i]), onTop(piece[(i + 1) % piece.size()]), color, 1});
        }
        if (pieces.empty()) continue;
        const Ring& largest = *std::ranges::max_element(pieces, {}, signedArea);
        const Vec2 middle =
            std::accumulate(largest.begin(), largest.end(), Vec2(0)) / static_cast<double>(largest.size());
        overlay.labels.push_back({onTop(middle), counted(pieces.size(), "piece"), palette::height, {0, 0}});
    }
}

}  // namespace ropewalk
