#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include <geos_c.h>

#include "bench/comparison.h"
#include "geometry/bounds.h"
#include "geometry/regions/parts.h"
#include "geometry/rounding.h"
#include "shaping/offsetting.h"

namespace ropewalk {
namespace {

/// The one that Grow or Shrink starts with.
double defaultDistance(const Rings& rings) {
    Rect box;
    forEachEdge(rings, [&](Vec2 from, Vec2 /*to*/) { box.add(from); });
    return roundedToDigits(glm::length(box.size()) / 40, 1);
}

/// How far the worst vertex of the result is from lying at the distance, as a share of that.
double worstDeviation(const Rings& source, const Rings& result, double distance) {
    double worst = 0;
    forEachEdge(result, [&](Vec2 vertex, Vec2 /*next*/) {
        double nearest = 1e300;
        forEachEdge(source, [&](Vec2 from, Vec2 to) {
            nearest = std::min(nearest, distanceToSegment(vertex, from, to));
        });
        worst = std::max(worst, std::abs(nearest / distance - 1));
    });
    return worst;
}

Work growing(const Rings& rings) {
    return [=](benchmark::State& state) {
        const double distance = defaultDistance(rings);
        Rings result;
        timeAndMemory(state, [&] { result = grown(rings, distance, Join::Round); });
        state.counters["deviation"] = worstDeviation(rings, result, distance);
    };
}

/// One call for the whole outline, with round corners of four segments to a quarter turn.
Work bufferingWithGeos(const Rings& rings) {
    return [=](benchmark::State& state) {
        const std::unique_ptr<GEOSContextHandle_HS, void (*)(GEOSContextHandle_t)> owner(GEOS_init_r(),
                                                                                         GEOS_finish_r);
        GEOSContextHandle_t geos = owner.get();
        std::vector<GEOSGeometry*> polygons;
        for (Rings& part : partsOf(fillRings(rings))) {
            std::vector<GEOSGeometry*> loops;
            for (Ring& ring : part) {
                ring.push_back(ring[0]);
                loops.push_back(GEOSGeom_createLinearRing_r(
                    geos, GEOSCoordSeq_copyFromBuffer_r(geos, &ring[0].x, static_cast<unsigned>(ring.size()),
                                                        0, 0)));
            }
            polygons.push_back(GEOSGeom_createPolygon_r(geos, loops[0], loops.data() + 1,
                                                        static_cast<unsigned>(loops.size() - 1)));
        }
        GEOSGeometry* area = GEOSGeom_createCollection_r(geos, GEOS_MULTIPOLYGON, polygons.data(),
                                                         static_cast<unsigned>(polygons.size()));
        while (state.KeepRunning())
            GEOSGeom_destroy_r(geos, GEOSBuffer_r(geos, area, defaultDistance(rings), 4));
        GEOSGeom_destroy_r(geos, area);
    };
}

}  // namespace

void compareShaping(Comparisons& comparisons, const std::vector<Sample>& samples) {
    // Past this, GEOS takes minutes and several gigabytes.
    constexpr std::size_t mostVerticesForGeos = 20'000;
    const Work budget = [](benchmark::State& state) {
        fixedFigure("memory", 300e6)(state);
        state.counters["deviation"] = 0.01;
    };
    for (const Sample& sample : samples) {
        if (vertexCount(sample.rings) <= mostVerticesForGeos) {
            comparisons.push_back({"growing " + sample.name,
                                   "GEOSBuffer",
                                   growing(sample.rings),
                                   bufferingWithGeos(sample.rings),
                                   {{"time", 0.1}}});
        }
        comparisons.push_back({"growing " + sample.name + ", within bounds",
                               "300 MB and 1%",
                               growing(sample.rings),
                               budget,
                               {{"memory", 1}, {"deviation", 1}}});
    }
}

}  // namespace ropewalk
