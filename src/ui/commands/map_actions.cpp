#include "ui/commands/map_actions.h"

#include "base/platform/platform.h"
#include "base/text.h"
#include "editor/edits/backdrops/map_update.h"
#include "editor/edits/edits.h"
#include "formats/formats.h"
#include "ui/dialogs/background_job.h"

namespace ropewalk {
namespace {

void takeInObjects(MapUpdate& update, const MapBaselines& baselines, const EvaluatedObject& map,
                   const Progress& progress) {
    const Picture& picture = *map.object->as<Picture>();
    const std::string stamp = stampOf(picture.path);
    const MapChanges changes = baselines.changesIn(picture);
    if (changes.known && changes.edited.empty() && changes.removed.empty()) return;
    if (mapsOf(update.scene).size() > 1) {
        update.warnings.emplace_back(
            "The objects were left as they are: with several maps in a scene, their ids cannot be told "
            "apart.");
        return;
    }
    const LoadedScene imported =
        importFile({picture.path, picture.plane, 1 / map.picture()->pixelsPerMetre}, progress);
    const std::set<int> refused = takeInMapObjects(update, imported.scene, picture.position, changes);
    const std::string baseline = baselines.startRecord(picture, refused);
    if (stampOf(picture.path) != stamp) throw Error("The map was saved meanwhile. Update it again.");
    update.scene = withChanged<Picture>(std::move(update.scene), map.object->id,
                                        [&](Picture& own) { own.baseline = baseline; });
}

std::string describeUpdate(const MapUpdate& update) {
    std::vector<std::string> parts;
    if (update.objects > 0) parts.push_back(counted(update.objects, "object"));
    if (update.colliders > 0) parts.push_back(counted(update.colliders, "collider"));
    if (update.removed > 0)
        return (parts.empty() ? "Removed " : "Updated " + listed(parts, "and") + "; removed ") +
               counted(update.removed, "object");
    if (parts.empty() && !update.warnings.empty()) return "Nothing could be updated";
    return parts.empty() ? "The scene has all of the map's changes" : "Updated " + listed(parts, "and");
}

}  // namespace

void updateFromMap(Editor& editor, UiServices& services, const MapBaselines& baselines,
                   const ObjectPtr& map) {
    editor.finishPending();
    if (!map) return;
    Evaluator& shown = editor.workspace().evaluator;
    shown.images.refresh();
    const Job job = [&editor, &services, baselines, map, before = editor.document().snapshot(),
                     images = shown.images, models = shown.models](const Progress& progress) -> Action {
        Evaluator evaluator(images, models);
        const auto update = std::make_shared<MapUpdate>(MapUpdate{*before});
        takeInObjects(*update, baselines, EvaluatedScene{*before, evaluator}[map], progress.part(0, 0.5));
        remakeTileColliders(*update, evaluator, progress.part(0.5, 1));
        return [&editor, &services, before, update] {
            if (editor.document().snapshot() != before)
                throw Error("The scene has changed meanwhile. Update it again.");
            if (!update->scene.objects.differences(before->objects).empty())
                editor.document().apply("Update from the Map", update->scene,
                                        asWholeObjects(editor.selection()));
            services.notices.clear();
            services.notices.warnOfEdit(update->warnings);
            services.status.show(describeUpdate(*update), update->warnings.empty());
        };
    };
    startJob(services, "Updating from " + oneLine(map->name), job);
}

}  // namespace ropewalk
