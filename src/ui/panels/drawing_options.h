#pragma once

#include "editor/editor.h"
#include "ui/widgets/form.h"

namespace ropewalk {

/// While a tool draws, shows over the viewport which class its objects get and which group they go into. A
/// scene without classes does not show it outside a group.
void drawDrawingOptions(Editor& editor, Form& form, const Rect& viewport);

}  // namespace ropewalk
