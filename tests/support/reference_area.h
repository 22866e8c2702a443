#pragma once

#include <memory>

#include "geometry/mesh.h"
#include "geometry/plane.h"

struct GEOSGeom_t;

namespace ropewalk {

/// A region of the plane, held by GEOS as a reference that shares no code with the meshes.
class ReferenceArea {
public:
    /// The union of simple polygons. Those without area are left out.
    explicit ReferenceArea(const Rings& pieces);
    /// The union of a mesh's triangles, seen along a plane's normal.
    ReferenceArea(const Mesh& mesh, Plane plane);
    /// What lies within an odd number of the rings, which must each be simple.
    static ReferenceArea evenOdd(const Rings& rings);

    double area() const;
    /// The area that is in one of the two and not the other.
    double differenceFrom(const ReferenceArea& other) const;

private:
    explicit ReferenceArea(GEOSGeom_t* geometry);

    std::shared_ptr<GEOSGeom_t> geometry_;
};

}  // namespace ropewalk
