#pragma once

#include "formats/exporting/export_job.h"

namespace ropewalk {

/// The space in which a zone's 3D trigger reports a body.
struct TriggerVolume {
    /// Convex, and in the zone's plane.
    Rings pieces;
    /// The offsets along the plane's normal between which the pieces are extruded.
    double from;
    double to;
    /// Set if the pieces are a rectangle or a circle.
    std::optional<OrientedBox> box;
};

/// The zone extruded by its height, and kept clear of any solid that it stands on. Warns of one that is
/// buried.
TriggerVolume triggerVolumeOf(const ExportJob& job, const EvaluatedObject& zone, std::size_t mostVertices);

}  // namespace ropewalk
