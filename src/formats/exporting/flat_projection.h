#pragma once

#include <functional>
#include <vector>
#include "formats/exporting/export_job.h"

namespace ropewalk {

/// Maps the world to the pixels of a 2D export, with x to the right and y down.
class FlatProjection {
public:
    explicit FlatProjection(const ExportJob& job);

    Plane plane() const { return plane_; }
    double pixelsPerMetre() const { return scale_; }

    /// Converts plane coordinates, rounding away the error that scaling adds.
    Vec2 pixel(Vec2 point) const;
    Vec2 pixel(Vec3 point) const { return pixel(toPlane(plane_, point)); }
    std::vector<Vec2> pixels(const Ring& ring) const;
    /// A closed line does not repeat its first point.
    std::vector<Vec2> pixels(const CentreLine& line) const;

    /// Whole pixels around all that is shown, with a margin.
    Rect frame() const;

    /// Calls `visit` for each object, but gives a warning for one that is seen edge-on or has no extent.
    void forEachObject(const std::function<void(const EvaluatedObject&)>& visit) const;
    /// For a format that draws a line as wide as its rope. It also leaves out a wall that is seen from above,
    /// since its width is its height.
    void forEachObjectWithWidth(const std::function<void(const EvaluatedObject&)>& visit) const;

private:
    const ExportJob& job_;
    Plane plane_;
    double scale_;
};

}  // namespace ropewalk
