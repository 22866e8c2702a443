#pragma once

#include "evaluate/collision/collider.h"

namespace ropewalk {

/// A model, or a solid rope. Things meet its faces from either side.
class MeshCollider final : public Collider {
public:
    /// Triangles need not enclose anything, so a point counts as inside only in a post or a wall: between two
    /// faces that are turned away from it, and are at most this many metres apart.
    static constexpr double thickestWall = 0.5;

    MeshCollider(ObjectPtr object, const TriangleSoup& soup, bool solid)
        : Collider(std::move(object),
                   soup.bounds().grown(roundingAt(glm::max(-soup.bounds().min, soup.bounds().max))), solid),
          soup_(soup) {}

    /// How far from a face a point may be and still be on it. Models are stored in single precision.
    static double roundingAt(Vec3 point) { return 1e-6 + 2e-7 * std::min(largestCoordinate(point), 1e4); }

    const TriangleSoup* soup() const override { return &soup_; }
    std::optional<SurfaceHit> castRay(const Ray& ray, double limit) const override;
    void forEachCrossing(const Segment& segment, const std::function<void(double)>& visit) const override;
    std::optional<Touch> firstTouch(const BallSweep& ball, double until) const override;
    std::optional<ClosestPoint> closestTo(Vec3 a, Vec3 b, double limit,
                                          const ConvexRegion& within) const override;
    void forEachTop(Vec3 point, const std::function<void(double, Vec3)>& visit) const override;
    void forEachTopEdge(const ConvexRegion& region,
                        const std::function<void(Vec3, Vec3)>& visit) const override;
    void forEachFace(const Bounds& box, const std::function<void(const Face&)>& visit) const override {
        soup_.search(ConvexRegion(box), visit);
    }
    double depthOf(Vec3 point, bool ground) const override;
    /// Whether a point has the backs of faces on four sides and above, as it does in a closed shape.
    bool encloses(Vec3 point) const;
    /// If a pin is buried in it, where the straight line towards `other` comes out.
    std::optional<Vec3> exitFrom(Vec3 pin, Vec3 other) const;

private:
    /// What four level rays from a point meet.
    struct Surroundings {
        /// How many meet the back of a face, as they do from inside a closed shape.
        int backs = 0;

        double furthest = 0;
    };

    Surroundings surroundingsOf(Vec3 point) const;
    /// Whether a ray first meets the mesh from behind. `first` is how far off its first crossing is.
    bool meetsBack(Vec3 origin, Vec3 direction, double first) const;
    /// Whether a ray leaves more closed shells than it has entered, within `reach` metres.
    bool leavesShell(Vec3 point, Vec3 direction, double reach) const;
    std::optional<TriangleSoup::Crossing> firstCrossing(Vec3 origin, Vec3 direction, double from,
                                                        double limit) const;

    TriangleSoup soup_;
};

}  // namespace ropewalk
