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

/// The box around a section that lies flat, such as a road's, in units of its width. Empty for any other
/// stroke.
std::optional<Rect> flatSectionOf(const Stroke& stroke) {
    if (stroke.profile != Profile::Section || stroke.plane != RopePlane::XZ) return {};
    Rect box;
    for (const Vec2 point : stroke.section) box.add(point);
    return !box.empty() && box.size().x > 3 * (box.max.y - std::min(box.min.y, 0.0)) ? std::optional(box)
                                                                                     : std::nullopt;
}

/// Banks each station by the slope of the ground across it, and raises it out of a hollow, so that neither
/// edge is buried. Where an edge is beyond a step, the ground has no such slope, and the station stays level.
void leanWithGround(CentreLine& line, const Rect& section, double width, const Terrain& terrain) {
    constexpr double steepest = 0.7;
    const CentreLine level = line;
    const double length = level.length();
    double distance = 0;
    for (std::size_t i = 0; i < line.stations.size(); ++i) {
        Station& station = line.stations[i];
        if (i > 0) distance += glm::length(level.segment(i - 1));
        const auto heading = [&](std::size_t segment) {
            return unitOr(level.segment(segment) * Vec3(1, 0, 1), Vec3(0));
        };
        const Vec3 along = (i < level.segmentCount() ? heading(i) : Vec3(0)) +
                           (i > 0 || level.closed ? heading(level.previous(i)) : Vec3(0));
        const double scale = width * station.widthFactor;
        const Vec3 right = unitOr(glm::cross(along, unitY), Vec3(0)) * scale;
        const Terrain::Sample under = terrain.nearestTo(station.position);
        const Terrain::Sample atLeft = terrain.nearestTo(station.position + right * section.min.x);
        const Terrain::Sample atRight = terrain.nearestTo(station.position + right * section.max.x);
        if (right == Vec3(0) || std::min({under.layers, atLeft.layers, atRight.layers}) == 0) continue;
        const double across = section.size().x * scale;
        const double slope = (atRight.height - atLeft.height) / across;
        const double hollow = atLeft.height - slope * section.min.x * scale - under.height;
        const double evenness = std::clamp(2 - std::abs(hollow) / (0.04 * across), 0.0, 1.0);
        station.bank = 0 - evenness * std::atan(std::clamp(slope, -steepest, steepest));
        // At its ends it is raised only a little, or they would be too high to step onto.
        const double ramp =
            level.closed ? 1 : std::clamp(std::min(distance, length - distance) / (across / 2), 0.0, 1.0);
        const double raise = evenness * std::max(hollow, 0.0);
        station.position.y += std::lerp(std::min(raise, 0.008 * across), raise, ramp);
    }
}

}  // namespace

Draped drape(const CentreLine& line, const Stroke& stroke, double lift, const Terrain& terrain) {
    if (line.segmentCount() == 0) return {line};
    Draped draped;
    draped.line = drapedLine(line, stroke, lift, terrain);
    draped.complete = draped.line.stations.size() < line.stations.size() + mostDrapedStations;
    if (const std::optional<Rect> section = flatSectionOf(stroke); section && !line.isBanked()) {
        const double spacing = std::max(stroke.width / 3, line.length() / mostDrapedStations);
        CentreLine leaning = withEvenStations(draped.line, stroke.width, spacing);
        leanWithGround(leaning, *section, stroke.width, terrain);
        // On level ground the added stations would only cost triangles.
        if (leaning.isBanked()) draped.line = std::move(leaning);
        // Its base is partly buried, so that no light shows under it, and a character can step onto its end.
        for (Station& station : draped.line.stations) {
            if (terrain.nearestTo(station.position).layers > 0)
                station.position.y -= 0.6 * stroke.depth(0) * station.widthFactor;
        }
    }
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
