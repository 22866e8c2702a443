#include <fmt/format.h>

#include "base/text.h"
#include "evaluate/collision/collision_world.h"
#include "evaluate/collision/solid_terrain.h"
#include "evaluate/kinds/kind_evaluator.h"
#include "geometry/sweep/frames.h"

namespace ropewalk {
namespace {

/// A long rope may repeat one fault thousands of times; the first few say enough.
constexpr std::size_t mostOfAKind = 8;

SweptLine sweptLineOf(const Rope& rope, CentreLine line, SweptMesh swept) {
    Bounds bounds = swept.mesh.bounds();
    if (bounds.empty()) {
        for (const Station& station : line.stations) bounds.add(station.position);
    }
    const double length = line.length();
    return {std::move(line),
            rope.stroke,
            rope.path.isTapered(),
            std::move(swept.mesh),
            std::move(swept.pinches),
            bounds,
            length,
            rope.solid && (rope.stroke.profile != Profile::None || !rope.props.empty()),
            true,
            rope.path.curve == Curve::Bezier || rope.stroke.profile == Profile::None};
}

SweptLine ropeSweep(const EvaluatedObject& self) {
    const Rope& rope = *self.object->as<Rope>();
    if (!rope.isDraped()) return buildRope(rope);
    const CentreLine line = traceCentreLine(rope.path, rope.stroke.width);
    Bounds region;
    // A mitre reaches up to a width from its corner.
    for (const Station& station : line.stations)
        region.add(Bounds{station.position, station.position}.grown(rope.stroke.width * station.widthFactor));
    region = endlessAlong(Plane::XZ, region);
    const SolidTerrain terrain(
        rope.solid ? self.scene.undrapedWorld(region) : self.scene.collisionWorld(region), region);
    Draped draped = drape(line, rope.stroke, rope.lift, terrain);
    SweptLine result = sweptLineOf(rope, std::move(draped.line), std::move(draped.swept));
    result.followsSurfaces = draped.complete;
    return result;
}

std::optional<Surface> ropeSurface(const EvaluatedObject& self) {
    if (!self.object->as<Rope>()->solid) return {};
    std::vector<TriangleSoup::Instance> instances = instancesOf(viewOf(self.sweep()->mesh));
    const std::shared_ptr<const PlacedProps> props = self.props();
    for (const PropCopies& set : props ? std::span(props->sets) : std::span<const PropCopies>()) {
        for (const ModelMesh& mesh : set.asset->meshes) {
            for (const Affine& copy : set.placements) {
                for (const Affine& inner : mesh.placements) instances.push_back({mesh.tree, copy * inner});
            }
        }
    }
    if (instances.empty()) return {};
    return Surface{TriangleSoup(instances), true};
}

std::vector<std::vector<Cubic>> ropeCurves(const EvaluatedObject& self) {
    const Rope& rope = *self.object->as<Rope>();
    const Curve curve = rope.path.curve;
    std::vector<Cubic> cubics;
    if (rope.isArc() && rope.path.drag > 0) {
        for (std::size_t span = 0; span < rope.path.spanCount(); ++span) {
            const Cubic straight{rope.path.position(span), Vec3(0), Vec3(0), rope.path.spanEnd(span)};
            if (const std::optional<ArcCurve> arc = rope.path.arcOf(span)) {
                std::ranges::copy(arc->cubics(), std::back_inserter(cubics));
            } else if (straight.start != straight.end) {
                cubics.push_back(straight);
            }
        }
    } else if (rope.isArc() || ((curve == Curve::Spline || curve == Curve::Bezier) &&
                                rope.path.segments == 0 && !rope.isDraped())) {
        for (const auto& [span, cubic] : cubicsOf(rope.path)) cubics.push_back(cubic);
    } else {
        const CentreLine& line = self.sweep()->line;
        for (std::size_t i = 0; i < line.segmentCount(); ++i)
            cubics.push_back(
                {line.stations[i].position, Vec3(0), Vec3(0), line.stations[line.next(i)].position});
    }
    return {cubics};
}

Bounds ropeBounds(const EvaluatedObject& self) {
    Bounds box = self.pointBounds();
    box.add(self.sweep()->bounds);
    if (const std::shared_ptr<const PlacedProps> props = self.props()) box.add(props->bounds);
    return box;
}

void addPinches(const Rope& rope, const std::vector<Pinch>& pinches, std::vector<Problem>& problems) {
    const bool tube = rope.stroke.profile == Profile::Tube;
    if (rope.path.curve == Curve::Simulated && pinches.size() > 1) {
        return problems.push_back(
            {fmt::format(
                 "It bends too tightly for its width in {}, the first at {}. Settle it, or make it thinner.",
                 counted(pinches.size(), "place"), describePosition(pinches[0].position)),
             pinches[0].position});
    }
    for (std::size_t i = 0; i < std::min(pinches.size(), mostOfAKind); ++i) {
        const std::string position = describePosition(pinches[i].position);
        problems.push_back(
            {tube ? fmt::format("The tube is too wide for its elbow at {}, and cuts into itself.", position)
                  : fmt::format("The {} is too wide for its bend at {}, and overlaps itself.",
                                wordFor(rope.stroke.profile), position),
             pinches[i].position});
    }
    if (pinches.size() > mostOfAKind) {
        problems.push_back(
            {fmt::format("It is too wide in {}.", counted(pinches.size() - mostOfAKind, "more place")),
             pinches[mostOfAKind].position});
    }
}

void addUprightSpans(const RopePath& path, std::vector<Problem>& problems) {
    std::size_t found = 0;
    for (std::size_t span = 0; span < path.spanCount() && found < mostOfAKind; ++span) {
        const Vec3 start = path.position(span);
        const Vec3 end = path.spanEnd(span);
        if (start == end || path.arcOf(span)) continue;
        ++found;
        problems.push_back(
            {fmt::format("Span {} is a straight line: no parabola joins two points that are one above "
                         "the other.",
                         span + 1),
             (start + end) / 2.0});
    }
}

void addOverturn(const Rope& rope, const CentreLine& line, std::vector<Problem>& problems) {
    const bool framed = rope.stroke.profile == Profile::Section || !rope.props.empty();
    if ((!framed && rope.stroke.profile != Profile::Ribbon) || rope.stroke.plane == RopePlane::Free ||
        rope.path.curve == Curve::Simulated)
        return;
    // A plain ribbon folds at a corner, where frames twist.
    if (const std::optional<Vec3> position =
            firstOverturn(line, rope.stroke.flatPlane(), (framed ? 100 : 50) * degree))
        problems.push_back(
            {fmt::format(
                 R"(It turns over at {}, and has to twist there. For a loop, set its plane to "free".)",
                 describePosition(*position)),
             position});
}

/// For keys that the mesh does not follow.
void addIgnoredKeys(const Rope& rope, const CentreLine& line, std::vector<Problem>& problems) {
    const RopePath& path = rope.path;
    if (path.curve != Curve::Bezier && path.hasHandles())
        problems.push_back(
            {R"(Its points' "in" and "out" have no effect, since its curve is not "bezier".)"});
    const bool rolls = rope.stroke.plane == RopePlane::Free || line.isBanked();
    if (rope.stroke.profile == Profile::Ribbon && rope.stroke.join != Join::Miter && rolls &&
        path.curve != Curve::Spline && path.spanCount() > 1)
        problems.push_back(
            {"A banked or free ribbon has mitres, whatever its join. Round Corners can round them."});
    const bool adaptive =
        path.tolerance > 0 && path.segments == 0 && path.curve != Curve::Simulated && !rope.isDraped();
    for (std::size_t i = mostSegmentsPerSpan - 1; adaptive && i < line.segmentCount(); ++i) {
        if (line.stations[i].span != line.stations[i + 1 - mostSegmentsPerSpan].span) continue;
        problems.push_back(
            {fmt::format("Its tolerance is too fine for the limit of {} in a span. Raise it, or add points.",
                         counted(mostSegmentsPerSpan, "segment")),
             line.stations[i].position});
        break;
    }
}

/// For a solid rope that hangs, such as a bridge whose ends are put back from the edges of its banks.
void addBuriedSag(const EvaluatedObject& self, const SweptLine& swept, std::vector<Problem>& problems) {
    const Vec3 lift = unitY * (0.03 * swept.stroke.width);
    const CollisionWorld& world = self.scene.collisionWorld(swept.bounds.grown(2 * lift.y));
    // Its ends may be fixed to a wall.
    for (std::size_t i = 1; i + 1 < swept.line.segmentCount(); ++i) {
        const Vec3 from = swept.line.stations[i].position;
        const Vec3 to = swept.line.stations[i + 1].position;
        const auto crossed = world.closestSolid(from + lift, to + lift, 1e-3 * lift.y, {self.object->id});
        const ObjectPtr solid = crossed ? self.scene.find(crossed->solid) : nullptr;
        if (!solid || solid->as<Rope>() != nullptr ||
            swept.line.stations[i - 1].span != swept.line.stations[i + 1].span)
            continue;
        const Vec3 position = glm::mix(from, to, crossed->share);
        problems.push_back({fmt::format("It sags through {} at {}. Move its end to the edge, give it less "
                                        "Slack, or use Sway in the Wind.",
                                        inQuotes(solid->name), describePosition(position)),
                            position});
        return;
    }
}

void addRopeProblems(const EvaluatedObject& self, std::vector<Problem>& problems) {
    const Rope& rope = *self.object->as<Rope>();
    const SweptLine& geometry = *self.sweep();
    if (geometry.mesh.triangles.empty() && (!geometry.isPath() || geometry.line.segmentCount() == 0)) {
        const char* cause = geometry.line.segmentCount() == 0 ? "its points all coincide"
                            : rope.stroke.profile == Profile::Wall
                                ? "a wall needs some height and some level length"
                                : "it has no width";
        problems.push_back({fmt::format("The rope has no mesh: {}.", cause), rope.path.position(0)});
    }
    if (!geometry.followsSurfaces)
        problems.push_back(
            {"It would take too many triangles to follow these surfaces so closely. Raise its lift, or split "
             "it.",
             rope.path.position(0)});
    addOverturn(rope, geometry.line, problems);
    addPinches(rope, geometry.pinches, problems);
    if (const std::shared_ptr<const PlacedProps> props = self.props())
        problems.insert(problems.end(), props->problems.begin(), props->problems.end());
    addIgnoredKeys(rope, geometry.line, problems);
    if (rope.path.curve == Curve::Simulated) addSimulationProblems(self, problems);
    if (rope.path.curve == Curve::Catenary && geometry.solid) addBuriedSag(self, geometry, problems);
    if (rope.path.curve == Curve::Parabola) addUprightSpans(rope.path, problems);
    addThrowProblems(self, problems);
}

std::optional<std::vector<Problem>> seriousRopeProblems(const EvaluatedObject& self) {
    if (self.object->as<Rope>()->expect.count() > 0) return {};
    std::vector<Problem> serious;
    if (const std::shared_ptr<const PlacedProps> props = self.props())
        std::ranges::copy_if(props->problems, std::back_inserter(serious), &Problem::serious);
    return serious;
}

}  // namespace

SweptLine buildRope(const Rope& rope) {
    CentreLine line = traceCentreLine(rope.path, rope.stroke.width);
    SweptMesh swept = sweep(line, rope.stroke);
    return sweptLineOf(rope, std::move(line), std::move(swept));
}

const KindEvaluator& evaluatorFor(const Rope& rope) {
    static constexpr KindEvaluator fixed{.bounds = ropeBounds,
                                         .curves = ropeCurves,
                                         .sweep = ropeSweep,
                                         .props = ropeProps,
                                         .surface = ropeSurface,
                                         .addProblems = addRopeProblems,
                                         .seriousProblems = seriousRopeProblems};
    static constexpr KindEvaluator arc = [] {
        KindEvaluator own = fixed;
        own.flights = arcFlights;
        return own;
    }();
    static constexpr KindEvaluator simulated = [] {
        KindEvaluator own = fixed;
        own.penetration = ropePenetration;
        return own;
    }();
    return rope.isArc() ? arc : rope.path.curve == Curve::Simulated ? simulated : fixed;
}

}  // namespace ropewalk
