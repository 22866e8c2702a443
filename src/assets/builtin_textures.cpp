#include "assets/builtin_textures.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace ropewalk {
namespace {

using Shade = BuiltinTexture::Shade;

double fraction(double value) {
    return value - std::floor(value);
}

/// Hashes a lattice cell to a value from 0 to 1.
double speckle(double column, double row) {
    auto bits = static_cast<std::uint32_t>(static_cast<int>(column) * 7919 + static_cast<int>(row) * 104729);
    bits = (bits ^ (bits >> 15U)) * 0x85EBCA6BU;
    bits = (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
    return (bits >> 8U) / 16777216.0;
}

/// Three right-twisted strands, whose fibres twist the other way. It also tiles in u, for tubes.
Shade rope(double u, double v) {
    const double strand = fraction(3 * (v - u));
    const double roundness = std::sqrt(std::sin(std::numbers::pi * strand));
    const double fibre = std::sin(2 * std::numbers::pi * (18 * v - 3 * u));
    return {0.3 + roundness * (0.62 + 0.08 * fibre), 1};
}

/// A link seen flat, and the next one edge-on through it; twice as long as wide.
Shade chain(double u, double v) {
    const double x = std::abs(u - 0.5);
    const double y = 2 * std::abs(v - 0.5);
    const auto wire = [](double fromCore) {
        return 0.35 + 0.65 * std::sqrt(std::max(0.0, 1 - fromCore * fromCore));
    };
    const double edgeOn = std::hypot(x, std::max(0.0, 0.42 - y)) / 0.12;
    if (edgeOn < 1) return {wire(edgeOn), 1};
    const double flat = std::abs(std::hypot(x, std::max(0.0, y - 0.34)) - 0.33) / 0.12;
    return {0.9 * wire(flat), flat < 1 ? 1.0 : 0.0};
}

Shade dashes(double /*u*/, double v) {
    return {1, std::abs(v - 0.5) < 0.3 ? 1.0 : 0.0};
}

/// Chevrons that point along the rope.
Shade arrows(double u, double v) {
    const double height = v + 0.9 * std::abs(u - 0.5);
    return {1, height > 0.55 && height < 0.93 && std::abs(u - 0.5) < 0.47 ? 1.0 : 0.0};
}

/// A 4×4 board, with a dot in the bottom left square to show its orientation.
Shade checker(double u, double v) {
    if (std::hypot(u - 0.125, v - 0.125) < 0.06) return {0.15, 1};
    return {(static_cast<int>(4 * u) + static_cast<int>(4 * v)) % 2 == 0 ? 1 : 0.5, 1};
}

/// Asphalt with edge lines and a broken centre line.
Shade road(double u, double v) {
    const double x = std::abs(u - 0.5);
    const bool painted = std::abs(x - 0.44) < 0.012 || (x < 0.014 && std::abs(v - 0.5) < 0.26);
    return {(painted ? 0.92 : 0.3) + 0.06 * speckle(128 * u, 128 * v), 1};
}

/// A road between kerbstones, for the section "Kerbed road".
Shade street(double u, double v) {
    if (std::abs(u - 0.5) < 0.43) return road(0.5 + (u - 0.5) / 0.9, v);
    const bool joint = std::abs(fraction(4 * v) - 0.5) < 0.02;
    return {(joint ? 0.5 : 0.78) + 0.06 * speckle(128 * u, 128 * v), 1};
}

/// Four crosswise boards with gaps between them.
Shade planks(double u, double v) {
    const double board = std::floor(4 * v);
    const double within = fraction(4 * v);
    const double grain = speckle(board, 14 * within + 1.5 * std::sin(5 * u + 2 * board) + 2);
    const bool nail = std::hypot(std::abs(u - 0.5) - 0.41, (within - 0.5) / 4) < 0.012;
    const bool wood = within > 0.07 && within < 0.93 && std::abs(u - 0.5) < 0.5 - 0.025 * speckle(board, 99);
    return {nail ? 0.3 : 0.68 + 0.18 * speckle(board, 77) + 0.14 * grain, wood ? 1.0 : 0.0};
}

constexpr std::array textures{
    BuiltinTexture{"builtin:rope", "Rope", 128, 128, rope},
    BuiltinTexture{"builtin:chain", "Chain", 128, 256, chain},
    BuiltinTexture{"builtin:dashes", "Dashes", 32, 128, dashes},
    BuiltinTexture{"builtin:arrows", "Arrows", 128, 128, arrows},
    BuiltinTexture{checkerTexture, "Checker", 128, 128, checker},
    BuiltinTexture{"builtin:road", "Road", 256, 256, road},
    BuiltinTexture{"builtin:street", "Street", 256, 256, street},
    BuiltinTexture{"builtin:planks", "Planks", 256, 256, planks},
};

}  // namespace

Image BuiltinTexture::paint() const {
    Image image{width, height};
    image.pixels.reserve(image.offsetOf(0, height));
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            // Anti-aliases with four samples on a rotated grid.
            Shade sum{0, 0};
            for (const auto& [dx, dy] :
                 {std::pair(0.375, 0.125), {0.875, 0.375}, {0.625, 0.875}, {0.125, 0.625}}) {
                const Shade sample = shade((x + dx) / width, 1 - (y + dy) / height);
                sum = {sum.brightness + sample.brightness, sum.opacity + sample.opacity};
            }
            const auto byte = [](double total) {
                return static_cast<std::uint8_t>(std::lround(255 * std::clamp(total / 4, 0.0, 1.0)));
            };
            image.pixels.insert(image.pixels.end(), 3, byte(sum.brightness));
            image.pixels.push_back(byte(sum.opacity));
        }
    }
    return image;
}

std::span<const BuiltinTexture> builtinTextures() {
    return textures;
}

}  // namespace ropewalk
