#pragma once

#include <pugixml.hpp>
#include <string>
#include <vector>
#include "formats/svg/attributes.h"

namespace ropewalk {

/// An element of a drawing, with its attributes as values. A bad one is an `Error` that gives the cause
/// alone.
class SvgElement {
public:
    /// `viewport` is the size that percentages refer to.
    SvgElement(pugi::xml_node node, Vec2 viewport) : node_(node), viewport_(viewport) {}

    /// Two attributes, across and down.
    Vec2 lengths(const char* across, const char* down, Vec2 fallback = Vec2(0)) const;
    Affine transform() const;

    /// For `svg` and `symbol`: the map from its `viewBox` into a box of this size, and the size that
    /// percentages then refer to. The outermost is only scaled, so that the drawing keeps its origin.
    std::pair<Affine, Vec2> fitViewBox(Vec2 size, bool outermost) const;
    /// The outermost element's size, which its `viewBox` stands in for.
    Vec2 pageSize() const;

    /// Whether it is a path or a basic shape, which it then draws.
    bool draw(SvgOutline& outline) const;

    /// What its author called it, or nothing. An id that a program made up counts only with `anyId`.
    std::string label(bool anyId) const;

private:
    double length(const char* name, double whole, double fallback) const;
    std::vector<double> numbers(const char* name) const;
    void drawRectangle(SvgOutline& outline) const;
    void drawEllipse(SvgOutline& outline, Vec2 radii) const;
    Vec2 radii() const;

    pugi::xml_node node_;
    Vec2 viewport_;
};

}  // namespace ropewalk
