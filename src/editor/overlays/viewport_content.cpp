#include "editor/overlays/viewport_content.h"

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "editor/input.h"
#include "editor/overlays/annotations.h"

namespace ropewalk {

ViewportContent viewportContent(ScenePtr scene, ObjectId hovered, Workspace& workspace,
                                ProbeResults& probeResults) {
    ViewportContent shown{.scene = std::move(scene), .hovered = hovered};
    if (workspace.playback.live())
        shown.scene =
            std::make_shared<const Scene>(workspace.playback.shown(*shown.scene, workspace.evaluator.shapes));
    ShapeCache& shapes = workspace.evaluator.shapes;
    probeResults.follow(*shown.scene, shapes);
    const Projector project(workspace.camera);
    const Rect view = Rect{Vec2(0), workspace.camera.size()}.grown(2 * grabRadius);
    shown.objects = shapes.find(*shown.scene, [&](const Bounds& box) { return project(box).overlaps(view); });
    std::erase_if(shown.objects, std::not_fn(&Object::visible));
    workspace.evaluator.prune();
    workspace.evaluator.budgetImages(workspace.scene().objects);
    labelProbes(shown.objects, probeResults, shapes,
                shown.hovered != 0 ? shown.hovered : workspace.selection().single(), shown.overlay);
    markPinches(shown.objects, shapes, shown.overlay);
    if (workspace.showPieces) showPieces(workspace, shown.overlay);
    for (const ObjectPtr& object : shown.objects) {
        if (probeResults.occupied(object->id)) shown.occupied.insert(object->id);
        if (workspace.selection().has(object->id)) shown.selected.insert(object->id);
        if (!isArc(*object)) continue;
        const std::vector<Flight> flights = flightsOf(object->as<Rope>()->path, *shown.scene, shapes);
        markHits(*object, flights, shown.overlay);
        if (const std::optional<double> length = lengthUntilBlocked(flights))
            shown.dimmedFrom[object->id] = *length;
    }
    workspace.playback.decorate(*shown.scene, workspace.showTension, shown.overlay);
    return shown;
}

}  // namespace ropewalk
