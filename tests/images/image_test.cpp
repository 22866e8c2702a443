#include <sys/stat.h>

#include "images/builtin_textures.h"
#include "images/image_cache.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(Image, SurvivesAPng) {
    const Sandbox box;
    const Image image{2, 1, {255, 0, 0, 255, 0, 10, 20, 30}};
    const Image read = readImage(box.write("a.png", encodePng(image)));
    EXPECT_EQ(read.pixels, image.pixels);
    EXPECT_EQ(read.width, 2);
    EXPECT_FALSE(read.opaque());
}

TEST(Image, ReadsAJpeg) {
    const Image image = readImage(sourcePath("tests/fixtures/green.jpg"));
    EXPECT_EQ(image.width, 16);
    EXPECT_EQ(image.height, 8);
    EXPECT_NEAR(image.pixels[1], 200, 3);
    EXPECT_TRUE(image.opaque());
}

TEST(ImageCache, StandsInACheckerAndSaysWhy) {
    const Sandbox box;
    const std::string png = encodePng({1, 1, {1, 2, 3, 4}});
    std::string wide = png;
    wide.replace(16, 4, std::string("\0\0\x50\0", 4));
    ASSERT_EQ(mkfifo((box / "pipe.png").c_str(), 0600), 0);
    ImageCache cache;
    for (const auto& [source, cause] :
         std::vector<std::pair<Path, std::string>>{{box / "none.png", "No such file"},
                                                   {box.write("empty.png", ""), "empty"},
                                                   {box.write("text.png", "hello"), "not a PNG or JPEG"},
                                                   {box.write("cut.png", png.substr(0, 40)), "cut short"},
                                                   {box.write("wide.png", wide), "16384"},
                                                   {box / "pipe.png", "device or pipe"},
                                                   {"builtin:silk", "use builtin:rope"}}) {
        EXPECT_THAT(cache.get(source).problem, HasSubstr(cause));
        EXPECT_EQ(cache.get(source).image, cache.get("builtin:checker").image);
    }
    box.write("none.png", png);
    cache.refresh();
    EXPECT_EQ(cache.get(box / "none.png").problem, "");
}

TEST(BuiltinTextures, HaveAPatternThatRepeatsWithoutASeam) {
    for (const BuiltinTexture& texture : builtinTextures()) {
        const Image image = texture.paint();
        const auto change = [&](int from, int to) {
            int sum = 0;
            for (std::size_t i = 0; i < image.offsetOf(0, 1); ++i) {
                sum += std::abs(image.pixels[image.offsetOf(0, from) + i] -
                                image.pixels[image.offsetOf(0, to) + i]);
            }
            return sum;
        };
        int largest = 0;
        for (int y = 1; y < image.height; ++y) largest = std::max(largest, change(y - 1, y));
        EXPECT_GT(largest, 0) << texture.name;
        EXPECT_LE(change(image.height - 1, 0), largest * 11 / 10) << texture.name;
    }
}

}  // namespace
}  // namespace ropewalk
