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
#include "scene/fields.h"

namespace ropewalk {
namespace {

/// The length of each span, measured along the centre line.
std::vector<double> spanLengths(const Course& course, const CentreLine& line) {
    std::vector<double> lengths(course.spanCount(), 0);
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
    const std::optional<Strike> strike = firstStrike(arc, survey.scene, survey.derived.shapes);
    if (!strike) {
        out.key("hit").raw("null");
        return;
    }
    out.key("hit").beginObject(Layout::Inline).key("polygon").text(strike->polygon->name);
    out.key("point").point(inAxes(axes, arc.at(strike->x))).key("time");
    launch ? out.number(launch->time * strike->x / arc.range()).end() : out.raw("null").end();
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

    const Course& course = rope.course;
    if (course.curve == Curve::Simulated) out.key("stretch").number(stretchOf(course));
    const std::vector<double> lengths = spanLengths(course, geometry.line);
    out.key("spans").beginArray();
    for (std::size_t span = 0; span < course.spanCount(); ++span) {
        const Vec3 start = course.points[span];
        const Vec3 end = course.points[course.next(span)];
        out.beginObject(course.curve == Curve::Parabola ? Layout::Lines : Layout::Inline);
        if (course.curve == Curve::Catenary) {
            const Catenary chain(start, end, course.slackOf(span));
            out.key("length").number(chain.length()).key("lowest").point(inAxes(axes, chain.lowest()));
        } else {
            out.key("length").number(lengths[span]);
        }
        if (course.curve == Curve::Parabola) {
            if (const auto arc = course.arcOf(span)) writeParabola(out, *arc, survey, axes);
        }
        out.end();
    }
    out.end();
}

std::string describeSpan(const Course& course, std::size_t span, Survey& survey) {
    const Vec3 start = course.points[span];
    const Vec3 end = course.points[course.next(span)];
    if (course.curve == Curve::Catenary) {
        const Catenary chain(start, end, course.slackOf(span));
        return fmt::format("length {:.6g} m, lowest at {}", chain.length(), describePlace(chain.lowest()));
    }
    const std::optional<Parabola> arc = course.arcOf(span);
    if (!arc) return "straight";
    std::string text = fmt::format("focal {:.6g} m, apex at {}", arc->focal(), describePlace(arc->apex()));
    if (const std::optional<Launch> launch = arc->launch(survey.scene.settings.gravity)) {
        text += fmt::format(", launched at {:.3f} m/s and {:.1f}°, {:.3f} s in flight", launch->speed(),
                            launch->angle() / degree, launch->time);
    }
    if (const std::optional<Strike> strike = firstStrike(*arc, survey.scene, survey.derived.shapes)) {
        text += fmt::format(", hits {} at {}", inQuotes(strike->polygon->name),
                            describePlace(arc->at(strike->x)));
    }
    return text;
}

std::string describeRope(const Rope& rope, const RopeGeometry& geometry, Survey& survey) {
    const Course& course = rope.course;
    std::string text = fmt::format(
        "{} {}, length {:.6g} m, {}, {}\n", fields::curve.words[static_cast<std::size_t>(course.curve)],
        fields::profile.words[static_cast<std::size_t>(rope.stroke.profile)], geometry.length,
        counted(geometry.mesh.vertices.size(), "vertex", "vertices"),
        counted(geometry.mesh.triangles.size(), "triangle"));
    if (course.isPosed()) text += fmt::format("  stretch: {:.3f}%\n", 100 * stretchOf(course));
    if (course.curve != Curve::Parabola && course.curve != Curve::Catenary) return text;
    for (std::size_t span = 0; span < course.spanCount(); ++span) {
        text += fmt::format("  span {}: {}\n", span + 1, describeSpan(course, span, survey));
    }
    return text;
}

}  // namespace

void writeMeasurements(JsonWriter& out, const ObjectPtr& object, Survey& survey, Axes axes) {
    Derived& derived = survey.derived;
    out.key("name").text(object->name).key("type").text(typeName(object->shape));
    if (const auto* polygon = object->as<Polygon>()) {
        out.key("area")
            .number(derived.fill(object).area)
            .key("perimeter")
            .number(perimeterOf(polygon->rings));
        out.key("vertices").count(vertexCount(polygon->rings));
    }
    if (const auto* probe = object->as<Probe>()) out.key("position").point(inAxes(axes, probe->position));
    if (const auto* rope = object->as<Rope>())
        writeRope(out, *rope, derived.shapes.rope(object), survey, axes);
    out.key("problems").beginArray();
    for (const Problem& problem : survey.problems(object)) out.text(problem.sentence);
    out.end();
}

std::string describeMeasurements(const ObjectPtr& object, Survey& survey) {
    Derived& derived = survey.derived;
    std::string text = oneLine(object->name) + ": ";
    if (const auto* polygon = object->as<Polygon>()) {
        text += fmt::format("polygon, area {:.6g} m², perimeter {:.6g} m, {} in {}\n",
                            derived.fill(object).area, perimeterOf(polygon->rings),
                            counted(vertexCount(polygon->rings), "vertex", "vertices"),
                            counted(polygon->rings.size(), "ring"));
    }
    if (const auto* probe = object->as<Probe>())
        text += fmt::format("probe at {}\n", describePlace(probe->position));
    if (const auto* picture = object->as<Picture>())
        text += fmt::format("image {}\n", oneLine(picture->path));
    if (const auto* rope = object->as<Rope>())
        text += describeRope(*rope, derived.shapes.rope(object), survey);
    for (const Problem& problem : survey.problems(object))
        text += fmt::format("  problem: {}\n", oneLine(problem.sentence));
    return text;
}

}  // namespace ropewalk
