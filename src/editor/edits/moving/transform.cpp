#include "editor/edits/moving/transform.h"

#include <map>
#include <set>
#include <variant>

#include <fmt/format.h>

#include "base/generic/overloaded.h"
#include "editor/edits/edits.h"
#include "editor/edits/rope_edits.h"
#include "geometry/rounding.h"
#include "scene/points/curves.h"

namespace ropewalk {

namespace {

void turnModel(Model& model, double degrees) {
    model.angle = roundedTo(std::remainder(model.angle + degrees, 360), 1e-9);
}

void transformModel(Model& model, const glm::dmat2& linear) {
    const double factor = glm::length(linear[0]);
    if (glm::distance(linear[1], Vec2(-linear[0].y, linear[0].x)) > 1e-9 * factor)
        throw Error("Nothing was changed: a model can only be moved, turned, and scaled evenly.");
    model.scale = modelScaleRange.nearest(roundedToDigits(model.scale * factor, 10));
    turnModel(model, std::atan2(-linear[0].y, linear[0].x) / degree);
}

void scalePicture(Picture& picture, double width, const glm::dmat2& linear) {
    if (linear != glm::dmat2(linear[0].x) || linear[0].x <= 0)
        throw Error("Nothing was changed: a picture can only be moved, and scaled evenly.");
    picture.width = sizeRange.nearest(roundedToDigits(width * linear[0].x, 12));
}

/// Transforms what an object has besides its points and their handles. `original` is its state before.
void transformWhole(Shape& shape, const EvaluatedObject& original, Plane plane, const glm::dmat2& linear) {
    if (linear == glm::dmat2(1)) return;
    std::visit(
        Overloaded{[&](Polygon& polygon) { polygon.transformBox(linear); },
                   [&](Picture& picture) { scalePicture(picture, original.bounds().size().x, linear); },
                   [&](Model& model) { transformModel(model, linear); },
                   [&](Rope& rope) {
                       if (glm::determinant(linear) < 0)
                           mirrorSides(rope, plane == Plane::XY && linear[1].y < 0);
                   },
                   [](Probe& /*probe*/) {}, [](Group& /*group*/) {}},
        shape);
}

/// The same for a turn about X, Y or Z.
void turnWhole(Shape& shape, int axis, double degrees) {
    std::visit(Overloaded{[&](Polygon& polygon) {
                              polygon.transformBox(
                                  Transform::turning(axis == 1 ? Plane::XZ : Plane::XY, {}, degrees).linear);
                          },
                          [&](Model& model) { turnModel(model, degrees); }, [](Picture& /*picture*/) {},
                          [](Rope& /*rope*/) {}, [](Probe& /*probe*/) {}, [](Group& /*group*/) {}},
               shape);
}

/// For each selected object, the middle of the topmost selected thing that it is part of.
std::map<ObjectId, Vec3> ownMiddles(const EvaluatedScene& scene, const Selection& selection) {
    std::map<ObjectId, Vec3> middles;
    for (const Selection& unit : selectedUnits(scene.scene, selection)) {
        const Vec3 middle = editableBounds(scene, unit).centre();
        for (const auto& [id, points] : unit.objects) middles[id] = middle;
    }
    return middles;
}

/// A map of two axes, as one of space that leaves the third alone.
glm::dmat3 inSpace(const glm::dmat2& linear, int first, int second) {
    glm::dmat3 map(1);
    const std::array axes{first, second};
    for (int column = 0; column < 2; ++column) {
        for (int row = 0; row < 2; ++row) map[axes[column]][axes[row]] = linear[column][row];
    }
    return map;
}

}  // namespace

std::optional<Plane> turningPlane(const Object& object) {
    if (isModel(object)) return Plane::XZ;
    const KindTraits traits = traitsOf(object.shape);
    return traits.planar ? traits.plane : std::nullopt;
}

std::optional<SelectionFrame> frameOf(Workspace& workspace) {
    Bounds box = workspace.editableBounds();
    std::set<Plane> planes;
    bool pictures = false;
    bool models = false;
    for (const ObjectPtr& object : workspace.selectedObjects()) {
        const std::optional<Plane> own = turningPlane(*object);
        if (!own || !isMovable(workspace.scene(), workspace.selection(), *object)) continue;
        planes.insert(*own);
        if (!isBackdrop(*object)) continue;
        box.add(workspace.evaluate(object).bounds());
        models = models || isModel(*object);
        pictures = pictures || !isModel(*object);
    }
    if (box.empty() || planes.size() > 1) return {};
    const Plane plane = planes.empty() ? workspace.camera.workPlane() : *planes.begin();
    return SelectionFrame{plane,
                          offsetIn(plane, box.min),
                          {toPlane(plane, box.min), toPlane(plane, box.max)},
                          pictures,
                          models};
}

SelectionFrame requireFrame(Workspace& workspace) {
    if (const std::optional<SelectionFrame> frame = frameOf(workspace)) return *frame;
    if (workspace.editableBounds().empty())
        throw Error("Nothing was changed: the selection is locked or hidden.");
    throw Error("Nothing was changed: the selected shapes lie in different planes.");
}

Transform Transform::turning(Plane plane, Vec2 pivot, double degrees) {
    const Vec2 heading = headingAt(plane == Plane::XY ? degrees : -degrees);
    return {plane, pivot, {heading.x, heading.y, -heading.y, heading.x}};
}

Scene withTransformed(const Scene& scene, const Selection& selection, const Transform& transform,
                      Evaluator& evaluator) {
    const glm::dmat2& linear = transform.linear;
    const Plane plane = transform.plane;
    // Turning by other than a right angle would give every coordinate 17 digits, so those are rounded.
    const bool slanting = linear[0].x != 0 && linear[0].y != 0;
    const double precision = 1e-7 * glm::length(editableBounds({scene, evaluator}, selection).size());
    const auto middles =
        transform.pivotsEach ? ownMiddles({scene, evaluator}, selection) : std::map<ObjectId, Vec3>();
    Vec2 pivot = transform.pivot;
    const auto move = [&](Vec3 point) {
        const Vec2 flat = toPlane(plane, point);
        Vec2 moved = pivot + linear * (flat - pivot) + transform.shift;
        const double noise = 1e-13 * (1 + glm::length(flat) + glm::length(pivot));
        for (int axis = 0; axis < 2; ++axis) {
            const bool kept = linear[axis][axis] == 1 && transform.shift[axis] == 0;
            moved[axis] =
                kept ? flat[axis] : roundedTo(moved[axis], slanting && precision > 0 ? precision : noise);
        }
        return fromPlane(plane, moved, offsetIn(plane, point));
    };
    return withEachSelected(scene, selection, [&](Object& object, const PointSet& points) {
        if (!isMovable(scene, selection, object)) return;
        if (transform.pivotsEach) pivot = toPlane(plane, middles.at(object.id));
        if (points.empty() || isBackdrop(object))
            transformWhole(object.shape, EvaluatedScene{scene, evaluator}[scene.find(object.id)], plane,
                           linear);
        movePoints(object.shape, points, move);
        transformHandles(object.shape, points, inSpace(linear, 0, plane == Plane::XY ? 1 : 2));
    });
}

Scene withRotated(const EvaluatedScene& scene, const Selection& selection, int axis,
                  std::optional<Vec3> commonPivot, double degrees) {
    const auto middles = commonPivot ? std::map<ObjectId, Vec3>() : ownMiddles(scene, selection);
    Vec3 pivot = commonPivot.value_or(Vec3(0));
    const Vec2 heading = headingAt(degrees);
    const int first = (axis + 1) % 3;
    const int second = (axis + 2) % 3;
    const auto turn = [&](Vec3 point) {
        const Vec2 arm(point[first] - pivot[first], point[second] - pivot[second]);
        if (arm == Vec2(0) || degrees == 0) return point;
        const double precision = 1e-7 * glm::length(arm);
        point[first] = roundedTo(pivot[first] + arm.x * heading.x - arm.y * heading.y, precision);
        point[second] = roundedTo(pivot[second] + arm.x * heading.y + arm.y * heading.x, precision);
        return point;
    };
    return withEachSelected(scene.scene, selection, [&](Object& object, const PointSet& points) {
        if (!isMovable(scene.scene, selection, object)) return;
        if (!commonPivot) pivot = middles.at(object.id);
        if (points.empty() || isBackdrop(object)) turnWhole(object.shape, axis, degrees);
        movePoints(object.shape, points, turn);
        transformHandles(object.shape, points,
                         inSpace({heading.x, heading.y, -heading.y, heading.x}, first, second));
    });
}

void transformSelection(Workspace& workspace, std::string_view verb, const Transform& transform) {
    workspace.document.apply(
        fmt::format("{} {}", verb, describeSelection(workspace.scene(), workspace.selection())),
        withTransformed(workspace.scene(), workspace.selection(), transform, workspace.evaluator));
}

void flipSelection(Workspace& workspace, int axis) {
    const SelectionFrame frame = requireFrame(workspace);
    const Vec2 factors = axis == 0 ? Vec2(-1, 1) : Vec2(1, -1);
    transformSelection(
        workspace, "Flip",
        Transform::scaling(frame.plane, frame.rect.centre(), factors).aboutEach(workspace.pivotsEach));
}

void turnSelection(Workspace& workspace, double degrees) {
    const SelectionFrame frame = requireFrame(workspace);
    transformSelection(
        workspace, "Rotate",
        Transform::turning(frame.plane, frame.rect.centre(), degrees).aboutEach(workspace.pivotsEach));
}

}  // namespace ropewalk
