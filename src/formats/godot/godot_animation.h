#pragma once

#include "formats/exporting/flat_projection.h"
#include "formats/exporting/props/flat_props.h"
#include "formats/godot/godot_scene.h"

namespace ropewalk {

/// Collects the tracks that make a Godot 4 scene's ropes sway. It does nothing for a rope that does not move.
class GodotAnimation {
public:
    GodotAnimation(const ExportJob& job, const FlatProjection& projection, GodotScene& scene)
        : job_(job), projection_(projection), scene_(scene) {}

    /// For the `Line2D` at this path, whose points are measured from `origin`.
    void addLine(const EvaluatedObject& item, const std::string& path, Vec2 origin);
    void addProp(const EvaluatedObject& item, const FlatProp& prop, const GodotNode& node);
    /// Adds the `AnimationPlayer`, which plays by itself, if there is any track.
    void addPlayer();

private:
    void addTrack(const std::string& property, const std::function<std::string(std::size_t frame)>& valueAt);

    const ExportJob& job_;
    const FlatProjection& projection_;
    GodotScene& scene_;
    std::string tracks_;
    std::size_t trackCount_ = 0;
};

}  // namespace ropewalk
