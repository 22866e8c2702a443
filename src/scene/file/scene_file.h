#pragma once

#include <string>
#include <string_view>

#include "base/error.h"
#include "base/platform/platform.h"
#include "base/tasks/progress.h"
#include "scene/file/json_writer.h"
#include "scene/scene.h"

namespace ropewalk {

/// The newest format version that this program reads. No `Field::since` may be above it.
inline constexpr int sceneVersion = 2;

struct LoadedScene {
    Scene scene;
    Warnings warnings;
};

/// `path` names the file in messages, and is what the scene's own paths are relative to.
LoadedScene parseScene(std::string_view text, const Path& path);

LoadedScene loadScene(const Path& path, const Progress& progress = {});

/// The text of the file that would be saved at `path`.
Warnings writeScene(const Scene& scene, const Path& path, TextSink sink);
std::string sceneText(const Scene& scene, const Path& path = {});
/// A path that leads to one of the scene's own images is an `Error`.
Warnings saveScene(const Scene& scene, const Path& path);

/// The absolute folder that the paths in a file are relative to.
Path baseFolder(const Path& file);

/// The number of points in a ring, not counting repeats of the first at its end.
std::size_t countWithoutClosing(const Ring& ring);

}  // namespace ropewalk
