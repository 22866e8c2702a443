#include "geometry/sweep/stroke.h"

#include "geometry/curves/subdivision.h"
#include "geometry/sweep/profiles.h"

namespace ropewalk {

SweptMesh sweep(const CentreLine& line, const Stroke& stroke) {
    if (line.segmentCount() == 0 || !(stroke.width > 0)) return {};
    SweptMesh result;
    switch (stroke.profile) {
        case Profile::Ribbon: result = sweepRibbon(line, stroke); break;
        case Profile::Wall: result.mesh = sweepWall(line, stroke); break;
        case Profile::Tube: result = sweepTube(line, stroke); break;
    }
    if (stroke.uvScale != Vec2(1)) {
        for (Vertex& vertex : result.mesh.vertices) vertex.uv *= stroke.uvScale;
    }
    if (stroke.hasBackFaces()) addBackFaces(result.mesh);
    return result;
}

std::size_t estimateTriangles(const RopePath& path, std::size_t stations, const Stroke& stroke) {
    const bool tube = stroke.profile == Profile::Tube;
    const bool round = tube || stroke.join == Join::Round;
    // Count cross-sections, each of which costs as many triangles as a station.
    std::size_t sections = stations + (stroke.cap == Cap::Round ? chordsForArc(pi) : 2);
    for (std::size_t i = 0; path.curve != Curve::Spline && i < path.spanCount(); ++i) {
        const Vec3 corner = path.spanEnd(i);
        const Vec3 arriving = corner - path.position(i);
        const Vec3 leaving = path.position(path.next(path.next(i))) - corner;
        const double turn = path.curve == Curve::Polyline ? angleBetween(arriving, leaving) : pi;
        const double radius = std::min(stroke.elbowRadius(), glm::length(arriving) / std::max(turn, 1e-9));
        if (turn > 0.1) sections += 2 + (round ? chordsForArc(turn, tube ? radius / stroke.width : 0) : 0);
    }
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
    if (stroke.profile == Profile::Tube) return false;
    return stroke.profile == Profile::Wall ? plane == Plane::XZ : stroke.plane != plane;
}

}  // namespace ropewalk
