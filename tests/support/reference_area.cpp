#include "support/reference_area.h"

#include <geos_c.h>

#include <stdexcept>

namespace ropewalk {
namespace {

/// Floating-point overlay can silently drop a piece where many edges nearly coincide; on a grid it is robust.
constexpr double gridSize = 1e-8;

GEOSContextHandle_t context() {
    static const std::unique_ptr<GEOSContextHandle_HS, void (*)(GEOSContextHandle_t)> handle(GEOS_init_r(),
                                                                                             GEOS_finish_r);
    return handle.get();
}

GEOSGeometry* unionOf(const Rings& pieces) {
    std::vector<GEOSGeometry*> polygons;
    for (Ring ring : pieces) {
        ring.push_back(ring[0]);
        GEOSCoordSequence* points =
            GEOSCoordSeq_copyFromBuffer_r(context(), &ring[0].x, static_cast<unsigned>(ring.size()), 0, 0);
        GEOSGeometry* polygon =
            GEOSGeom_createPolygon_r(context(), GEOSGeom_createLinearRing_r(context(), points), nullptr, 0);
        double area = 0;
        GEOSArea_r(context(), polygon, &area);
        area > 1e-12 ? polygons.push_back(polygon) : GEOSGeom_destroy_r(context(), polygon);
    }
    GEOSGeometry* all = GEOSGeom_createCollection_r(context(), GEOS_MULTIPOLYGON, polygons.data(),
                                                    static_cast<unsigned>(polygons.size()));
    GEOSGeometry* united = GEOSUnaryUnionPrec_r(context(), all, gridSize);
    GEOSGeom_destroy_r(context(), all);
    GEOSGeometry* areas = united == nullptr ? nullptr : GEOSBuffer_r(context(), united, 0, 1);
    GEOSGeom_destroy_r(context(), united);
    return areas;
}

Rings trianglesOf(const Mesh& mesh, Plane plane) {
    Rings rings;
    for (const auto& [a, b, c] : mesh.triangles) {
        const auto at = [&](VertexId id) { return toPlane(plane, mesh.vertices[id].position); };
        rings.push_back({at(a), at(b), at(c)});
    }
    return rings;
}

}  // namespace

ReferenceArea::ReferenceArea(GEOSGeom_t* geometry)
    : geometry_(geometry, [](GEOSGeometry* owned) { GEOSGeom_destroy_r(context(), owned); }) {
    if (geometry == nullptr) throw std::runtime_error("GEOS failed");
}

ReferenceArea::ReferenceArea(const Rings& pieces) : ReferenceArea(unionOf(pieces)) {}

ReferenceArea::ReferenceArea(const Mesh& mesh, Plane plane) : ReferenceArea(trianglesOf(mesh, plane)) {}

ReferenceArea ReferenceArea::evenOdd(const Rings& rings) {
    ReferenceArea total(Rings{rings[0]});
    for (std::size_t i = 1; i < rings.size(); ++i) {
        total = ReferenceArea(GEOSSymDifference_r(context(), total.geometry_.get(),
                                                  ReferenceArea(Rings{rings[i]}).geometry_.get()));
    }
    return total;
}

double ReferenceArea::area() const {
    double value = 0;
    GEOSArea_r(context(), geometry_.get(), &value);
    return value;
}

double ReferenceArea::differenceFrom(const ReferenceArea& other) const {
    return ReferenceArea(GEOSSymDifferencePrec_r(context(), geometry_.get(), other.geometry_.get(), gridSize))
        .area();
}

}  // namespace ropewalk
