#include "physics/routing.h"

namespace ropewalk {
namespace {

using Polyline = std::vector<Vec3>;

/// A search starts at a tenth of a link, and widens by this factor up to this many times.
constexpr double searchGrowth = 1.25;
constexpr int searchSteps = 50;

/// Whether a ball fits near a point that is in no solid. It is pushed off whatever it overlaps, which fails
/// between two surfaces that are too close.
bool ballFitsNear(Vec3 point, double radius, const CollisionWorld& world) {
    const Vec3 start = point;
    for (int push = 0; push < 8; ++push) {
        ClosestPoint nearest{0, radius};
        const auto offer = [&](const ClosestPoint& other) {
            nearest = other.distance < nearest.distance ? other : nearest;
        };
        const Bounds box = Bounds{point, point}.grown(radius);
        world.forEachLevelNear(point, radius, [&](double distance, Vec3 normal) {
            offer({0, distance, normal});
        });
        world.forEachSideNear(box, [&](const SolidSide& side) { offer(side.closestTo(point, point)); });
        world.forEachFaceNear(box, [&](const Face& face) { offer(face.closestTo(point)); });
        if (nearest.distance > 0.995 * radius) return true;
        const Vec3 pushed = point + nearest.normal * (radius - nearest.distance);
        if (glm::distance(pushed, start) > 2 * radius ||
            !world.isClear(glm::mix(point, pushed, 0.01), pushed))
            return false;
        point = pushed;
    }
    return false;
}

class DetourFinder {
public:
    /// `leeway` is a detour's extra clearance, so that equal links along it cut no corner.
    DetourFinder(const CollisionWorld& world, const RouteOptions& options, const Polyline& span, double link,
                 double leeway)
        : world_(world),
          upright_(options.upright),
          radius_(options.radius),
          ends_{span.front(), span.back()},
          link_(link),
          leeway_(leeway) {}

    /// Near its ends a rope is made thinner to fit, so no gap is too narrow there.
    bool isClear(Vec3 a, Vec3 b) const {
        if (!world_.isClear(a, b)) return false;
        if (radius_ == 0 || !world_.hasSolids()) return true;
        const int steps =
            static_cast<int>(std::clamp(std::ceil(3 * glm::distance(a, b) / radius_), 1.0, 512.0));
        for (int step = 0; step <= steps; ++step) {
            const Vec3 point = glm::mix(a, b, static_cast<double>(step) / steps);
            const bool nearEnd =
                std::min(glm::distance(point, ends_[0]), glm::distance(point, ends_[1])) < 3 * radius_;
            if (!nearEnd && !ballFitsNear(point, radius_, world_)) return false;
        }
        return true;
    }

    bool isClear(std::span<const Vec3> route) const {
        return std::ranges::adjacent_find(route, [&](Vec3 a, Vec3 b) { return !isClear(a, b); }) ==
               route.end();
    }

    /// Replaces each blocked stretch of the route with a detour, where one is found.
    Polyline around(Polyline route) const {
        const double furthest = lengthOf(route);
        for (std::size_t blocked = 0; blocked + 1 < route.size(); ++blocked) {
            if (isClear(route[blocked], route[blocked + 1])) continue;
            // An overhang blocks a detour straight up, so the stretch is widened until one is found.
            for (std::size_t wider = 0;; wider = 2 * wider + 1) {
                const std::size_t from = blocked - std::min(blocked, wider);
                std::size_t to = std::min(route.size() - 1, blocked + 1 + wider);
                to = firstOutside(route, from, to);
                const bool whole = from == 0 && to + 1 == route.size();
                const Polyline piece = replacement(std::span(route).subspan(from, to - from + 1),
                                                   furthest * (whole ? 100 : 0.5));
                if (piece.empty() && whole) return route;
                if (piece.empty()) continue;
                const auto rest = route.erase(route.begin() + static_cast<std::ptrdiff_t>(from),
                                              route.begin() + static_cast<std::ptrdiff_t>(to + 1));
                route.insert(rest, piece.begin(), piece.end());
                blocked = from + piece.size() - 2;
                break;
            }
        }
        return route;
    }

    /// The lowest route that goes straight up from both ends and then across, or the same route if there is
    /// none.
    Polyline overTheTop(const Polyline& route) const {
        const Vec3 a = route.front();
        const Vec3 b = route.back();
        for (int step = 0; step < searchSteps; ++step) {
            const Vec3 rise = unitY * (link_ / 10 * std::pow(searchGrowth, step) + leeway_);
            if (Polyline bridge{a, a + rise, b + rise, b}; isClear(bridge)) return bridge;
        }
        return route;
    }

private:
    /// The first point from `to` on that is in no solid. A model may be a mere sheet, so a point also counts
    /// as in it until the route has come back through, if it does.
    std::size_t firstOutside(const Polyline& route, std::size_t from, std::size_t to) const {
        std::size_t crossings = 0;
        for (std::size_t end = from + 1; world_.hasMeshes() && end < route.size(); ++end) {
            crossings += world_.countMeshCrossings(route[end - 1], route[end]);
            if (end < to || crossings % 2 == 1) continue;
            to = end;
            break;
        }
        while (to + 1 < route.size() && world_.isInside(route[to])) ++to;
        return to;
    }

    /// The directions to try, best first.
    std::vector<Vec3> directionsAcross(Vec3 chord) const {
        const Vec3 sideways = unitOr(glm::cross(chord, unitY), unitZ);
        const Vec3 square = unitOr(glm::cross(upright_ ? unitZ : sideways, chord), unitX);
        if (upright_) return {unitY, square, -square, -unitY};
        return {unitY, sideways, -sideways, square, -square, -unitY};
    }

    /// Finds a clear detour at most `furthest` from the chord; empty if there is none.
    Polyline replacement(std::span<const Vec3> stretch, double furthest) const {
        const Vec3 a = stretch.front();
        const Vec3 b = stretch.back();
        if (isClear(a, b)) return meander(a, b, lengthOf(stretch));
        for (int step = 0; step < searchSteps; ++step) {
            for (Vec3 direction : directionsAcross(b - a)) {
                // A rope should lie over things, so an upward detour may be three times as far.
                const double distance =
                    link_ / 10 * std::pow(searchGrowth, step) * (direction == unitY ? 3 : 1);
                const auto bridge = [&](double by) {
                    return Polyline{a, a + direction * by, b + direction * by, b};
                };
                if (distance > furthest || !isClear(bridge(distance))) continue;
                return bridge(isClear(bridge(distance + leeway_)) ? distance + leeway_ : distance);
            }
        }
        return {};
    }

    /// Replaces a stretch that sagged into a surface with an equally long curve to one side, or else an arch.
    Polyline meander(Vec3 a, Vec3 b, double length) const {
        const auto wave = [&](Vec3 reach) {
            Polyline route;
            for (int i = 0; i <= 32; ++i)
                route.push_back(glm::mix(a, b, i / 32.0) + reach * std::pow(std::sin(pi * i / 32), 2));
            return route;
        };
        const Vec3 sideways = directionsAcross(b - a)[1];
        for (Vec3 direction : {sideways, -sideways, unitY}) {
            double low = 0;
            double high = length;
            for (int step = 0; step < 24; ++step)
                (lengthOf(wave(direction * (low + high) / 2.0)) < length ? low : high) = (low + high) / 2;
            if (isClear(wave(direction * low))) return wave(direction * low);
        }
        return {a, b};
    }

    const CollisionWorld& world_;
    bool upright_;
    double radius_;
    std::array<Vec3, 2> ends_;
    double link_;
    double leeway_;
};

/// The nearest point of a model's faces, if one is within `reach`.
std::optional<Vec3> nearestOnFaces(Vec3 point, const CollisionWorld& world, double reach) {
    std::optional<Vec3> nearest;
    world.forEachFaceNear(Bounds{point, point}.grown(reach), [&](const Face& face) {
        const ClosestPoint own = face.closestTo(point);
        if (own.distance >= reach) return;
        reach = own.distance;
        nearest = point - own.normal * own.distance;
    });
    return nearest;
}

/// Moves a route's first point out of whatever it is on or in, with the points after it that are in a model
/// too.
template <class Iterator>
void exposeStart(Iterator first, Iterator last, const CollisionWorld& world, double link) {
    Vec3 pin = *first;
    const Vec3 other = *std::prev(last);
    std::optional<Vec3> exit = world.exitFromMesh(pin, other);
    // A pin that is only just under a face counts as on it, or the rope would run on inside a roof.
    if (exit) {
        const double reach = std::min(link, glm::distance(pin, *exit)) / 10;
        if (const std::optional<Vec3> onFace = nearestOnFaces(pin, world, reach)) {
            pin = *onFace;
            exit.reset();
        }
    }
    *first = nearestFreePoint(
        exit ? *exit + unitOr(other - pin, unitY) * (link / 10) : world.liftedOffMesh(pin, other, link / 10),
        world, link);
    for (Iterator next = first + 1; exit && next + 1 < last && world.countMeshCrossings(pin, *next) == 0;
         ++next)
        *next = *first;
}

void spreadAlong(const Polyline& route, std::span<Vec3> nodes) {
    const double link = lengthOf(route) / static_cast<double>(nodes.size() - 1);
    std::size_t piece = 0;
    double before = 0;
    for (std::size_t i = 1; i + 1 < nodes.size(); ++i) {
        const double along = link * static_cast<double>(i);
        for (; piece + 2 < route.size() && before + glm::distance(route[piece], route[piece + 1]) < along;
             ++piece)
            before += glm::distance(route[piece], route[piece + 1]);
        nodes[i] = route[piece] + unitOr(route[piece + 1] - route[piece], unitX) * (along - before);
    }
}

/// Returns whether the nodes end up clear. `exposed` is their route, with its ends moved out of any solid.
bool spreadAlongDetour(std::span<Vec3> nodes, const Polyline& exposed, const CollisionWorld& world,
                       const RouteOptions& options, double link) {
    for (const double leeway : {1.5, 3.0, 6.0, 12.0}) {
        const DetourFinder detours(world, options, exposed, link, leeway * link);
        Polyline route = detours.around(options.overTheTop ? detours.overTheTop(exposed) : exposed);
        // Resampling can leave nodes inside a solid at a detour's corner, so it detours again.
        for (int round = 0; round < 3; ++round) {
            route.insert(route.begin(), nodes.front());
            route.push_back(nodes.back());
            spreadAlong(route, nodes);
            route.assign(nodes.begin(), nodes.end());
            route.front() = exposed.front();
            route.back() = exposed.back();
            if (detours.isClear(route)) return true;
            route = detours.around(route);
        }
    }
    return false;
}

}  // namespace

Vec3 nearestFreePoint(Vec3 point, const CollisionWorld& world, double scale) {
    for (int step = 0; step < searchSteps && world.isInside(point); ++step) {
        for (Vec3 direction : {unitY, unitX, -unitX, unitZ, -unitZ, -unitY}) {
            const Vec3 moved = point + direction * (scale / 10 * std::pow(searchGrowth, step));
            if (!world.isInside(moved)) return moved;
        }
    }
    return point;
}

bool routeAroundSolids(std::span<Vec3> nodes, const CollisionWorld& world, const RouteOptions& options) {
    const double link = lengthOf(nodes) / static_cast<double>(nodes.size() - 1);
    Polyline exposed(nodes.begin(), nodes.end());
    exposeStart(exposed.begin(), exposed.end(), world, link);
    exposeStart(exposed.rbegin(), exposed.rend(), world, link);
    if (nodes.size() < 3 || !(link > 0) || DetourFinder(world, options, exposed, link, 0).isClear(exposed))
        return false;
    const Polyline original(nodes.begin(), nodes.end());
    if (spreadAlongDetour(nodes, exposed, world, options, link) || !world.hasSolids()) return true;
    // There is no way that it fits, so it takes one that its centre line does.
    const RouteOptions thin{options.upright, 0, options.overTheTop};
    std::ranges::copy(original, nodes.begin());
    if (DetourFinder(world, thin, exposed, link, 0).isClear(exposed)) return false;
    spreadAlongDetour(nodes, exposed, world, thin, link);
    return true;
}

}  // namespace ropewalk
