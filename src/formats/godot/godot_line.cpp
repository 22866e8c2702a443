#include "formats/godot/godot_line.h"

#include <fmt/format.h>

#include "evaluate/flights.h"
#include "formats/exporting/flat_line.h"
#include "formats/exporting/game_object.h"
#include "formats/exporting/material.h"
#include "formats/godot/godot_text.h"

namespace ropewalk {
namespace {

/// Godot 3 has no closed lines. One that starts and ends in the middle of a segment looks the same.
CentreLine opened(CentreLine line) {
    if (!std::exchange(line.closed, false)) return line;
    const Station first = line.stations.front();
    const Station last = line.stations.back();
    const Station seam{(first.position + last.position) / 2.0, (first.widthFactor + last.widthFactor) / 2};
    line.stations.insert(line.stations.begin(), seam);
    line.stations.push_back(seam);
    return line;
}

}  // namespace

void GodotLines::add(const EvaluatedObject& item, GodotNode node) {
    if (!scene_.isGodot4() || roleOf(item) != Role::Arc) {
        node.type = "Line2D";
        node.settings.insert(0, lineSettings(item, node.position));
        return scene_.add(node);
    }
    node.type = "Path2D";
    node.settings.insert(0, fmt::format("curve = {}\n", addCurve(item, node.position)));
    scene_.add(node);
    addUnder(item, node);
}

void GodotLines::addUnder(const EvaluatedObject& item, const GodotNode& parent) {
    const std::string line = lineSettings(item, parent.position);
    scene_.add({.name = "Line",
                .type = "Line2D",
                .parent = parent.path(),
                .settings = isThrow(item) ? "visible = false\n" + line : line});
}

std::string GodotLines::lineSettings(const EvaluatedObject& item, Vec2 origin) {
    const SweptLine& sweep = *item.sweep();
    const Material material = materialOf(job_, item);
    const CentreLine line = scene_.isGodot4() ? sweep.line : opened(sweep.line);
    // Godot numbers its joints and caps as we do.
    const Join join = sweep.stroke.profile == Profile::Tube ? Join::Round : sweep.stroke.join;
    const Cap cap = sweep.line.closed ? Cap::Butt : sweep.stroke.cap;
    std::string text = fmt::format(
        "points = {0}\nwidth = {1}\ndefault_color = {2}\njoint_mode = {3}\nbegin_cap_mode = "
        "{4}\nend_cap_mode = {4}\n",
        scene_.pointArray(projection_.pixels(line), origin),
        godotReal(sweep.stroke.width * projection_.pixelsPerMetre()), godotColor(material.color),
        static_cast<int>(join), static_cast<int>(cap));
    if (line.closed) text += "closed = true\n";
    if (sweep.tapered) text += fmt::format("width_curve = {}\n", addTaper(line));
    if (!material.texture.empty()) text += textures_.settingsFor(material.texture, sweep.stroke);
    return text;
}

std::string GodotLines::addTaper(const CentreLine& line) {
    const std::vector<Vec2> knots = taperOf(line, projection_);
    const auto slopeAfter = [&](std::size_t i) {
        return godotReal(i + 1 < knots.size() ? (knots[i + 1].y - knots[i].y) / (knots[i + 1].x - knots[i].x)
                                              : 0);
    };
    std::string data;
    double most = 1;
    for (std::size_t i = 0; i < knots.size(); ++i) {
        data += fmt::format("{}{}, {}, {}, 1, 1", i > 0 ? ", " : "", godotVector(knots[i]),
                            i > 0 ? slopeAfter(i - 1) : "0.0", slopeAfter(i));
        most = std::max(most, knots[i].y);
    }
    return scene_.addResource("Curve", fmt::format("max_value = {}\nbake_resolution = 1000\n_data = [{}]\n",
                                                   godotReal(most), data));
}

/// A cubic Bézier curve is a parabola exactly if its handles are a third of the tangents at its ends.
std::string GodotLines::addCurve(const EvaluatedObject& arc, Vec2 origin) {
    const CentreLine& line = arc.sweep()->line;
    // Three for each control point: its handle in, its handle out, and its position.
    std::vector<Vec2> points;
    Vec2 in(0);
    for (std::size_t i = 0; i < line.segmentCount(); ++i) {
        const Station& station = line.stations[i];
        if (i > 0 && station.span == line.stations[i - 1].span) continue;
        const Flight* flight = flightAlong(arc.flights(), station.span);
        const double range = flight != nullptr ? flight->arc.range() : 0;
        const auto handleAt = [&](double x) {
            return flight != nullptr ? projection_.pixel(flight->arc.tangent(x) * range / 3.0) : Vec2(0);
        };
        points.insert(points.end(), {in, handleAt(0), projection_.pixel(station.position) - origin});
        in = -handleAt(range);
    }
    const Station& last = line.closed ? line.stations.front() : line.stations.back();
    points.insert(points.end(), {in, Vec2(0), projection_.pixel(last.position) - origin});
    return scene_.addResource("Curve2D", fmt::format("_data = {{\n\"points\": {}\n}}\npoint_count = {}\n",
                                                     scene_.pointArray(points), points.size() / 3));
}

}  // namespace ropewalk
