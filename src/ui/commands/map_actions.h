#pragma once

#include "editor/editor.h"
#include "formats/tiled/map_baseline.h"
#include "ui/shell/ui_services.h"

namespace ropewalk {

/// Takes in what has been done to a map's objects in Tiled, and remakes the colliders whose tiles have
/// changed, as one step.
void updateFromMap(Editor& editor, UiServices& services, const MapBaselines& baselines, const ObjectPtr& map);

}  // namespace ropewalk
