#include "scene/throws.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace ropewalk {
namespace {

/// Rounding must not let an arc slip between two edges, or just miss what it ends on.
constexpr double strikeTolerance = 1e-9;

/// Calls `visit` for each root of a·x² + b·x + c.
template <class Visit>
void forEachRoot(double a, double b, double c, const Visit& visit) {
    const double discriminant = b * b - 4 * a * c;
    if (discriminant < -1e-14 * b * b) return;
    const double q = -(b + std::copysign(std::sqrt(std::max(0.0, discriminant)), b)) / 2;
    if (a != 0) visit(q / a);
    if (q != 0) visit(c / q);
}

std::optional<double> strikeOn(const Parabola& arc, const ObjectPtr& object, ShapeCache& shapes) {
    const Polygon& polygon = *object->as<Polygon>();
    const double margin = strikeTolerance * arc.range();
    const Vec3 start = arc.at(0);
    std::optional<double> first;
    const auto sooner = [&](double x) { return x > margin && x <= first.value_or(arc.range() + margin); };
    const double top = polygon.offset + polygon.height;
    // In the polygon's plane the arc is origin + linear·x + square·x².
    const Vec2 linear = toPlane(polygon.plane, arc.tangent(0));
    const Vec2 square = toPlane(polygon.plane, unitY * arc.a());
    forEachEdge(polygon.rings, [&](Vec2 from, Vec2 to) {
        const Vec2 edge = to - from;
        forEachRoot(cross(edge, square), cross(edge, linear),
                    cross(edge, toPlane(polygon.plane, start) - from), [&](double x) {
                        if (!sooner(x)) return;
                        const Vec3 place = arc.at(x);
                        const double along =
                            glm::dot(toPlane(polygon.plane, place) - from, edge) / glm::dot(edge, edge);
                        const bool level = !polygon.isPrism() ||
                                           (place.y >= polygon.offset - margin && place.y <= top + margin);
                        if (level && along >= -strikeTolerance && along <= 1 + strikeTolerance) first = x;
                    });
    });
    for (double height : {polygon.offset, top}) {
        if (!polygon.isPrism()) break;
        forEachRoot(arc.a(), arc.b(), start.y - height, [&](double x) {
            if (sooner(x) && shapes.locate(object, arc.at(x)) != Location::Outside) first = x;
        });
    }
    return first && *first > arc.range() - margin ? arc.range() : first;
}

}  // namespace

std::optional<Strike> firstStrike(const Parabola& arc, const Scene& scene, ShapeCache& shapes) {
    Bounds reach;
    for (double x : {0.0, std::clamp(arc.apexDistance(), 0.0, arc.range()), arc.range()})
        reach.add(arc.at(x));
    std::optional<Strike> first;
    for (const ObjectPtr& object : shapes.polygonsAcross(scene, reach.grown(strikeTolerance * arc.range()))) {
        const std::optional<double> x = isSolid(*object) ? strikeOn(arc, object, shapes) : std::nullopt;
        if (x && (!first || *x < first->x)) first = {object, *x};
    }
    return first;
}

std::vector<Flight> flightsOf(const Course& course, const Scene& scene, ShapeCache& shapes) {
    std::vector<Flight> flights;
    for (std::size_t span = 0; span < course.spanCount() && (flights.empty() || !flights.back().blocked());
         ++span) {
        if (const auto arc = course.arcOf(span)) flights.push_back({*arc, firstStrike(*arc, scene, shapes)});
    }
    return flights;
}

std::optional<double> lengthUntilBlocked(const std::vector<Flight>& flights) {
    if (flights.empty() || !flights.back().blocked()) return {};
    double length = 0;
    for (const Flight& flight : flights)
        length += flight.arc.lengthTo(flight.blocked() ? flight.strike->x : flight.arc.range());
    return length;
}

std::optional<Vec3> thrownBodyAt(const std::vector<Flight>& flights, double gravity, double seconds) {
    if (flights.empty() || !flights[0].arc.launch(gravity)) return {};
    const auto reach = [](const Flight& flight) {
        return flight.strike ? flight.strike->x : flight.arc.range();
    };
    const auto speed = [&](const Flight& flight) { return std::sqrt(gravity * flight.arc.focal()); };
    double period = 0.6;
    for (const Flight& flight : flights) period += reach(flight) / speed(flight);
    seconds = std::fmod(seconds, period);
    for (const Flight& flight : flights) {
        if (seconds * speed(flight) < reach(flight)) return flight.arc.at(seconds * speed(flight));
        seconds -= reach(flight) / speed(flight);
    }
    return flights.back().arc.at(reach(flights.back()));
}

}  // namespace ropewalk
