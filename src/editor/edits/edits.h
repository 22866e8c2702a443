#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "editor/document/document.h"

// Changes to the scene that are not tied to one tool. Those that take a document are one undo step each.
// Hidden and locked objects keep their shape, unless their group is moved.
namespace ropewalk {

/// The scene with `change` applied to a copy of one object, or of its shape if `Part` is its kind.
template <class Part = Object, class Change>
Scene withChanged(Scene scene, ObjectId id, const Change& change) {
    if (const ObjectPtr original = scene.find(id)) {
        Object object = *original;
        if constexpr (std::is_same_v<Part, Object>) {
            change(object);
        } else {
            change(std::get<Part>(object.shape));
        }
        scene.replace(std::move(object));
    }
    return scene;
}

/// The scene with `change` applied to a copy of each selected object, given its selected points.
Scene withEachSelected(Scene scene, const Selection& selection,
                       const std::function<void(Object&, const PointSet&)>& change);
Scene without(Scene scene, const std::set<ObjectId>& removed);
/// The scene with `move` applied to the selected points and whole objects.
Scene withMoved(const Scene& scene, const Selection& selection, const std::function<Vec3(Vec3)>& move);
Scene withShifted(const Scene& scene, const Selection& selection, Vec3 step);

/// "Yard", "3 Points" or "2 Objects", for the name of a step.
std::string describeSelection(const Scene& scene, const Selection& selection);

/// What a new object without a class gets instead of its kind's defaults.
struct NewLook {
    std::optional<Color> color;
    const char* name = nullptr;
};

/// The scene with a shape that is still being drawn.
Scene withAdded(const Document& document, Shape shape, const NewLook& look = {});
/// Adds an object to the current group under a free form of its name, as the last of its members.
ObjectId addToCurrentGroup(Scene& scene, const Document& document, Object object);
/// Adds a shape with the current class, which also names it, and selects it. If it is upright and the first,
/// the scene's ground is turned off.
ObjectId addObject(Document& document, Shape shape, const NewLook& look = {});
/// Puts the list into the order of the outliner's tree.
void sortIntoTree(Scene& scene);

/// Removes the selected points, or whole objects. An object left with too few points goes too.
void deleteSelection(Document& document);
/// An empty name, or another object's, is an `Error`.
void renameObject(Document& document, ObjectId id, const std::string& name);
void setVisible(Document& document, const Selection& objects, bool visible);
void setLocked(Document& document, const Selection& objects, bool locked);
/// Selects the objects that can be edited and match the outliner's filter. Without a filter it also selects
/// each group whose members all are.
void selectAll(Document& document, std::string_view filter = {});
/// Makes free outlines of the selected rectangles and ellipses.
void convertToOutlines(Document& document, Evaluator& evaluator);

}  // namespace ropewalk
