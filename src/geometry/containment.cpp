#include "geometry/containment.h"

#include <numeric>

#include "geometry/predicates.h"

namespace ropewalk {
namespace {

/// Counts the edges that a ray from a point towards +x crosses. An edge owns its lower end and not its upper
/// one, so a ray through a vertex counts once where the outline passes, and evenly where it turns back.
class LevelRay {
public:
    explicit LevelRay(Vec2 point) : point_(point) {}

    void meet(Vec2 low, Vec2 high) {
        if (low.y > high.y) std::swap(low, high);
        if (point_.y < low.y || point_.y > high.y || point_.x > std::max(low.x, high.x)) return;
        const int side = point_.x < std::min(low.x, high.x) ? 1 : orientation(low, high, point_);
        if (side == 0) touched_ = true;
        if (side > 0 && point_.y < high.y) odd_ = !odd_;
    }

    Location location() const {
        if (touched_) return Location::Boundary;
        return odd_ ? Location::Inside : Location::Outside;
    }

private:
    Vec2 point_;
    bool odd_ = false;
    bool touched_ = false;
};

}  // namespace

Location locateByScan(const Rings& rings, Vec2 point) {
    LevelRay ray(point);
    forEachEdge(rings, [&](Vec2 from, Vec2 to) { ray.meet(from, to); });
    return ray.location();
}

ContainmentIndex::ContainmentIndex(const Rings& rings) {
    double climb = 0;
    edges_.reserve(vertexCount(rings));
    forEachEdge(rings, [&](Vec2 from, Vec2 to) {
        edges_.push_back({from, to});
        bounds_.add(from);
        climb += std::abs(to.y - from.y);
    });
    // As many bands as keep the average edge in three of them.
    if (const double height = bounds_.size().y; height > 1e-100 && climb < 1e100) {
        bands_ = static_cast<std::size_t>(2 * static_cast<double>(edges_.size()) * height / climb) + 1;
        bandsPerMetre_ = static_cast<double>(bands_) / height;
    }

    const auto forEachMembership = [&](auto&& visit) {
        for (std::uint32_t edge = 0; edge < edges_.size(); ++edge) {
            const auto [low, high] = std::minmax(edges_[edge].from.y, edges_[edge].to.y);
            for (std::size_t band = bandOf(low), last = bandOf(high); band <= last; ++band) visit(band, edge);
        }
    };
    starts_.assign(bands_ + 1, 0);
    forEachMembership([&](std::size_t band, std::uint32_t) { ++starts_[band]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    members_.resize(starts_.back());
    forEachMembership([&](std::size_t band, std::uint32_t edge) { members_[--starts_[band]] = edge; });
}

// Rounding keeps this monotonic, so an edge that reaches a height is listed in that height's band.
std::size_t ContainmentIndex::bandOf(double y) const {
    if (bands_ == 1) return 0;
    return std::min(bands_ - 1, static_cast<std::size_t>((y - bounds_.min.y) * bandsPerMetre_));
}

Location ContainmentIndex::locate(Vec2 point) const {
    if (!bounds_.contains(point)) return Location::Outside;
    const std::size_t band = bandOf(point.y);
    LevelRay ray(point);
    for (std::size_t i = starts_[band]; i < starts_[band + 1]; ++i) {
        ray.meet(edges_[members_[i]].from, edges_[members_[i]].to);
    }
    return ray.location();
}

}  // namespace ropewalk
