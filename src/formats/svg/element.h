#pragma once

#include <pugixml.hpp>
#include <string>
#include <vector>
#include "formats/svg/attributes.h"

namespace ropewalk {

/// Parses an SVG element's attributes. A bad one throws an `Error` without a location.
class SvgElement {
public:
    /// `viewport` is the size that percentages refer to.
    SvgElement(pugi::xml_node node, Vec2 viewport) : node_(node), viewport_(viewport) {}

    /// Reads a horizontal and a vertical length.
    Vec2 lengths(const char* across, const char* down, Vec2 fallback = Vec2(0)) const;
    Affine2 transform() const;

    /// For `svg` and `symbol`: maps the `viewBox` into a box of this size, and returns the new viewport too.
    /// The outermost element is only scaled, so that the drawing keeps its origin.
    std::pair<Affine2, Vec2> fitViewBox(Vec2 size, bool outermost) const;
    /// The root element's size, which defaults to that of its `viewBox`.
    Vec2 pageSize() const;

    /// Draws a path or basic shape. Returns false for other elements.
    bool draw(SvgOutline& outline) const;

    /// The name that its author gave it, or empty. A generated id counts only with `anyId`.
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
