#include "editor/edits/moving/arranging.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "editor/edits/edits.h"
#include "editor/edits/moving/transform.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// One thing to arrange, with its extent along an axis of the plane.
struct Extent {
    Selection unit;
    double from;
    double to;
    double shift = 0;
};

std::vector<Extent> extentsOf(Workspace& workspace, Plane plane, int axis) {
    std::vector<Extent> extents;
    for (Selection& unit : selectedUnits(workspace.scene(), workspace.selection())) {
        const Bounds box = editableBounds(workspace.evaluated(), unit);
        if (!box.empty())
            extents.push_back(
                {std::move(unit), toPlane(plane, box.min)[axis], toPlane(plane, box.max)[axis]});
    }
    return extents;
}

void applyShifts(Workspace& workspace, const char* label, const std::vector<Extent>& extents, Plane plane,
                 int axis) {
    std::map<ObjectId, Vec3> steps;
    Selection moved;
    for (const Extent& extent : extents) {
        Vec2 step(0);
        step[axis] = roundedTo(
            extent.shift, 1e-13 * (std::abs(extent.from) + std::abs(extent.to) + std::abs(extent.shift)));
        if (step[axis] == 0) continue;
        moved.objects.insert(extent.unit.objects.begin(), extent.unit.objects.end());
        for (const auto& [id, points] : extent.unit.objects) steps[id] = fromPlane(plane, step, 0);
    }
    const auto shift = [&](Object& object, const PointSet& points) {
        movePoints(object.shape, points, [&](Vec3 point) { return decimalSum(point, steps[object.id]); });
    };
    workspace.document.apply(label, withEachSelected(workspace.scene(), moved, shift));
}

}  // namespace

void alignSelection(Workspace& workspace, Alignment alignment) {
    const SelectionFrame frame = requireFrame(workspace);
    const int axis = static_cast<int>(alignment) / 3;
    double share = static_cast<int>(alignment) % 3 / 2.0;
    if (axis == 1 && frame.plane == Plane::XY) share = 1 - share;
    std::vector<Extent> extents = extentsOf(workspace, frame.plane, axis);
    if (extents.size() < 2) throw Error("Select two or more unlocked objects to align.");
    const double line = std::lerp(frame.rect.min[axis], frame.rect.max[axis], share);
    for (Extent& extent : extents) extent.shift = line - std::lerp(extent.from, extent.to, share);
    applyShifts(workspace, "Align", extents, frame.plane, axis);
}

void distributeSelection(Workspace& workspace, int axis) {
    const Plane plane = requireFrame(workspace).plane;
    std::vector<Extent> extents = extentsOf(workspace, plane, axis);
    if (extents.size() < 3) throw Error("Select three or more unlocked objects to distribute.");
    std::ranges::stable_sort(extents, {}, [](const Extent& extent) { return extent.from + extent.to; });
    double room = extents.back().to - extents.front().from;
    for (const Extent& extent : extents) room -= extent.to - extent.from;
    double next = extents.front().from;
    for (Extent& extent : extents) {
        extent.shift = next - extent.from;
        next += extent.to - extent.from + room / static_cast<double>(extents.size() - 1);
    }
    applyShifts(workspace, "Distribute", extents, plane, axis);
}

}  // namespace ropewalk
