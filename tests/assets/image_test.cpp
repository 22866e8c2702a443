#include "assets/builtin_textures.h"
#include "assets/exif.h"
#include "assets/image_cache.h"
#include "assets/thumbnail.h"
#include "base/system.h"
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

TEST(Thumbnail, AveragesWhenItShrinksAndShowsACheckerThroughTransparency) {
    const Image stripes{4, 2, {0, 0, 0, 255, 200, 100, 50, 255, 9, 9, 9, 0, 9, 9, 9, 0,
                               0, 0, 0, 255, 200, 100, 50, 255, 9, 9, 9, 0, 9, 9, 9, 0}};
    EXPECT_THAT(thumbnailOf(stripes, 2).pixels, ElementsAre(100, 50, 25, 255, 96, 96, 96, 255));
    const Image large = thumbnailOf(stripes, 40);
    EXPECT_EQ(std::pair(large.width, large.height), std::pair(40, 20));
    EXPECT_EQ(large.pixels[large.offsetOf(9, 0)], 0);
    EXPECT_EQ(large.pixels[large.offsetOf(10, 0)], 200);
    EXPECT_NE(large.pixels[large.offsetOf(24, 0)], large.pixels[large.offsetOf(32, 0)]);
}

TEST(ImageCache, StandsInACheckerAndSaysWhy) {
    const Sandbox box;
    const std::string png = encodePng({1, 1, {1, 2, 3, 4}});
    std::string wide = png;
    wide.replace(16, 4, std::string("\0\0\x50\0", 4));
    const Path device = box / (onWindows ? "NUL" : "pipe.png");
    ASSERT_TRUE(onWindows || box.run("mkfifo pipe.png").status == 0);
    ImageCache cache;
    for (const auto& [source, cause] :
         std::vector<std::pair<Path, std::string>>{{box / "none.png", "No such file"},
                                                   {box.write("empty.png", ""), "empty"},
                                                   {box.write("text.png", "hello"), "not a PNG or JPEG"},
                                                   {box.write("cut.png", png.substr(0, 40)), "cut short"},
                                                   {box.write("wide.png", wide), "16384"},
                                                   {device, "device or pipe"},
                                                   {"builtin:silk", "use builtin:rope"}}) {
        EXPECT_THAT(cache.problem(source), HasSubstr(cause));
        EXPECT_THAT(cache.get(source).problem, HasSubstr(cause));
        EXPECT_EQ(cache.get(source).image, cache.get("builtin:checker").image);
    }
    box.write("none.png", png);
    cache.refresh();
    EXPECT_EQ(cache.get(box / "none.png").problem, "");
}

/// A header that promises more pixels than the file has, so that decoding it would fail.
std::string pngClaiming(int width, int height) {
    std::string png = encodePng({1, 1, {1, 2, 3, 4}});
    for (const auto& [at, value] : {std::pair(18, width), {22, height}}) {
        png[at] = static_cast<char>(value / 256);
        png[at + 1] = static_cast<char>(value % 256);
    }
    return png;
}

TEST(ImageCache, SharesOneBudgetInOrderFromTheHeadersAlone) {
    const Sandbox box;
    const std::string first = box.write("a.png", pngClaiming(16384, 16384));
    const std::string second = box.write("b.png", pngClaiming(16384, 8192));
    const std::string third = box.write("c.png", pngClaiming(4096, 4096));
    ImageCache cache;
    EXPECT_EQ(cache.problem(first), "");
    EXPECT_THAT(cache.problem(second), HasSubstr("limit of 300,000,000 pixels"));
    EXPECT_THAT(cache.get(second).problem, HasSubstr("limit of 300,000,000 pixels"));
    EXPECT_EQ(cache.size(second), std::pair(16384, 8192));
    EXPECT_EQ(cache.problem(third), "");

    EXPECT_EQ(cache.keepOnly(std::vector{second, first, second}), 16384U * (16384 + 8192));
    EXPECT_EQ(cache.problem(second), "");
    EXPECT_THAT(cache.problem(first), HasSubstr("limit of"));
    box.write("b.png", encodePng({2, 1, std::vector<std::uint8_t>(8)}));
    cache.refresh();
    EXPECT_EQ(cache.problem(first), "");
}

TEST(ImageCache, DecodesInTheBackgroundSharesWithCopiesAndFreesWhatIsNotKept) {
    const Sandbox box;
    const std::string source = box.write("a.png", encodePng({1, 1, {1, 2, 3, 4}}));
    ImageCache cache;
    ASSERT_TRUE(eventually([&] { return cache.getIfReady(source) != nullptr; }));
    const std::weak_ptr<const Image> pixels = cache.get(source).image;
    EXPECT_THAT(pixels.lock()->pixels, ElementsAre(1, 2, 3, 4));
    EXPECT_EQ(ImageCache(cache).get(source).image, pixels.lock());
    waitForBackgroundThreads();
    cache.keepOnly({});
    EXPECT_TRUE(eventually([&] { return pixels.expired(); }));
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

TEST(Exif, EachOrientationPutsTheFirstPixelWhereAViewerDoes) {
    using namespace std::string_literals;
    // Three by two, numbered in the red channel.
    Image stored{3, 2};
    for (std::uint8_t number = 1; number <= 6; ++number)
        stored.pixels.insert(stored.pixels.end(), {number, 0, 0, 255});
    char orientation = 1;
    for (const std::string expected :
         {"123456", "321654", "654321", "456123", "142536", "415263", "635241", "362514"}) {
        const std::string big = "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + orientation + "\0\0"s;
        const std::string little = "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + orientation + "\0\0\0"s;
        for (const std::string& tiff : {big, little}) {
            const std::string jpeg = "\xFF\xD8\xFF\xE0\0\x04..\xFF\xE1\0\x1E"s + "Exif\0\0"s + tiff;
            EXPECT_EQ(exifOrientation(jpeg), orientation);
            EXPECT_EQ(exifOrientation("\x89PNG\r\n\x1A\n\0\0\0\0IHDRsum.\0\0\0\x16"s + "eXIf" + tiff),
                      orientation);
            EXPECT_EQ(exifOrientation(jpeg.substr(0, 30)), 1) << "cut short";
        }
        const Image shown = upright(stored, orientation);
        std::string numbers;
        for (std::size_t i = 0; i < shown.pixels.size(); i += 4) numbers += std::to_string(shown.pixels[i]);
        EXPECT_EQ(numbers, expected);
        EXPECT_EQ(shown.width, orientation++ < 5 ? 3 : 2);
    }
}

TEST(Exif, APhotoIsReadUprightUnlessItIsAModelsTexture) {
    // It is stored 16 by 8, with its left half black, and is to be turned clockwise.
    const Path photo = sourcePath("tests/fixtures/turned.jpg");
    EXPECT_EQ(readImageSize(photo), std::pair(8, 16));
    const Image shown = readImage(photo);
    EXPECT_LT(shown.pixels[shown.offsetOf(7, 0)], 10);
    EXPECT_GT(shown.pixels[shown.offsetOf(0, 15)], 245);
    EXPECT_EQ(readImage(photo, ExifTurn::Ignore).width, 16);
}

}  // namespace
}  // namespace ropewalk
