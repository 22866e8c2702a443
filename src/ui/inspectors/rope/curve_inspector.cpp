#include <array>

#include <fmt/format.h>

#include "evaluate/throws/flights.h"
#include "geometry/curves/catenary.h"
#include "geometry/curves/parabola.h"
#include "geometry/rounding.h"
#include "ui/inspectors/inspector_rows.h"

namespace ropewalk {
namespace {

void showWhichSpan(const RopePath& path, std::size_t span) {
    if (path.spanCount() < 2) return;
    Form::readout({"Span", "Select a point to see the span that leaves it"},
                  fmt::format("{} of {}", span + 1, path.spanCount()));
}

void inspectParabola(const InspectorContext& context, const RopePath& path) {
    const std::size_t span = spanInFocus(path, context.points());
    const std::optional<Parabola> arc =
        Parabola::through(path.position(span), path.spanEnd(span), path.focal);
    const double resolved = path.focal != 0 ? std::abs(path.focal)
                            : arc           ? focalRange.nearest(arc->focal())
                                            : 1;
    const double sign = path.focal < 0 ? -1 : 1;
    const auto setFocal = [&](std::optional<double> focal) {
        context.set<Rope>("Focal Parameter", focal,
                          [](Rope& rope, double value) { rope.path.focal = value; });
    };

    // The track follows the span, from a lob five times as high as it is long to a nearly flat throw.
    const double range = arc ? arc->range() : 10;
    const Caption caption{"Focal", "The distance from focus to directrix. Smaller is a tighter, higher arc."};
    const Range positive{focalRange.leastSize, focalRange.most};
    const Vec2 row = cursorPosition();
    const Vec2 rowSize(availableWidth(), ImGui::GetFrameHeight());
    if (const auto size =
            context.form.slider(caption, resolved, {range / 40, range * 10, "m", true}, positive))
        setFocal(sign * *size);
    // A pull that began on the row counts wherever the pointer is now.
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 pointer = fromImGui(io.MouseDown[0] ? io.MouseClickedPos[0] : io.MousePos);
    context.editor.workspace().overlays.focalInUse =
        Rect{row, row + rowSize}.contains(pointer) &&
        (io.MouseDown[0] ? ImGui::IsAnyItemActive() : ImGui::IsWindowHovered());
    Form::label({""});
    bool automatic = path.focal == 0;
    if (ImGui::Checkbox("Auto", &automatic)) setFocal(automatic ? 0 : roundedToDigits(resolved, 6));
    showTooltip("A quarter of each span's level length, which makes an arch half as high as it is long");
    ImGui::SameLine(0, scaled(16));
    if (segmented(std::array{"Arch", "Sag"}, sign < 0 ? 1 : 0))
        setFocal(-sign * (automatic ? roundedToDigits(resolved, 6) : resolved));
}

void inspectSlack(const InspectorContext& context, const RopePath& path) {
    const std::size_t span = spanInFocus(path, context.points());
    const bool all = !context.single() || context.points().empty();
    const Caption caption{"Slack",
                          "How much longer than the straight line a span is: 0.1 is 10%. It is set for all "
                          "spans, or for the one after the selected point."};
    context.set<Rope>("Slack",
                      context.form.slider(caption, path.slackOf(span), {0.0005, 5, "", true}, slackRange),
                      [span, all](Rope& rope, double value) {
                          if (all) return setSlacks(rope.path, {value});
                          setSpanSlack(rope.path, span, value);
                      });
}

void inspectCatenary(const InspectorContext& context, const RopePath& path) {
    const std::size_t span = spanInFocus(path, context.points());
    const Vec3 start = path.position(span);
    const Vec3 end = path.spanEnd(span);
    const Catenary chain = path.catenaryOf(span);
    const double chord = glm::distance(start, end);
    const auto setSlack = [&](std::optional<double> slack) {
        context.set<Rope>("Slack", slack,
                          [span](Rope& rope, double value) { setSpanSlack(rope.path, span, value); });
    };
    if (!context.single() || chord == 0) return;
    showWhichSpan(path, span);
    const Range lengths{chord, chord * (1 + slackRange.most)};
    if (const auto length = context.form.number({"Length", "Of this span"},
                                                roundedToDigits(chain.length(), 6), "m", lengths)) {
        setSlack(roundedToDigits(*length / chord - 1, 12));
    }
    if (path.curve == Curve::Simulated) return;
    const Caption sagCaption{"Sag", "How far this span hangs below its lower end"};
    if (const auto sag =
            context.form.number(sagCaption, roundedToDigits(chain.sag(), 5), "m", {0, lengths.most / 2})) {
        setSlack(roundedToDigits(Catenary::slackForSag(start, end, *sag), 10));
    }
}

void inspectDivision(const InspectorContext& context, const RopePath& path) {
    const auto setSegments = [&](std::optional<double> segments) {
        context.set<Rope>("Segments", segments,
                          [](Rope& rope, double value) { rope.path.segments = static_cast<int>(value); });
    };
    if (path.curve == Curve::Simulated) {
        setSegments(context.form.slider({"Links", "In each span"}, static_cast<double>(path.linksPerSpan()),
                                        {4, 256, "", true, true}, {1, segmentsRange.most}));
        return;
    }
    const Caption division{"Segments", "By curvature, a curve gets as few segments as its tolerance allows"};
    if (const auto automatic = Form::check(division, path.segments == 0, "By curvature"))
        setSegments(*automatic ? 0 : 16);
    if (path.segments == 0) return;
    setSegments(
        context.form.slider({"Per span"}, path.segments, {1, 256, "", true, true}, {1, segmentsRange.most}));
}

void inspectCurveShape(const InspectorContext& context, const RopePath& path) {
    // The curves that are drawn, then those that physics shapes.
    using Row = std::pair<std::array<Curve, 3>, std::array<const char*, 3>>;
    for (const auto& [curves, labels] :
         {Row{{Curve::Polyline, Curve::Spline, Curve::Bezier}, {"Polyline", "Spline", "Bézier"}},
          Row{{Curve::Parabola, Curve::Catenary, Curve::Simulated}, {"Parabola", "Catenary", "Simulated"}}}) {
        const auto current = static_cast<std::size_t>(std::ranges::find(curves, path.curve) - curves.begin());
        if (const auto chosen = segmented(labels, current))
            context.set<Rope>("Curve", std::optional(curves[*chosen]), setCurve);
    }

    if (path.curve == Curve::Parabola && context.single())
        showWhichSpan(path, spanInFocus(path, context.points()));
    if (path.curve == Curve::Catenary || path.curve == Curve::Simulated) {
        inspectSlack(context, path);
        inspectCatenary(context, path);
    }
    if (path.curve == Curve::Simulated) inspectDivision(context, path);

    if (path.points.size() > 2 || path.closed) {
        const auto closed = Form::check({"Loop", "Joins the last point to the first"}, path.closed, "Closed");
        context.set<Rope>("Loop", closed, [](Rope& rope, bool value) { setClosed(rope.path, value); });
    }
}

}  // namespace

void inspectFocal(const InspectorContext& context) {
    inspectParabola(context, context.object->as<Rope>()->path);
}

void inspectSegments(const InspectorContext& context) {
    inspectDivision(context, context.object->as<Rope>()->path);
}

void inspectCurve(const InspectorContext& context) {
    const RopePath& path = context.object->as<Rope>()->path;
    if (context.form.section("Curve")) inspectCurveShape(context, path);
    if (path.curve == Curve::Simulated) inspectDynamics(context);
}

void inspectSelectedThrow(const InspectorContext& context) {
    const RopePath& path = context.object->as<Rope>()->path;
    const Flight* flight = flightAlong(context.evaluated().flights(), spanInFocus(path, context.points()));
    // One arc in a selected group is not the selected object.
    if (flight != nullptr && context.editor.selection().single() == context.object->id)
        inspectThrow(context, *flight);
}

}  // namespace ropewalk
