#include "editor/edits/backdrops/models.h"

#include "editor/edits/edits.h"
#include "scene/file/json_writer.h"

namespace ropewalk {

bool addModel(Workspace& workspace, const std::string& source) {
    const LoadedModel& loaded = workspace.evaluator.models.get(source);
    if (!loaded.asset) throw Error("{}", loaded.problem);
    Scene scene = workspace.scene();
    const bool losesGround = scene.settings.ground && loaded.asset->soup.bounds().min.y < -0.01;
    if (losesGround) scene.settings.ground = false;
    const ObjectId id =
        addToCurrentGroup(scene, workspace.document, {Model{source}, 0, validUtf8(Path(source).stem())});
    workspace.document.apply("Add Model", std::move(scene), Selection::of(id));
    return losesGround;
}

bool hasSeeThroughModel(const Scene& scene) {
    return std::ranges::any_of(scene.objects, [](const ObjectPtr& object) {
        return isModel(*object) && object->as<Model>()->opacity < 1;
    });
}

void toggleSeeThrough(Document& document) {
    const double opacity = hasSeeThroughModel(document.scene()) ? 1 : 0.35;
    Scene scene = document.scene();
    for (const ObjectPtr& object : document.scene().objects) {
        if (isModel(*object))
            scene = withChanged<Model>(std::move(scene), object->id,
                                       [&](Model& model) { model.opacity = opacity; });
    }
    document.apply("See Through Models", std::move(scene));
}

}  // namespace ropewalk
