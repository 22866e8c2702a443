#pragma once

#include <vector>

#include "ui/commands/model_actions.h"
#include "ui/commands/scene_file_actions.h"

// The commands that bring other programs' files into the scene.
namespace ropewalk {

/// A 3D model that is chosen is added, as by Add Model.
void chooseImport(Editor& editor, UiServices& services, SceneFileActions& files, ModelActions& models);
void choosePicture(Editor& editor, UiServices& services);
/// A scene opens, a picture is added to trace over, and anything else is imported, once no dialog is showing.
void takeDropped(Editor& editor, UiServices& services, SceneFileActions& files, ModelActions& models,
                 const std::vector<Path>& paths);

}  // namespace ropewalk
