#pragma once

#include <pugixml.hpp>
#include <string>
#include <vector>
#include "formats/svg/css/values.h"
#include "formats/svg/document.h"
#include "geometry/oriented_box.h"

namespace ropewalk {

/// Parses an SVG element's attributes. A bad one is warned of, and counts as absent, as it does in a browser.
class SvgElement {
public:
    SvgElement(const SvgDocument& document, pugi::xml_node node, const LengthBasis& basis)
        : document_(document), node_(node), basis_(basis) {}

    /// Reads a horizontal and a vertical length.
    Vec2 lengths(const char* across, const char* down, Vec2 fallback = Vec2(0)) const;

    /// For `svg` and `symbol`: maps the `viewBox` into a box of this size, and returns the new viewport too.
    /// The outermost element is only scaled, so that the drawing keeps its origin.
    std::pair<Affine2, Vec2> fitViewBox(Vec2 size, bool outermost) const;
    /// The root element's size, which defaults to that of its `viewBox`.
    Vec2 pageSize() const;

    /// Draws a path or basic shape. Returns false for other elements.
    bool draw(SvgOutline& outline) const;

    /// The box of an ellipse, or of a rectangle with sharp corners.
    std::optional<OrientedBox> box() const;

    /// The name that its author gave it, or empty. A generated id counts only with `anyId`.
    std::string label(bool anyId) const;

private:
    double length(const char* name, double whole, double fallback) const;
    std::optional<Rect> viewBox() const;
    void drawPoints(SvgOutline& outline) const;
    void drawRectangle(SvgOutline& outline) const;
    void drawEllipse(SvgOutline& outline, Vec2 radii) const;
    Vec2 radii() const;

    const SvgDocument& document_;
    pugi::xml_node node_;
    LengthBasis basis_;
};

}  // namespace ropewalk
