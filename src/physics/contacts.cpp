#include "physics/contacts.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ropewalk {
namespace {

/// A fence stands this share of the rope's radius off the surface.
constexpr double skinShare = 0.2;

}  // namespace

void Surroundings::addNodeContact(std::size_t node, std::size_t count, Vec3 normal, double gap) {
    const bool last = node + 1 == count;
    if (gap < reach_) contacts_.push_back({last ? node - 1 : node, last ? 1.0 : 0.0, normal, gap});
}

void Surroundings::meetSide(const SolidSide& side, std::size_t link, const std::vector<Vec3>& nodes,
                            const std::vector<double>& radii) {
    const Vec3 a = nodes[link];
    const Vec3 b = nodes[link + 1];
    const Approach nearest = side.approach(a, b);
    const double radius = std::min(radii[link], radii[link + 1]);
    if (nearest.distance > radius + reach_ || nearest.distance < 1e-6 * radius) return;
    const double room = std::max(0.0, nearest.distance - skinShare * radius);
    const double tilt = glm::dot(nearest.normal, b - a);
    fences_.push_back({link, nearest.normal, std::max(0.0, room - tilt * nearest.share)});
    fences_.push_back({link + 1, nearest.normal, std::max(0.0, room + tilt * (1 - nearest.share))});
    side.approachEdges(a, b, [&](const Approach& edge) {
        const double gap = edge.distance - std::lerp(radii[link], radii[link + 1], edge.share);
        if (edge.share > 0 && edge.share < 1 && gap < reach_)
            contacts_.push_back({link, edge.share, edge.normal, gap});
    });
}

void Surroundings::survey(const Obstacles& obstacles, const std::vector<Vec3>& nodes,
                          const std::vector<double>& radii, double reach) {
    contacts_.clear();
    fences_.clear();
    reach_ = reach;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const double radius = radii[node];
        if (radius == 0) continue;
        const Vec3 place = nodes[node];
        obstacles.forEachLevelNear(place, radius + reach, [&](double distance, Vec3 normal) {
            addNodeContact(node, nodes.size(), normal, distance - radius);
        });
        const bool linked = node + 1 < nodes.size() && radii[node + 1] > 0;
        Bounds box{place, place};
        if (linked) box.add(nodes[node + 1]);
        obstacles.forEachSideNear(box.grown(radius + reach), [&](const SolidSide& side) {
            const Approach own = side.approach(place, place);
            addNodeContact(node, nodes.size(), own.normal, own.distance - radius);
            if (own.distance < radius + reach)
                fences_.push_back({node, own.normal, std::max(0.0, own.distance - skinShare * radius)});
            if (linked) meetSide(side, node, nodes, radii);
        });
    }
}

bool Surroundings::restrain(const Obstacles& obstacles, const std::vector<Vec3>& nodes,
                            const std::vector<double>& radii, std::vector<Vec3>& steps) const {
    bool shortened = false;
    const auto shorten = [&](std::size_t node, double share) {
        if (!(share < 1)) return;
        steps[node] *= share;
        shortened = true;
    };
    for (std::size_t node = 0; node < nodes.size() && obstacles.hasSolids(); ++node)
        shorten(node, reach_ / glm::length(steps[node]));
    for (const Fence& fence : fences_) {
        if (const double against = -glm::dot(fence.normal, steps[fence.node]); against > 0)
            shorten(fence.node, fence.room / against);
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (radii[node] > 0)
            shorten(node, obstacles.freeShare(nodes[node], steps[node], skinShare * radii[node]));
    }
    return shortened;
}

}  // namespace ropewalk
