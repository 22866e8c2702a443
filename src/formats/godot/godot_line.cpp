#include "formats/godot/godot_line.h"

#include <fmt/format.h>
#include <glm/vec4.hpp>
#include "formats/exporting/texture_files.h"
#include "formats/godot/godot_text.h"

namespace ropewalk {
namespace {

/// A `Line2D` runs along a picture's width, and repeats it at its own proportions. So the texture is turned,
/// and resampled to the proportions that one repeat has on the rope. `repeats` are those of u and v in the
/// new picture.
Image turnedForLine(const Image& source, glm::ivec2 size, Vec2 repeats) {
    Image turned{size.x, size.y};
    turned.pixels.resize(turned.offsetOf(0, size.y));
    constexpr int samples = 4;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            glm::dvec4 sum(0);
            for (int i = 0; i < samples * samples; ++i) {
                const Vec2 position =
                    (Vec2(x, y) + (Vec2(glm::ivec2(i % samples, i / samples)) + 0.5) / double{samples}) /
                    Vec2(size);
                const glm::ivec2 at(glm::fract(Vec2(position.y * repeats.x, -position.x * repeats.y)) *
                                    Vec2(source.width, source.height));
                const std::uint8_t* texel =
                    &source.pixels[source.offsetOf(at.x % source.width, at.y % source.height)];
                sum += glm::dvec4(texel[0], texel[1], texel[2], 1) * (texel[3] + 1e-3);
            }
            const glm::dvec4 mean(Vec3(sum) / sum.w, sum.w / (samples * samples));
            for (int channel = 0; channel < 4; ++channel) {
                turned.pixels[turned.offsetOf(x, y) + channel] =
                    static_cast<std::uint8_t>(std::lround(mean[channel]));
            }
        }
    }
    return turned;
}

/// Godot 3 has no closed lines. One that starts and ends in the middle of a segment looks the same.
CentreLine opened(CentreLine line) {
    if (!std::exchange(line.closed, false)) return line;
    const Station first = line.stations.front();
    const Station last = line.stations.back();
    const Station seam{(first.position + last.position) / 2.0, (first.widthFactor + last.widthFactor) / 2};
    line.stations.insert(line.stations.begin(), seam);
    line.stations.push_back(seam);
    return line;
}

}  // namespace

std::string GodotLines::settingsFor(const Object& object, const SweptLine& sweep) {
    const CentreLine line = opened(sweep.line);
    // Godot numbers its joints and caps as we do.
    const Join join = sweep.stroke.profile == Profile::Tube ? Join::Round : sweep.stroke.join;
    const Cap cap = sweep.line.closed ? Cap::Butt : sweep.stroke.cap;
    std::string text = fmt::format(
        "points = {0}\nwidth = {1}\ndefault_color = {2}\njoint_mode = {3}\nbegin_cap_mode = "
        "{4}\nend_cap_mode = {4}\n",
        godotPoints(projection_.pixels(line)), godotReal(sweep.stroke.width * projection_.pixelsPerMetre()),
        godotColor(colorOf(object)), static_cast<int>(join), static_cast<int>(cap));
    if (sweep.tapered) text += fmt::format("width_curve = {}\n", addTaper(line));
    if (!traitsOf(object.shape).image.empty())
        text += fmt::format("texture = {}\ntexture_mode = 1\ntexture_repeat = 2\n",
                            addTexture(object, sweep.stroke));
    return text;
}

std::string GodotLines::addResource(std::string_view type, std::string_view settings) {
    resources_ += fmt::format("\n[sub_resource type=\"{}\" id={}]\n{}", type, ++count_, settings);
    return fmt::format("SubResource( {} )", count_);
}

std::string GodotLines::addTaper(const CentreLine& line) {
    // The factor against the distance in pixels, at the control points.
    std::vector<Vec2> knots;
    double along = 0;
    double most = 1;
    for (std::size_t i = 0; i < line.stations.size(); ++i) {
        const Station& station = line.stations[i];
        if (i > 0)
            along += glm::distance(projection_.pixel(line.stations[i - 1].position),
                                   projection_.pixel(station.position));
        const bool control = line.isEnd(i) || station.corner || station.span != line.stations[i - 1].span;
        if (control && (knots.empty() || along > knots.back().x))
            knots.emplace_back(along, station.widthFactor);
        most = std::max(most, station.widthFactor);
    }
    for (Vec2& knot : knots) knot.x /= along;
    const auto slopeAfter = [&](std::size_t i) {
        return godotReal(i + 1 < knots.size() ? (knots[i + 1].y - knots[i].y) / (knots[i + 1].x - knots[i].x)
                                              : 0);
    };
    std::string data;
    for (std::size_t i = 0; i < knots.size(); ++i) {
        data += fmt::format("{}{}, {}, {}, 1, 1", i > 0 ? ", " : "", godotVector(knots[i]),
                            i > 0 ? slopeAfter(i - 1) : "0.0", slopeAfter(i));
    }
    return addResource("Curve", fmt::format("max_value = {}\nbake_resolution = 1000\n_data = [ {} ]\n",
                                            godotReal(most), data));
}

/// The pixels are in the scene, since Godot 3 would repeat a file only after a change to its import settings.
std::string GodotLines::addTexture(const Object& object, const Stroke& stroke) {
    const Image& source = *exportedTexture(job_, object).image;
    const Vec2 scale = stroke.uvScale;
    const double widthsInRepeat = 1 / std::clamp(std::abs(scale.y) * stroke.width, 1.0 / 512, 512.0);
    const double wanted =
        std::min(2 * stroke.width * projection_.pixelsPerMetre(), 256 / std::sqrt(widthsInRepeat));
    const int across =
        static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp(wanted, 8.0, 256.0))));
    const int along = std::max(1, static_cast<int>(std::lround(across * widthsInRepeat)));
    const Vec2 repeats(scale.x, scale.y * stroke.width * widthsInRepeat);
    std::string& reference = textures_[fmt::format("{} {} {} {:.4f} {}", along, across, repeats.x, repeats.y,
                                                   traitsOf(object.shape).image)];
    if (!reference.empty()) return reference;
    const Image turned = turnedForLine(source, {along, across}, repeats);
    const std::string image = addResource(
        "Image", fmt::format("data = {{\n\"data\": PoolByteArray( {} ),\n\"format\": \"RGBA8\",\n\"height\": "
                             "{},\n\"mipmaps\": false,\n\"width\": {}\n}}\n",
                             fmt::join(turned.pixels, ", "), across, along));
    return reference = addResource("ImageTexture", fmt::format("flags = 7\nimage = {}\nsize = {}\n", image,
                                                               godotVector({along, across})));
}

}  // namespace ropewalk
