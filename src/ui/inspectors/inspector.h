#pragma once

#include "editor/document/validator.h"
#include "editor/editor.h"
#include "render/renderer.h"
#include "ui/commands/command_table.h"
#include "ui/panels/outliner.h"
#include "ui/shell/ui_services.h"

namespace ropewalk {

/// The panel with the selection's settings and measurements, or with nothing selected the scene's or the
/// current class's.
struct Inspector {
    Editor& editor;
    UiServices& services;
    const CommandTable& commands;
    const Validator& validator;
    const ViewOptions& viewOptions;
    OutlinerTab& tab;

    void draw(const Rect& area) const;
};

}  // namespace ropewalk
