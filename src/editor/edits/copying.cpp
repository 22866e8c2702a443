#include "editor/edits/copying.h"

#include <cmath>

#include "editor/edits/edits.h"
#include "geometry/rounding.h"
#include "scene/file/scene_file.h"
#include "scene/references.h"

namespace ropewalk {
namespace {

/// Paths in the text are relative to this file, and so mean the same in any window.
constexpr const char* clipboardFile = "/clipboard";

}  // namespace

std::string copiedText(const Document& document) {
    Scene copied;
    for (const ObjectPtr& original : selectedObjects(document.scene(), document.selection())) {
        Object copy = *original;
        unbindReferences(copy, document.scene());
        copied.add(std::move(copy));
    }
    return sceneText(copied, clipboardFile);
}

Warnings pasteText(Document& document, std::string_view text) {
    if (text.find("\"objects\"") == std::string_view::npos)
        throw Error("The clipboard holds no Ropewalk objects.");
    const LoadedScene pasted = parseScene(text, clipboardFile);
    addCopies(document, "Paste", pasted.scene.objects.all());
    return pasted.warnings;
}

void duplicateSelection(Workspace& workspace) {
    const Plane plane = workspace.camera.workPlane();
    const double step = workspace.snapStep();
    const double distance =
        step * std::ceil(14 * workspace.camera.metresPerPixel(workspace.camera.target()) / step);
    std::vector<ObjectPtr> copies;
    for (const ObjectPtr& original : workspace.selectedObjects()) {
        Object copy = *original;
        copy.locked = false;
        const Plane own = traitsOf(copy.shape).plane.value_or(plane);
        movePoints(copy.shape, {}, [&](Vec3 point) {
            return decimalSum(point, fromPlane(own, flipForScreen(own, tidied(Vec2(distance))), 0));
        });
        copies.push_back(std::make_shared<const Object>(std::move(copy)));
    }
    addCopies(workspace.document, "Duplicate", copies);
}

}  // namespace ropewalk
