#include <array>

#include "editor/rope_edits.h"
#include "geometry/catenary.h"
#include "geometry/parabola.h"
#include "geometry/rounding.h"
#include "ui/inspection.h"

namespace ropewalk {
namespace {

/// The span that the readouts describe: the one after the selected point, or the first.
std::size_t spanInFocus(const Inspection& inspection, const Course& course) {
    return inspection.points().empty() ? 0 : std::min(*inspection.points().begin(), course.spanCount() - 1);
}

void showWhichSpan(const Course& course, std::size_t span) {
    if (course.spanCount() < 2) return;
    Form::readout({"Span", "Select a point to see the span that leaves it"},
                  fmt::format("{} of {}", span + 1, course.spanCount()));
}

void showFlight(const Parabola& arc, double startHeight, double gravity) {
    const bool arches = arc.focal() > 0;
    Form::readout({arches ? "Apex height" : "Depth", "Measured from the start"},
                  withUnit(std::abs(arc.apex().y - startHeight), "m"));
    const std::optional<Launch> launch = arc.launch(gravity);
    if (!launch) return;
    Form::readout(
        {"Launch", "The speed, and the angle above the level, that throw a body along this arc"},
        fmt::format("{} at {}", withUnit(launch->speed(), "m/s"), withUnit(launch->angle() / degree, "°")));
    Form::readout({"Flight time"}, withUnit(launch->time, "s"));
}

void inspectParabola(const Inspection& inspection, const Course& course) {
    const std::size_t span = spanInFocus(inspection, course);
    const std::optional<Parabola> arc =
        Parabola::through(course.points[span], course.points[course.next(span)], course.focal);
    const double resolved = course.focal != 0 ? std::abs(course.focal)
                            : arc             ? fields::focal.range.nearest(arc->focal())
                                              : 1;
    const double sign = course.focal < 0 ? -1 : 1;
    const auto setFocal = [&](std::optional<double> focal) {
        inspection.set<Rope>("Focal Parameter", focal,
                             [](Rope& rope, double value) { rope.course.focal = value; });
    };

    // The track follows the span, from a lob five times as high as it is long to a nearly flat throw.
    const double range = arc ? arc->range() : 10;
    const Caption caption{"Focal", "The distance from focus to directrix. Smaller is a tighter, higher arc."};
    const Range positive{fields::focal.range.leastSize, fields::focal.range.most};
    if (const auto size =
            inspection.form.slider(caption, resolved, {range / 40, range * 10, "m", true}, positive))
        setFocal(sign * *size);
    Form::label({""});
    bool automatic = course.focal == 0;
    if (ImGui::Checkbox("Auto", &automatic)) setFocal(automatic ? 0 : roundedToDigits(resolved, 6));
    showTooltip("A quarter of each span's level length, which makes an arch half as high as it is long");
    ImGui::SameLine(0, scaled(16));
    if (segmented(std::array{"Arch", "Sag"}, sign < 0 ? 1 : 0))
        setFocal(-sign * (automatic ? roundedToDigits(resolved, 6) : resolved));

    if (!inspection.single()) return;
    showWhichSpan(course, span);
    if (arc) showFlight(*arc, course.points[span].y, inspection.bench.scene().settings.gravity);
}

void inspectCatenary(const Inspection& inspection, const Course& course) {
    const std::size_t span = spanInFocus(inspection, course);
    const Vec3 start = course.points[span];
    const Vec3 end = course.points[course.next(span)];
    const Catenary chain(start, end, course.slackOf(span));
    const double chord = glm::distance(start, end);
    const bool oneSpan = inspection.single() && !inspection.points().empty();
    const auto setSlack = [&](std::optional<double> slack, bool all) {
        inspection.set<Rope>("Slack", slack, [span, all](Rope& rope, double value) {
            all ? rope.course.slack.assign(1, value) : setSpanSlack(rope.course, span, value);
        });
    };

    const Caption caption{
        "Slack",
        "How much longer than the straight line a span is: 0.1 is 10%. It is set for all spans, "
        "or for the one after the selected point."};
    setSlack(
        inspection.form.slider(caption, course.slackOf(span), {0.0005, 5, "", true}, fields::slack.range),
        !oneSpan);
    if (!inspection.single() || chord == 0) return;
    showWhichSpan(course, span);
    const Range lengths{chord, chord * (1 + fields::slack.range.most)};
    if (const auto length = inspection.form.number({"Length", "Of this span"},
                                                   roundedToDigits(chain.length(), 6), "m", lengths)) {
        setSlack(roundedToDigits(*length / chord - 1, 12), false);
    }
    const Caption sagCaption{"Sag", "How far this span hangs below its lower end"};
    if (const auto sag =
            inspection.form.number(sagCaption, roundedToDigits(chain.sag(), 5), "m", {0, lengths.most / 2})) {
        setSlack(roundedToDigits(Catenary::slackForSag(start, end, *sag), 10), false);
    }
}

void inspectDivision(const Inspection& inspection, const Course& course) {
    const auto setSegments = [&](std::optional<double> segments) {
        inspection.set<Rope>("Segments", segments, [](Rope& rope, double value) {
            rope.course.segments = static_cast<int>(value);
        });
    };
    const Caption division{"Segments",
                           "By curvature, a curve stays within 1% of its width of the true shape"};
    if (const auto automatic = Form::check(division, course.segments == 0, "By curvature"))
        setSegments(*automatic ? 0 : 16);
    if (course.segments == 0) return;
    setSegments(inspection.form.slider({"Per span"}, course.segments, {1, 256, "", true, true},
                                       {1, fields::segments.range.most}));
}

}  // namespace

void inspectCurve(const Inspection& inspection) {
    const Course& course = inspection.object->as<Rope>()->course;
    Form::section("Curve");
    if (const auto chosen = segmented(std::array{"Polyline", "Parabola", "Catenary", "Spline"},
                                      static_cast<std::size_t>(course.curve))) {
        inspection.set<Rope>("Curve", chosen, [](Rope& rope, std::size_t curve) {
            rope.course.curve = static_cast<Curve>(curve);
        });
    }
    if (course.curve == Curve::Parabola) inspectParabola(inspection, course);
    if (course.curve == Curve::Catenary) inspectCatenary(inspection, course);
    if (course.curve != Curve::Polyline) inspectDivision(inspection, course);
    if (course.points.size() > 2 || course.closed) {
        inspection.set<Rope>(
            "Loop", Form::check({"Loop", "Joins the last point to the first"}, course.closed, "Closed"),
            [](Rope& rope, bool closed) { setClosed(rope.course, closed); });
    }
}

}  // namespace ropewalk
