#include "formats/godot/godot_line.h"

#include <fmt/format.h>

#include "evaluate/throws/flights.h"
#include "formats/exporting/flat_line.h"
#include "formats/exporting/game_object.h"
#include "formats/exporting/material.h"
#include "formats/exporting/props/flat_props.h"
#include "formats/godot/godot_text.h"
#include "geometry/rounding.h"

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
    const bool path = item.sweep()->keepsCurve || (scene_.isGodot4() && roleOf(item) == Role::Arc);
    node.type = path ? "Path2D" : "Line2D";
    node.settings.insert(0, path ? curveSetting(item, node.position) : lineSettings(item, node.position));
    scene_.add(node);
    if (path) return addUnder(item, node);
    animation_.addLine(item, node.path(), node.position);
    addProps(item, node);
}

void GodotLines::addUnder(const EvaluatedObject& item, const GodotNode& parent) {
    if (item.sweep()->keepsCurve && parent.type != "Path2D")
        scene_.add({.name = "Path",
                    .type = "Path2D",
                    .parent = parent.path(),
                    .settings = curveSetting(item, parent.position)});
    if (!item.sweep()->isPath()) {
        const std::string line = lineSettings(item, parent.position);
        scene_.add({.name = "Line",
                    .type = "Line2D",
                    .parent = parent.path(),
                    .settings = isArch(item) ? "visible = false\n" + line : line});
        animation_.addLine(item, parent.path() + "/Line", parent.position);
    }
    addProps(item, parent);
}

void GodotLines::addProps(const EvaluatedObject& item, const GodotNode& parent) {
    const GodotNode group{.name = "Props", .type = "Node2D", .parent = parent.path()};
    std::size_t count = 0;
    forEachFlatProp(item, projection_.plane(), [&](const FlatProp& prop) {
        if (count++ == 0) scene_.add(group);
        // A polygon with holes or in several parts needs its triangles.
        const bool plain = prop.outline.size() == 1;
        Ring points = plain ? prop.outline[0] : prop.fill.points;
        for (Vec2& point : points) point = projection_.pixel(prop(point));
        const Vec2 position = inSinglePrecision(projection_.pixel(prop.shift) - parent.position);
        std::string settings = fmt::format("color = {}\npolygon = {}\n", godotColor(prop.color),
                                           scene_.pointArray(points, parent.position + position));
        if (!plain) settings += fmt::format("polygons = {}\n", scene_.triangleList(prop.fill.triangles));
        const GodotNode node{.name = fmt::format("Prop{}", count),
                             .type = "Polygon2D",
                             .parent = group.path(),
                             .position = position,
                             .settings = settings};
        scene_.add(node);
        animation_.addProp(item, prop, node);
    });
}

std::string GodotLines::lineSettings(const EvaluatedObject& item, Vec2 origin) {
    const SweptLine& sweep = *item.sweep();
    const Material material = materialOf(job_, item);
    auto [line, width] = drawnLineOf(sweep, projection_.plane());
    if (!scene_.isGodot4()) line = opened(std::move(line));
    // Godot numbers its joints and caps as we do.
    const Join join = sweep.stroke.profile == Profile::Tube ? Join::Round : sweep.stroke.join;
    const Cap cap = sweep.line.closed ? Cap::Butt : sweep.stroke.cap;
    std::string text = fmt::format(
        "points = {0}\nwidth = {1}\ndefault_color = {2}\njoint_mode = {3}\nbegin_cap_mode = "
        "{4}\nend_cap_mode = {4}\n",
        scene_.pointArray(projection_.pixels(line), origin), godotReal(width * projection_.pixelsPerMetre()),
        godotColor(material.color), static_cast<int>(join), static_cast<int>(cap));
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

std::string GodotLines::curveSetting(const EvaluatedObject& item, Vec2 origin) {
    const std::vector<Cubic> cubics = std::move(item.curves()[0]);
    // Three for each point: its handle in, its handle out, and its position.
    std::vector<Vec2> points;
    Vec2 in(0);
    for (const Cubic& cubic : cubics) {
        points.insert(points.end(),
                      {in, projection_.pixel(cubic.out), projection_.pixel(cubic.start) - origin});
        in = projection_.pixel(cubic.in);
    }
    if (!cubics.empty())
        points.insert(points.end(), {in, Vec2(0), projection_.pixel(cubics.back().end) - origin});
    std::string data = fmt::format("_data = {{\n\"points\": {}\n}}\n", scene_.pointArray(points));
    if (scene_.isGodot4()) data += fmt::format("point_count = {}\n", points.size() / 3);
    return fmt::format("curve = {}\n", scene_.addResource("Curve2D", data));
}

}  // namespace ropewalk
