#pragma once

#include "scene/file/examples.h"
#include "ui/shell/workbench.h"

// The File menu's work. Whatever would discard unsaved changes asks first.
namespace ropewalk {

void newScene(Workbench& bench);
void chooseSceneToOpen(Workbench& bench);
void openSceneFile(Workbench& bench, const Path& path);
/// Opens an untitled copy.
void openExample(Workbench& bench, const Example& example);
/// The scene named on the command line. A file that does not exist yet starts empty.
void openAtStart(Workbench& bench, const Path& path);

/// `then` runs only once the scene has been saved.
void save(Workbench& bench, const Action& then = {});
void saveAs(Workbench& bench, const Action& then = {});

void quit(Workbench& bench);

/// Offers the work that an editor left in this folder when it crashed: that on `scene` if there is any, or
/// else the latest. Recovering replaces the document, so this must come before anything can have been edited.
void offerRecovery(Workbench& bench, const Path& folder, const Path& scene);
/// Counts a scene whose file is gone or replaced as unsaved, and offers to reload a file that something else
/// has written, once for each change.
void noticeChangeOnDisk(Workbench& bench);

}  // namespace ropewalk
