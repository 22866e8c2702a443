#pragma once

#include <algorithm>
#include <vector>

#include "assets/image_cache.h"
#include "scene/points.h"

// Changes to a rope that its handles and the inspector share. Values are brought into their range.
namespace ropewalk {

void setSpanSlack(Course& course, std::size_t span, double slack);
void setWidthFactor(Course& course, std::size_t point, double factor);

/// Sets the repeat along the rope so that the texture keeps its proportions. On a loop it is rounded to a
/// whole number of repeats, which hides the seam.
void makeTextureSquare(Rope& rope, ImageCache& images);

/// The span that leaves the first selected point, or else the first.
inline std::size_t spanInFocus(const Course& course, const PointSet& selected) {
    return selected.empty() ? 0 : std::min(*selected.begin(), course.spanCount() - 1);
}

/// The spans worth showing in detail: all if there are at most `most`, or else those beside the selected
/// points.
std::vector<std::size_t> spansInFocus(const Course& course, const PointSet& selected, std::size_t most);

/// The rope's settings, without what belongs to its own points.
Rope settingsOf(const Rope& rope);

}  // namespace ropewalk
