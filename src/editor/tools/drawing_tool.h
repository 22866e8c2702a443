#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/picking/placement.h"
#include "editor/tools/tool.h"

namespace ropewalk {

/// The common part of the tools that make a shape from a row of clicks, or from a freehand stroke.
class DrawingTool : public Tool {
public:
    using Tool::Tool;

    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override { next_.reset(); }
    bool key(const Keystroke& stroke) override;
    bool busy() const override { return !points_.empty(); }
    void finish() override { complete(false); }
    void cancel() override;
    std::optional<Scene> preview() const override;
    void decorate(Overlay& overlay) const override;
    std::optional<Vec3> cursor() const override;

protected:
    struct Drawn {
        /// It is closed if it came back to its first point, and a Bézier path if any point has handles.
        RopePath path;
        Plane plane;

        Vec3 start() const { return path.position(0); }
        bool curved() const { return path.curve == Curve::Bezier; }
        /// In the plane in which it was drawn, at the offset of its first point.
        Polygon polygon() const;
    };

    /// `anchor` is the point before, if there is one.
    virtual std::optional<Placement> placementAt(const Pointer& pointer,
                                                 std::optional<Vec3> anchor) const = 0;
    /// The scene with the drawing in it.
    virtual Scene sketch(const Drawn& drawn) const = 0;
    /// Puts the drawing into the document.
    virtual void keep(const Drawn& drawn) = 0;
    virtual std::size_t fewestPoints() const = 0;
    /// Whether a drawing that starts here changes the selected object, instead of making a new one.
    virtual bool changesSelected(Vec3 /*start*/) const { return false; }
    /// A point to add between two that are on surfaces, which keeps the drawing out of the corner between
    /// those.
    virtual std::optional<Vec3> cornerBetween(const Placement& /*from*/, const Placement& /*to*/) const {
        return {};
    }
    /// Whether a freehand stroke that starts on a surface goes over the surfaces, and not along a plane.
    virtual bool followsSurfaces() const { return false; }
    /// Whether a drag pulls handles out of the point that was just placed, instead of sketching.
    virtual bool pullsHandles() const { return false; }
    /// The drawing ends by itself at this many points.
    virtual std::size_t mostPoints() const { return std::numeric_limits<std::size_t>::max(); }

    const std::vector<ControlPoint>& points() const { return points_; }
    /// The view's plane when the drawing began.
    Plane plane() const { return points_.empty() ? workspace().camera.workPlane() : plane_; }
    /// Whether a click now would be on the first point, and so close the shape.
    bool closing() const { return closing_ && canClose(); }
    /// The hint for a drawing that is under way. `point` is the tool's word for a point, such as "vertex".
    std::string progressHint(std::string_view point) const;

private:
    /// Two points are enough if a curve joins them.
    bool canClose() const;
    bool isOver(Vec3 point, Vec2 pixel, double radius) const;
    void followStroke(const Pointer& pointer);
    void pullHandles(const Pointer& pointer);
    /// Adds the stroke as a few smooth points.
    void addSmoothStroke(bool looped);
    Drawn drawnOf(std::vector<ControlPoint> points, bool looped) const;
    /// Where a point of the freehand stroke from `start` goes.
    Vec3 strokePoint(Vec2 point, Vec3 start) const;
    void complete(bool looped);

    std::vector<ControlPoint> points_;
    std::optional<Placement> next_;
    Plane plane_ = Plane::XZ;
    bool closing_ = false;
    /// Whether the press has become a drag that pulls handles.
    bool pulled_ = false;
    /// Of the surface that the last point was put on, if any.
    std::optional<Vec3> lastNormal_;
    /// What `cornerBetween` gives for the last point and the next.
    std::optional<Vec3> corner_;
    /// Where the button went down, while it is held after placing a point.
    std::optional<Vec2> pressed_;
    /// The freehand stroke from that point on, in plane coordinates.
    std::vector<Vec2> stroke_;
};

}  // namespace ropewalk
