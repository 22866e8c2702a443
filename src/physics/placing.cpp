#include "physics/placing.h"

#include "physics/routing.h"

namespace ropewalk {
namespace {

/// While slack is being laid out, a rope's kink at a node is held to this, so that it makes wide curves.
constexpr double looseKink = 0.35;
constexpr double linksPerCurve = 24;

class ChainPlacer {
public:
    ChainPlacer(Chain& chain, const CollisionWorld& world, Integrator& integrator)
        : chain_(chain),
          world_(world),
          integrator_(integrator),
          bends_(chain.bends),
          placed_(chain.pinned),
          drifts_(chain.positions.size(), Vec3(0)) {
        for (Chain::Bend& bend : chain.bends) bend.stiffness = 0;
    }

    /// Returns whether any span was led round a solid.
    bool place(std::span<const ObjectPtr> ropes, bool overTheTop) {
        bool detoured = false;
        for (std::size_t index = 0; index < ropes.size(); ++index) {
            const Rope& rope = *ropes[index]->as<Rope>();
            const Chain::Range& range = chain_.ropes[index];
            placePoints(rope, range);
            for (std::size_t first = range.first; first < range.last(); first += rope.path.linksPerSpan())
                detoured = placeSpan(rope, first, overTheTop) || detoured;
            for (std::size_t node = range.first; node <= range.last(); ++node) {
                const std::size_t leader = chain_.leaderOf(node);
                if (!placed_[leader]) chain_.positions[leader] = chain_.positions[node];
                placed_[leader] = true;
            }
        }
        for (std::size_t node = 0; node < chain_.leaders.size(); ++node)
            chain_.positions[node] = chain_.positions[chain_.leaders[node]];
        relax();
        chain_.bends = bends_;
        return detoured;
    }

private:
    /// Takes each control point to its knot, or a loose one out of any solid. Its spans go along.
    void placePoints(const Rope& rope, const Chain::Range& range) {
        std::vector<Vec3>& positions = chain_.positions;
        const std::size_t links = rope.path.linksPerSpan();
        Vec3 lastShift(0);
        for (std::size_t node = range.first; node <= range.last(); node += links) {
            const bool held = placed_[chain_.leaderOf(node)];
            const Vec3 shift = held ? positions[chain_.leaderOf(node)] - positions[node] : lastShift;
            positions[node] = held ? positions[chain_.leaderOf(node)] : positions[node] + shift;
            for (std::size_t back = 1; back < links && node > range.first; ++back)
                positions[node - back] +=
                    glm::mix(shift, lastShift, static_cast<double>(back) / static_cast<double>(links));
            lastShift = shift;
            if (held || range.link == 0) continue;
            const Vec3 other = positions[node == range.first ? range.last() : range.first];
            positions[node] = nearestFreePoint(world_.liftedOffMesh(positions[node], other, range.link / 10),
                                               world_, range.link);
        }
    }

    bool placeSpan(const Rope& rope, std::size_t first, bool overTheTop) {
        if (!chain_.hasLink(first)) return false;
        const std::span<Vec3> span = std::span(chain_.positions).subspan(first, rope.path.linksPerSpan() + 1);
        const auto lengths = std::span(chain_.lengths).subspan(first, span.size() - 1);
        const double length = std::accumulate(lengths.begin(), lengths.end(), 0.0);
        const bool flat = rope.stroke.plane == RopePlane::XY && span.front().z == span.back().z;
        const Vec3 sideways = flat ? Vec3(0) : unitOr(glm::cross(span.back() - span.front(), unitY), unitZ);
        // An exactly vertical rope could balance on its end for ever, and one in an exact plane could stack
        // up in it.
        const bool plumb = toPlane(Plane::XZ, span.front()) == toPlane(Plane::XZ, span.back());
        for (std::size_t i = 1; !rope.path.isPosed() && i + 1 < span.size(); ++i) {
            const double angle = 0.4 * static_cast<double>(i);
            if (plumb) span[i].x += 1e-3 * lengths[0] * std::sin(angle);
            if (rope.dynamics.collides) span[i] += sideways * (0.01 * lengths[0] * std::cos(0.7 * angle));
        }
        const auto radii = std::span(chain_.fullRadii).subspan(first, span.size());
        if (!routeAroundSolids(span, world_,
                               {rope.stroke.isRibbonIn(Plane::XY), std::ranges::min(radii), overTheTop}))
            return false;
        const double surplus = length / std::max(lengthOf(span), 1e-9) - 1;
        if (surplus < 0.01) return true;
        // A wave of this height takes up about half of the surplus.
        const double curves =
            std::max(1.0, std::round(static_cast<double>(lengths.size()) / linksPerCurve * 2)) / 2;
        const double height = lengthOf(span) / curves * std::sqrt(std::min(surplus, 1.0) / 2) / pi;
        for (std::size_t i = 1; i + 1 < span.size(); ++i) {
            Chain::Bend& bend = chain_.bends[first + i];
            bend.limit =
                std::min(bend.limit, std::max(looseKink, 2 * pi / static_cast<double>(lengths.size())));
            drifts_[first + i] = sideways * (height * std::sin(2 * pi * curves * static_cast<double>(i) /
                                                               static_cast<double>(lengths.size())));
        }
        return true;
    }

    void relax() {
        fitRadii(chain_, world_);
        const std::vector<double> lengths = chain_.lengths;
        std::vector<double> given = lengths;
        double worst = 0;
        for (std::size_t i = 0; i < lengths.size(); ++i) {
            if (chain_.hasLink(i)) given[i] = glm::distance(chain_.positions[i], chain_.positions[i + 1]);
            worst = std::max(worst, std::abs(given[i] - lengths[i]) * chain_.inverseScales[i]);
        }
        const int rounds = worst < 0.01 ? 1 : 60;
        for (int round = 1; round <= rounds + 3; ++round) {
            for (std::size_t i = 0; i < lengths.size(); ++i)
                chain_.lengths[i] =
                    std::lerp(given[i], lengths[i], std::min(1.0, static_cast<double>(round) / rounds));
            for (std::size_t node = 0; node < drifts_.size() && round < rounds; ++node)
                chain_.velocities[node] = drifts_[node] / (rounds * Integrator::longestStep);
            integrator_.advance(chain_, {world_}, Integrator::longestStep);
            std::ranges::fill(chain_.velocities, Vec3(0));
            fitRadii(chain_, world_);
        }
    }

    Chain& chain_;
    const CollisionWorld& world_;
    Integrator& integrator_;
    std::vector<Chain::Bend> bends_;
    /// Whether a leading node has its place.
    std::vector<bool> placed_;
    /// How far each node is pushed to the side while the links grow, so that slack lies in curves and not in
    /// folds.
    std::vector<Vec3> drifts_;
};

}  // namespace

void fitRadii(Chain& chain, const CollisionWorld& world) {
    const std::size_t count = chain.positions.size();
    std::vector<double> room(count, std::numeric_limits<double>::infinity());
    for (std::size_t node = 0; node < count; ++node) {
        if (!chain.pinned[node]) continue;
        const Vec3 pin = chain.positions[node];
        const double depth = glm::distance(pin, nearestFreePoint(pin, world, chain.link));
        room[node] = world.isInside(pin) ? -depth / 2 : 0.9 * world.clearance(pin, 2 * chain.fullRadii[node]);
        // A grabbed pin keeps its previous radius, or nothing would stop it at a wall.
        if (!chain.isFixed(node) && chain.radii[node] > 0)
            room[node] = std::max(room[node], chain.radii[node]);
    }
    for (const Chain::Range& rope : chain.ropes) limitSlope(chain, rope, 0.5, room);
    for (std::size_t node = 0; node < count; ++node)
        chain.radii[node] =
            world.isInside(chain.positions[node]) ? 0 : std::clamp(room[node], 0.0, chain.fullRadii[node]);
}

void placeChain(Chain& chain, std::span<const ObjectPtr> ropes, const CollisionWorld& world,
                Integrator& integrator) {
    constexpr double stretched = 1e-3;
    Chain over = chain;
    if (!ChainPlacer(chain, world, integrator).place(ropes, false) || integrator.error() < stretched) return;
    // The nearest way past each solid may wind between them, and be longer than the way over them all.
    Integrator other;
    ChainPlacer(over, world, other).place(ropes, true);
    if (other.error() >= integrator.error() / 2) return;
    chain = std::move(over);
    integrator = std::move(other);
}

}  // namespace ropewalk
