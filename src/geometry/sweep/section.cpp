#include "geometry/sweep/section.h"

#include <array>

#include <fmt/format.h>

#include "geometry/regions/fill.h"

namespace ropewalk {
namespace {

/// A whole outline from its right half, which is given from the top down.
Ring withLeftHalf(Ring half) {
    for (std::size_t i = half.size(); i > 0; --i) half.emplace_back(-half[i - 1].x, half[i - 1].y);
    return half;
}

}  // namespace

std::span<const SectionPreset> sectionPresets() {
    static const std::array<SectionPreset, 5> presets{{
        {"Square", withLeftHalf({{0.5, 0.5}, {0.5, -0.5}})},
        {"Plank", withLeftHalf({{0.48, 0.06}, {0.5, 0.04}, {0.5, -0.06}})},
        // The built-in texture "street" is laid out for this one.
        {"Kerbed road", withLeftHalf({{0.43, 0}, {0.44, 0.03}, {0.5, 0.03}, {0.5, -0.02}})},
        {"Rail", withLeftHalf({{0.2, 0.55},
                               {0.27, 0.48},
                               {0.27, 0.3},
                               {0.07, 0.2},
                               {0.07, -0.3},
                               {0.5, -0.44},
                               {0.5, -0.55}})},
        {"Gutter", withLeftHalf({{0.11, -0.425},
                                 {0.31, -0.31},
                                 {0.425, -0.11},
                                 {0.44, 0.1},
                                 {0.5, 0.1},
                                 {0.483, -0.13},
                                 {0.354, -0.354},
                                 {0.13, -0.483}})},
    }};
    return presets;
}

std::optional<std::string> sectionError(const Ring& outline) {
    if (outline.size() > mostSectionPoints)
        return fmt::format("has more than the limit of {} points", mostSectionPoints);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
        if (edge != Vec2(0) && glm::length(edge) < 1e-7)
            return fmt::format("has two points that almost coincide at [{:.4g}, {:.4g}]", outline[i].x,
                               outline[i].y);
    }
    const Fill fill = fillRings({outline});
    const auto at = [](const char* fault, Vec2 point) {
        return fmt::format("{} itself at [{:.4g}, {:.4g}]", fault, point.x + 0.0, point.y + 0.0);
    };
    if (!fill.crossings.empty()) return at("crosses", fill.crossings[0]);
    if (!(fill.area > 1e-9)) return "has no area";
    if (!fill.touches.empty()) return at("touches", fill.touches[0]);
    return {};
}

}  // namespace ropewalk
