#include "physics/solver/contacts.h"

namespace ropewalk {
namespace {

/// A separating plane's distance from the surface, as a fraction of the rope's radius.
constexpr double skinFraction = 0.2;
/// An edge is right under a link if its direction is within this angle of the surface's normal, in radians.
constexpr double underAngle = 0.00447;

/// False if none of a face's edges can be right under a link, along `normal` and within `reach`.
bool mayLieUnder(const Face& face, Vec3 a, Vec3 b, Vec3 normal, double reach) {
    const double leeway = 2 * underAngle * glm::distance(a, b);
    if (std::abs(glm::dot(normal, b - a)) >= leeway) return false;
    const Vec3 side = glm::cross(normal, b - a);
    const auto aside = [&](std::size_t corner) { return glm::dot(side, face.corners[corner] - a); };
    const auto [left, right] = std::minmax({aside(0), aside(1), aside(2)});
    return left < leeway * reach && right > -leeway * reach;
}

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

/// A model's edge counts only once the link has tipped onto it. The thinner end's radius is used, or an edge
/// would by then be inside a link that tapers, as one does near a pin, and would kick it away.
void ContactSet::addEdgeContact(const ClosestPoint& edge, std::size_t link,
                                const std::vector<double>& radii) {
    const double gap = edge.distance - std::min(radii[link], radii[link + 1]);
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

const Vec3* ContactSet::shieldOf(const Face& face, Vec3 origin) const {
    const auto shield = std::ranges::find_if(shields_, [&](const ConvexRegion::HalfSpace& behind) {
        return std::ranges::all_of(face.corners, [&](Vec3 corner) {
            return glm::dot(behind.normal, corner - origin) <= behind.offset;
        });
    });
    return shield == shields_.end() ? nullptr : &shield->normal;
}

/// Most faces are shielded, and measuring one is dear. So a face is queued by the distance to its box, and is
/// measured and queued again only if it still matters when its turn comes.
template <class Visit>
void ContactSet::forEachFaceWithin(double reach, Vec3 a, Vec3 b, const Visit& visit) {
    queue_.clear();
    shields_.clear();
    closest_.assign(faces_.size(), std::nullopt);
    const Bounds own{glm::min(a, b), glm::max(a, b)};
    for (std::size_t i = 0; i < faces_.size(); ++i) {
        const Bounds box = faces_[i].bounds();
        const double least =
            0.999 * glm::length(glm::max(Vec3(0), glm::max(box.min - own.max, own.min - box.max)));
        if (least < reach) queue_.emplace_back(least, i);
    }
    std::ranges::make_heap(queue_, std::greater());
    while (!queue_.empty()) {
        std::ranges::pop_heap(queue_, std::greater());
        const std::size_t index = queue_.back().second;
        queue_.pop_back();
        const Face& face = faces_[index];
        const Vec3* shield = shieldOf(face, a);
        if (shield != nullptr && !mayLieUnder(face, a, b, *shield, reach)) continue;
        if (const std::optional<ClosestPoint>& nearest = closest_[index]) {
            visit(face, *nearest, shield);
            // The margin allows for rounding, and is well within the skin that a plane keeps.
            if (shield == nullptr)
                shields_.push_back({nearest->normal, glm::dot(nearest->normal, b - a) * nearest->share -
                                                         0.98 * nearest->distance});
            continue;
        }
        const double distance =
            closest_[index].emplace(a == b ? face.closestTo(a) : face.closestTo(a, b)).distance;
        if (distance >= reach || distance <= 1e-9 * reach) continue;
        queue_.emplace_back(distance, index);
        std::ranges::push_heap(queue_, std::greater());
    }
}

/// A face behind a nearer one's plane needs none of its own. An edge that is not right under a link would
/// only be a bump in a smooth floor.
void ContactSet::addFaceContacts(std::size_t node, bool linked, const std::vector<Vec3>& nodes,
                                 const std::vector<double>& radii) {
    const Vec3 a = nodes[node];
    forEachFaceWithin(
        radii[node] + reach_, a, a,
        [&](const Face& /*face*/, const ClosestPoint& own, const Vec3* /*shield*/) {
            addNodeContact(node, nodes.size(), own.normal, own.distance - radii[node]);
            planes_.push_back({node, own.normal, std::max(0.0, own.distance - skinFraction * radii[node])});
        });
    if (!linked) return;
    const Vec3 b = nodes[node + 1];
    const double radius = std::min(radii[node], radii[node + 1]);
    forEachFaceWithin(radius + reach_, a, b,
                      [&](const Face& face, const ClosestPoint& nearest, const Vec3* shield) {
                          if (shield == nullptr && !addLinkPlanes(nearest, node, b - a, radius)) return;
                          for (std::size_t corner = 0; corner < 3; ++corner) {
                              const ClosestPoint edge = face.closestOnEdge(corner, a, b);
                              if (glm::dot(edge.normal, shield != nullptr ? *shield : nearest.normal) >
                                  std::cos(underAngle))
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
