#pragma once

#include <vector>

#include "ui/commands/scene_files.h"

// The commands that bring other programs' files into the scene.
namespace ropewalk {

void chooseImport(Editor& editor, Shell& shell);
void choosePicture(Editor& editor, Shell& shell);
/// A scene opens, a picture is added to trace over, and anything else is imported, once no dialog is showing.
void takeDropped(Editor& editor, Shell& shell, SceneFiles& files, const std::vector<Path>& paths);

}  // namespace ropewalk
