#include "shaping/tracing.h"

#include "assets/image_cache.h"
#include "geometry/containment/containment.h"
#include "geometry/regions/fill.h"
#include "shaping/tile_colliders.h"
#include "support/maps.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

Image paintedBy(int width, int height, const std::function<bool(Vec2)>& isOpaque) {
    Image image{width, height};
    image.pixels.resize(image.offsetOf(0, height));
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            image.pixels[image.offsetOf(x, y) + 3] = isOpaque(Vec2(x, y) + 0.5) ? 255 : 0;
    }
    return image;
}

Rings smoothedOutline(const Image& image, double tolerance) {
    return smoothedTrace(tracePixels(image, {}).at(0).border, tolerance);
}

/// Whether one edge runs through both points.
bool hasEdgeThrough(const Rings& rings, Vec2 a, Vec2 b) {
    bool found = false;
    forEachEdge(rings, [&](Vec2 from, Vec2 to) {
        found = found || distanceToSegment(a, from, to) + distanceToSegment(b, from, to) < 1e-9;
    });
    return found;
}

TEST(Tracing, TheCavernsLedgesAreLevel) {
    ImageCache images;
    for (const double tolerance : {1.0, 2.0, 8.0}) {
        const Rings rings = smoothedOutline(*images.get("builtin:cavern").image, tolerance);
        for (const Vec3 ledge :
             {Vec3(176, 320, 320), Vec3(432, 592, 384), Vec3(656, 800, 288), Vec3(864, 1024, 240)})
            EXPECT_TRUE(hasEdgeThrough(rings, {ledge.x, ledge.z}, {ledge.y, ledge.z}))
                << ledge.x << " at " << tolerance;
    }
}

TEST(Tracing, TheSidesOfRoundedBlocksStayLevelAndUpright) {
    forEachSeed(60, [](Random& random) {
        const Vec2 half(random.whole(25, 45), random.whole(25, 45));
        const double radius = random.real(0, 8);
        const auto inside = [&](Vec2 point) {
            return glm::length(glm::max(glm::abs(point - 50.0) - half + radius, 0.0)) <= radius;
        };
        const Rings rings = smoothedOutline(paintedBy(100, 100, inside), random.real(0.5, 5));
        for (const double side : {-1, 1}) {
            EXPECT_TRUE(hasEdgeThrough(rings, {35, 50 + side * half.y}, {65, 50 + side * half.y}));
            EXPECT_TRUE(hasEdgeThrough(rings, {50 + side * half.x, 35}, {50 + side * half.x, 65}));
        }
    });
}

TEST(Tracing, AGentleSlopeStaysOneEdgeAndAStepStaysAStep) {
    const Rings ramp = smoothedOutline(
        paintedBy(400, 40, [](Vec2 at) { return at.y > std::clamp(30 - (at.x - 100) / 10, 10.0, 30.0); }), 1);
    EXPECT_LE(vertexCount(ramp), 8U);
    EXPECT_TRUE(hasEdgeThrough(ramp, {0, 30}, {100, 30}));
    EXPECT_TRUE(hasEdgeThrough(ramp, {300, 10}, {400, 10}));
    const Rings ledges =
        smoothedOutline(paintedBy(210, 40, [](Vec2 at) { return at.y > 20 + std::floor(at.x / 70); }), 1);
    EXPECT_TRUE(hasEdgeThrough(ledges, {70, 21}, {140, 21}));
    const Rings step =
        smoothedOutline(paintedBy(200, 40, [](Vec2 at) { return at.y > (at.x < 100 ? 20 : 21); }), 2);
    EXPECT_TRUE(hasEdgeThrough(step, {0, 20}, {100, 20}));
    EXPECT_TRUE(hasEdgeThrough(step, {100, 21}, {200, 21}));
}

TEST(Tracing, ARegionIsOnlyWhatIsJoinedToItsSeed) {
    // A ring, and an island in its hole.
    const Image image = paintedBy(9, 9, [](Vec2 at) { return largestCoordinate(Vec3(at - 4.5, 0)) != 2; });
    const auto areaFrom = [&](glm::ivec2 seed) {
        return fillRings(tracePixels(image, {.seed = seed}).at(0).border).area;
    };
    EXPECT_EQ(areaFrom({8, 3}), 56);
    EXPECT_EQ(areaFrom({4, 4}), 9);
    EXPECT_THAT(tracePixels(image, {.seed = glm::ivec2(2, 2)}), IsEmpty());
}

TEST(TileColliders, FilledCellsGiveOneOutlineAcrossChunks) {
    const Sandbox box;
    forEachSeed(20, [&](Random& random) {
        std::string chunks;
        std::map<std::pair<int, int>, bool> filled;
        for (const glm::ivec2 corner :
             {glm::ivec2(0, 0), glm::ivec2(-4, 0), glm::ivec2(0, -4), glm::ivec2(400, 0)}) {
            chunks += fmt::format(R"(<chunk x="{}" y="{}" width="4" height="4">)", corner.x, corner.y);
            for (int i = 0; i < 16; ++i)
                chunks += (filled[{corner.x + i % 4, corner.y + i / 4}] = random.chance(0.7)) ? "1," : "0,";
            chunks += "</chunk>";
        }
        const auto map = loadMap(box.write("a.tmx", mapWith(R"(<layer offsetx="3"><data encoding="csv">)" +
                                                                chunks + "</data></layer>",
                                                            R"(infinite="1")")))
                             .map;
        const Rings outline = tileOutline(*map, map->layers.at(0), TileOutline::Whole);
        double sides = 0;
        for (const auto& [cell, full] : std::map(filled)) {
            const auto [x, y] = cell;
            EXPECT_EQ(locateByScan(outline, Vec2(x, y) * 8.0 + Vec2(7, 4)) == Containment::Inside, full);
            for (const auto& next : {std::pair(x - 1, y), {x + 1, y}, {x, y - 1}, {x, y + 1}})
                sides += full && !filled[next] ? 8 : 0;
        }
        EXPECT_EQ(perimeterOf(outline), sides) << "there is no seam";
    });
}

TEST(TileColliders, TheTilesetsShapesAreFlippedAndUnited) {
    const Sandbox box;
    const std::string tileset =
        R"(<tileset firstgid="5" tilewidth="8" tileheight="8"><image source="tiles.png"/>
        <tile id="0"><objectgroup><object x="0.12" y="-0.2" width="7.7" height="8.1"/></objectgroup></tile>
        <tile id="1"><objectgroup><object y="8"><polygon points="0,0 8,0 8,-8"/></object></objectgroup></tile></tileset>)";
    writeTileSheet(box);
    const auto map =
        loadMap(box.write("a.tmx", mapWith(tileset + tileLayer("7,6,2147483654,7,6,5,5,2147483654")))).map;
    ASSERT_EQ(likelyOutline(*map, map->layers[0]), TileOutline::Shapes);
    const Rings outline = tileOutline(*map, map->layers[0], TileOutline::Shapes);
    EXPECT_THAT(outline, ElementsAre(testing::UnorderedElementsAre(Vec2(0, 16), Vec2(16, 0), Vec2(32, 16))));
}

TEST(TileColliders, WhereOnlyTheSlopeHasAShapeTheOtherTilesAreWhole) {
    const Sandbox box;
    const std::string tileset =
        R"(<tileset firstgid="5" tilewidth="8" tileheight="8"><image source="tiles.png"/>
        <tile id="1"><objectgroup><object y="8"><polygon points="0,0 8,0 8,-8"/></object></objectgroup></tile></tileset>)";
    writeTileSheet(box);
    const auto mapOf = [&](const char* cells) {
        return loadMap(box.write("a.tmx", mapWith(tileset + tileLayer(cells)))).map;
    };
    const auto map = mapOf("0,6,5,5,5,5,5,5");
    ASSERT_EQ(likelyOutline(*map, map->layers[0]), TileOutline::Mixed);
    EXPECT_THAT(tileOutline(*map, map->layers[0], TileOutline::Mixed),
                ElementsAre(testing::UnorderedElementsAre(Vec2(0, 16), Vec2(0, 8), Vec2(8, 8), Vec2(16, 0),
                                                          Vec2(32, 0), Vec2(32, 16))));

    const auto printOf = [&](const char* cells, TileOutline outline) {
        return mapOf(cells)->layers[0].fingerprint(outline);
    };
    const std::string shapes = printOf("0,6,5,5,5,5,5,5", TileOutline::Mixed);
    EXPECT_EQ(shapes, "7a1fee65") << "saved scenes hold it";
    EXPECT_EQ(printOf("0,6,1,2,7,5,5,5", TileOutline::Mixed), shapes)
        << "only the look of some tiles differs";
    for (const char* cells : {"0,5,6,5,5,5,5,5", "0,2147483654,5,5,5,5,5,5", "5,6,5,5,5,5,5,0"})
        EXPECT_NE(printOf(cells, TileOutline::Mixed), shapes) << cells;
    EXPECT_EQ(printOf("0,5,6,5,5,5,5,5", TileOutline::Whole), map->layers[0].fingerprint(TileOutline::Whole));
}

}  // namespace
}  // namespace ropewalk
