#include "app/cursors.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace ropewalk {
namespace {

/// In pixels at scale 1, from the hot spot, with y down.
using Strokes = std::vector<std::pair<Vec2, Vec2>>;

void addHead(Strokes& strokes, Vec2 tip, Vec2 heading) {
    const Vec2 across(-heading.y, heading.x);
    for (const double side : {-3.0, 3.0}) strokes.emplace_back(tip, tip - 3.0 * heading + side * across);
}

void addDoubleArrow(Strokes& strokes, double degrees) {
    const Vec2 heading = headingAt(degrees);
    strokes.emplace_back(-9.0 * heading, 9.0 * heading);
    addHead(strokes, 9.0 * heading, heading);
    addHead(strokes, -9.0 * heading, -heading);
}

Strokes strokesOf(PointerShape shape) {
    Strokes strokes;
    if (shape == PointerShape::Move || shape == PointerShape::Copy) {
        addDoubleArrow(strokes, 0);
        addDoubleArrow(strokes, 90);
    }
    if (shape == PointerShape::Copy)
        strokes.insert(strokes.end(), {{{7, 10}, {13, 10}}, {{10, 7}, {10, 13}}});
    if (shape == PointerShape::ResizeRising) addDoubleArrow(strokes, -45);
    if (shape == PointerShape::ResizeFalling) addDoubleArrow(strokes, 45);
    if (shape == PointerShape::Rotate) {
        for (int degrees = 30; degrees < 315; degrees += 15)
            strokes.emplace_back(7.0 * headingAt(degrees), 7.0 * headingAt(degrees + 15));
        addHead(strokes, 7.0 * headingAt(315), headingAt(30));
    }
    return strokes;
}

}  // namespace

Image drawCursor(PointerShape shape, double scale) {
    const Strokes strokes = strokesOf(shape);
    if (strokes.empty()) return {};
    const int reach = static_cast<int>(std::ceil(15 * scale));
    Image image{2 * reach + 1, 2 * reach + 1};
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            double distance = reach;
            for (const auto& [from, to] : strokes)
                distance = std::min(distance, distanceToSegment(Vec2(x, y), from * scale, to * scale));
            const auto within = [&](double radius) {
                return static_cast<std::uint8_t>(255 * std::clamp(radius * scale + 0.5 - distance, 0.0, 1.0));
            };
            // White lines with a black border show on any artwork.
            image.pixels.insert(image.pixels.end(), {within(0.75), within(0.75), within(0.75), within(1.9)});
        }
    }
    return image;
}

}  // namespace ropewalk
