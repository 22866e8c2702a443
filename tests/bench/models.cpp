#include <embree3/rtcore.h>

#include "assets/models/model_asset.h"
#include "bench/comparison.h"
#include "bench/heap.h"
#include "bench/levels.h"
#include "support/random.h"

namespace ropewalk {
namespace {

/// Embree with one thread, and its default quality.
class EmbreeScene {
public:
    explicit EmbreeScene(const TerrainMesh& mesh) {
        RTCGeometry geometry = rtcNewGeometry(device(), RTC_GEOMETRY_TYPE_TRIANGLE);
        const auto copy = [&]<class Item>(RTCBufferType type, RTCFormat format,
                                          const std::vector<Item>& items) {
            std::ranges::copy(items, static_cast<Item*>(rtcSetNewGeometryBuffer(geometry, type, 0, format,
                                                                                sizeof(Item), items.size())));
        };
        copy(RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, mesh.positions);
        copy(RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, mesh.triangles);
        rtcCommitGeometry(geometry);
        rtcAttachGeometry(scene_, geometry);
        rtcReleaseGeometry(geometry);
        rtcCommitScene(scene_);
    }
    EmbreeScene(const EmbreeScene&) = delete;
    EmbreeScene& operator=(const EmbreeScene&) = delete;
    ~EmbreeScene() { rtcReleaseScene(scene_); }

    double distanceAlong(glm::vec3 origin, glm::vec3 direction) const {
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        RTCRayHit query{
            {origin.x, origin.y, origin.z, 0, direction.x, direction.y, direction.z, 0, INFINITY, ~0U}};
        query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        rtcIntersect1(scene_, &context, &query);
        return query.ray.tfar;
    }

private:
    static RTCDevice device() {
        static RTCDevice shared = rtcNewDevice("threads=1");
        return shared;
    }

    RTCScene scene_ = rtcNewScene(device());
};

double distanceAlong(const TriangleSoup& soup, Vec3 origin, Vec3 direction) {
    double nearest = unreachable;
    soup.castRay(origin, direction, 0, nearest,
                 [&](const TriangleSoup::Crossing& crossing) { nearest = crossing.t; });
    return nearest;
}

TriangleSoup soupOf(const TerrainMesh& mesh) {
    return TriangleSoup({{std::make_shared<TriangleTree>(mesh.positions, mesh.triangles)}});
}

/// Rays from all round the sky to all over the terrain, in no order.
Work casting(bool ours) {
    return [ours](benchmark::State& state) {
        static const TriangleSoup soup = soupOf(millionTriangles());
        static const EmbreeScene embree(millionTriangles());
        Random random(1);
        std::vector<std::pair<Vec3, Vec3>> rays(50'000);
        for (auto& [origin, direction] : rays) {
            origin = glm::vec3(fromPlane(Plane::XZ, random.inSquare(150), random.real(10, 100)));
            direction = glm::vec3(glm::normalize(fromPlane(Plane::XZ, random.inSquare(100), 0) - origin));
        }
        for (const auto& [origin, direction] : std::span(rays).first(1000)) {
            if (std::abs(distanceAlong(soup, origin, direction) - embree.distanceAlong(origin, direction)) >
                0.01)
                throw Error("the two disagree about a ray");
        }
        timeEach(state, static_cast<double>(rays.size()), [&] {
            for (const auto& [origin, direction] : rays)
                benchmark::DoNotOptimize(ours ? distanceAlong(soup, origin, direction)
                                              : embree.distanceAlong(origin, direction));
        });
    };
}

/// With normals and texture coordinates, as the window reads it.
Work holding(bool atPeak) {
    return [atPeak](benchmark::State& state) {
        LoadedModel model;
        while (state.KeepRunning()) {
            model = {};
            const HeapUse use =
                heapUseOf([&] { model = readModel(millionTriangleFile().string(), {.appearance = true}); });
            state.counters["bytes"] =
                (atPeak ? use.peak : use.kept) / static_cast<double>(model.asset->soup.triangleCount());
        }
    };
}

}  // namespace

void compareModels(Comparisons& comparisons) {
    comparisons.push_back(
        {"a ray at a model of a million triangles", "Embree", casting(true), casting(false), {{"time", 3}}});
    const auto ours = [](benchmark::State& state) {
        while (state.KeepRunning()) benchmark::DoNotOptimize(soupOf(millionTriangles()));
    };
    const auto embree = [](benchmark::State& state) {
        while (state.KeepRunning()) const EmbreeScene scene(millionTriangles());
    };
    comparisons.push_back({"building that model's tree", "Embree", ours, embree, {{"time", 3}}});
    for (const bool atPeak : {false, true}) {
        comparisons.push_back({atPeak ? "a triangle of that model, at the peak of reading it"
                                      : "a triangle of that model, kept",
                               "150 bytes",
                               holding(atPeak),
                               fixedFigure("bytes", 150),
                               {{"bytes", 1}}});
    }
}

}  // namespace ropewalk
