#pragma once

#include "base/parsing/json_builder.h"
#include "geometry/bounds.h"

namespace ropewalk {

/// What the positions in a GeoJSON file look like, taken as longitudes and latitudes.
class PositionStatistics {
public:
    explicit PositionStatistics(const Json& root) { visit(root, false); }

    /// Whether they are likelier to be degrees than metres.
    bool looksLikeDegrees() const;
    bool withinRange() const {
        return Rect{{-360, -90}, {360, 90}}.contains(box_.min) &&
               Rect{{-360, -90}, {360, 90}}.contains(box_.max);
    }
    bool empty() const { return box_.empty(); }
    /// The middle of the box around them, which may span the date line.
    Vec2 middle() const;

private:
    void visit(const Json& value, bool inCoordinates);

    Rect box_;
    /// The same with longitudes from 0 to 360.
    Rect eastward_;
    std::size_t positions_ = 0;
    /// Those that have more than three decimals.
    std::size_t precise_ = 0;
};

/// Metres east and north of a middle. Distances and bearings from there are true (the azimuthal equidistant
/// projection, scaled to the WGS 84 ellipsoid at that latitude).
Vec2 metresFrom(Vec2 middle, Vec2 degrees);

}  // namespace ropewalk
