#pragma once

#include "formats/exporting/flat_projection.h"
#include "formats/godot/godot_animation.h"
#include "formats/godot/godot_textures.h"

namespace ropewalk {

/// Adds ropes to a scene as `Line2D` nodes, and their props as `Polygon2D` nodes. A Bézier rope, one without
/// a mesh, and in Godot 4 an arc, is a `Path2D`.
class GodotLines {
public:
    GodotLines(const ExportJob& job, const FlatProjection& projection, GodotScene& scene)
        : job_(job),
          projection_(projection),
          scene_(scene),
          textures_(job, scene),
          animation_(job, projection, scene) {}

    /// `node` lacks only its type.
    void add(const EvaluatedObject& item, GodotNode node);
    /// Adds it as the children "Line", "Path" and "Props" of a node that is in the scene already.
    void addUnder(const EvaluatedObject& item, const GodotNode& parent);

    /// Call it after the last rope.
    void finish() { animation_.addPlayer(); }

private:
    std::string lineSettings(const EvaluatedObject& item, Vec2 origin);
    std::string addTaper(const CentreLine& line);
    std::string curveSetting(const EvaluatedObject& item, Vec2 origin);
    void addProps(const EvaluatedObject& item, const GodotNode& parent);

    const ExportJob& job_;
    const FlatProjection& projection_;
    GodotScene& scene_;
    GodotTextures textures_;
    GodotAnimation animation_;
};

}  // namespace ropewalk
