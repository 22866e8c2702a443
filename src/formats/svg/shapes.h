#pragma once

#include "formats/svg/stroking.h"
#include "formats/svg/tree_walk.h"

namespace ropewalk {

/// Turns what an SVG shape covers into polygons and ropes.
class SvgShapes {
public:
    SvgShapes(ImportJob& job, SvgDocument& document, SvgAreas& areas)
        : job_(job), document_(document), areas_(areas) {}

    /// Empty if its fill has no area. With a pen, a stroke that is wide is covered too, or else warned of.
    std::optional<std::vector<Shape>> ofFill(pugi::xml_node node, const SvgContext& context,
                                             std::vector<Subpath> subpaths, const std::optional<SvgPen>& pen);
    /// Ropes, or a polygon where no rope could look the same. Empty if the stroke covers nothing.
    std::optional<std::vector<Shape>> ofStroke(const SvgContext& context,
                                               const std::vector<Subpath>& subpaths, const SvgPen& pen);

    /// Gives the warnings that are for the whole file.
    void finish();

private:
    FilledArea strokeArea(std::span<const Subpath> subpaths, const SvgPen& pen);
    std::optional<Shape> polygonOf(Rings onPage) const;
    /// A rectangle, an ellipse or a Bézier outline, if it is one.
    std::optional<Shape> trueShapeOf(pugi::xml_node node, const SvgContext& context,
                                     const std::vector<Subpath>& subpaths) const;
    RopePath bezierOf(const Subpath& subpath, bool closed) const;
    std::optional<Shape> ropeOf(const Subpath& subpath, const Stroke& stroke) const;
    /// Whether a rope of this width on the page covers noticeably more or less than the pen does.
    bool ropeDiffers(const Subpath& subpath, const SvgPen& pen, double width);
    /// Returns whether ropes can show it.
    bool addRopes(const Subpath& subpath, const SvgPen& pen, const Clip& clip, std::vector<Shape>& shapes);

    ImportJob& job_;
    SvgDocument& document_;
    SvgAreas& areas_;
    std::size_t wideStrokes_ = 0;
    std::size_t outlinedStrokes_ = 0;
    std::size_t comparedRopes_ = 0;
    std::size_t roughRopes_ = 0;
};

}  // namespace ropewalk
