#include "view/camera.h"

#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(Camera, FlatViewsKeepThePictureUpright) {
    Camera camera;
    const Vec2 centre = camera.size() / 2.0;
    camera.setView(View::Top);
    EXPECT_EQ(glm::sign(*camera.project({1, 0, 1}) - centre), Vec2(1, 1));
    camera.setView(View::Front);
    EXPECT_EQ(glm::sign(*camera.project({1, 1, 0}) - centre), Vec2(1, -1));
}

TEST(Camera, RaysZoomAndFramingAgreeWithTheProjection) {
    forEachSeed(200, [](Random& random) {
        Camera camera;
        camera.setView(static_cast<View>(random.whole(0, 2)));
        camera.orbit(random.inSquare(50), camera.target());
        const Vec2 pixel = camera.size() / 2.0 + random.inSquare(150);
        const Vec3 ground = camera.ray(pixel).hit(camera.workPlane(), 0).value();
        camera.zoom(pixel, random.logarithmic(0.2, 5));
        EXPECT_LT(glm::distance(camera.project(ground).value(), pixel), 1e-6);

        const Vec3 far = random.inCube(1e5);
        const std::vector<Vec3> points{far + random.inCube(30), far + random.inCube(30),
                                       far + random.inCube(30)};
        camera.frame(points);
        Rect picture;
        for (Vec3 point : points) picture.add(camera.project(point).value() / camera.size());
        EXPECT_GT(std::min(picture.min.x, picture.min.y), 0.05);
        EXPECT_LT(std::max(picture.max.x, picture.max.y), 0.95);
        EXPECT_GT(std::max(picture.size().x, picture.size().y), 0.8);
    });
}

}  // namespace
}  // namespace ropewalk
