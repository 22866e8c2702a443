#include "physics/solver/contacts.h"

namespace ropewalk {
namespace {

/// A separating plane's distance from the surface, as a fraction of the rope's radius.
constexpr double skinFraction = 0.2;

}  // namespace

void ContactSet::addNodeContact(std::size_t node, std::size_t count, Vec3 normal, double gap) {
    const bool last = node + 1 == count;
    if (gap < reach_) contacts_.push_back({{last ? node - 1 : node, last ? 1.0 : 0.0}, normal, gap});
}

bool ContactSet::addLinkPlanes(const ClosestPoint& nearest, std::size_t link, Vec3 along, double radius) {
    if (nearest.distance > radius + reach_ || nearest.distance < 1e-6 * radius) return false;
    const double room = std::max(0.0, nearest.distance - skinFraction * radius);
    const double tilt = glm::dot(nearest.normal, along);
    planes_.push_back({link, nearest.normal, std::max(0.0, room - tilt * nearest.share)});
    planes_.push_back({link + 1, nearest.normal, std::max(0.0, room + tilt * (1 - nearest.share))});
    return true;
}

void ContactSet::addEdgeContact(const ClosestPoint& edge, std::size_t link,
                                const std::vector<double>& radii) {
    const double gap = edge.distance - std::lerp(radii[link], radii[link + 1], edge.share);
    if (edge.share > 0 && edge.share < 1 && gap < reach_)
        contacts_.push_back({{link, edge.share}, edge.normal, gap});
}

void ContactSet::addLinkContacts(const SolidSide& side, std::size_t link, const std::vector<Vec3>& nodes,
                                 const std::vector<double>& radii) {
    const Vec3 a = nodes[link];
    const Vec3 b = nodes[link + 1];
    if (addLinkPlanes(side.closestTo(a, b), link, b - a, std::min(radii[link], radii[link + 1])))
        side.closestOnEdges(a, b, [&](const ClosestPoint& edge) { addEdgeContact(edge, link, radii); });
}

template <class Visit>
void ContactSet::forEachFaceWithin(double reach, Vec3 a, Vec3 b, const Visit& visit) {
    nearFaces_.clear();
    shields_.clear();
    for (std::size_t i = 0; i < faces_.size(); ++i) {
        const ClosestPoint nearest = a == b ? faces_[i].closestTo(a) : faces_[i].closestTo(a, b);
        if (nearest.distance < reach && nearest.distance > 1e-9 * reach) nearFaces_.emplace_back(nearest, i);
    }
    std::ranges::sort(nearFaces_, {},
                      [](const auto& entry) { return std::pair(entry.first.distance, entry.second); });
    for (const auto& [nearest, index] : nearFaces_) {
        const Face& face = faces_[index];
        const auto shield = std::ranges::find_if(shields_, [&](const ConvexRegion::HalfSpace& behind) {
            return std::ranges::all_of(face.corners, [&](Vec3 corner) {
                return glm::dot(behind.normal, corner - a) <= behind.offset;
            });
        });
        visit(face, nearest, shield == shields_.end() ? nullptr : &shield->normal);
        // The margin allows for rounding, and is well within the skin that a plane keeps.
        if (shield == shields_.end())
            shields_.push_back(
                {nearest.normal, glm::dot(nearest.normal, b - a) * nearest.share - 0.98 * nearest.distance});
    }
}

/// A face behind a nearer one's plane needs none of its own. An edge that is not right under a link would
/// only be a bump in a smooth floor.
void ContactSet::addFaceContacts(std::size_t node, bool linked, const std::vector<Vec3>& nodes,
                                 const std::vector<double>& radii) {
    const Vec3 a = nodes[node];
    forEachFaceWithin(
        radii[node] + reach_, a, a, [&](const Face& /*face*/, const ClosestPoint& own, const Vec3* shield) {
            if (shield != nullptr) return;
            addNodeContact(node, nodes.size(), own.normal, own.distance - radii[node]);
            planes_.push_back({node, own.normal, std::max(0.0, own.distance - skinFraction * radii[node])});
        });
    if (!linked) return;
    const Vec3 b = nodes[node + 1];
    const double radius = std::min(radii[node], radii[node + 1]);
    forEachFaceWithin(
        radius + reach_, a, b, [&](const Face& face, const ClosestPoint& nearest, const Vec3* shield) {
            if (shield == nullptr && !addLinkPlanes(nearest, node, b - a, radius)) return;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const ClosestPoint edge = face.closestOnEdge(corner, a, b);
                if (glm::dot(edge.normal, shield != nullptr ? *shield : nearest.normal) > 0.99999)
                    addEdgeContact(edge, node, radii);
            }
        });
}

void ContactSet::collect(const CollisionWorld& world, const Chain& chain, double reach) {
    const std::vector<Vec3>& nodes = chain.positions;
    const std::vector<double>& radii = chain.radii;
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
        const bool linked = chain.hasLink(node) && radii[node + 1] > 0;
        Bounds box{position, position};
        if (linked) box.add(nodes[node + 1]);
        world.forEachSideNear(box.grown(radius + reach), [&](const SolidSide& side) {
            const ClosestPoint own = side.closestTo(position, position);
            addNodeContact(node, nodes.size(), own.normal, own.distance - radius);
            if (own.distance < radius + reach)
                planes_.push_back({node, own.normal, std::max(0.0, own.distance - skinFraction * radius)});
            if (linked) addLinkContacts(side, node, nodes, radii);
        });
        if (!world.hasMeshes()) continue;
        faces_.clear();
        world.forEachFaceNear(box.grown(radius + reach), [&](const Face& face) { faces_.push_back(face); });
        addFaceContacts(node, linked, nodes, radii);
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
