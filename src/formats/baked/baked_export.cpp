#include <algorithm>
#include "formats/baked/measurements.h"
#include "formats/formats.h"

namespace ropewalk {
namespace {

/// Mirroring turns a ring round, so it is then written backwards.
void writeBakedRing(JsonWriter& out, Ring ring, Axes axes) {
    for (Vec2& point : ring) point = Vec2(inAxes(axes, Vec3(point, 0)));
    if (axes == Axes::Unity) std::ranges::reverse(ring);
    out.points(ring, Layout::Inline);
}

void writeBakedPolygon(JsonWriter& out, const ExportJob& job, const ObjectPtr& object) {
    const Polygon& polygon = *object->as<Polygon>();
    out.key("plane").text(wordFor(polygon.plane)).key("offset").number(polygon.offset);
    out.key("solid").flag(polygon.solid);
    if (polygon.isPrism()) out.key("height").number(polygon.height);
    const Fill& fill = job.evaluator.fill(object);
    if (fill.triangles.empty()) job.warn(*object, "has no area to fill");
    out.key("triangles").beginArray();
    for (const auto& [a, b, c] : fill.triangles)
        writeBakedRing(out, {fill.points[a], fill.points[b], fill.points[c]}, job.settings.axes);
    out.end().key("pieces").beginArray();
    for (const Ring& piece : job.evaluator.pieces(object)) writeBakedRing(out, piece, job.settings.axes);
    out.end();
}

}  // namespace

void exportBaked(const ExportJob& job) {
    JsonWriter out(job.output.open());
    Survey survey(job.scene, job.evaluator);
    out.beginObject().key("objects").beginArray();
    job.forEachObject([&](const ObjectPtr& object) {
        writeMeasurements(out.beginObject(), object, survey, job.settings.axes);
        out.key("properties").properties(object->properties);
        if (object->as<Polygon>() != nullptr) writeBakedPolygon(out, job, object);
        if (const auto* rope = object->as<Rope>()) {
            const CentreLine& line = job.evaluator.shapes.rope(object).line;
            out.key("width")
                .number(rope->stroke.width)
                .key("closed")
                .flag(line.closed)
                .key("centre_line")
                .beginArray();
            for (const Station& station : line.stations)
                out.point(inAxes(job.settings.axes, station.position));
            out.end();
        }
        out.end();
    });
    out.end().end().finish();
}

}  // namespace ropewalk
