#include "editor/overlays/selected_throw.h"

#include <cassert>

namespace ropewalk {
namespace {

const Flight& requiredThrow(Workspace& workspace) {
    const Flight* flight = selectedThrow(workspace);
    assert(flight != nullptr);
    return *flight;
}

}  // namespace

const Flight* selectedThrow(Workspace& workspace) {
    const ObjectPtr object = workspace.selectedObject();
    if (!object || !isArc(*object)) return nullptr;
    const std::size_t span =
        spanInFocus(object->as<Rope>()->path, workspace.selection().objects.at(object->id));
    const Flight* flight = flightAlong(workspace.evaluate(object).flights(), span);
    return flight != nullptr && flight->curve.thrown ? flight : nullptr;
}

const Trajectory& selectedWayToRest(Workspace& workspace) {
    return workspace.throws.wayToRest(workspace.document.snapshot(),
                                      workspace.evaluate(workspace.selectedObject()),
                                      requiredThrow(workspace), /*roughly=*/workspace.document.inGesture());
}

const std::optional<Clearance>& selectedClearance(Workspace& workspace) {
    return workspace.throws.clearance(workspace.document.snapshot(),
                                      workspace.evaluate(workspace.selectedObject()),
                                      requiredThrow(workspace));
}

const Reach& selectedReach(Workspace& workspace) {
    const ObjectPtr arc = workspace.selectedObject();
    const bool inPlane = workspace.camera.view() == View::Front || traitsOf(arc->shape).plane == Plane::XY;
    return workspace.throws.reach(workspace.document.snapshot(), workspace.evaluate(arc),
                                  requiredThrow(workspace), inPlane,
                                  /*roughly=*/workspace.document.inGesture());
}

}  // namespace ropewalk
