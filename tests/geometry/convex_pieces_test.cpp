#include "geometry/regions/convex_pieces.h"
#include <box2d/box2d.h>
#include "evaluate/area_mesh.h"
#include "evaluate/evaluator.h"
#include "geometry/predicates.h"
#include "geometry/regions/vertical_pieces.h"
#include "scene/file/examples.h"
#include "support/outlines.h"
#include "support/reference_area.h"

namespace ropewalk {
namespace {

/// The pieces, once they are known to be convex and to add up to this area.
Rings piecesOf(const Rings& rings, double area) {
    Rings pieces = convexPieces(fillRings(rings));
    double total = 0;
    for (const Ring& piece : pieces) {
        EXPECT_GE(piece.size(), 3U);
        EXPECT_LE(piece.size(), 8U);
        for (std::size_t i = 0; i < piece.size(); ++i) {
            for (std::size_t j = 2; j < piece.size(); ++j) {
                EXPECT_EQ(orientation(piece[i], piece[(i + 1) % piece.size()], piece[(i + j) % piece.size()]),
                          1);
            }
        }
        total += signedArea(piece);
    }
    EXPECT_NEAR(total, area, 1e-9 * (1 + area));
    return pieces;
}

AssertionResult box2dTakes(const Ring& piece) {
    std::vector<b2Vec2> given;
    for (Vec2 point : piece) given.emplace_back(static_cast<float>(point.x), static_cast<float>(point.y));
    b2PolygonShape shape;
    shape.Set(given.data(), static_cast<int>(given.size()));
    const auto first =
        std::ranges::find_if(given, [&](b2Vec2 point) { return point == shape.m_vertices[0]; });
    std::rotate(given.begin(), first, given.end());
    const auto same = [](b2Vec2 a, b2Vec2 b) { return a == b; };
    if (shape.Validate() &&
        std::ranges::equal(given, std::span(shape.m_vertices, shape.m_vertices + shape.m_count), same))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "Box2D changes " << testing::PrintToString(piece);
}

TEST(ConvexPieces, WorkedCases) {
    EXPECT_EQ(piecesOf({rectangle({0, 0}, {10, 10}), rectangle({4, 4}, {6, 6})}, 96).size(), 4U);
    EXPECT_EQ(piecesOf({{{0, 0}, {4, 0}, {4, 0}, {4, 4}, {2, 2}, {0, 4}}}, 12).size(), 2U);
    EXPECT_EQ(piecesOf({regular(8, 1)}, signedArea(regular(8, 1))).size(), 1U);
    EXPECT_EQ(piecesOf({regular(9, 1)}, signedArea(regular(9, 1))).size(), 2U);
    EXPECT_THAT(piecesOf({{{0, 0}, {1, 0}, {2, 0}, {2, 2}, {0, 2}}}, 4), ElementsAre(testing::SizeIs(4)));
    EXPECT_THAT(piecesOf({{{0, 0}, {1, 1}, {2, 2}}}, 0), IsEmpty());
}

TEST(ConvexPieces, AvoidSliversWhereTheOutlineAllows) {
    const Ring bulge{{0, 0}, {2, -0.001}, {4, 0}, {4, 3}, {0, 3}};
    for (const Rings& rings :
         {Rings{regular(64, 1)}, Rings{bulge}, Rings{rectangle({-3, -3}, {3, 3}), regular(48, 1)}}) {
        for (const Ring& piece : piecesOf(rings, fillRings(rings).area)) {
            EXPECT_FALSE(isSliver(piece)) << testing::PrintToString(piece);
            EXPECT_TRUE(box2dTakes(piece));
        }
    }
    EXPECT_TRUE(isSliver(piecesOf({rectangle({0, 0}, {5, 0.01})}, 0.05).at(0)));
}

TEST(ConvexPieces, TileRandomPolygonsWithHoles) {
    forEachSeed(400, [](Random& random) {
        Rings rings{blob(random, Vec2(0), 8, random.real(8, 16), random.whole(10, 60))};
        for (Vec2 centre : {Vec2(-3, 0), Vec2(3, 0), Vec2(0, 4)}) {
            if (random.chance(0.7)) rings.push_back(blob(random, centre, 1, 2, random.whole(3, 12)));
        }
        const ReferenceArea expected = ReferenceArea::evenOdd(rings);
        const Rings pieces = piecesOf(rings, expected.area());
        EXPECT_LT(ReferenceArea(pieces).differenceFrom(expected), 1e-6) << "the reference rounds to 1e-8 m";
        EXPECT_LT(pieces.size(), vertexCount(rings) * 4 / 5);
        for (const Ring& piece : pieces) EXPECT_TRUE(isSliver(piece) || box2dTakes(piece));

        const Rings tangle = scribble(random, random.whole(0, 8));
        piecesOf(tangle, fillRings(tangle).area);
    });
}

TEST(ConvexPieces, Box2dTakesThoseOfTheExamplesUnchanged) {
    std::size_t count = 0;
    for (const Example& example : examples()) {
        Evaluator evaluator;
        const Scene scene = example.load();
        const EvaluatedScene evaluated{scene, evaluator};
        for (const ObjectPtr& object : scene.objects) {
            if (object->as<Polygon>() == nullptr) continue;
            for (const Ring& piece : evaluated[object].convexPieces())
                EXPECT_TRUE(box2dTakes(piece)) << object->name;
            count += evaluated[object].convexPieces().size();
        }
    }
    EXPECT_GT(count, 10U);
}

TEST(LargePieces, TileRandomPolygonsWithinTheirLimitOfCorners) {
    EXPECT_EQ(largeConvexPieces(fillRings({regular(64, 0.16)}), 64).size(), 1U);
    forEachSeed(200, [](Random& random) {
        const Rings rings{blob(random, Vec2(0), 8, random.real(8, 12), random.whole(10, 200)),
                          blob(random, Vec2(1, 0), 1, 2, random.whole(3, 12))};
        for (const auto cut : {largeConvexPieces, verticalPieces}) {
            const Rings pieces = cut(fillRings(rings), 16);
            EXPECT_LT(ReferenceArea(pieces).differenceFrom(ReferenceArea::evenOdd(rings)), 1e-5);
            double area = 0;
            for (const Ring& piece : pieces) {
                area += signedArea(piece);
                EXPECT_LE(piece.size(), 16U);
                for (std::size_t i = 0; i < piece.size(); ++i) {
                    const Vec2 corner = piece[(i + 1) % piece.size()];
                    EXPECT_GT(cross(corner - piece[i], piece[(i + 2) % piece.size()] - corner), -1e-12);
                }
            }
            EXPECT_NEAR(area, fillRings(rings).area, 1e-8);
        }
    });
}

TEST(VerticalPieces, HaveNoTopOrBottomInsideTheOutline) {
    forEachSeed(300, [](Random& random) {
        const Rings rings = scribble(random, random.whole(0, 8));
        const Rings pieces = verticalPieces(fillRings(rings), 64);
        double area = 0;
        for (const Ring& piece : pieces) area += signedArea(piece);
        EXPECT_NEAR(area, fillRings(rings).area, 1e-8);
        forEachEdge(pieces, [&](Vec2 from, Vec2 to) {
            if (std::abs(to.x - from.x) < 1e-3) return;
            const Vec2 point = glm::mix(from, to, 0.4321);
            int passes = 0;
            forEachEdge(rings,
                        [&](Vec2 a, Vec2 b) { passes += distanceToSegment(point, a, b) < 1e-9 ? 1 : 0; });
            ASSERT_GT(passes, 0) << from << " to " << to;
            // Where an outline runs twice along one line, a rounded crossing can open a crack between the
            // two.
            if (passes % 2 == 0) return;
            // The piece is on its edge's left, so this is just beyond it.
            const Vec2 beyond = point + Vec2(0, to.x > from.x ? -1e-7 : 1e-7);
            EXPECT_NE(locateByScan(rings, beyond), Containment::Inside) << from << " to " << to;
        });
    });
}

TEST(Prism, IsClosedAndFacesOutward) {
    const Mesh mesh = areaMesh({nullptr, Plane::XZ, 1, true, 2},
                               fillRings({rectangle({0, 0}, {10, 10}), rectangle({4, 4}, {6, 6})}));
    EXPECT_TRUE(isSound(mesh));
    EXPECT_TRUE(isWatertight(mesh));
    EXPECT_NEAR(enclosedVolume(mesh), 192, 1e-9);
    EXPECT_TRUE(isNear(mesh.bounds().max, {10, 3, 10}));
}

}  // namespace

}  // namespace ropewalk
