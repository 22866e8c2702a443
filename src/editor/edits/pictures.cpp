#include "editor/edits/pictures.h"

#include "base/limits.h"
#include "editor/edits/edits.h"
#include "scene/file/json_writer.h"

namespace ropewalk {

void addPicture(Workspace& workspace, const Path& path) {
    Picture picture{absolutePath(path).normal().string(), workspace.camera.workPlane()};
    workspace.evaluator.images.refresh();
    if (const std::string problem = workspace.evaluator.images.problem(picture.path); !problem.empty())
        throw Error("{}", problem);
    Scene scene = workspace.scene();
    const bool first = scene.objects.empty();
    if (first) {
        picture.plane = Plane::XY;
        scene.settings.ground = false;
    }
    if (std::ranges::any_of(scene.objects, &Object::as<Picture>)) {
        const Vec3 centre =
            workspace.evaluate(std::make_shared<const Object>(Object{picture})).bounds().centre();
        const Vec3 corner =
            Units{true, scene.settings.pixelsPerMetre}.rounded(workspace.camera.target() - centre, 1);
        picture.position =
            fromPlane(picture.plane,
                      toPlane(picture.plane, glm::clamp(corner, -limits::coordinate, limits::coordinate)), 0);
    }
    const ObjectId id = addToCurrentGroup(scene, workspace.document, {picture, 0, validUtf8(path.stem())});
    workspace.document.apply("Add Picture", std::move(scene), Selection::of(id));
    if (!first) return;
    workspace.camera.setView(View::Front);
    workspace.showPixels = true;
}

}  // namespace ropewalk
