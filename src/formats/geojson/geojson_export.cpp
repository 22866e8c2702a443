#include "formats/exporting/flat_projection.h"
#include "formats/formats.h"
#include "geometry/regions/parts.h"

namespace ropewalk {
namespace {

/// GeoJSON's y runs up, opposite to the screen's.
Vec2 onMap(Plane plane, Vec2 point) {
    return {point.x, 0 - flipForScreen(plane, point).y};
}

void writeMapPolygon(JsonWriter& out, const Fill& fill, Plane plane) {
    std::vector<Rings> parts = partsOf(fill);
    const bool several = parts.size() > 1;
    out.member("type", several ? "MultiPolygon" : "Polygon").key("coordinates");
    if (several) out.beginArray();
    for (Rings& part : parts) {
        out.beginArray();
        for (Ring& ring : part) {
            ring.push_back(ring[0]);
            for (Vec2& point : ring) point = onMap(plane, point);
            // The map mirrors the ground plane, and its outer rings must still run counter-clockwise.
            if (plane == Plane::XZ) std::ranges::reverse(ring);
            out.points(ring);
        }
        out.end();
    }
    if (several) out.end();
}

void writeMapLine(JsonWriter& out, const CentreLine& line, Plane plane) {
    out.member("type", "LineString").key("coordinates").beginArray();
    for (std::size_t i = 0; i <= line.segmentCount(); ++i) {
        out.value(onMap(plane, toPlane(plane, line.stations[i % line.stations.size()].position)));
    }
    out.end();
}

}  // namespace

void exportGeoJson(const ExportJob& job) {
    const FlatProjection projection(job);
    const Plane plane = projection.plane();
    JsonWriter out(job.output.open());
    out.beginObject()
        .member("type", "FeatureCollection")
        .member("units", "metres")
        .key("features")
        .beginArray();
    projection.forEachObject(LineWidths::Ignored, [&](const EvaluatedObject& item) {
        if (isGroup(*item.object)) return;
        Properties properties = job.propertiesOf(*item.object);
        if (item.object->objectClass) properties.try_emplace("class", item.object->objectClass->name);
        const PropertyValue name = item.object->name;
        if (properties.try_emplace("name", name).first->second != name)
            job.warn(*item.object, "is exported with its own name in place of its property \"name\"");
        properties["name"] = name;
        out.beginObject().member("type", "Feature").member("properties", properties);
        out.key("geometry").beginObject();
        if (item.area()) writeMapPolygon(out, item.fill(), plane);
        if (const SweptLine* sweep = item.sweep()) writeMapLine(out, sweep->line, plane);
        if (const std::optional<Vec3> marker = item.marker())
            out.member("type", "Point").member("coordinates", onMap(plane, toPlane(plane, *marker)));
        out.end().end();
    });
    out.end().end().finish();
}

}  // namespace ropewalk
