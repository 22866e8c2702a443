#pragma once

#include <vector>

#include "evaluate/collision/collision_world.h"

namespace ropewalk {

/// A place on a link that is near a surface.
struct Contact {
    std::size_t link;
    /// How far along the link, from 0 to 1.
    double share;
    Vec3 normal;
    /// From the rope's own surface; negative where that is pressed in.
    double gap;

    /// The value here of something that each node has.
    Vec3 of(const std::vector<Vec3>& values) const {
        return values[link] * (1 - share) + values[link + 1] * share;
    }
};

/// What lies within reach of a chain where it is now. Contacts are what it should rest on. Fences are planes
/// between its links and the solids: whatever the forces come to, a step that crosses none cannot pass
/// through anything.
class ContactSet {
public:
    /// A node of no radius is buried, and neither it nor its links collide. No node may then move more than
    /// `reach`.
    void collect(const CollisionWorld& world, const std::vector<Vec3>& nodes,
                 const std::vector<double>& radii, double reach);

    const std::vector<Contact>& contacts() const { return contacts_; }
    /// Shortens the steps that would cross a fence. Returns whether any was.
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
    void meetSide(const SolidSide& side, std::size_t link, const std::vector<Vec3>& nodes,
                  const std::vector<double>& radii);

    std::vector<Contact> contacts_;
    std::vector<SeparatingPlane> planes_;
    double reach_ = 0;
};

}  // namespace ropewalk
