#include "formats/baked/measurements.h"

#include <fmt/format.h>

#include "base/text.h"
#include "evaluate/throws/flights.h"
#include "formats/baked/flight_measurements.h"
#include "geometry/rounding.h"

namespace ropewalk {
namespace {

/// The length of each span, measured along the centre line.
std::vector<double> spanLengths(const RopePath& path, const CentreLine& line) {
    std::vector<double> lengths(path.spanCount(), 0);
    for (std::size_t i = 0; i < line.segmentCount(); ++i)
        lengths[line.stations[i].span] += glm::length(line.segment(i));
    return lengths;
}

void writeBounds(JsonWriter& out, const Bounds& box, Axes axes) {
    Bounds bounds;
    for (Vec3 corner : {box.min, box.max}) bounds.add(inAxes(axes, corner));
    out.key("bounds")
        .beginObject(JsonLayout::Inline)
        .member("min", bounds.min)
        .member("max", bounds.max)
        .end();
}

std::size_t triangleCountOf(const EvaluatedObject& model) {
    return model.surface() ? model.surface()->soup.triangleCount() : 0;
}

// Each kind has its own keys.

void writeKind(JsonWriter& out, const Polygon& /*polygon*/, const EvaluatedObject& item, Axes /*axes*/) {
    out.member("area", item.fill().area).member("perimeter", perimeterOf(*item.area()->rings));
    out.member("vertices", vertexCount(*item.area()->rings));
}

void writeKind(JsonWriter& out, const Probe& /*probe*/, const EvaluatedObject& item, Axes axes) {
    out.member("position", inAxes(axes, *item.marker()));
}

void writeKind(JsonWriter& /*out*/, const Picture& /*picture*/, const EvaluatedObject& /*item*/,
               Axes /*axes*/) {}

void writeKind(JsonWriter& /*out*/, const Group& /*group*/, const EvaluatedObject& /*item*/, Axes /*axes*/) {}

void writeKind(JsonWriter& out, const Model& /*model*/, const EvaluatedObject& item, Axes axes) {
    writeBounds(out.member("triangles", triangleCountOf(item)), item.bounds(), axes);
}

void writeKind(JsonWriter& out, const Rope& rope, const EvaluatedObject& item, Axes axes) {
    const SweptLine& geometry = *item.sweep();
    out.member("length", geometry.length).member("vertices", geometry.mesh.vertices.size());
    out.member("triangles", geometry.mesh.triangles.size());
    const PlacedProps none;
    const std::shared_ptr<const PlacedProps> placed = item.props();
    const PlacedProps& props = placed ? *placed : none;
    out.member("prop_count", props.count);
    if (placed) out.member("prop_triangles", props.triangles);
    Bounds box = geometry.bounds;
    box.add(props.bounds);
    writeBounds(out, box, axes);
    const RopePath& path = rope.path;
    if (path.curve == Curve::Simulated) out.member("stretch", stretchOf(path));
    const std::vector<double> lengths = spanLengths(path, geometry.line);
    out.key("spans").beginArray();
    for (std::size_t span = 0; span < path.spanCount(); ++span) {
        out.beginObject(path.curve == Curve::Parabola ? JsonLayout::Lines : JsonLayout::Inline);
        if (path.curve == Curve::Catenary) {
            const Catenary chain = path.catenaryOf(span);
            out.member("length", chain.length()).member("lowest", inAxes(axes, chain.lowest()));
        } else {
            out.member("length", lengths[span]);
        }
        if (const Flight* flight = flightAlong(item.flights(), span)) writeFlight(out, item, *flight, axes);
        out.end();
    }
    out.end();
}

std::string describeSpan(const RopePath& path, std::size_t span, const EvaluatedObject& item) {
    if (path.curve == Curve::Catenary) {
        const Catenary chain = path.catenaryOf(span);
        return fmt::format("length {:.6g} m, lowest at {}", chain.length(), describePosition(chain.lowest()));
    }
    const Flight* flight = flightAlong(item.flights(), span);
    return flight != nullptr ? describeFlight(item, *flight) : "straight";
}

std::string describeKind(const Polygon& /*polygon*/, const EvaluatedObject& item) {
    const Area area = *item.area();
    return fmt::format("polygon, area {:.6g} m², perimeter {:.6g} m, {} in {}\n", item.fill().area,
                       perimeterOf(*area.rings), counted(vertexCount(*area.rings), "vertex", "vertices"),
                       counted(area.rings->size(), "ring"));
}

std::string describeKind(const Probe& /*probe*/, const EvaluatedObject& item) {
    return fmt::format("probe at {}\n", describePosition(*item.marker()));
}

std::string describeKind(const Group& /*group*/, const EvaluatedObject& /*item*/) {
    return "group\n";
}

std::string describeKind(const Picture& picture, const EvaluatedObject& /*item*/) {
    return fmt::format("image {}\n", oneLine(picture.path));
}

std::string describeKind(const Model& model, const EvaluatedObject& item) {
    return fmt::format("model {}, {}, from {} to {}\n", oneLine(model.path),
                       counted(triangleCountOf(item), "triangle"), describePosition(item.bounds().min),
                       describePosition(item.bounds().max));
}

std::string describeKind(const Rope& rope, const EvaluatedObject& item) {
    const SweptLine& geometry = *item.sweep();
    const RopePath& path = rope.path;
    std::string text = fmt::format("{} {}, length {:.6g} m, {}, {}\n", wordFor(path.curve),
                                   geometry.isPath() ? "path" : wordFor(rope.stroke.profile), geometry.length,
                                   counted(geometry.mesh.vertices.size(), "vertex", "vertices"),
                                   counted(geometry.mesh.triangles.size(), "triangle"));
    if (const std::shared_ptr<const PlacedProps> props = item.props())
        text += fmt::format("  props: {}, {}\n", counted(props->count, "copy", "copies"),
                            counted(props->triangles, "triangle"));
    if (path.isPosed())
        text += fmt::format("  stretch: {:.3f}%\n", roundedTo(100 * stretchOf(path), 0.001) + 0.0);
    if (path.curve != Curve::Parabola && path.curve != Curve::Catenary) return text;
    for (std::size_t span = 0; span < path.spanCount(); ++span) {
        text += fmt::format("  span {}: {}\n", span + 1, describeSpan(path, span, item));
    }
    return text;
}

}  // namespace

void writeMeasurements(JsonWriter& out, const EvaluatedObject& item, Axes axes) {
    out.member("name", item.object->name).member("type", traitsOf(item.object->shape).type);
    if (const Object* parent = item.scene.scene.parentOf(*item.object)) out.member("parent", parent->name);
    if (item.object->objectClass) out.member("class", item.object->objectClass.name());
    std::visit([&](const auto& kind) { writeKind(out, kind, item, axes); }, item.object->shape);
    out.key("problems").beginArray();
    for (const Problem& problem : item.problems()) out.value(problem.sentence);
    out.end();
}

std::string describeMeasurements(const EvaluatedObject& item) {
    std::string text = oneLine(item.object->name) + ": ";
    text += std::visit([&](const auto& kind) { return describeKind(kind, item); }, item.object->shape);
    if (const Object* parent = item.scene.scene.parentOf(*item.object))
        text += fmt::format("  parent: {}\n", oneLine(parent->name));
    if (item.object->objectClass)
        text += fmt::format("  class: {}\n", oneLine(item.object->objectClass.name()));
    for (const Problem& problem : item.problems())
        text += fmt::format("  problem: {}\n", oneLine(problem.sentence));
    return text;
}

}  // namespace ropewalk
