#pragma once

#include <map>

#include "formats/exporting/flat_projection.h"
#include "formats/godot/godot_paths.h"

namespace ropewalk {

/// A node's metadata: its object's properties, an arc's launch, and the object's name if the node's differs.
class GodotMetadata {
public:
    /// It gives any warnings.
    GodotMetadata(const ExportJob& job, const FlatProjection& projection, const GodotPaths& paths,
                  const EvaluatedObject& item);

    /// The lines for the node that has this path from the root.
    std::string operator()(const std::string& path) const;

private:
    Engine engine_;
    /// Ropewalk's own values, in Godot's syntax.
    std::map<std::string, std::string> values_;
    Properties properties_;
    /// For each link, the path from the root to its target. It is empty for an unset one.
    std::map<std::string, std::string> targets_;
};

/// The lines for a node that has no object in the scene. The properties must hold no link.
std::string godot4Metadata(const Properties& properties);

}  // namespace ropewalk
