#pragma once

#include "editor/document/document.h"

// Changes to the tree of groups. Each is one undo step, and leaves the list in the order of the tree.
namespace ropewalk {

/// Puts the selected objects into a new group, and selects it. With nothing selected it adds an empty one
/// beside the current group.
ObjectId groupSelection(Document& document);
/// Replaces each selected group with its members.
void ungroupSelection(Document& document);

/// Moves the selection into `group`, or with 0 out of all groups. It goes before that one's member `before`,
/// or with 0 to the end. Moving a group into itself is an `Error`.
void moveInTree(Document& document, ObjectId group, ObjectId before);
/// Moves the selection one position later among its siblings (towards the front), or one earlier.
void stepInOrder(Document& document, bool later);

}  // namespace ropewalk
