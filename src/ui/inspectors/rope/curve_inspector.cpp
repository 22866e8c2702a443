#include <array>
#include <optional>

#include <fmt/core.h>

#include "editor/edits/rope_edits.h"
#include "geometry/curves/catenary.h"
#include "geometry/curves/parabola.h"
#include "geometry/rounding.h"
#include "ui/inspectors/inspector_context.h"

namespace ropewalk {
namespace {

void showWhichSpan(const Course& course, std::size_t span) {
    if (course.spanCount() < 2) return;
    Form::readout({"Span", "Select a point to see the span that leaves it"},
                  fmt::format("{} of {}", span + 1, course.spanCount()));
}

void inspectParabola(const Inspection& inspection, const Course& course) {
    const std::size_t span = spanInFocus(course, inspection.points());
    const std::optional<Parabola> arc = course.arcOf(span);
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

    if (inspection.single()) showWhichSpan(course, span);
}

void inspectCatenary(const Inspection& inspection, const Course& course) {
    const std::size_t span = spanInFocus(course, inspection.points());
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
    if (course.curve == Curve::Simulated) return;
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
    if (course.curve == Curve::Simulated) {
        setSegments(inspection.form.slider({"Links", "In each span"},
                                           static_cast<double>(course.linksPerSpan()),
                                           {4, 256, "", true, true}, {1, fields::segments.range.most}));
        return;
    }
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
    if (const auto chosen = segmented(std::array{"Polyline", "Parabola", "Catenary", "Spline", "Simulated"},
                                      static_cast<std::size_t>(course.curve))) {
        inspection.set<Rope>("Curve", chosen, [](Rope& rope, std::size_t curve) {
            rope.course.curve = static_cast<Curve>(curve);
        });
    }
    if (course.curve == Curve::Parabola) inspectParabola(inspection, course);
    if (course.curve == Curve::Catenary || course.curve == Curve::Simulated)
        inspectCatenary(inspection, course);
    if (course.curve != Curve::Polyline) inspectDivision(inspection, course);
    if (course.points.size() > 2 || course.closed) {
        inspection.set<Rope>(
            "Loop", Form::check({"Loop", "Joins the last point to the first"}, course.closed, "Closed"),
            [](Rope& rope, bool closed) { setClosed(rope.course, closed); });
    }
    if (course.curve == Curve::Simulated) inspectDynamics(inspection);
    const std::size_t span = spanInFocus(course, inspection.points());
    const auto arc = course.arcOf(span);
    if (course.curve == Curve::Parabola && arc && inspection.single()) inspectThrow(inspection, span, *arc);
}

}  // namespace ropewalk
