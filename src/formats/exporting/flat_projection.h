#pragma once

#include <functional>
#include <vector>
#include "formats/exporting/export_job.h"

namespace ropewalk {

/// Whether a format draws a line as wide as its rope. It then cannot show a wall from above, since that one's
/// width is its height.
enum class LineWidths { Ignored, Drawn };

/// Maps the world to the pixels of a 2D export, with x to the right and y down.
class FlatProjection {
public:
    explicit FlatProjection(const ExportJob& job);
    /// The pixels of a picture, wherever that lies.
    FlatProjection(const ExportJob& job, const PlacedPicture& picture)
        : job_(job),
          plane_(picture.plane),
          scale_(picture.pixelsPerMetre),
          origin_(toPlane(plane_, picture.origin)) {}

    Plane plane() const { return plane_; }
    double pixelsPerMetre() const { return scale_; }

    /// Converts plane coordinates, rounding away the error that scaling adds.
    Vec2 pixel(Vec2 point) const;
    Vec2 pixel(Vec3 point) const { return pixel(toPlane(plane_, point)); }
    std::vector<Vec2> pixels(const Ring& ring) const;
    /// The opposite of `pixel`.
    Vec2 pointAt(Vec2 pixel) const { return origin_ + flipForScreen(plane_, pixel / scale_); }
    /// A closed line does not repeat its first point.
    std::vector<Vec2> pixels(const CentreLine& line) const;

    /// In pixels, and turned clockwise on the screen by at most 45 degrees either way.
    OrientedBox pixels(const OrientedBox& box) const;
    /// Whole pixels around all that is shown, with a margin.
    Rect frame() const;

    /// Why the object cannot be shown: it is seen edge-on, or has no extent. Empty if it can.
    std::string omissionOf(const EvaluatedObject& item, LineWidths widths) const;
    /// Calls `visit` for each object, or gives its omission as a warning.
    void forEachObject(LineWidths widths, const std::function<void(const EvaluatedObject&)>& visit) const;

private:
    const ExportJob& job_;
    Plane plane_;
    double scale_;
    Vec2 origin_{0};
};

}  // namespace ropewalk
