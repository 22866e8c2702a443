#include "formats/csv/point_table.h"
#include "formats/formats.h"

namespace ropewalk {

void importCsv(ImportJob& job) {
    std::vector<Vec3> points;
    Bounds box;
    bool inSpace = false;
    const auto onPoint = [&](const TablePoint& row) {
        job.expectPoints(points.size() + 1);
        inSpace = inSpace || row.count == 3;
        // A row of two numbers is in the import's plane.
        box.add(points.emplace_back(row.count == 3 ? row.coordinates
                                                   : fromPlane(job.plane(), Vec2(row.coordinates), 0)));
    };
    InputFile input(job.settings().source);
    input.requireWithinLimit();
    readPointTable(input, {onPoint, [&](const std::string& warning) { job.warn(warning); },
                           [&] { job.progress().reach(input.shareRead()); }});

    const bool upright = inSpace && box.size().z == 0 && box.size().y > 0;
    const Plane plane = upright && !job.settings().plane ? Plane::XY : job.plane();
    Ring ring;
    ring.reserve(points.size());
    for (Vec3 point : points) ring.push_back(job.scaled(toPlane(plane, point)));
    std::optional<Polygon> polygon = job.polygonOf({ring});
    if (!polygon)
        throw Error("{}: a polygon needs three distinct points, but it holds {}", job.source(),
                    points.empty() ? "none" : "fewer");
    polygon->plane = plane;
    polygon->offset = job.scaled(Vec2(offsetIn(plane, box.min))).x;
    if (offsetIn(plane, box.size()) > 0) {
        job.warn(fmt::format("{}: the points differ in {}, which a polygon cannot; all take the least",
                             job.source(), plane == Plane::XZ ? 'y' : 'z'));
    }
    job.add({std::move(*polygon)});
}

}  // namespace ropewalk
