#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(Tangents, FollowUAndSayWhichWayVRuns) {
    for (const double mirror : {1.0, -1.0}) {
        const Mesh mesh{
            {{{0, 0, 0}, unitZ, {0, 0}}, {{0, 2, 0}, unitZ, {1, 0}}, {{-3, 0, 0}, unitZ, {0, mirror}}},
            {{0, 1, 2}}};
        EXPECT_THAT(tangentsOf(viewOf(mesh)), testing::Each(glm::dvec4(0, 1, 0, mirror)));
    }
}

TEST(Tangents, AreUnitVectorsAcrossTheNormalEvenWhereTheTextureHasNoExtent) {
    const Mesh mesh{{{{0, 0, 0}, unitX}, {{0, 1, 0}, unitX}, {{0, 0, 1}, unitX}}, {{0, 1, 2}}};
    const std::vector<glm::dvec4> tangents = tangentsOf(viewOf(mesh));
    ASSERT_EQ(tangents.size(), 3U);
    for (const glm::dvec4& tangent : tangents) {
        EXPECT_NEAR(glm::length(Vec3(tangent)), 1, 1e-12);
        EXPECT_NEAR(tangent.x, 0, 1e-12);
        EXPECT_EQ(std::abs(tangent.w), 1);
    }
}

}  // namespace
}  // namespace ropewalk
