#include "formats/godot/godot_textures.h"

#include <fmt/format.h>

#include "formats/exporting/encoding.h"
#include "formats/exporting/flat_line.h"
#include "formats/godot/godot_text.h"

namespace ropewalk {
namespace {

/// A scene spells out each byte in decimal. Godot 4 takes those of a PNG, and Godot 3 only plain pixels.
constexpr std::size_t mostPixelsForGodot4 = std::size_t{2048} * 2048;
constexpr std::size_t mostPixelsForGodot3 = std::size_t{256} * 256;

/// Half the size, rounded down, and at least a pixel. Colours are weighted by their opacity.
Image nextMipmap(const Image& image) {
    Image half{std::max(1, image.width / 2), std::max(1, image.height / 2)};
    half.pixels.reserve(half.offsetOf(0, half.height));
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            std::array<int, 3> sums{};
            int opacity = 0;
            int weights = 0;
            for (int corner = 0; corner < 4; ++corner) {
                const std::uint8_t* pixel =
                    &image.pixels[image.offsetOf(std::min(2 * x + corner % 2, image.width - 1),
                                                 std::min(2 * y + corner / 2, image.height - 1))];
                // A clear pixel counts a little, so that four of them keep their colour.
                const int weight = 16 * pixel[3] + 1;
                for (int channel = 0; channel < 3; ++channel) sums[channel] += pixel[channel] * weight;
                opacity += pixel[3];
                weights += weight;
            }
            for (const int sum : sums)
                half.pixels.push_back(static_cast<std::uint8_t>((sum + weights / 2) / weights));
            half.pixels.push_back(static_cast<std::uint8_t>((opacity + 2) / 4));
        }
    }
    return half;
}

/// The image, and then each half of the last down to one pixel.
std::vector<Image> mipmapsOf(Image image) {
    std::vector<Image> levels;
    levels.push_back(std::move(image));
    while (levels.back().width > 1 || levels.back().height > 1) levels.push_back(nextMipmap(levels.back()));
    return levels;
}

/// The data of a `PortableCompressedTexture2D`: a header of 32-bit numbers, and then each level's size and
/// PNG.
std::vector<std::uint8_t> portableTextureData(const std::vector<Image>& levels) {
    constexpr std::size_t lossless = 0;
    constexpr std::size_t rgba8 = 5;
    std::string bytes = littleEndian(lossless) + littleEndian(rgba8) + littleEndian(levels.size());
    for (const int side : {levels[0].width, levels[0].height})
        bytes += littleEndian(static_cast<std::size_t>(side));
    for (const Image& level : levels) {
        const std::string png = encodePng(level);
        bytes += littleEndian(png.size()) + png;
    }
    return {bytes.begin(), bytes.end()};
}

}  // namespace

std::string addPortableTexture(GodotScene& scene, const std::vector<Image>& levels) {
    return scene.addResource("PortableCompressedTexture2D",
                             fmt::format("_data = {}\n", scene.byteArray(portableTextureData(levels))));
}

std::string GodotTextures::settingsFor(const std::string& source, const Stroke& stroke) {
    Texture& texture = textures_[source];
    if (texture.reference.empty()) texture = addTexture(*job_.image(source).image);
    // The two settings that only Godot 4 knows are in a Godot 3 scene too, since Godot 4 can open that.
    std::string settings = fmt::format(
        "texture_filter = 4\ntexture_repeat = 2\ntexture = {}\ntexture_mode = 1\n", texture.reference);
    // A Line2D repeats a texture at the texture's own proportions. Any others take a material.
    const Vec2 scale = textureRepeatsOf(stroke) * Vec2(stroke.width * texture.aspect, 1);
    if (glm::distance(scale, Vec2(1)) > 1e-6)
        settings += fmt::format("material = {}\n", scalingMaterial(scale));
    return settings;
}

GodotTextures::Texture GodotTextures::addTexture(const Image& source) {
    const std::size_t mostPixels = scene_.isGodot4() ? mostPixelsForGodot4 : mostPixelsForGodot3;
    std::optional<Image> reduced;
    while ((reduced ? *reduced : source).pixels.size() / 4 > mostPixels)
        reduced = nextMipmap(reduced ? *reduced : source);
    const Image turned = turnedForLine(reduced ? *reduced : source);
    const Vec2 size(turned.width, turned.height);
    if (scene_.isGodot4()) return {addPortableTexture(scene_, mipmapsOf(turned)), size.x / size.y};
    // The flags make Godot 3 compute the mipmaps. Its server build logs an error for an image that has its
    // own.
    const std::string image = scene_.addResource(
        "Image",
        fmt::format("data = {{\n\"data\": {},\n\"format\": \"RGBA8\",\n\"height\": {},\n\"mipmaps\": false,\n"
                    "\"width\": {}\n}}\n",
                    scene_.byteArray(turned.pixels), turned.height, turned.width));
    return {scene_.addResource("ImageTexture",
                               fmt::format("flags = 7\nimage = {}\nsize = {}\n", image, godotVector(size))),
            size.x / size.y};
}

const std::string& GodotTextures::scalingMaterial(Vec2 scale) {
    if (shader_.empty()) {
        shader_ = scene_.addResource("Shader",
                                     "code = \"shader_type canvas_item;\n\nuniform vec2 uv_scale;\n\n"
                                     "void vertex() {\n\tUV *= uv_scale;\n}\n\"\n");
    }
    std::string& material = materials_[godotVector(scale)];
    if (material.empty()) {
        material = scene_.addResource(
            "ShaderMaterial",
            fmt::format("shader = {}\n{}/uv_scale = {}\n", shader_,
                        scene_.isGodot4() ? "shader_parameter" : "shader_param", godotVector(scale)));
    }
    return material;
}

}  // namespace ropewalk
