#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <geos/algorithm/locate/IndexedPointInAreaLocator.h>
#include <geos/geom/CoordinateArraySequence.h>
#include <geos/geom/GeometryFactory.h>
#include <geos/geom/LinearRing.h>
#include <geos/geom/Polygon.h>
#include <geos_c.h>

#include "api/c.h"
#include "base/error.h"
#include "base/text.h"
#include "bench/comparison.h"
#include "bench/heap.h"
#include "geometry/containment/containment.h"
#include "scene/file/scene_file.h"
#include "support/large_outlines.h"

namespace ropewalk {
namespace {

using GeosLocator = geos::algorithm::locate::IndexedPointInAreaLocator;

/// The locator counts crossings of all the rings, whichever of them are called holes.
std::unique_ptr<geos::geom::Polygon> geosPolygon(const Rings& rings) {
    const geos::geom::GeometryFactory& factory = *geos::geom::GeometryFactory::getDefaultInstance();
    std::vector<std::unique_ptr<geos::geom::LinearRing>> loops;
    for (const Ring& ring : rings) {
        std::vector<geos::geom::Coordinate> points;
        for (std::size_t i = 0; i <= ring.size(); ++i)
            points.emplace_back(ring[i % ring.size()].x, ring[i % ring.size()].y);
        loops.push_back(factory.createLinearRing(
            std::make_unique<geos::geom::CoordinateArraySequence>(std::move(points))));
    }
    std::unique_ptr<geos::geom::LinearRing> shell = std::move(loops.front());
    loops.erase(loops.begin());
    return factory.createPolygon(std::move(shell), std::move(loops));
}

Containment locateInGeos(GeosLocator& locator, Vec2 point) {
    const geos::geom::Coordinate coordinate(point.x, point.y);
    const geos::geom::Location found = locator.locate(&coordinate);
    if (found == geos::geom::Location::BOUNDARY) return Containment::Boundary;
    return found == geos::geom::Location::INTERIOR ? Containment::Inside : Containment::Outside;
}

std::vector<Vec2> queriesOn(const Rings& rings, bool near, std::size_t count) {
    const Rect box = ContainmentGrid(rings).bounds();
    Random random(7);
    std::vector<Vec2> points(count);
    for (Vec2& point : points)
        point = near ? nearBoundary(rings, random) : box.centre() + random.inSquare(0.5) * box.size();
    return points;
}

/// Too many points for the processor to learn their branches.
Work indexQueries(const Sample& sample, bool near) {
    return [=](benchmark::State& state) {
        const std::vector<Vec2> points = queriesOn(sample.rings, near, 200'000);
        const ContainmentGrid index(sample.rings);
        timeEach(state, static_cast<double>(points.size()), [&] {
            for (Vec2 point : points) benchmark::DoNotOptimize(index.locate(point));
        });
    };
}

void compareQueries(Comparisons& comparisons, const Sample& sample, bool near, double target,
                    std::size_t count = 200'000) {
    const auto peer = [=](benchmark::State& state) {
        const std::vector<Vec2> points = queriesOn(sample.rings, near, count);
        const auto polygon = geosPolygon(sample.rings);
        GeosLocator locator(*polygon);
        const ContainmentGrid index(sample.rings);
        for (Vec2 point : std::span(points).first(2000)) {
            if (locateInGeos(locator, point) != index.locate(point))
                throw Error("GEOS disagrees on {} at ({}, {})", sample.name, point.x, point.y);
        }
        timeEach(state, static_cast<double>(points.size()), [&] {
            for (Vec2 point : points) benchmark::DoNotOptimize(locateInGeos(locator, point));
        });
    };
    comparisons.push_back(
        {fmt::format("containment {} {}", near ? "near the edge of" : "over the box of", sample.name),
         "GEOS",
         indexQueries(sample, near),
         peer,
         {{"time", target}}});
}

/// What a game pays: `ropewalk_locate_first` in the shared library, given `batch` points at a call.
Work libraryQueries(const Sample& sample, std::size_t batch) {
    return [=](benchmark::State& state) {
        Scene level;
        level.add({Polygon{sample.rings}, 0, "Coast"});
        const std::string text = sceneText(level);
        const std::unique_ptr<ropewalk_scene, void (*)(ropewalk_scene*)> scene(
            ropewalk_parse(text.data(), text.size()), ropewalk_close);
        const std::vector<Vec2> points = queriesOn(sample.rings, false, 200'000);
        std::vector<double> xyz;
        for (Vec2 point : points) xyz.insert(xyz.end(), {point.x, 0, point.y});
        std::vector<std::int32_t> polygons(points.size());
        timeEach(state, static_cast<double>(points.size()), [&] {
            for (std::size_t i = 0; i < points.size(); i += batch)
                ropewalk_locate_first(scene.get(), &xyz[3 * i], batch, &polygons[i]);
        });
        const ContainmentGrid index(sample.rings);
        for (std::size_t i = 0; i < points.size(); ++i) {
            if ((polygons[i] == 0) != (index.locate(points[i]) != Containment::Outside))
                throw Error("the library disagrees on {} at ({}, {})", sample.name, points[i].x, points[i].y);
        }
    };
}

/// GEOS's prepared test, also through a C header and a shared library. Its points are made beforehand.
Work preparedQueries(const Sample& sample) {
    return [=](benchmark::State& state) {
        GEOSContextHandle_t context = GEOS_init_r();
        // Each ring is a part, so that the box is around them all. The test counts crossings, so holes stay
        // holes.
        std::vector<GEOSGeometry*> parts;
        for (const Ring& ring : sample.rings)
            parts.push_back(reinterpret_cast<GEOSGeometry*>(geosPolygon({ring}).release()));
        GEOSGeometry* whole = GEOSGeom_createCollection_r(context, GEOS_MULTIPOLYGON, parts.data(),
                                                          static_cast<unsigned>(parts.size()));
        const GEOSPreparedGeometry* prepared = GEOSPrepare_r(context, whole);
        const ContainmentGrid index(sample.rings);
        std::vector<GEOSGeometry*> points;
        for (Vec2 point : queriesOn(sample.rings, false, 50'000)) {
            points.push_back(GEOSGeom_createPointFromXY_r(context, point.x, point.y));
            // This also builds its index. Its first test does without, and takes a hole for a part.
            const bool held = GEOSPreparedIntersects_r(context, prepared, points.back()) == 1;
            if (points.size() > 1 && held != (index.locate(point) != Containment::Outside))
                throw Error("GEOS disagrees on {} at ({}, {})", sample.name, point.x, point.y);
        }
        timeEach(state, static_cast<double>(points.size()), [&] {
            for (const GEOSGeometry* point : points)
                benchmark::DoNotOptimize(GEOSPreparedIntersects_r(context, prepared, point));
        });
        for (GEOSGeometry* point : points) GEOSGeom_destroy_r(context, point);
        GEOSPreparedGeom_destroy_r(context, prepared);
        GEOSGeom_destroy_r(context, whole);
        GEOS_finish_r(context);
    };
}

void compareLibrary(Comparisons& comparisons, const Sample& sample) {
    for (const std::size_t batch : {1000, 1}) {
        const std::string name =
            fmt::format("the C library, {} a call, over the box of {}", counted(batch, "point"), sample.name);
        const Work ours = libraryQueries(sample, batch);
        comparisons.push_back(
            {name + ", to the index", "the bare index", ours, indexQueries(sample, false), {{"time", 2}}});
        comparisons.push_back(
            {name + ", to GEOS", "GEOS prepared", ours, preparedQueries(sample), {{"time", 1.0 / 20}}});
    }
}

void compareBuilding(Comparisons& comparisons, const Sample& sample) {
    const Vec2 first = sample.rings[0][0];
    const auto ours = [=](benchmark::State& state) {
        while (state.KeepRunning()) benchmark::DoNotOptimize(ContainmentGrid(sample.rings).locate(first));
    };
    const auto peer = [=](benchmark::State& state) {
        const auto polygon = geosPolygon(sample.rings);
        while (state.KeepRunning()) {
            GeosLocator locator(*polygon);
            benchmark::DoNotOptimize(locateInGeos(locator, first));
        }
    };
    const auto size = [=](benchmark::State& state) {
        std::optional<ContainmentGrid> index;
        const double bytes = heapUseOf([&] { index.emplace(sample.rings); }).kept;
        fixedFigure("bytes a vertex", bytes / static_cast<double>(vertexCount(sample.rings)))(state);
    };
    comparisons.push_back({"building the index of " + sample.name, "GEOS", ours, peer, {{"time", 1}}});
    comparisons.push_back({"the index of " + sample.name,
                           "the budget",
                           size,
                           fixedFigure("bytes a vertex", 100),
                           {{"bytes a vertex", 1}}});
}

}  // namespace

void compareContainment(Comparisons& comparisons, const std::vector<Sample>& samples) {
    const std::vector<Sample> hostile{{"a star of 10,000 spikes", {spikyStar(10'000)}},
                                      {"a level comb of 2,500 teeth", {comb(2500, 0)}},
                                      {"a slanted comb of 2,500 teeth", {comb(2500, 30)}},
                                      {"an island of 20,000 in a huge frame", islandInFrame(20'000)}};
    for (const bool near : {false, true}) {
        for (const Sample& sample : samples)
            compareQueries(comparisons, sample, near,
                           vertexCount(sample.rings) < 7000 ? noTarget
                           : near                           ? 1.0 / 3
                                                            : 1.0 / 20);
    }
    for (const Sample& sample : samples) compareLibrary(comparisons, sample);
    for (const Sample& sample : hostile) {
        for (const bool near : {false, true}) compareQueries(comparisons, sample, near, 1, 5000);
    }
    for (const std::vector<Sample>* all : {&samples, &hostile}) {
        for (const Sample& sample : *all) compareBuilding(comparisons, sample);
    }
}

}  // namespace ropewalk
