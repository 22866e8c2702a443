#pragma once

#include "editor/workspace.h"

namespace ropewalk {

/// Adds a picture, and selects it. A scene's first picture has its top left corner at the origin. An empty
/// scene becomes a 2D level: upright, seen from the front, in pixels, and with no ground.
void addPicture(Workspace& workspace, const Path& path);

/// The first picture that is a Tiled map, or null.
ObjectPtr firstMap(Workspace& workspace);
/// The selected map, or else the scene's first, or null.
ObjectPtr mapInFocus(Workspace& workspace);

/// The pixels of a picture, or of a map as it is drawn. One that cannot be read, or is too large, is an
/// `Error`.
CachedImage pixelsOf(const EvaluatedObject& picture);
/// Where the first of those is, in the picture's pixels.
Vec2 firstPixelOf(const PlacedPicture& picture);
/// Empty if there is none at this place, which is counted from the first.
std::optional<Color> colorAt(const EvaluatedObject& picture, glm::ivec2 pixel);

/// `rings` are in the picture's pixels.
Polygon polygonOn(const PlacedPicture& picture, Rings rings);
Rings outlineInPixels(const PlacedPicture& picture, const Area& area);

}  // namespace ropewalk
