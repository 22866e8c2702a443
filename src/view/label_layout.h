#pragma once

#include <optional>
#include <vector>

#include "geometry/bounds.h"

namespace ropewalk {

/// Finds room for labels on the screen, so that none covers another or an obstacle.
class LabelLayout {
public:
    /// The obstacles are small, such as handles.
    LabelLayout(const Rect& area, std::vector<Rect> obstacles);

    /// Takes the box for a label whose nearer side is `offset` from its point; see `Overlay::Label`. If that
    /// is not free, it tries the other side, and then up to two lines lower and higher. Empty if there is no
    /// room.
    std::optional<Rect> place(Vec2 point, Vec2 offset, Vec2 size);
    /// The same without trying other places, for a label that would seem to belong to something else there.
    std::optional<Rect> placeExactly(Vec2 point, Vec2 offset, Vec2 size);
    std::size_t count() const { return taken_.size(); }

private:
    bool isFree(const Rect& box) const;

    Rect area_;
    /// Sorted by their left sides.
    std::vector<Rect> obstacles_;
    double widestObstacle_ = 0;
    std::vector<Rect> taken_;
};

}  // namespace ropewalk
