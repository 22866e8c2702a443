#include "editor/overlays/viewport_content.h"

#include "editor/overlays/annotations.h"
#include "editor/overlays/relations.h"
#include "editor/overlays/throw_marks.h"

namespace ropewalk {

ViewportContent viewportContent(ScenePtr scene, ObjectId hovered, Workspace& workspace,
                                ProbeResults& probeResults) {
    ViewportContent shown{.scene = std::move(scene), .hovered = hovered};
    if (workspace.playback.live())
        shown.scene =
            std::make_shared<const Scene>(workspace.playback.shownScene({*shown.scene, workspace.evaluator}));
    const EvaluatedScene evaluated{*shown.scene, workspace.evaluator};
    probeResults.update(evaluated);
    const Projector project(workspace.camera);
    const Rect view = Rect{Vec2(0), workspace.camera.size()}.grown(2 * grabRadius);
    const bool shadows = workspace.camera.view() == View::Perspective;
    shown.objects = evaluated.drawn().find(
        [&](const Bounds& box) { return project(shadows ? withShadow(box) : box).overlaps(view); });
    std::erase_if(shown.objects, [&](const ObjectPtr& object) { return !shown.scene->isVisible(*object); });
    workspace.evaluator.prune(*shown.scene);
    workspace.evaluator.budgetImages(workspace.scene().objects);

    labelProbes(evaluated, shown.objects, probeResults,
                hovered != 0 ? hovered : workspace.selection().single(), shown.overlay);
    const std::unordered_set<ObjectId> withBall = markBalls(workspace, evaluated, shown.overlay);
    for (const ObjectPtr& object : shown.objects) markPinches(evaluated[object], shown.overlay);
    if (workspace.overlays.names) showNamesAndLinks(workspace, shown.objects, hovered, shown.overlay);
    if (workspace.overlays.pieces) showPieces(workspace, shown.overlay);
    for (const ObjectPtr& object : shown.objects) {
        if (probeResults.occupied(object->id) || withBall.contains(object->id))
            shown.occupied.insert(object->id);
        if (workspace.selection().has(object->id)) shown.selected.insert(object->id);
        const EvaluatedObject item = evaluated[object];
        markHits(workspace.camera, item, shown.overlay);
        if (const std::optional<double> length = lengthUntilBlocked(item.flights()))
            shown.dimmedFrom[object->id] = *length;
    }
    showBounces(workspace, evaluated, shown.overlay);
    for (const ObjectPtr& object : shown.objects) markKnotsAndLoads(*object, shown.overlay);
    workspace.playback.decorate(*shown.scene, workspace.overlays.tension, shown.overlay);
    return shown;
}

}  // namespace ropewalk
