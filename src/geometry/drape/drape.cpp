#include "geometry/drape/drape.h"

#include "geometry/drape/draped_line.h"
#include "geometry/drape/draped_sheet.h"
#include "geometry/sweep/profiles.h"

namespace ropewalk {
namespace {

/// The line with stations added about `spacing` apart, so that a ribbon along it has no long, thin triangles.
/// They keep clear of the bends, where a short leg would pinch the ribbon.
CentreLine withEvenStations(const CentreLine& line, double width, double spacing) {
    const auto marginAt = [&](std::size_t index) {
        if (line.isEnd(index)) return 0.0;
        const Vec3 level(1, 0, 1);
        const double turn =
            angleBetween(line.segment(line.previous(index)) * level, line.segment(index) * level);
        return width * line.stations[index].widthFactor * std::min(std::tan(turn / 2), 20.0);
    };
    CentreLine even{{}, line.closed, line.tolerance};
    for (std::size_t i = 0; i < line.stations.size(); ++i) {
        const Station& from = line.stations[i];
        even.stations.push_back(from);
        if (i >= line.segmentCount()) break;
        const Station& to = line.stations[line.next(i)];
        const double run = glm::length(toPlane(Plane::XZ, line.segment(i)));
        const auto pieces = static_cast<int>(std::round(run / spacing));
        const double first = marginAt(i);
        const double last = run - marginAt(line.next(i));
        for (int piece = 1; piece < pieces; ++piece) {
            const double share = static_cast<double>(piece) / pieces;
            if (share * run < first || share * run > last) continue;
            even.stations.push_back({from.position + line.segment(i) * share,
                                     std::lerp(from.widthFactor, to.widthFactor, share), from.span});
        }
    }
    return even;
}

}  // namespace

Draped drape(const CentreLine& line, const Stroke& stroke, double lift, const Terrain& terrain) {
    if (line.segmentCount() == 0) return {line};
    Draped draped;
    draped.line = drapedLine(line, stroke, lift, terrain);
    draped.complete = draped.line.stations.size() < line.stations.size() + mostDrapedStations;
    if (!stroke.isRibbonIn(Plane::XZ) || line.isBanked()) {
        draped.swept = sweep(draped.line, stroke);
        return draped;
    }
    const double spacing =
        std::max({stroke.width, 50 * drapeTolerance(lift), line.length() / mostDrapedStations});
    Stroke front = stroke;
    front.twoSided = false;
    draped.swept = sweep(withEvenStations(line, stroke.width, spacing), front);
    draped.complete = drapeSheet(draped.swept.mesh, stroke.width, lift, terrain) && draped.complete;
    for (Pinch& pinch : draped.swept.pinches) pinch.position.y = terrain.nearestTo(pinch.position).height;
    if (stroke.hasBackFaces()) addBackFaces(draped.swept.mesh);
    return draped;
}

}  // namespace ropewalk
