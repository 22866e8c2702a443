#ifdef _WIN32
// These keep GL/glu.h from including windows.h, whose names clash with ours.
#define APIENTRY
#define CALLBACK
#define WINGDIAPI
#endif
#include <GL/glu.h>
#include <deque>
#include "geometry/containment/containment.h"
#include "geometry/predicates.h"
#include "geometry/regions/parts.h"
#include "support/outlines.h"

namespace ropewalk {
namespace {

/// The area that GLU's tessellator fills.
double tessellatedArea(const Rings& rings, FillRule rule) {
    struct Output {
        std::deque<Vec3> points;
        Ring corners;
    } output;
    GLUtesselator* tessellator = gluNewTess();
    const auto listen = [&](GLenum event, auto* callback) {
        gluTessCallback(tessellator, event, reinterpret_cast<void (*)()>(callback));
    };
    listen(
        GLU_TESS_EDGE_FLAG, +[](GLboolean) {});
    listen(
        GLU_TESS_VERTEX_DATA, +[](Vec3* point, Output* out) { out->corners.emplace_back(*point); });
    listen(
        GLU_TESS_COMBINE_DATA, +[](double* at, void**, float*, void** result, Output* out) {
            *result = &out->points.emplace_back(at[0], at[1], 0);
        });
    gluTessProperty(tessellator, GLU_TESS_WINDING_RULE,
                    rule == FillRule::EvenOdd ? GLU_TESS_WINDING_ODD : GLU_TESS_WINDING_NONZERO);
    gluTessNormal(tessellator, 0, 0, 1);
    gluTessBeginPolygon(tessellator, &output);
    for (const Ring& ring : rings) {
        gluTessBeginContour(tessellator);
        for (Vec2 point : ring) {
            Vec3& kept = output.points.emplace_back(point, 0);
            gluTessVertex(tessellator, &kept.x, &kept);
        }
        gluTessEndContour(tessellator);
    }
    gluTessEndPolygon(tessellator);
    gluDeleteTess(tessellator);
    double area = 0;
    for (std::size_t i = 0; i < output.corners.size(); i += 3)
        area += signedArea({output.corners[i], output.corners[i + 1], output.corners[i + 2]});
    return area;
}

/// Between two neighbouring x of vertices and crossings the filled height is linear, so its middle gives the
/// area.
double areaBySlabs(const Rings& rings, FillRule rule) {
    std::vector<double> cuts;
    forEachEdge(rings, [&](Vec2 a, Vec2 b) {
        cuts.push_back(a.x);
        forEachEdge(rings, [&](Vec2 c, Vec2 d) {
            const double share = cross(c - a, d - c) / cross(b - a, d - c);
            if (share > 0 && share < 1) cuts.push_back(std::lerp(a.x, b.x, share));
        });
    });
    std::ranges::sort(cuts);
    double area = 0;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const double x = (cuts[i - 1] + cuts[i]) / 2;
        std::multimap<double, int> met;
        forEachEdge(rings, [&](Vec2 a, Vec2 b) {
            if ((a.x < x) != (b.x < x))
                met.emplace(std::lerp(a.y, b.y, (x - a.x) / (b.x - a.x)), a.x < x ? 1 : -1);
        });
        int winding = 0;
        double last = 0;
        for (const auto& [y, step] : met) {
            if (rule == FillRule::EvenOdd ? winding % 2 != 0 : winding != 0)
                area += (y - last) * (cuts[i] - cuts[i - 1]);
            winding += step;
            last = y;
        }
    }
    return area;
}

TEST(Arrangement, FillsScribblesAsGluDoesUnderEitherRule) {
    forEachSeed(1000, [](Random& random) {
        Rings rings = scribble(random, random.whole(0, 1) * random.whole(2, 9));
        const FillRule rule = random.chance(0.5) ? FillRule::EvenOdd : FillRule::NonZero;
        const double expected = fillRings(rings, rule).area;
        ASSERT_NEAR(expected, areaBySlabs(rings, rule), 1e-9);
        ASSERT_NEAR(expected, tessellatedArea(rings, rule), 1e-2) << "GLU places crossings only roughly";
        // Turned and moved, what met exactly now misses or crosses by a rounding error.
        const double angle = random.chance(0.5) ? 0 : random.real(0, 2 * pi);
        const Vec2 shift = random.chance(0.7) ? Vec2(0) : random.inSquare(1e5);
        for (Ring& ring : rings) {
            for (Vec2& point : ring) point = Vec2(rotated(Vec3(point, 0), unitZ, angle)) + shift;
        }
        const Fill fill = fillRings(rings, rule);
        ASSERT_FALSE(fill.tangled);
        ASSERT_NEAR(fill.area, expected, 1e-6);
        for (const auto& [a, b, c] : fill.triangles)
            ASSERT_EQ(orientation(fill.points[a], fill.points[b], fill.points[c]), 1);

        const Rings outline = outlineOf(fill);
        double area = 0;
        for (const Ring& ring : outline) area += signedArea(ring);
        ASSERT_NEAR(area, expected, 1e-6);
        for (int i = 0; rule == FillRule::EvenOdd && i < 20; ++i) {
            const Vec2 point = random.inSquare(10) + shift;
            ASSERT_EQ(locateByScan(outline, point), locateByScan(rings, point));
        }
    });
}

TEST(Arrangement, TellsCrossingFromTouching) {
    const auto meetings = [](const Rings& rings) {
        const Fill fill = fillRings(rings);
        return std::pair(fill.crossings, fill.touches);
    };
    const Ring none;
    const Ring middle{{1, 1}};
    EXPECT_EQ(meetings({{{0, 0}, {2, 2}, {2, 0}, {0, 2}}}), std::pair(middle, none));
    EXPECT_EQ(meetings({{{0, 0}, {1, 1}, {2, 2}, {2, 0}, {0, 2}}}), std::pair(middle, none));
    EXPECT_EQ(meetings({{{0, 0}, {1, 1}, {2, 2}, {2, 0}, {1, 1}, {0, 2}}}), std::pair(middle, none));
    EXPECT_EQ(meetings({{{0, 0}, {1, 1}, {2, 0}, {2, 2}, {1, 1}, {0, 2}}}), std::pair(none, middle));
    EXPECT_EQ(meetings({rectangle({0, 0}, {1, 1}), rectangle({1, 1}, {2, 2})}), std::pair(none, middle));
    EXPECT_EQ(meetings({rectangle({0, 1}, {4, 4}), {{1, 1}, {2, 2}, {1, 2}}}), std::pair(none, middle));
    EXPECT_EQ(meetings({{{0, 0}, {4, 0}, {4, 0}, {4, 4}, {2, 2}, {0, 4}}}), std::pair(none, none));
}

TEST(Parts, NestHolesAndIslandsAndKeepTheirFirstVertices) {
    const Ring shell = rectangle({0, 0}, {10, 10});
    const Ring island = rectangle({4, 4}, {6, 6});
    const Ring hole{{8, 2}, {2, 2}, {2, 8}, {8, 8}};
    EXPECT_THAT(partsOf(fillRings({hole, shell, island})), ElementsAre(Rings{shell, hole}, Rings{island}));
    const Ring touching{{5, 0}, {4, 2}, {6, 2}};
    EXPECT_THAT(partsOf(fillRings({shell, touching})),
                ElementsAre(Rings{{{0, 0}, {5, 0}, {10, 0}, {10, 10}, {0, 10}}, touching}));
}

}  // namespace

}  // namespace ropewalk
