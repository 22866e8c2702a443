#pragma once

#include <string>
#include <vector>

#include "formats/formats.h"
#include "ui/widgets/form.h"

namespace ropewalk {

/// What the export dialog offers. Every format's options are kept while the type changes.
struct ExportChoices {
    ExportSettings settings;
    /// The names of the selected objects.
    std::vector<std::string> selected;
    bool selectionOnly = false;
    bool sceneHasModels = false;
    bool sceneHasPictures = false;
    bool sceneHasHidden = false;
    /// Whether it has a zone or a throw, which colliders make invisible.
    bool sceneHasTriggers = false;
    /// Whether the scene has simulated ropes, and whether their sway is wanted. Its length is in `settings`.
    bool canSway = false;
    bool sways = false;
    bool gusty = false;

    /// Takes the engine, the artwork and the colliders from an earlier export. Where its format had no such
    /// option, they are what suits a new project: Godot 4, with artwork and colliders.
    void followEngineOf(const ExportSettings& earlier);
    /// The settings for a target, with only the options that its format uses.
    ExportSettings settingsFor(const Path& target) const;
};

/// `format` is null while none is chosen.
void drawExportOptions(Form& form, ExportChoices& choices, const Format* format);

}  // namespace ropewalk
