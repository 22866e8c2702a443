#include "geometry/surfaces/triangle_soup.h"
#include "support/models.h"

namespace ropewalk {
namespace {

std::shared_ptr<const TriangleTree> treeOf(const Faces& faces) {
    std::vector<glm::vec3> positions;
    std::vector<Triangle> triangles;
    for (const Face& face : faces) {
        const auto first = static_cast<VertexId>(positions.size());
        positions.insert(positions.end(), face.corners.begin(), face.corners.end());
        triangles.push_back({first, first + 1, first + 2});
    }
    return std::make_shared<TriangleTree>(positions, triangles);
}

/// A line passes through a triangle if it passes all three edges on the same side.
std::optional<double> crossingByVolumes(const Face& face, Vec3 origin, Vec3 direction) {
    const auto& [a, b, c] = face.corners;
    const auto side = [&](Vec3 from, Vec3 to) {
        return glm::dot(glm::cross(from - origin, to - origin), direction) > 0;
    };
    if (side(a, b) != side(b, c) || side(b, c) != side(c, a)) return {};
    return glm::dot(a - origin, face.areaVector()) / glm::dot(direction, face.areaVector());
}

struct RandomSoup {
    /// Its instances are stretched, sheared, mirrored, and now and then flattened.
    explicit RandomSoup(Random& random) {
        Faces local(static_cast<std::size_t>(random.whole(1, 300)));
        for (Face& face : local) {
            const Vec3 middle = random.inCube(5);
            const double size = random.logarithmic(0.1, 4);
            for (Vec3& corner : face.corners) corner = glm::vec3(middle + random.inCube(size));
        }
        const Vec2 heading = headingAt(random.chance(0.5) ? 90 : random.real(0, 360));
        const Affine whole{
            glm::dmat3(heading.x, 0, -heading.y, 0, 1, 0, heading.y, 0, heading.x) * random.real(0.5, 2),
            random.inCube(3)};
        std::vector<TriangleSoup::Instance> instances(static_cast<std::size_t>(random.whole(1, 4)),
                                                      {treeOf(local)});
        for (auto& [tree, placement] : instances) {
            placement = {
                {random.inCube(1), random.inCube(1), random.chance(0.2) ? Vec3(0) : random.inCube(1)},
                random.inCube(4)};
            for (Face face : local) {
                for (Vec3& corner : face.corners) corner = whole(placement(corner));
                faces.push_back(face);
            }
        }
        soup = TriangleSoup(instances).placed(whole);
    }

    Faces faces;
    std::optional<TriangleSoup> soup;
};

TEST(TriangleSoup, ARayFindsWhatTestingEveryTriangleFinds) {
    std::size_t total = 0;
    forEachSeed(60, [&](Random& random) {
        const RandomSoup made(random);
        for (int ray = 0; ray < 40; ++ray) {
            const Vec3 direction = ray % 4 == 0 ? -unitY : random.inCube(3);
            const Vec3 origin = random.inCube(6) - direction * (ray % 3 == 0 ? 1e4 : 1);
            std::vector<double> expected;
            for (const Face& face : made.faces) {
                if (const auto t = crossingByVolumes(face, origin, direction); t && *t >= 0)
                    expected.push_back(*t);
            }
            std::vector<double> found;
            made.soup->castRay(origin, direction, 0, unreachable,
                               [&](const auto& crossing) { found.push_back(crossing.t); });
            std::ranges::sort(expected);
            std::ranges::sort(found);
            ASSERT_THAT(found, testing::Pointwise(testing::DoubleNear(1e-5), expected));
            total += found.size();
        }
    });
    EXPECT_GT(total, 50U);
}

TEST(TriangleSoup, ASearchMissesNoFaceAndItsBoundsAreTight) {
    forEachSeed(60, [](Random& random) {
        const RandomSoup made(random);
        const Vec3 middle = random.inCube(5);
        const Bounds box = Bounds{middle, middle}.grown(random.real(0.5, 4));
        Faces found;
        made.soup->search(ConvexRegion(box), [&](const Face& face) { found.push_back(face); });
        Bounds all;
        for (const Face& face : made.faces) {
            for (const Vec3 corner : face.corners) all.add(corner);
            if (!box.contains(face.corners[0]) && !box.contains(face.centre())) continue;
            EXPECT_TRUE(std::ranges::any_of(
                found, [&](const Face& other) { return isNear(other.centre(), face.centre()); }));
        }
        EXPECT_TRUE(isNear(made.soup->bounds().min, all.min));
        EXPECT_TRUE(isNear(made.soup->bounds().max, all.max));
        EXPECT_EQ(made.soup->triangleCount(), made.faces.size());
    });
}

TEST(TriangleTree, NoRaySlipsThroughAnEdgeOrAVertex) {
    const auto tree = treeOf(Hills(1000, 20, 30, 700).faces());
    Random random(1);
    for (std::size_t triangle = 0; triangle < tree->triangles().size(); ++triangle) {
        const Face face = tree->face(triangle);
        for (const Vec3 target : {face.corners[0], (face.corners[0] + face.corners[2]) / 2.0}) {
            const Vec3 direction = triangle % 2 == 0 ? -unitY : random.inCube(0.3) - unitY;
            int hits = 0;
            tree->castRay(target - direction * 500.0, direction, 0, unreachable,
                          [&](std::size_t, double) { ++hits; });
            ASSERT_GT(hits, 0) << target;
        }
    }
}

TEST(TriangleTree, TakesHeapsOfEqualTrianglesAndWildlyUnequalOnes) {
    Faces faces(5000, floorAt(1, 1)[0]);
    for (double size = 1e-30; size < 1e11; size *= 1.2)
        faces.push_back({{Vec3(size, 0, 0), Vec3(size, size, 0), Vec3(size, 0, size)}});
    std::size_t hits = 0;
    treeOf(faces)->castRay({-0.5, 5, 0.5}, -unitY, 0, unreachable,
                           [&](std::size_t, double t) { hits += t == 4 ? 1 : 0; });
    EXPECT_EQ(hits, 5000U);
}

TEST(Face, TheClosestPointIsAsCloseAsAnySample) {
    forEachSeed(200, [](Random& random) {
        Face face{{random.inCube(2), random.inCube(2), random.inCube(2)}};
        if (random.chance(0.1)) face.corners[2] = face.corners[1];
        const Vec3 a = random.inCube(3);
        const Vec3 b = random.chance(0.2) ? a + face.corners[1] - face.corners[0] : random.inCube(3);
        double sampled = unreachable;
        constexpr int steps = 40;
        for (int i = 0; i <= steps; ++i) {
            for (int j = 0; i + j <= steps; ++j) {
                const Vec3 point = (face.corners[0] * double(i) + face.corners[1] * double(j) +
                                    face.corners[2] * double(steps - i - j)) /
                                   double{steps};
                sampled = std::min(sampled, distanceToSegment(point, a, b));
            }
        }
        const ClosestPoint closest = face.closestTo(a, b);
        EXPECT_LE(closest.distance, sampled + 1e-12);
        EXPECT_GE(closest.distance, sampled - 0.15);
        EXPECT_LT(face.closestTo(glm::mix(a, b, closest.share) - closest.normal * closest.distance).distance,
                  1e-9);
    });
}

}  // namespace
}  // namespace ropewalk
