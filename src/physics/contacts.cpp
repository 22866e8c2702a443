#include "physics/contacts.h"

namespace ropewalk {
namespace {

/// A separating plane's distance from the surface, as a fraction of the rope's radius.
constexpr double skinFraction = 0.2;

}  // namespace

void ContactSet::addNodeContact(std::size_t node, std::size_t count, Vec3 normal, double gap) {
    const bool last = node + 1 == count;
    if (gap < reach_) contacts_.push_back({last ? node - 1 : node, last ? 1.0 : 0.0, normal, gap});
}

void ContactSet::addLinkContacts(const SolidSide& side, std::size_t link, const std::vector<Vec3>& nodes,
                                 const std::vector<double>& radii) {
    const Vec3 a = nodes[link];
    const Vec3 b = nodes[link + 1];
    const ClosestPoint nearest = side.closestTo(a, b);
    const double radius = std::min(radii[link], radii[link + 1]);
    if (nearest.distance > radius + reach_ || nearest.distance < 1e-6 * radius) return;
    const double room = std::max(0.0, nearest.distance - skinFraction * radius);
    const double tilt = glm::dot(nearest.normal, b - a);
    planes_.push_back({link, nearest.normal, std::max(0.0, room - tilt * nearest.share)});
    planes_.push_back({link + 1, nearest.normal, std::max(0.0, room + tilt * (1 - nearest.share))});
    side.closestOnEdges(a, b, [&](const ClosestPoint& edge) {
        const double gap = edge.distance - std::lerp(radii[link], radii[link + 1], edge.share);
        if (edge.share > 0 && edge.share < 1 && gap < reach_)
            contacts_.push_back({link, edge.share, edge.normal, gap});
    });
}

void ContactSet::collect(const CollisionWorld& world, const std::vector<Vec3>& nodes,
                         const std::vector<double>& radii, double reach) {
    contacts_.clear();
    planes_.clear();
    reach_ = reach;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const double radius = radii[node];
        if (radius == 0) continue;
        const Vec3 position = nodes[node];
        world.forEachLevelNear(position, radius + reach, [&](double distance, Vec3 normal) {
            addNodeContact(node, nodes.size(), normal, distance - radius);
        });
        const bool linked = node + 1 < nodes.size() && radii[node + 1] > 0;
        Bounds box{position, position};
        if (linked) box.add(nodes[node + 1]);
        world.forEachSideNear(box.grown(radius + reach), [&](const SolidSide& side) {
            const ClosestPoint own = side.closestTo(position, position);
            addNodeContact(node, nodes.size(), own.normal, own.distance - radius);
            if (own.distance < radius + reach)
                planes_.push_back({node, own.normal, std::max(0.0, own.distance - skinFraction * radius)});
            if (linked) addLinkContacts(side, node, nodes, radii);
        });
    }
}

bool ContactSet::restrain(const CollisionWorld& world, const std::vector<Vec3>& nodes,
                          const std::vector<double>& radii, std::vector<Vec3>& steps) const {
    bool shortened = false;
    const auto shorten = [&](std::size_t node, double share) {
        if (!(share < 1)) return;
        steps[node] *= share;
        shortened = true;
    };
    for (std::size_t node = 0; node < nodes.size() && world.hasSolids(); ++node)
        shorten(node, reach_ / glm::length(steps[node]));
    for (const SeparatingPlane& plane : planes_) {
        if (const double against = -glm::dot(plane.normal, steps[plane.node]); against > 0)
            shorten(plane.node, plane.room / against);
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (radii[node] > 0)
            shorten(node, world.freeFraction(nodes[node], steps[node], skinFraction * radii[node]));
    }
    return shortened;
}

}  // namespace ropewalk
