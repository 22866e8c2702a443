#include "formats/obj/material_library.h"

#include <sstream>

#include <boost/crc.hpp>

#include "assets/builtin_textures.h"
#include "base/embedded.h"
#include "base/text.h"

namespace ropewalk {
namespace {

constexpr std::string_view libraryHeader = "# Ropewalk";
constexpr std::string_view checksumLabel = "\n# CRC-32 of the lines above: ";
constexpr std::string_view textureEnding = ".texture.png";

/// Replaces all but letters, digits, dots and dashes with underscores. Letters beyond ASCII stay.
std::string plainFileName(const std::string& name) {
    std::string text = replacedIf(
        name, '_', [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0 && c != '.' && c != '-'; });
    if (text.starts_with('-')) text[0] = '_';
    return text;
}

/// The comment that ends a material library, so that any later edit of `statements` shows.
std::string checksumLine(std::string_view statements) {
    boost::crc_32_type crc;
    crc.process_bytes(statements.data(), statements.size());
    return fmt::format("{}{:08x}\n", checksumLabel, crc.checksum());
}

/// Release 1.0.0 wrote no checksum, so its libraries are recognised by their statements and names.
bool isLaidOutAsOurs(const std::string& library) {
    std::istringstream lines(library);
    std::string line;
    if (!std::getline(lines, line) || line != libraryHeader) return false;
    std::size_t count = 0;
    while (std::getline(lines, line)) {
        const std::string keyword = line.substr(0, line.find(' '));
        const bool ours = line.empty() || keyword == "Kd" || keyword == "d" || line == "Ks 0 0 0" ||
                          line == "illum 1" ||
                          (keyword == "newmtl" && line.ends_with(fmt::format("_{}", ++count))) ||
                          ((keyword == "map_Kd" || keyword == "map_d") && line.ends_with(textureEnding));
        if (!ours) return false;
    }
    return true;
}

bool isOwnLibrary(const Path& path) {
    std::string library = readFile(path);
    // Version control may have changed the line endings.
    std::erase(library, '\r');
    const std::size_t end = library.find(checksumLabel);
    if (end == std::string::npos) return isLaidOutAsOurs(library);
    return library.substr(end) == checksumLine(std::string_view(library).substr(0, end));
}

/// Multiplies the colours in linear light, as glTF does.
Image tinted(Image image, Color tint) {
    const Vec3 factors = linearLight(tint);
    for (int channel = 0; channel < 3; ++channel) {
        std::array<std::uint8_t, 256> products{};
        for (std::uint32_t value = 0; value < products.size(); ++value)
            products[value] = srgbChannel(linearLight(Color::rgb(value)).z * factors[channel]);
        for (auto i = static_cast<std::size_t>(channel); i < image.pixels.size(); i += 4)
            image.pixels[i] = products[image.pixels[i]];
    }
    return image;
}

/// The opacity goes into every channel: three.js reads it from green, and Blender from alpha.
Image alphaMask(Image image, Color tint) {
    for (std::size_t i = 0; i < image.pixels.size(); i += 4)
        std::fill_n(&image.pixels[i], 4,
                    static_cast<std::uint8_t>((image.pixels[i + 3] * tint.alpha + 127) / 255));
    return image;
}

}  // namespace

MaterialLibrary::MaterialLibrary(const ExportJob& job)
    : job_(job),
      fileName_(plainFileName(job.output.target().stem()) + ".mtl"),
      out_(job.output.openBeside(fileName_, isOwnLibrary)),
      statements_(fmt::format("{}\n", libraryHeader)) {}

const std::string& MaterialLibrary::materialFor(Material material, const std::string& owner) {
    // MTL cannot say that a material has two sides.
    material.doubleSided = false;
    std::string& name = materials_[material];
    if (!name.empty()) return name;
    name = fmt::format("{}_{}", plainFileName(owner), materials_.size());

    // Blender takes Kd as linear light. It lets a map replace Kd or d where other readers multiply the two,
    // so a map holds the product.
    const bool textured = !material.texture.empty();
    const bool masked = textured && !job_.image(material.texture).opaque;
    const Vec3 color = textured ? Vec3(1) : linearLight(material.color);
    statements_ += fmt::format("\nnewmtl {}\nKd {:.4g} {:.4g} {:.4g}\nKs 0 0 0\nd {:.4g}\nillum 1\n", name,
                               color.x, color.y, color.z, masked ? 1 : material.color.alpha / 255.0);
    if (textured)
        statements_ +=
            fmt::format("map_Kd {}\n", mapFile(Map::Color, {material.color.opaque(), material.texture}));
    if (masked)
        statements_ += fmt::format("map_d {}\n",
                                   mapFile(Map::Alpha, {{.alpha = material.color.alpha}, material.texture}));
    return name;
}

const std::string& MaterialLibrary::mapFile(Map map, const Material& material) {
    std::string& name = mapFiles_[{map, material}];
    if (!name.empty()) return name;
    const std::string& source = material.texture;
    const Image& texture = *job_.image(source).image;
    if (map == Map::Color) mapPixels_ += texture.pixels.size() / 4;
    if (mapPixels_ > limits::imagePixels) {
        throw Error(
            "{}: OBJ needs a copy of a texture for each colour, and these have more than the limit of {}; "
            "use fewer colours, or export as glTF",
            job_.settings.target, counted(limits::imagePixels, "pixel"));
    }
    const std::string stem = isBuiltin(source) ? source.substr(builtinPrefix.size()) : Path(source).stem();
    const std::string wanted = fmt::format("{}.{}{}", job_.output.target().stem(), lowerCase(stem),
                                           map == Map::Alpha ? "-mask" : "");
    name = plainFileName(mapNames_.claim(plainFileName(wanted)));
    // Replacing the space before a number may give a name that another texture has.
    while (name != plainFileName(wanted) && !mapNames_.reserve(name)) name += '_';
    name += textureEnding;
    const auto isOurs = [](const Path& old) { return isFromOurEncoder(readFile(old)); };
    job_.output.writeBeside(name, isOurs,
                            encodePng((map == Map::Alpha ? alphaMask : tinted)(texture, material.color)));
    return name;
}

void MaterialLibrary::finish() {
    out_(statements_ + checksumLine(statements_));
}

}  // namespace ropewalk
