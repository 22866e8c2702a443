#include "editor/tools/drawing_tool.h"

#include <fmt/format.h>

#include "editor/tools/handles/handles.h"
#include "geometry/curves/curve_fit.h"
#include "scene/points/curves.h"
#include "shaping/shaping.h"

namespace ropewalk {
namespace {

/// A drag becomes a stroke after this many pixels, since a quick click may slide a few.
constexpr double strokeThreshold = 16;
/// How far a simplified stroke may stray from the drawn one, in pixels.
constexpr double strokeTolerance = 2;
/// The same for a smooth one.
constexpr double smoothTolerance = 5;

}  // namespace

Polygon DrawingTool::Drawn::polygon() const {
    Polygon made{.plane = plane, .offset = offsetIn(plane, start())};
    setPaths(made, {path});
    return made;
}

DrawingTool::Drawn DrawingTool::drawnOf(std::vector<ControlPoint> points, bool looped) const {
    RopePath path{std::move(points), Curve::Polyline, looped};
    if (path.hasHandles()) path.curve = Curve::Bezier;
    if (looped && path.points.size() == 2) {
        // A polygon needs three points.
        const auto [first, second] = path.cubicOf(1).split(0.5);
        path.points[1].handles.out = first.out;
        path.points[0].handles.in = second.in;
        path.points.push_back({.position = first.end, .handles = {first.in, second.out}});
    }
    return {std::move(path), plane()};
}

void DrawingTool::pullHandles(const Pointer& pointer) {
    ControlPoint& point = closing() ? points_.front() : points_.back();
    pulled_ = pulled_ || glm::distance(*pressed_, pointer.pixel) >= 1.5 * dragThreshold;
    if (!pulled_) return;
    next_.reset();
    if (const std::optional<Vec3> out =
            handleOffsetAt(workspace(), pointer, point.position, point.position, plane_))
        point.handles = {pointer.modifiers.alt ? point.handles.in : Vec3(0) - *out, *out};
}

void DrawingTool::addSmoothStroke(bool looped) {
    const Vec3 start = points_.back().position;
    std::vector<Vec3> samples;
    for (const Vec2 point : std::exchange(stroke_, {}))
        samples.push_back(samples.empty() ? start : strokePoint(point, start));
    const RopePath fitted =
        tidied(fittedPath(samples, looped, smoothTolerance * workspace().camera.metresPerPixel(start)));
    points_.back().handles.out = fitted.points[0].handles.out;
    if (looped) points_.back().handles.in = fitted.points[0].handles.in;
    points_.insert(points_.end(), fitted.points.begin() + 1, fitted.points.end());
}

bool DrawingTool::canClose() const {
    return points_.size() >= 3 || (points_.size() == 2 && RopePath{points_}.hasHandles());
}

bool DrawingTool::isOver(Vec3 point, Vec2 pixel, double radius) const {
    const std::optional<Vec2> at = workspace().camera.project(point);
    return (at && glm::distance(*at, pixel) <= radius) || (next_ && next_->position == point);
}

void DrawingTool::move(const Pointer& pointer) {
    if (pressed_ && pullsHandles()) return pullHandles(pointer);
    const bool stroking =
        pressed_ && (!stroke_.empty() || glm::distance(*pressed_, pointer.pixel) >= strokeThreshold);
    corner_.reset();
    if (stroking && mostPoints() > 2) return followStroke(pointer);
    next_ = placementAt(pointer, points_.empty() ? std::nullopt : std::optional(points_.back().position));
    closing_ = canClose() && isOver(points_[0].position, pointer.pixel, grabRadius);
    if (closing_) next_ = Placement{points_[0].position, Placement::Snap::Vertex};
    if (!points_.empty() && lastNormal_ && next_ && next_->normal)
        corner_ = cornerBetween({points_.back().position, {}, lastNormal_}, *next_);
}

void DrawingTool::followStroke(const Pointer& pointer) {
    if (stroke_.empty()) stroke_.push_back(toPlane(plane_, points_.back().position));
    const Pointer unsnapped{pointer.pixel, {.control = workspace().snapping.enabled}};
    next_ = placeOnPlane(workspace(), unsnapped, {plane_, offsetIn(plane_, points_.back().position)});
    if (next_ && toPlane(plane_, next_->position) != stroke_.back())
        stroke_.push_back(toPlane(plane_, next_->position));
}

Vec3 DrawingTool::strokePoint(Vec2 point, Vec3 start) const {
    const Vec3 inPlane = fromPlane(plane_, point, offsetIn(plane_, start));
    const std::optional<Vec2> pixel =
        lastNormal_ && followsSurfaces() ? workspace().camera.project(inPlane) : std::nullopt;
    const auto placed =
        pixel ? placementAt({*pixel, {.control = workspace().snapping.enabled}}, {}) : std::nullopt;
    return placed && placed->normal ? placed->position : inPlane;
}

/// A stroke that began the drawing also ends it. A stroke after clicks only adds to the drawing.
void DrawingTool::release(const Pointer& pointer) {
    if (pressed_) move(pointer);
    if (pressed_ && pullsHandles() && closing()) return complete(true);
    const bool dragged =
        pressed_ && glm::distance(*std::exchange(pressed_, std::nullopt), pointer.pixel) >= strokeThreshold;
    // A drag from one rope to another ties a straight rope between them.
    if (dragged && points_.size() == 1 && points_[0].tie && !stroke_.empty()) {
        const std::optional<Placement> end = placementAt(pointer, points_[0].position);
        if (end && end->tie) {
            points_.push_back({.position = end->position, .tie = end->tie});
            return finish();
        }
    }
    if (dragged && mostPoints() == 2 && next_ && next_->position != points_.back().position) {
        points_.push_back({.position = next_->position, .tie = next_->tie});
        finish();
    }
    if (stroke_.empty()) return;
    const Vec3 start = points_.back().position;
    const bool whole = points_.size() == 1;
    const bool returns = isOver(points_[0].position, pointer.pixel, strokeThreshold);
    const std::vector<Vec2> corners =
        simplifiedLine(stroke_, strokeTolerance * workspace().camera.metresPerPixel(start));
    const bool looped = returns && points_.size() + corners.size() > 4;
    if (workspace().drawing.smoothsSketches && corners.size() > 2) {
        addSmoothStroke(looped && whole);
        if (looped && !whole) points_.pop_back();
    } else {
        for (std::size_t i = 1; i < corners.size(); ++i) points_.push_back({strokePoint(corners[i], start)});
        if (looped) points_.pop_back();
    }
    stroke_.clear();
    if (looped || (whole && points_.size() >= fewestPoints())) complete(looped);
}

void DrawingTool::cancel() {
    closing_ = false;
    points_.clear();
    stroke_.clear();
    pressed_.reset();
}

void DrawingTool::press(const Pointer& pointer) {
    move(pointer);
    pulled_ = false;
    if (closing() && pullsHandles()) {
        // It closes when the button comes up, so that a drag can shape the first point.
        pressed_ = pointer.pixel;
    } else if (closing()) {
        complete(true);
    } else if (!points_.empty() &&
               (pointer.clicks > 1 || isOver(points_.back().position, pointer.pixel, 1))) {
        if (pointer.clicks > 1 && points_.size() >= fewestPoints()) finish();
    } else if (next_ && pointer.clicks == 1) {
        // Only a single click adds a point, so a double click that ends a drawing does not start another.
        plane_ = plane();
        lastNormal_ = next_->normal;
        // Otherwise the inspector would seem to belong to the drawing, and edit the object before it.
        if (points_.empty() && !changesSelected(next_->position)) workspace().document.select({});
        if (corner_) points_.push_back({*std::exchange(corner_, std::nullopt)});
        points_.push_back({.position = next_->position, .tie = next_->tie});
        pressed_ = pointer.pixel;
        if (points_.size() == mostPoints()) finish();
    }
}

bool DrawingTool::key(const Keystroke& stroke) {
    if (points_.empty()) return false;
    if (stroke.key == Key::Backspace || stroke.key == Key::Delete) {
        points_.pop_back();
        lastNormal_.reset();
        corner_.reset();
        stroke_.clear();
        pressed_.reset();
        return true;
    }
    if (stroke.key == Key::Enter && points_.size() >= fewestPoints()) finish();
    return stroke.key == Key::Enter;
}

void DrawingTool::complete(bool looped) {
    const Drawn drawn = drawnOf(points_, looped);
    cancel();
    if (drawn.path.points.size() >= fewestPoints()) keep(drawn);
}

std::optional<Scene> DrawingTool::preview() const {
    if (points_.empty()) return {};
    std::vector<ControlPoint> points = points_;
    for (std::size_t i = 1; i < stroke_.size(); ++i)
        points.push_back({strokePoint(stroke_[i], points_.back().position)});
    if (next_ && corner_) points.push_back({*corner_});
    if (next_ && stroke_.empty() && !closing() && next_->position != points.back().position)
        points.push_back({.position = next_->position, .tie = next_->tie});
    if (points.size() < 2) return {};
    return sketch(drawnOf(std::move(points), closing()));
}

std::string DrawingTool::progressHint(std::string_view point) const {
    if (!stroke_.empty()) return "Release to simplify the stroke · Esc to cancel";
    if (closing()) return "Click to close it";
    if (pressed_ && pullsHandles())
        return "Drag to make this point smooth · Alt moves one handle alone · Shift holds 15° steps";
    return fmt::format(
        "Click to add a {} · {}Shift holds 15° steps · Backspace takes one back · Esc to cancel", point,
        points_.size() >= fewestPoints() ? "Enter or double-click to finish · " : "");
}

void DrawingTool::decorate(Overlay& overlay) const {
    for (const ControlPoint& point : points_) {
        markHeight(workspace(), point.position, overlay);
        overlay.markers.push_back({point.position, palette::handle, Overlay::Shape::Circle, 3.75F});
        for (const Vec3 handle : {point.handles.in, point.handles.out}) {
            if (handle != Vec3(0))
                showHandle(
                    {{point.position + handle, palette::link, Overlay::Shape::Circle, 3.5F}, point.position},
                    false, overlay);
        }
    }
    if (!next_) return;
    markPlacement(workspace(), *next_, overlay);
    if (!points_.empty() && stroke_.empty())
        labelSegment(workspace(), plane_, points_.back().position, next_->position, overlay);
    overlay.markers.push_back({next_->position, palette::selection, Overlay::Shape::Circle, 3.75F});
}

std::optional<Vec3> DrawingTool::cursor() const {
    return next_ ? std::optional(next_->position) : std::nullopt;
}

}  // namespace ropewalk
