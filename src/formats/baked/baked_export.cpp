#include "formats/baked/measurements.h"
#include "formats/formats.h"

namespace ropewalk {
namespace {

/// Unity's mirrored axes reverse a ring's winding, so the ring is then written backwards.
void writeBakedRing(JsonWriter& out, Ring ring, Axes axes) {
    for (Vec2& point : ring) point = Vec2(inAxes(axes, Vec3(point, 0)));
    if (axes == Axes::Unity) std::ranges::reverse(ring);
    out.points(ring, JsonLayout::Inline);
}

void writeBakedBox(JsonWriter& out, std::string_view key, const OrientedBox& box, Axes axes) {
    out.key(key).beginObject(JsonLayout::Inline).member("centre", Vec2(inAxes(axes, Vec3(box.centre, 0))));
    out.member("size", box.size).member("angle", axes == Axes::Unity ? 0 - box.angle : box.angle).end();
}

void writeBakedPolygon(JsonWriter& out, const ExportJob& job, const EvaluatedObject& item, const Area& area) {
    out.member("plane", wordFor(area.plane)).member("offset", area.offset);
    out.member("solid", area.solid);
    if (area.rise() > 0) out.member("height", area.rise());
    if (area.ceiling) out.member("volume", true);
    if (area.rectangle) writeBakedBox(out, "rectangle", *area.rectangle, job.settings.axes);
    if (area.ellipse) writeBakedBox(out, "ellipse", *area.ellipse, job.settings.axes);
    out.key("rings").beginArray();
    for (const Ring& ring : *area.rings) writeBakedRing(out, ring, job.settings.axes);
    out.end();
    const Fill& fill = item.fill();
    if (fill.triangles.empty()) job.warn(*item.object, "has no area to fill");
    out.key("triangles").beginArray();
    for (const auto& [a, b, c] : fill.triangles)
        writeBakedRing(out, {fill.points[a], fill.points[b], fill.points[c]}, job.settings.axes);
    out.end().key("pieces").beginArray();
    for (const Ring& piece : item.convexPieces()) writeBakedRing(out, piece, job.settings.axes);
    out.end();
}

}  // namespace

void exportBaked(const ExportJob& job) {
    JsonWriter out(job.output.open());
    out.beginObject().key("objects").beginArray();
    job.forEachObject([&](const EvaluatedObject& item) {
        writeMeasurements(out.beginObject(), item, job.settings.axes);
        out.member("properties", job.propertiesOf(*item.object));
        if (const std::optional<Area> area = item.area()) writeBakedPolygon(out, job, item, *area);
        if (const SweptLine* sweep = item.sweep()) {
            const CentreLine& line = sweep->line;
            if (sweep->solid) out.member("solid", true);
            out.member("width", sweep->stroke.width)
                .member("closed", line.closed)
                .key("centre_line")
                .beginArray();
            for (const Station& station : line.stations)
                out.value(inAxes(job.settings.axes, station.position));
            out.end();
        }
        out.end();
    });
    out.end().end().finish();
}

}  // namespace ropewalk
