#include "shaping/shaping.h"

#include <geos_c.h>
#include <memory>
#include <mutex>
#include <set>

#include "base/error.h"
#include "geometry/predicates.h"
#include "geometry/regions/parts.h"
#include "shaping/uniting.h"

namespace ropewalk {
namespace {

/// A cancellable GEOS context that throws failures as `Error`. At most one may exist per thread.
class Geos {
    struct Destroy {
        GEOSContextHandle_t context;
        void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context, geometry); }
    };

public:
    using Geometry = std::unique_ptr<GEOSGeometry, Destroy>;

    explicit Geos(Progress progress = {}) : context_(GEOS_init_r()), progress_(std::move(progress)) {
        // GEOS's own interrupt flag would stop every thread, so the callback throws for its thread instead.
        static std::once_flag registered;
        std::call_once(registered, GEOS_interruptRegisterCallback, [] {
            if (current != nullptr) current->reach(current->share_);
        });
        current = this;
        const auto note = [](const char* message, void* failure) {
            *static_cast<std::string*>(failure) = message;
        };
        GEOSContext_setErrorMessageHandler_r(context_, note, &failure_);
    }
    Geos(const Geos&) = delete;
    Geos& operator=(const Geos&) = delete;
    ~Geos() {
        current = nullptr;
        GEOS_finish_r(context_);
    }

    void reach(double share) const { progress_.reach(share_ = share); }

    /// Calls one of GEOS's functions that make a geometry.
    template <class Function, class... Arguments>
    Geometry make(Function function, Arguments... arguments) const {
        GEOSGeometry* made = function(context_, arguments...);
        if (made == nullptr) fail();
        return {made, {context_}};
    }

    Geometry line(const std::vector<Vec2>& points) const {
        return make(GEOSGeom_createLineString_r, sequence(points));
    }

    /// GEOS needs valid polygons, so crossings are resolved first.
    Geometry area(const Rings& rings) const {
        const Fill fill = fillRings(rings, FillRule::EvenOdd, progress_.part(share_, share_));
        if (fill.tangled) throw Error("the outline crosses itself too often for this operation");
        std::vector<GEOSGeometry*> polygons;
        for (Rings& part : partsOf(fill)) {
            std::vector<GEOSGeometry*> loops;
            for (Ring& ring : part) {
                ring.push_back(ring[0]);
                loops.push_back(make(GEOSGeom_createLinearRing_r, sequence(ring)).release());
            }
            polygons.push_back(make(GEOSGeom_createPolygon_r, loops[0], loops.data() + 1,
                                    static_cast<unsigned>(loops.size() - 1))
                                   .release());
        }
        return make(GEOSGeom_createCollection_r, GEOS_MULTIPOLYGON, polygons.data(),
                    static_cast<unsigned>(polygons.size()));
    }

    std::vector<bool> intersections(const Geometry& target, const std::vector<Rings>& parts) const {
        const auto destroy = [this](const GEOSPreparedGeometry* made) {
            GEOSPreparedGeom_destroy_r(context_, made);
        };
        const std::unique_ptr<const GEOSPreparedGeometry, decltype(destroy)> indexed(
            GEOSPrepare_r(context_, target.get()), destroy);
        std::vector<bool> found;
        for (const Rings& part : parts) {
            const int answer =
                indexed ? GEOSPreparedIntersects_r(context_, indexed.get(), area(part).get()) : failed;
            if (answer == failed) fail();
            found.push_back(answer == 1);
        }
        return found;
    }

    std::vector<Vec2> pointsOf(const GEOSGeometry* curve) const {
        std::vector<Vec2> points(
            static_cast<std::size_t>(std::max(0, GEOSGeomGetNumPoints_r(context_, curve))));
        if (!points.empty())
            GEOSCoordSeq_copyToBuffer_r(context_, GEOSGeom_getCoordSeq_r(context_, curve), &points[0].x, 0,
                                        0);
        return points;
    }

    std::vector<std::vector<Vec2>> linesOf(const Geometry& geometry) const {
        std::vector<std::vector<Vec2>> lines;
        for (int i = 0; i < GEOSGetNumGeometries_r(context_, geometry.get()); ++i) {
            const GEOSGeometry* part = GEOSGetGeometryN_r(context_, geometry.get(), i);
            if (GEOSGeomTypeId_r(context_, part) == GEOS_LINESTRING && GEOSisEmpty_r(context_, part) == 0)
                lines.push_back(pointsOf(part));
        }
        return lines;
    }

    /// Lines and points, such as where two areas only touch, are left out.
    Rings ringsOf(const Geometry& geometry) const {
        Rings rings;
        const auto add = [&](const GEOSGeometry* loop) {
            Ring ring = pointsOf(loop);
            if (ring.size() > 3) rings.emplace_back(ring.begin(), ring.end() - 1);
        };
        for (int i = 0; i < GEOSGetNumGeometries_r(context_, geometry.get()); ++i) {
            const GEOSGeometry* part = GEOSGetGeometryN_r(context_, geometry.get(), i);
            if (GEOSGeomTypeId_r(context_, part) != GEOS_POLYGON) continue;
            add(GEOSGetExteriorRing_r(context_, part));
            for (int hole = 0; hole < GEOSGetNumInteriorRings_r(context_, part); ++hole)
                add(GEOSGetInteriorRingN_r(context_, part, hole));
        }
        return rings;
    }

private:
    /// What a predicate returns instead of true or false.
    static constexpr int failed = 2;

    [[noreturn]] void fail() const {
        // GEOS swallows a cancellation, so this throws it again if there was one.
        reach(share_);
        throw Error("the shape is too intricate for this operation ({})", failure_);
    }

    GEOSCoordSequence* sequence(const std::vector<Vec2>& points) const {
        return GEOSCoordSeq_copyFromBuffer_r(context_, &points[0].x, static_cast<unsigned>(points.size()), 0,
                                             0);
    }

    static inline thread_local const Geos* current = nullptr;

    GEOSContextHandle_t context_;
    Progress progress_;
    mutable double share_ = 0;
    std::string failure_;
};

/// Drops the vertices that are collinear with their neighbours, up to rounding.
Rings withoutStraightCorners(Rings rings) {
    for (Ring& ring : rings) {
        Ring corners;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 before = corners.empty() ? ring.back() : corners.back();
            const Vec2 after =
                i + 1 < ring.size() || corners.empty() ? ring[(i + 1) % ring.size()] : corners[0];
            if (distanceToSegment(ring[i], before, after) > 1e-14 * glm::length(ring[i]))
                corners.push_back(ring[i]);
        }
        ring = std::move(corners);
    }
    std::erase_if(rings, [](const Ring& ring) { return ring.size() < 3; });
    return rings;
}

/// Unites triangles in batches, for a mesh that overlaps itself too often to do at once.
Rings unitedInRuns(Rings triangles, const Progress& progress) {
    // A back face, or the underside of a tube, covers the same area again.
    std::set<std::array<std::pair<double, double>, 3>> seen;
    double reach = 0;
    std::erase_if(triangles, [&](const Ring& ring) {
        std::array<std::pair<double, double>, 3> corners;
        std::ranges::transform(ring, corners.begin(), [](Vec2 point) { return std::pair(point.x, point.y); });
        std::ranges::sort(corners);
        reach = std::max(reach, glm::length(ring[0]));
        return !seen.insert(corners).second;
    });
    // Runs overlap, so that rounding leaves no crack between them.
    constexpr std::size_t step = 48;
    constexpr std::size_t length = 64;
    const auto run = [&](std::size_t index) {
        const auto rest = std::span(triangles).subspan(index * step);
        const auto chosen = rest.first(std::min(length, rest.size()));
        return Rings(chosen.begin(), chosen.end());
    };
    return withoutHairlines(unitedInPairs((triangles.size() + step - 1) / step, run, progress),
                            1e-12 * reach);
}

}  // namespace

Rings combined(Combination how, const std::vector<Rings>& areas, const Progress& progress) {
    const Geos geos(progress);
    const auto operation = how == Combination::Union        ? GEOSUnion_r
                           : how == Combination::Difference ? GEOSDifference_r
                                                            : GEOSIntersection_r;
    Geos::Geometry result = geos.area(areas.at(0));
    for (std::size_t i = 1; i < areas.size(); ++i) {
        geos.reach(static_cast<double>(i) / static_cast<double>(areas.size()));
        result = geos.make(operation, result.get(), geos.area(areas[i]).get());
        if (how == Combination::Intersection) result = geos.area(geos.ringsOf(result));
    }
    return withoutStraightCorners(geos.ringsOf(result));
}

std::vector<bool> intersectionsWith(const Rings& area, const std::vector<Rings>& parts,
                                    const Progress& progress) {
    const Geos geos(progress);
    return geos.intersections(geos.area(area), parts);
}

void startAtExtreme(Ring& ring) {
    const auto farthestFrom = [&](Vec2 point) {
        return std::ranges::max_element(ring, {},
                                        [point](Vec2 other) { return glm::distance(point, other); });
    };
    std::ranges::rotate(ring, farthestFrom(*farthestFrom(ring[0])));
}

Rings simplified(const Rings& rings, double tolerance, const Progress& progress) {
    const Geos geos(progress);
    // GEOS keeps each ring's first vertex, so that must be one that any simplification would keep.
    Rings turned = rings;
    for (Ring& ring : turned) startAtExtreme(ring);
    // GEOS has no interruption points in this call, so a cancelled thread runs on to its end.
    return geos.ringsOf(geos.make(GEOSTopologyPreserveSimplify_r, geos.area(turned).get(), tolerance));
}

std::vector<Vec2> simplifiedLine(const std::vector<Vec2>& line, double tolerance) {
    if (line.size() < 3) return line;
    const Geos geos;
    return geos.pointsOf(geos.make(GEOSSimplify_r, geos.line(line).get(), tolerance).get());
}

std::vector<std::vector<Vec2>> simplifiedLines(const std::vector<std::vector<Vec2>>& lines, double tolerance,
                                               const Progress& progress) {
    const Geos geos(progress);
    std::vector<GEOSGeometry*> parts;
    parts.reserve(lines.size());
    for (const std::vector<Vec2>& line : lines) parts.push_back(geos.line(line).release());
    const Geos::Geometry all = geos.make(GEOSGeom_createCollection_r, GEOS_MULTILINESTRING, parts.data(),
                                         static_cast<unsigned>(parts.size()));
    std::vector<std::vector<Vec2>> fewer =
        geos.linesOf(geos.make(GEOSTopologyPreserveSimplify_r, all.get(), tolerance));
    return fewer.size() == lines.size() ? fewer : lines;
}

std::vector<std::vector<Vec2>> lineWithin(const std::vector<Vec2>& line, const Rings& area) {
    const Geos geos;
    const Geos::Geometry inside = geos.make(GEOSIntersection_r, geos.line(line).get(), geos.area(area).get());
    return geos.linesOf(geos.make(GEOSLineMergeDirected_r, inside.get()));
}

Rings footprintOf(const Mesh& mesh, Plane plane, const Progress& progress) {
    Rings triangles;
    for (const Triangle& triangle : mesh.triangles) {
        Ring ring;
        for (VertexId id : triangle) ring.push_back(toPlane(plane, mesh.vertices[id].position));
        const int turn = orientation(ring[0], ring[1], ring[2]);
        if (turn < 0) std::swap(ring[1], ring[2]);
        if (turn != 0) triangles.push_back(std::move(ring));
    }
    const Fill fill = fillRings(triangles, FillRule::NonZero, progress.part(0, 0.2),
                                std::min(limits::crossings, 20'000 + triangles.size()));
    if (fill.tangled) return unitedInRuns(std::move(triangles), progress.part(0.2, 1));
    Rings rings = withoutStraightCorners(outlineOf(fill));
    // Where triangles meet without sharing a vertex, rounding leaves cracks.
    std::erase_if(rings, [](const Ring& ring) {
        return std::abs(signedArea(ring)) <= 1e-12 * (1 + glm::length(ring[0])) * perimeterOf({ring});
    });
    return rings;
}

}  // namespace ropewalk
