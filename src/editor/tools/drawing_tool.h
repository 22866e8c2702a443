#pragma once

#include "editor/placement.h"
#include "editor/tools/tool.h"

namespace ropewalk {

/// The common part of the tools that make a shape from a row of clicks.
class DrawingTool : public Tool {
public:
    using Tool::Tool;

    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void leave() override { next_.reset(); }
    bool key(const Keystroke& stroke) override;

    bool busy() const override { return !points_.empty(); }
    void finish() override { complete(false); }
    void cancel() override { points_.clear(); }

    std::optional<Shape> draft() const override;
    void decorate(Overlay& overlay) const override;
    std::optional<Vec3> cursor() const override;

protected:
    virtual std::optional<Placement> place(const Pointer& pointer) const = 0;
    /// `looped` is whether the drawing came back to its first point.
    virtual Shape build(const std::vector<Vec3>& points, bool looped) const = 0;
    virtual std::size_t fewestPoints() const = 0;
    /// The drawing ends by itself at this many points.
    virtual std::size_t mostPoints() const { return std::numeric_limits<std::size_t>::max(); }

    const std::vector<Vec3>& points() const { return points_; }
    /// The view's plane when the drawing began.
    Plane plane() const { return points_.empty() ? workspace().camera.workPlane() : plane_; }
    /// Whether a click now would be on the first point, and so close the shape.
    bool closing() const { return closing_ && points_.size() >= 3; }

private:
    bool isOver(Vec3 point, Vec2 pixel, double radius) const;
    void complete(bool looped);

    std::vector<Vec3> points_;
    std::optional<Placement> next_;
    Plane plane_ = Plane::XZ;
    bool closing_ = false;
};

}  // namespace ropewalk
