#include "geometry/sweep/stroke.h"

#include "geometry/curves/subdivision.h"
#include "geometry/sweep/profiles.h"
#include "geometry/sweep/section.h"
#include "geometry/sweep/taper.h"

namespace ropewalk {

const Ring& Stroke::outline() const {
    return section.empty() ? sectionPresets()[0].outline : section;
}

Rect Stroke::extent() const {
    if (profile == Profile::Section) {
        Rect box;
        for (const Vec2 point : outline()) box.add(point * width);
        return box;
    }
    const bool upright = profile == Profile::Wall || isRibbonIn(Plane::XY);
    const Vec2 half = profile == Profile::None   ? Vec2(0)
                      : profile == Profile::Tube ? Vec2(0.5)
                      : upright                  ? Vec2(0, 0.5)
                                                 : Vec2(0.5, 0);
    return {-half * width, half * width};
}

double Stroke::depth(double bank) const {
    if (profile == Profile::Tube) return width / 2;
    double most = 0;
    for (const Vec2 corner : cornersOf(extent()))
        most = std::max(most, corner.x * std::sin(bank) - corner.y * std::cos(bank));
    return most;
}

SweptMesh sweep(const CentreLine& line, const Stroke& stroke) {
    if (line.segmentCount() == 0 || !(stroke.width > 0)) return {};
    SweptMesh result;
    if (stroke.profile == Profile::Tube) {
        result = sweepTube(line, stroke);
    } else if (needsFrames(line, stroke)) {
        result = sweepOnFrames(line, stroke);
    } else if (stroke.profile == Profile::Ribbon) {
        result = sweepRibbon(line, stroke);
    } else if (stroke.profile == Profile::Wall) {
        result.mesh = sweepWall(line, stroke);
    }
    if (stroke.uvScale != Vec2(1)) {
        for (Vertex& vertex : result.mesh.vertices) vertex.uv *= stroke.uvScale;
    }
    if (stroke.hasBackFaces()) addBackFaces(result.mesh);
    return result;
}

std::size_t estimateTriangles(const RopePath& path, std::size_t stations, const Stroke& stroke) {
    // A line costs memory too, though it has no triangles.
    if (stroke.profile == Profile::None) return stations;
    const bool tube = stroke.profile == Profile::Tube;
    const bool round = tube || stroke.join == Join::Round;
    // Count cross-sections, each of which costs as many triangles as a station.
    std::size_t sections = stations + (stroke.cap == Cap::Round ? chordsForArc(pi) : 2);
    for (std::size_t i = 0; i < path.spanCount(); ++i) {
        const ControlPoint& from = path.points[i];
        const ControlPoint& to = path.points[path.next(i)];
        if (from.widthFactor == to.widthFactor) continue;
        const int faces = tube ? stroke.sides : 1;
        sections += taperCuts(from.widthFactor.value_or(1), to.widthFactor.value_or(1), faces).size();
        // On a curve, only the last segment ends in the point, and those before it taper steeply too.
        if (path.curve != Curve::Polyline && (from.widthFactor == 0 || to.widthFactor == 0))
            sections += taperCuts(1, 1.0 / mostSegmentsPerSpan, faces).size();
    }

    for (std::size_t i = 0; path.curve != Curve::Spline && i < path.spanCount(); ++i) {
        const Vec3 corner = path.spanEnd(i);
        const Vec3 arriving = corner - path.position(i);
        const Vec3 leaving = path.position(path.next(path.next(i))) - corner;
        const double turn = path.curve == Curve::Polyline ? angleBetween(arriving, leaving) : pi;
        const double radius = std::min(stroke.elbowRadius(), glm::length(arriving) / std::max(turn, 1e-9));
        if (turn > 0.1) sections += 2 + (round ? chordsForArc(turn, tube ? radius / stroke.width : 0) : 0);
    }
    if (stroke.profile == Profile::Section) return 2 * sections * stroke.outline().size();
    return 2 * sections * static_cast<std::size_t>(tube ? stroke.sides : stroke.twoSided ? 2 : 1);
}

double meshResolution(const CentreLine& line, double width) {
    double reach = width;
    for (const Station& station : line.stations) reach = std::max(reach, largestCoordinate(station.position));
    return 2e-15 * reach;
}

std::vector<Pinch> gatherPinches(const CentreLine& line, const std::vector<bool>& pinched) {
    std::vector<Pinch> pinches;
    for (std::size_t first = 0; first < pinched.size(); ++first) {
        if (!pinched[first]) continue;
        std::size_t last = first;
        while (last + 1 < pinched.size() && pinched[last + 1]) ++last;
        const Station& middle = line.stations[(first + last) / 2];
        pinches.push_back({middle.position, middle.span});
        first = last;
    }
    return pinches;
}

bool isEdgeOn(const Stroke& stroke, Plane plane) {
    if (stroke.isClosed()) return false;
    if (stroke.profile == Profile::None) return true;
    return stroke.profile == Profile::Wall ? plane == Plane::XZ : stroke.flatPlane() != plane;
}

}  // namespace ropewalk
