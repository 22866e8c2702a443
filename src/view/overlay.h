#pragma once

#include <array>
#include <string>
#include <vector>

#include "geometry/color.h"
#include "geometry/vec.h"

namespace ropewalk {

/// Shapes drawn over the scene. Positions are in world space; sizes are in pixels at any zoom.
struct Overlay {
    struct Line {
        Vec3 from;
        Vec3 to;
        Color color;
        float width = 1.5F;
        bool dashed = false;
    };

    enum class Shape { Circle, Square, Diamond, Triangle, Halo, Target };

    struct Marker {
        Vec3 position;
        Color color;
        Shape shape = Shape::Circle;
        float radius = 4.5F;
        /// How far it is turned clockwise on the screen, in radians.
        float angle = 0;
    };

    struct Label {
        Vec3 position;
        std::string text;
        Color color;
        /// Pixels from the position to the middle of the text's nearer side, y down. Zero x centres the text.
        Vec2 offset{10, 0};
    };

    std::vector<Line> lines;
    std::vector<Marker> markers;
    std::vector<Label> labels;
    /// Labels that matter less: they are smaller, and take what room the others leave.
    std::vector<Label> names;
    /// Points that no label may cover, besides the markers.
    std::vector<Vec3> keptClear;

    void add(const Overlay& other) {
        lines.insert(lines.end(), other.lines.begin(), other.lines.end());
        markers.insert(markers.end(), other.markers.begin(), other.markers.end());
        labels.insert(labels.end(), other.labels.begin(), other.labels.end());
    }
};

/// The colours of the viewport. Strong red means containment and nothing else.
namespace palette {

inline constexpr Color background = Color::rgb(0x1b1f27);
inline constexpr Color containment = Color::rgb(0xf5333f);
inline constexpr Color selection = Color::rgb(0xffc857);
inline constexpr Color handle = Color::rgb(0xf2f5fa);
inline constexpr Color guide = Color::rgb(0xaab4c5);
inline constexpr Color height = Color::rgb(0x7bd88f);
inline constexpr Color link = Color::rgb(0x7fe7ff);
inline constexpr Color problem = Color::rgb(0xffa629);
inline constexpr Color ground = Color::rgb(0x606875);
inline constexpr std::array axes{Color::rgb(0xf28b96), height, Color::rgb(0x74b1ff)};

}  // namespace palette

}  // namespace ropewalk
