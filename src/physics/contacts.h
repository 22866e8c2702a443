#pragma once

#include <vector>

#include "evaluate/collision/collision_world.h"

namespace ropewalk {

/// A point on a link that is near a surface.
struct Contact {
    std::size_t link;
    /// How far along the link, from 0 to 1.
    double share;
    Vec3 normal;
    /// The distance from the rope's surface; negative for penetration.
    double gap;

    /// Interpolates per-node values at this point.
    Vec3 of(const std::vector<Vec3>& values) const {
        return values[link] * (1 - share) + values[link + 1] * share;
    }
};

/// The contacts near a chain, and separating planes between its links and the solids. The planes prevent
/// tunnelling: whatever the forces, a step that crosses none cannot pass through a solid.
class ContactSet {
public:
    /// Skips nodes of zero radius and their links. The result holds for steps of up to `reach` metres.
    void collect(const CollisionWorld& world, const std::vector<Vec3>& nodes,
                 const std::vector<double>& radii, double reach);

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

    std::vector<Contact> contacts_;
    std::vector<SeparatingPlane> planes_;
    double reach_ = 0;
};

}  // namespace ropewalk
