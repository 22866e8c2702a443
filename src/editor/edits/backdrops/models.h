#pragma once

#include "editor/workspace.h"

namespace ropewalk {

/// Adds a model that is in the evaluator's cache, where its file puts it, and selects it. One that could not
/// be read is an `Error`. If it reaches below y = 0 the scene's ground is turned off, and this returns true.
bool addModel(Workspace& workspace, const std::string& source);

bool hasSeeThroughModel(const Scene& scene);
/// Makes all models opaque if any can be seen through, and otherwise makes all see-through, locked ones too.
void toggleSeeThrough(Document& document);

}  // namespace ropewalk
