#pragma once

#include <string>
#include <string_view>

#include "base/error.h"
#include "editor/workspace.h"

namespace ropewalk {

/// Adds copies of objects, numbering the names that are taken, and returns them. References among the objects
/// go to the copies. Those that are in no group go into `group`, and missing classes are added.
Selection appendCopies(Scene& scene, const std::vector<ObjectPtr>& objects, ObjectId group = 0);
/// Copies of the selected objects that are `step` away. A locked one gives an unlocked copy, unless it is
/// copied with its group.
std::vector<ObjectPtr> shiftedCopies(const Scene& scene, const Selection& selection, Vec3 step);

/// The selected objects as a scene file's text, for the clipboard.
std::string copiedText(const Document& document);
/// Comes between copying the selection and deleting it.
void prepareCut(Document& document);
/// Adds the objects of a `copiedText` at their original positions. Any other text is an `Error`.
Warnings pasteText(Document& document, std::string_view text);
/// The copies lie a little to the right and down, so that they can be seen.
void duplicateSelection(Workspace& workspace);

}  // namespace ropewalk
