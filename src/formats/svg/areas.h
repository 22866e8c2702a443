#pragma once

#include <memory>

#include "formats/svg/document.h"
#include "formats/svg/outline.h"
#include "geometry/bounds.h"
#include "geometry/regions/fill.h"

namespace ropewalk {

/// What is left visible by clip paths and viewports, as even-odd rings on the page. Null if nothing clips.
using Clip = std::shared_ptr<const Rings>;

/// Even-odd rings, and the area that they fill.
struct FilledArea {
    Rings rings;
    double area = 0;
    /// Whether they are still the rings that were given.
    bool asGiven = true;
};

/// Fills and clips areas within the limits on crossings and work, which hold for the whole file.
class SvgAreas {
public:
    SvgAreas(SvgDocument& document, std::string source) : document_(document), source_(std::move(source)) {}

    /// The rings stay as they are if the even-odd rule fills them alike. They may not even cross with
    /// `simple`.
    FilledArea filled(Rings rings, FillRule rule, bool simple = false);
    FilledArea clipped(FilledArea area, const Clip& clip);
    /// A clip that leaves only what both do.
    Clip narrowed(const Clip& clip, Rings rings);
    /// Whether all of a box is visible, or none of it. Empty if an edge of the clip may pass through it.
    std::optional<bool> covers(const Clip& clip, const Rect& box);

private:
    SvgDocument& document_;
    std::string source_;
    std::size_t cuts_ = 0;
};

}  // namespace ropewalk
