#pragma once

#include "editor/document/validator.h"
#include "editor/editor.h"
#include "render/renderer.h"
#include "ui/commands/command_table.h"
#include "ui/shell/ui_services.h"

namespace ropewalk {

/// The panel with the selection's settings and measurements, or the scene's when nothing is selected.
struct Inspector {
    Editor& editor;
    UiServices& services;
    const CommandTable& commands;
    const Validator& validator;
    const ViewOptions& viewOptions;

    void draw(const Rect& area) const;
};

}  // namespace ropewalk
