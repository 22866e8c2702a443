#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

// GMP is several times as fast, but there is no build of it for Windows here.
#ifdef _WIN32
#include <boost/multiprecision/cpp_int.hpp>
using Exact = boost::multiprecision::cpp_rational;
#else
#include <gmpxx.h>
using Exact = mpq_class;
#endif

#include "geometry/box_grid.h"
#include "geometry/containment/containment.h"
#include "geometry/containment/crossing_ray.h"
#include "geometry/containment/lazy_ring_queries.h"
#include "geometry/predicates.h"
#include "support/large_outlines.h"
#include "support/outlines.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

using enum Containment;

int rationalOrientation(Vec2 a, Vec2 b, Vec2 c) {
    const Exact turn = (Exact(b.x) - Exact(a.x)) * (Exact(c.y) - Exact(a.y)) -
                       (Exact(b.y) - Exact(a.y)) * (Exact(c.x) - Exact(a.x));
    return turn > 0 ? 1 : turn < 0 ? -1 : 0;
}

/// In rational arithmetic, and with a ray towards +y where the product's goes towards +x.
Containment rationalLocation(const Rings& rings, Vec2 point) {
    bool odd = false;
    bool touched = false;
    forEachEdge(rings, [&](Vec2 a, Vec2 b) {
        if (a.x > b.x) std::swap(a, b);
        if (point.x < a.x || point.x > b.x) return;
        const int side = rationalOrientation(a, b, point);
        touched = touched || (side == 0 && point.y >= std::min(a.y, b.y) && point.y <= std::max(a.y, b.y));
        if (point.x < b.x && side < 0) odd = !odd;
    });
    return touched ? Boundary : odd ? Inside : Outside;
}

struct Worked {
    Ring ring;
    Vec2 point;
    Containment answer;
};

std::vector<Worked> workedValues() {
    const Ring square{{0, 0}, {2, 0}, {2, 2}, {0, 2}};
    const Ring bowTie{{0, 0}, {2, 2}, {2, 0}, {0, 2}};
    const Ring diamond{{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const Ring unit{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    return {{{{0, 0}, {1, 3}, {0, 1}}, {-2, -6}, Outside},
            {{{0, 0}, {2, 0}, {0, 1}}, {1, 0}, Boundary},
            {{{0, 0}, {1, 0}, {0, 1}}, {0, 0}, Boundary},
            {{{0, 0}, {2, 0}, {1, 100001}}, {1, -1}, Outside},
            {square, {1, 1e-6}, Inside},
            {square, {1, 1e-60}, Inside},
            {square, {1, 5e-324}, Inside},
            {square, {1, -5e-324}, Outside},
            {bowTie, {0.5, 1}, Inside},
            {bowTie, {1, 0.5}, Outside},
            {bowTie, {1, 1}, Boundary},
            {diamond, {0, 0}, Inside},
            {diamond, {-2, 0}, Outside},
            {unit, {0, 0}, Boundary},
            {unit, {1, 0}, Boundary},
            {unit, {1, 1}, Boundary},
            {unit, {0, 1}, Boundary}};
}

TEST(Containment, GivesTheWorkedValuesWhateverTheStartAndWinding) {
    for (auto [ring, point, answer] : workedValues()) {
        for (std::size_t variant = 0; variant < 2 * ring.size(); ++variant) {
            std::ranges::rotate(ring, ring.begin() + 1);
            if (variant == ring.size()) std::ranges::reverse(ring);
            Ring repeated = ring;
            repeated.insert(repeated.begin() + 1, ring[1]);
            EXPECT_EQ(ContainmentGrid({ring}).locate(point), answer) << point;
            EXPECT_EQ(ContainmentGrid({repeated}).locate(point), answer) << point;
            EXPECT_EQ(locateByScan({ring}, point), answer) << point;
        }
    }
}

TEST(Containment, KnowsHolesAndIslands) {
    const auto square = [](double reach) {
        return Ring{{-reach, -reach}, {reach, -reach}, {reach, reach}, {-reach, reach}};
    };
    const ContainmentGrid index({square(5), square(3), square(1)});
    const std::array answers{Inside, Boundary, Outside, Boundary, Inside, Boundary, Outside};
    for (std::size_t x = 0; x < answers.size(); ++x) EXPECT_EQ(index.locate({x, 0.5}), answers[x]) << x;
    EXPECT_EQ(ContainmentGrid({}).locate({0, 0}), Outside);
}

TEST(Orientation, AgreesWithRationalsAtEveryMagnitude) {
    forEachSeed(20000, [](Random& random) {
        const double scale = std::ldexp(1.0, random.whole(-1070, 1000));
        const Vec2 a = random.inSquare(scale);
        const Vec2 b =
            random.inSquare(random.chance(0.7) ? scale : std::ldexp(1.0, random.whole(-1070, 1000)));
        const Vec2 c = glm::mix(a, b, random.chance(0.3) ? 0.5 : random.real(-1, 2));
        ASSERT_EQ(orientation(a, b, c), rationalOrientation(a, b, c));
    });
}

Rings randomRings(Random& random, double scale, Vec2 shift) {
    const bool lattice = random.chance(0.5);
    Rings rings(random.index(3) + 1);
    for (Ring& ring : rings) {
        ring.resize(random.index(random.chance(0.1) ? 120 : 12) + 3);
        for (Vec2& point : ring)
            point = (lattice ? glm::round(random.inSquare(5)) : random.inSquare(5)) * scale + shift;
    }
    return rings;
}

/// On a vertex, in line with one, on an edge as nearly as doubles allow, or anywhere; then perhaps a last
/// digit off.
Vec2 awkwardPoint(Random& random, const Rings& rings, Vec2 anywhere) {
    const Ring& ring = rings[random.index(rings.size())];
    const std::size_t i = random.index(ring.size());
    const Vec2 next = ring[(i + 1) % ring.size()];
    const std::array choices{ring[i],
                             Vec2(anywhere.x, ring[i].y),
                             Vec2(ring[i].x, anywhere.y),
                             (ring[i] + next) / 2.0,
                             glm::mix(ring[i], next, random.real(-0.5, 1.5)),
                             anywhere};
    Vec2 point = choices[random.index(choices.size())];
    if (const int axis = random.whole(0, 3); axis < 2)
        point[axis] = std::nextafter(point[axis], random.real(-1, 1) * 1e300);
    return point;
}

TEST(Containment, AgreesWithRationals) {
    std::array<int, 3> seen{};
    forEachSeed(500, [&](Random& random) {
        const double scale = std::array{1.0, 0.1, 1e-160, 1e8, 1e-310}[random.index(5)];
        const Vec2 shift = random.chance(0.3) ? random.inSquare(1e5 * std::min(scale, 1.0)) : Vec2(0);
        const Rings rings = randomRings(random, scale, shift);
        const ContainmentGrid index(rings);
        for (int i = 0; i < 100; ++i) {
            const Vec2 point = awkwardPoint(random, rings, random.inSquare(6) * scale + shift);
            const Containment answer = rationalLocation(rings, point);
            ASSERT_EQ(index.locate(point), answer) << point;
            ASSERT_EQ(locateByScan(rings, point), answer) << point;
            ++seen[static_cast<std::size_t>(answer)];
        }
    });
    EXPECT_GT(std::ranges::min(seen), 100);
}

Rings largeOutline(Random& random) {
    const auto size = static_cast<std::size_t>(random.logarithmic(20, 3000));
    switch (random.whole(0, 6)) {
        case 0: return {spikyStar(size)};
        case 1: return {comb(size / 2, std::array{0.0, 90.0, 45.0, 0.3}[random.index(4)])};
        case 2: return islandInFrame(size);
        case 3: return {coast(size, 1), coast(size, 2)};
        case 4: return Rings(size / 4, {{0, 0}, random.inSquare(1), {1, 1}});
        default: break;
    }
    // On a lattice of a power of two, every vertex and many edges lie on the cells' borders.
    const double steps = std::ldexp(1.0, random.whole(2, 9));
    Rings rings{coast(size, static_cast<unsigned>(size)), {{-2, -2}, {2, -2}, {2, 2}, {-2, 2}}};
    for (Vec2& point : rings[0]) point = glm::round(point * steps) / steps;
    return rings;
}

/// Within a tick or two of where the index may have a border between cells, along one axis or both.
Vec2 onCellBorder(Random& random, const Rect& box, Vec2 near) {
    for (int axis = 0; axis < 2; ++axis) {
        const double tick = box.size()[axis] / (0x1p44 - 1);
        const double cell = std::ldexp(tick, random.whole(14, 43));
        if (cell > 0 && random.chance(0.7))
            near[axis] = box.min[axis] + std::round((near[axis] - box.min[axis]) / cell) * cell +
                         tick * random.whole(-4, 4) / 2;
    }
    return near;
}

TEST(Containment, TheIndexAgreesWithTheScanOnMillionsOfPoints) {
    std::array<int, 3> seen{};
    forEachSeed(300, [&](Random& random) {
        Rings rings = largeOutline(random);
        const double scale = std::array{1.0, 1.0, 0.1, 1e-150, 500.0}[random.index(5)];
        const Vec2 shift = random.chance(0.3) ? random.inSquare(1e5 * scale) : Vec2(0);
        Rect box;
        for (Ring& ring : rings) {
            for (Vec2& point : ring) box.add(point = point * scale + shift);
        }
        const ContainmentGrid index(rings);
        for (int i = 0; i < 7000; ++i) {
            Vec2 point =
                i % 4 == 0 ? box.centre() + random.inSquare(0.55) * box.size() : nearBoundary(rings, random);
            if (i % 3 == 1) point = awkwardPoint(random, rings, point);
            if (i % 3 == 2) point = onCellBorder(random, box, point);
            const Containment answer = locateByScan(rings, point);
            if (index.locate(point) != answer) FAIL() << point;
            ++seen[static_cast<std::size_t>(answer)];
        }
    });
    EXPECT_GT(std::ranges::min(seen), 1000);
}

TEST(BoxGrid, FindsEveryBoxWhetherTheyAreSpreadClusteredOrPiledUp) {
    forEachSeed(60, [](Random& random) {
        const double size = random.logarithmic(1, 100);
        std::vector<Rect> boxes(random.index(400));
        for (Rect& box : boxes) {
            const Vec2 corner = glm::round(random.inSquare(random.chance(0.5) ? 50 : 2));
            box = {corner, corner + glm::round(glm::abs(random.inSquare(size)))};
        }
        const BoxGrid finder(boxes);
        for (int i = 0; i < 200; ++i) {
            const Vec2 point = glm::round(random.inSquare(random.chance(0.5) ? 60 : 3));
            std::vector<int> found(boxes.size());
            finder.holding(point, [&](std::size_t number) { ++found[number]; });
            for (std::size_t box = 0; box < boxes.size(); ++box)
                ASSERT_EQ(found[box], boxes[box].contains(point) ? 1 : 0);
        }
    });
}

TEST(CrossingRay, GoesThroughTheMiddleOfTheFirstEdge) {
    const Ring notched{{6, 0}, {6, 2}, {4, 2}, {4, 0.5}, {2, 0.5}, {2, 2}, {0, 2}, {0, 0}};
    const auto ray = castCrossingRay({notched}, {1, 1});
    EXPECT_EQ(ray->direction, Vec2(1, 0));
    EXPECT_THAT(ray->crossings, ElementsAre(Vec2(2, 1), Vec2(4, 1), Vec2(6, 1)));
    EXPECT_FALSE(castCrossingRay({notched}, {3, 0.5}));
}

TEST(CrossingRay, TurnsOnlyForAVertexAhead) {
    const Ring triangle{{-1, 0}, {1, 0}, {0, 3}};
    EXPECT_EQ(castCrossingRay({triangle}, {0, 1})->direction, Vec2(0, -1));
    EXPECT_NE(castCrossingRay({triangle}, {0, -1})->direction, Vec2(0, 1));
    EXPECT_NE(castCrossingRay({triangle}, {-5, 0})->direction, Vec2(1, 0));
}

TEST(CrossingRay, AlwaysAgreesWithTheAnswer) {
    forEachSeed(500, [](Random& random) {
        const Rings rings = randomRings(random, 0.1, Vec2(0));
        for (int i = 0; i < 30; ++i) {
            const Vec2 point = awkwardPoint(random, rings, random.inSquare(0.6));
            const auto ray = castCrossingRay(rings, point);
            ASSERT_EQ(!ray                             ? Boundary
                      : ray->crossings.size() % 2 == 1 ? Inside
                                                       : Outside,
                      locateByScan(rings, point));
        }
    });
}

TEST(Nearness, RegionsAreNearIfTheyOverlapOrComeWithinTheMargin) {
    const Rings frame{rectangle({0, 0}, {10, 10}), rectangle({3, 3}, {7, 7})};
    const auto isWithin = [&](double margin, Vec2 low, Vec2 high) {
        const Rings block{rectangle(low, high)};
        const LazyRingQueries first(frame, {{0, 0}, {10, 10}});
        const LazyRingQueries second(block, {low, high});
        EXPECT_EQ(first.comesWithin(margin, second), second.comesWithin(margin, first));
        return first.comesWithin(margin, second);
    };
    EXPECT_TRUE(isWithin(0, {1, 1}, {2, 2})) << "inside it";
    EXPECT_TRUE(isWithin(0, {-1, -1}, {11, 11})) << "around it";
    EXPECT_TRUE(isWithin(0, {-1, 4}, {11, 5})) << "across it, with no vertex inside";
    EXPECT_TRUE(isWithin(0, {10, 4}, {11, 5})) << "touching it";
    EXPECT_FALSE(isWithin(0.9, {4, 4}, {6, 6})) << "in its hole";
    EXPECT_TRUE(isWithin(1.1, {4, 4}, {6, 6}));
    EXPECT_FALSE(isWithin(1.4, {11, 11}, {12, 12})) << "corner to corner";
    EXPECT_TRUE(isWithin(1.42, {11, 11}, {12, 12}));
}

}  // namespace
}  // namespace ropewalk
