#pragma once

#include "formats/svg/areas.h"
#include "formats/svg/css/paint.h"
#include "formats/svg/element.h"

namespace ropewalk {

/// A group that an SVG layer becomes once it has a member.
struct SvgLayer {
    std::string name;
    std::shared_ptr<SvgLayer> parent;
    ObjectId id = 0;
};

/// What applies to an element, from itself and its ancestors.
struct SvgContext {
    Affine2 toPage{1};
    LengthBasis basis;
    SvgStyle style;
    Clip clip;
    /// The clip as it was at the nearest symbol.
    Clip reusedWindow;
    /// The product of their opacities.
    double opacity = 1;
    /// The paints of the nearest `use`.
    std::string contextFill;
    std::string contextStroke;
    /// The label of the nearest group that has one, and whether it overrides the shape's own.
    std::string label;
    bool labelWins = false;
    std::shared_ptr<SvgLayer> layer;

    std::string_view operator[](std::string_view property) const { return valueOf(style, property); }
    /// The value of "fill" or "stroke", with the `use`'s in place of a reference to that.
    std::string_view paintText(std::string_view part) const;
};

/// Walks the elements that are drawn, through references, transforms, viewports and clip paths.
class SvgTreeWalk {
public:
    /// It gets each visible shape, with its outline on the page.
    using Visit = std::function<void(pugi::xml_node, const SvgContext&, std::vector<Subpath>&)>;

    SvgTreeWalk(ImportJob& job, SvgDocument& document, SvgAreas& areas)
        : job_(job), document_(document), areas_(areas) {}

    void run(const Visit& visit);

private:
    /// Measuring and clipping walk the same elements, but tell of nothing that is left out.
    enum class Purpose { Drawing, Clipping, Measuring };
    struct Pass {
        Purpose purpose;
        Visit visit;
    };

    /// `user` is the `use` that refers to it, if any.
    void walk(pugi::xml_node node, SvgContext context, const Pass& pass, pugi::xml_node user = {});
    void walkContent(pugi::xml_node node, SvgContext context, const Pass& pass, pugi::xml_node user);
    void walkShape(pugi::xml_node node, const SvgContext& context, const Pass& pass);
    bool isDrawn(pugi::xml_node node, const SvgContext& context, const Pass& pass, bool referred);
    /// Applies an element's style.
    void enter(pugi::xml_node node, SvgContext& context);
    Affine2 transformOf(pugi::xml_node node, const SvgContext& context);
    void enterViewport(pugi::xml_node node, pugi::xml_node user, SvgContext& context, const Pass& pass);
    void takeLabel(pugi::xml_node node, SvgContext& context) const;
    /// The box around an element's outlines, in its own coordinates.
    Rect measure(pugi::xml_node node, SvgContext context);
    /// `context` is that of `node`, which is clipped.
    Clip clipFor(std::string_view reference, pugi::xml_node node, const SvgContext& context);

    ImportJob& job_;
    SvgDocument& document_;
    SvgAreas& areas_;
    /// The elements that are being walked, from the root.
    std::vector<pugi::xml_node> open_;
    /// The points of all outlines so far, whether they were kept or not.
    std::size_t points_ = 0;
};

}  // namespace ropewalk
