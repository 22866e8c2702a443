#pragma once

#include <vector>

#include "evaluate/collision/collision_world.h"
#include "physics/solver/chain.h"

namespace ropewalk {

struct LinkPoint {
    std::size_t link;
    /// How far along the link, from 0 to 1.
    double share;

    /// Interpolates per-node values at this point.
    Vec3 of(const std::vector<Vec3>& values) const {
        return values[link] * (1 - share) + values[link + 1] * share;
    }
};

/// A point on a link that is near a surface, or near another link.
struct Contact {
    LinkPoint point;
    Vec3 normal;
    /// The distance from the rope's surface; negative for penetration.
    double gap;
    std::optional<LinkPoint> other;

    /// Interpolates per-node values at its point, relative to the other link's.
    Vec3 of(const std::vector<Vec3>& values) const {
        return other ? point.of(values) - other->of(values) : point.of(values);
    }
};

/// The contacts near a chain, and separating planes between its links and the solids. The planes prevent
/// tunnelling: whatever the forces, a step that crosses none cannot pass through a solid.
class ContactSet {
public:
    /// Skips nodes of zero radius and their links. The result holds for steps of up to `reach` metres.
    void collect(const CollisionWorld& world, const Chain& chain, double reach);

    const std::vector<Contact>& contacts() const { return contacts_; }
    /// Shortens the steps that would cross a separating plane. Returns whether any changed.
    bool restrain(const CollisionWorld& world, const std::vector<Vec3>& nodes,
                  const std::vector<double>& radii, std::vector<Vec3>& steps) const;

private:
    struct SeparatingPlane {
        std::size_t node;
        Vec3 normal;
        /// How far the node may move against the normal.
        double room;
    };

    void addNodeContact(std::size_t node, std::size_t count, Vec3 normal, double gap);
    void addLinkContacts(const SolidSide& side, std::size_t link, const std::vector<Vec3>& nodes,
                         const std::vector<double>& radii);

    /// Adds the planes that keep a link's two ends from a surface. False if it is too far, or is passed
    /// through.
    bool addLinkPlanes(const ClosestPoint& nearest, std::size_t link, Vec3 along, double radius);
    void addEdgeContact(const ClosestPoint& edge, std::size_t link, const std::vector<double>& radii);
    /// The normal of a nearer face's plane that has this face wholly behind it, or null.
    const Vec3* shieldOf(const Face& face, Vec3 origin) const;
    /// Calls `visit(face, nearest, shield)` for the faces in `faces_` within `reach` of a link or a point,
    /// nearest first. A face with a shield is left out, unless it may have an edge right under the link.
    template <class Visit>
    void forEachFaceWithin(double reach, Vec3 a, Vec3 b, const Visit& visit);
    void addFaceContacts(std::size_t node, bool linked, const std::vector<Vec3>& nodes,
                         const std::vector<double>& radii);

    std::vector<Contact> contacts_;
    std::vector<SeparatingPlane> planes_;
    double reach_ = 0;
    // These are kept only to save allocating them for each node.
    std::vector<Face> faces_;
    std::vector<std::optional<ClosestPoint>> closest_;
    std::vector<std::pair<double, std::size_t>> queue_;
    std::vector<ConvexRegion::HalfSpace> shields_;
};

}  // namespace ropewalk
