#include "editor/tools/drawing_tool.h"

#include "editor/edits.h"

namespace ropewalk {

bool DrawingTool::isOver(Vec3 point, Vec2 pixel, double radius) const {
    const std::optional<Vec2> at = workspace().camera.project(point);
    return (at && glm::distance(*at, pixel) <= radius) || (next_ && next_->position == point);
}

void DrawingTool::move(const Pointer& pointer) {
    next_ = place(pointer);
    closing_ = points_.size() >= 3 && isOver(points_[0], pointer.pixel, grabRadius);
    if (closing_) next_ = Placement{points_[0], true};
}

void DrawingTool::press(const Pointer& pointer) {
    move(pointer);
    if (closing()) {
        complete(true);
    } else if (!points_.empty() && (pointer.clicks > 1 || isOver(points_.back(), pointer.pixel, 1))) {
        if (pointer.clicks > 1 && points_.size() >= fewestPoints()) finish();
    } else if (next_ && pointer.clicks == 1) {
        // The second half of a double click whose first half ended a drawing starts no new one.
        plane_ = plane();
        points_.push_back(next_->position);
        if (points_.size() == mostPoints()) finish();
    }
}

bool DrawingTool::key(const Keystroke& stroke) {
    if (points_.empty()) return false;
    if (stroke.key == Key::Backspace || stroke.key == Key::Delete) {
        points_.pop_back();
        return true;
    }
    if (stroke.key == Key::Enter && points_.size() >= fewestPoints()) finish();
    return stroke.key == Key::Enter;
}

void DrawingTool::complete(bool looped) {
    std::optional<Shape> shape;
    if (points_.size() >= fewestPoints()) shape = build(points_, looped);
    points_.clear();
    if (shape) addObject(workspace().document, std::move(*shape));
}

std::optional<Shape> DrawingTool::draft() const {
    if (points_.empty()) return {};
    std::vector<Vec3> points = points_;
    if (next_ && !closing() && next_->position != points.back()) points.push_back(next_->position);
    if (points.size() < 2) return {};
    return build(points, closing());
}

void DrawingTool::decorate(Overlay& overlay) const {
    for (Vec3 point : points_) {
        markHeight(workspace().camera, point, overlay);
        overlay.markers.push_back({point, palette::handle, Overlay::Shape::Circle, 3.75F});
    }
    if (!next_) return;
    markPlacement(workspace().camera, *next_, overlay);
    overlay.markers.push_back({next_->position, palette::selection, Overlay::Shape::Circle, 3.75F});
}

std::optional<Vec3> DrawingTool::cursor() const {
    return next_ ? std::optional(next_->position) : std::nullopt;
}

}  // namespace ropewalk
