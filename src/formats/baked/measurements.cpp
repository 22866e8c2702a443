#include "formats/baked/measurements.h"

#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "base/error.h"
#include "base/text.h"
#include "evaluate/flights.h"
#include "evaluate/problems.h"
#include "geometry/curves/catenary.h"
#include "geometry/curves/parabola.h"

namespace ropewalk {
namespace {

/// The length of each span, measured along the centre line.
std::vector<double> spanLengths(const RopePath& path, const CentreLine& line) {
    std::vector<double> lengths(path.spanCount(), 0);
    for (std::size_t i = 0; i < line.segmentCount(); ++i)
        lengths[line.stations[i].span] += glm::length(line.segment(i));
    return lengths;
}

void writeParabola(JsonWriter& out, const Parabola& arc, Survey& survey, Axes axes) {
    out.key("a").number(arc.a()).key("b").number(arc.b()).key("focal").number(arc.focal());
    out.key("apex").point(inAxes(axes, arc.apex())).key("focus").point(inAxes(axes, arc.focus()));
    out.key("directrix").number(arc.directrix());
    const std::optional<Launch> launch = arc.launch(survey.scene.settings.gravity);
    if (launch) {
        out.key("velocity").point(inAxes(axes, launch->velocity)).key("time").number(launch->time);
    }
    const std::optional<ArcHit> hit = firstHit(arc, survey.scene, survey.evaluator.shapes);
    if (!hit) {
        out.key("hit").raw("null");
        return;
    }
    out.key("hit").beginObject(Layout::Inline).key("polygon").text(hit->polygon->name);
    out.key("point").point(inAxes(axes, arc.at(hit->x))).key("time");
    launch ? out.number(launch->time * hit->x / arc.range()).end() : out.raw("null").end();
}

void writeRope(JsonWriter& out, const Rope& rope, const RopeGeometry& geometry, Survey& survey, Axes axes) {
    out.key("length").number(geometry.length).key("vertices").count(geometry.mesh.vertices.size());
    out.key("triangles").count(geometry.mesh.triangles.size());
    Bounds bounds;
    for (Vec3 corner : {geometry.bounds.min, geometry.bounds.max}) bounds.add(inAxes(axes, corner));
    out.key("bounds")
        .beginObject(Layout::Inline)
        .key("min")
        .point(bounds.min)
        .key("max")
        .point(bounds.max)
        .end();

    const RopePath& path = rope.path;
    if (path.curve == Curve::Simulated) out.key("stretch").number(stretchOf(path));
    const std::vector<double> lengths = spanLengths(path, geometry.line);
    out.key("spans").beginArray();
    for (std::size_t span = 0; span < path.spanCount(); ++span) {
        const Vec3 start = path.position(span);
        const Vec3 end = path.spanEnd(span);
        out.beginObject(path.curve == Curve::Parabola ? Layout::Lines : Layout::Inline);
        if (path.curve == Curve::Catenary) {
            const Catenary chain(start, end, path.slackOf(span));
            out.key("length").number(chain.length()).key("lowest").point(inAxes(axes, chain.lowest()));
        } else {
            out.key("length").number(lengths[span]);
        }
        if (path.curve == Curve::Parabola) {
            if (const auto arc = path.arcOf(span)) writeParabola(out, *arc, survey, axes);
        }
        out.end();
    }
    out.end();
}

std::string describeSpan(const RopePath& path, std::size_t span, Survey& survey) {
    const Vec3 start = path.position(span);
    const Vec3 end = path.spanEnd(span);
    if (path.curve == Curve::Catenary) {
        const Catenary chain(start, end, path.slackOf(span));
        return fmt::format("length {:.6g} m, lowest at {}", chain.length(), describePosition(chain.lowest()));
    }
    const std::optional<Parabola> arc = path.arcOf(span);
    if (!arc) return "straight";
    std::string text = fmt::format("focal {:.6g} m, apex at {}", arc->focal(), describePosition(arc->apex()));
    if (const std::optional<Launch> launch = arc->launch(survey.scene.settings.gravity)) {
        text += fmt::format(", launched at {:.3f} m/s and {:.1f}°, {:.3f} s in flight", launch->speed(),
                            launch->angle() / degree, launch->time);
    }
    if (const std::optional<ArcHit> hit = firstHit(*arc, survey.scene, survey.evaluator.shapes)) {
        text +=
            fmt::format(", hits {} at {}", inQuotes(hit->polygon->name), describePosition(arc->at(hit->x)));
    }
    return text;
}

std::string describeRope(const Rope& rope, const RopeGeometry& geometry, Survey& survey) {
    const RopePath& path = rope.path;
    std::string text =
        fmt::format("{} {}, length {:.6g} m, {}, {}\n", wordFor(path.curve), wordFor(rope.stroke.profile),
                    geometry.length, counted(geometry.mesh.vertices.size(), "vertex", "vertices"),
                    counted(geometry.mesh.triangles.size(), "triangle"));
    if (path.isPosed()) text += fmt::format("  stretch: {:.3f}%\n", 100 * stretchOf(path));
    if (path.curve != Curve::Parabola && path.curve != Curve::Catenary) return text;
    for (std::size_t span = 0; span < path.spanCount(); ++span) {
        text += fmt::format("  span {}: {}\n", span + 1, describeSpan(path, span, survey));
    }
    return text;
}

}  // namespace

void writeMeasurements(JsonWriter& out, const ObjectPtr& object, Survey& survey, Axes axes) {
    Evaluator& evaluator = survey.evaluator;
    out.key("name").text(object->name).key("type").text(traitsOf(object->shape).type);
    if (const auto* polygon = object->as<Polygon>()) {
        out.key("area")
            .number(evaluator.fill(object).area)
            .key("perimeter")
            .number(perimeterOf(polygon->outline.vertices));
        out.key("vertices").count(vertexCount(polygon->outline.vertices));
    }
    if (const auto* probe = object->as<Probe>()) out.key("position").point(inAxes(axes, probe->position));
    if (const auto* rope = object->as<Rope>())
        writeRope(out, *rope, evaluator.shapes.rope(object), survey, axes);
    out.key("problems").beginArray();
    for (const Problem& problem : survey.problems(object)) out.text(problem.sentence);
    out.end();
}

std::string describeMeasurements(const ObjectPtr& object, Survey& survey) {
    Evaluator& evaluator = survey.evaluator;
    std::string text = oneLine(object->name) + ": ";
    if (const auto* polygon = object->as<Polygon>()) {
        text += fmt::format("polygon, area {:.6g} m², perimeter {:.6g} m, {} in {}\n",
                            evaluator.fill(object).area, perimeterOf(polygon->outline.vertices),
                            counted(vertexCount(polygon->outline.vertices), "vertex", "vertices"),
                            counted(polygon->outline.vertices.size(), "ring"));
    }
    if (const auto* probe = object->as<Probe>())
        text += fmt::format("probe at {}\n", describePosition(probe->position));
    if (const auto* picture = object->as<Picture>())
        text += fmt::format("image {}\n", oneLine(picture->path));
    if (const auto* rope = object->as<Rope>())
        text += describeRope(*rope, evaluator.shapes.rope(object), survey);
    for (const Problem& problem : survey.problems(object))
        text += fmt::format("  problem: {}\n", oneLine(problem.sentence));
    return text;
}

}  // namespace ropewalk
