#include "physics/solver/rope_contacts.h"

#include "geometry/box_tree.h"
#include "geometry/segments.h"

namespace ropewalk {
namespace {

/// Links with less rope than this between them, in sums of their radii, are neighbours. The limit on bending
/// keeps those apart.
constexpr double neighbourhood = 1.2;
/// Links that overlap are parted by at most this share of their radii in a step, or they would fly apart.
constexpr double mostParting = 0.05;

/// Its gap is the distance between the links' centre lines.
Contact closestApproach(const std::vector<Vec3>& nodes, std::size_t first, std::size_t second) {
    const auto [own, other] = closestShares(nodes[first], nodes[first + 1], nodes[second], nodes[second + 1]);
    Contact contact{{first, own}, {}, 0, LinkPoint{second, other}};
    const Vec3 offset = contact.of(nodes);
    contact.gap = glm::length(offset);
    contact.normal = unitOr(offset, unitY);
    return contact;
}

}  // namespace

void RopeContacts::findPairs(const Chain& chain, std::span<const Vec3> predicted) {
    const std::vector<Vec3>& nodes = chain.positions;
    const auto radiusOf = [&](std::size_t link) {
        return std::min(chain.ropeRadii[link], chain.ropeRadii[link + 1]);
    };
    distances_.resize(nodes.size());
    std::vector<Bounds> boxes;
    std::vector<std::size_t> links;
    for (std::size_t link = 0; link + 1 < nodes.size(); ++link) {
        distances_[link + 1] =
            distances_[link] + (chain.hasLink(link) ? chain.lengths[link] : 1e6 * chain.link);
        if (!chain.hasLink(link) || radiusOf(link) == 0) continue;
        Bounds box;
        for (const Vec3 point : {nodes[link], nodes[link + 1], predicted[link], predicted[link + 1]})
            box.add(point);
        boxes.push_back(box.grown(1.5 * radiusOf(link)));
        links.push_back(link);
    }
    pairs_.clear();
    const BoxTree<Vec3> tree(boxes);
    const auto travelOf = [&](std::size_t link) {
        return std::max(glm::distance(nodes[link], predicted[link]),
                        glm::distance(nodes[link + 1], predicted[link + 1]));
    };
    for (std::size_t i = 0; i < links.size(); ++i) {
        tree.overlapping(boxes[i], [&](std::size_t j) {
            const std::size_t first = links[i];
            const std::size_t second = links[j];
            const double radii = radiusOf(first) + radiusOf(second);
            if (j <= i || distances_[second] - distances_[first + 1] < neighbourhood * radii) return;
            const double distance = closestApproach(nodes, first, second).gap;
            const double reach = travelOf(first) + travelOf(second) + radii / 2;
            // Links that cross in one plane have no side to part towards.
            if (distance - radii < reach && distance > 1e-9 * radii)
                pairs_.push_back({first, second, reach, std::min(radii, distance + mostParting * radii)});
        });
    }
}

void RopeContacts::collect(const Chain& chain, std::vector<Contact>& contacts) const {
    for (const Pair& pair : pairs_) {
        Contact contact = closestApproach(chain.positions, pair.first, pair.second);
        contact.gap -= pair.apart;
        if (contact.gap < pair.reach) contacts.push_back(contact);
    }
}

}  // namespace ropewalk
