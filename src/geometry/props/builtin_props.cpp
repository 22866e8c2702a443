#include "geometry/props/builtin_props.h"

#include <array>

#include "geometry/sweep/stroke.h"

namespace ropewalk {
namespace {

Mesh sweptAlong(const std::vector<Vec3>& points, bool closed, const Stroke& stroke) {
    CentreLine line{{}, closed, stroke.width};
    for (const Vec3 point : points) line.stations.push_back({point});
    return sweep(line, stroke).mesh;
}

/// Turns an outline of (radius, y), which runs from the bottom up, about the Y axis.
Mesh lathed(const Ring& outline, int sides, bool smooth) {
    MeshBuilder mesh(1e-9);
    const auto edge = [&](std::size_t i) { return glm::normalize(outline[i + 1] - outline[i]); };
    for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
        for (int side = 0; side < sides; ++side) {
            const auto add = [&](std::size_t row, int column) {
                const Vec2 out = headingAt(360 * (column % sides + 0.5) / sides);
                const Vec2 facing = smooth ? out : headingAt(360.0 * (side + 1) / sides);
                const bool blends = smooth && row > 0 && row + 1 < outline.size();
                const Vec2 along = blends ? glm::normalize(edge(row - 1) + edge(row)) : edge(i);
                const double radius = outline[row].x;
                const double y = outline[row].y;
                return mesh.add({{radius * out.y, y, radius * out.x},
                                 {along.y * facing.y, -along.x, along.y * facing.x},
                                 {static_cast<double>(column) / sides, y}});
            };
            const std::array corners{add(i, side), add(i, side + 1), add(i + 1, side + 1), add(i + 1, side)};
            mesh.addTriangle(corners[0], corners[1], corners[2]);
            mesh.addTriangle(corners[0], corners[2], corners[3]);
        }
    }
    return mesh.finish();
}

/// 1.5 m across the line, with its top edges chamfered.
Mesh plank() {
    const Ring outline{{-0.13, -0.025}, {0.13, -0.025}, {0.13, 0.015},
                       {0.12, 0.025},   {-0.12, 0.025}, {-0.13, 0.015}};
    return sweptAlong({{-0.75, 0, 0}, {0.75, 0, 0}}, false,
                      {.profile = Profile::Section, .width = 1, .section = outline});
}

/// An upright link, 0.3 m long on the inside.
Mesh link() {
    constexpr double wire = 0.07;
    constexpr double bend = 0.085;
    std::vector<Vec3> points;
    for (const double end : {1.0, -1.0}) {
        for (int step = 0; step < 5; ++step) {
            const Vec2 around = headingAt(36.0 * step - 72) * (bend * end);
            points.emplace_back(0, around.y, end * (0.15 + wire / 2 - bend) + around.x);
        }
    }
    return sweptAlong(points, true, {.profile = Profile::Tube, .width = wire, .sides = 6, .bendRadius = 0});
}

/// A pennant that hangs from the line. It bulges a little, and so has two sides.
Mesh flag() {
    MeshBuilder mesh(1e-9);
    const auto add = [&](Vec3 a, Vec3 b, Vec3 c) {
        const Vec3 normal = glm::normalize(glm::cross(b - a, c - a));
        const auto vertex = [&](Vec3 at) {
            return mesh.add({at, normal, {0.5 + at.z / 0.25, 1 + at.y / 0.32}});
        };
        const std::array ids{vertex(a), vertex(b), vertex(c)};
        mesh.addTriangle(ids[0], ids[1], ids[2]);
    };
    const Vec3 tip(0, -0.32, 0);
    const std::array<Vec3, 4> top{{{0, 0, -0.125}, {-0.012, 0, 0}, {0, 0, 0.125}, {0.012, 0, 0}}};
    for (std::size_t i = 0; i < top.size(); ++i) add(top[i], tip, top[(i + 1) % top.size()]);
    add(top[0], top[1], top[2]);
    add(top[0], top[2], top[3]);
    return mesh.finish();
}

/// 0.4 m tall, and hung by its top.
BuiltinProp lantern() {
    const Ring glass{{0, -0.37}, {0.075, -0.37}, {0.115, -0.14}, {0, -0.14}};
    const Ring roof{{0, -0.145}, {0.15, -0.145}, {0.15, -0.125}, {0.04, -0.05}, {0.02, 0.01}, {0, 0.01}};
    const Ring foot{{0, -0.42}, {0.03, -0.395}, {0.09, -0.39}, {0.09, -0.365}, {0, -0.365}};
    const Color iron = Color::rgb(0x59616f);
    return {"builtin:lantern",
            "Lantern",
            {{lathed(glass, 6, false), Color::rgb(0xffe08a)},
             {lathed(roof, 6, false), iron},
             {lathed(foot, 6, false), iron}}};
}

std::vector<BuiltinProp> makeProps() {
    const Ring post{{0, 0}, {0.07, 0}, {0.07, 1.02}, {0, 1.1}};
    const Ring glass{{0, -0.17}, {0.035, -0.157}, {0.05, -0.12}, {0.038, -0.083}, {0.018, -0.05}, {0, -0.05}};
    const Ring socket{{0, -0.055}, {0.024, -0.055}, {0.02, 0.012}, {0, 0.012}};
    const Mesh cord = sweptAlong({{0, 0, -0.153}, {0, 0, 0.153}}, false,
                                 {.profile = Profile::Tube, .width = 0.06, .sides = 6});
    return {
        {"builtin:plank", "Plank", {{plank(), Color::rgb(0xb98a56)}}, 0.025},
        {"builtin:link", "Chain link", {{link(), Color::rgb(0xa4adba)}}, 0.12},
        {"builtin:post", "Post", {{lathed(post, 4, false), Color::rgb(0xa9805a)}}},
        {"builtin:flag", "Flag", {{flag(), Color::rgb(0xf2784b)}}},
        {"builtin:bulb",
         "Bulb",
         {{lathed(glass, 8, true), Color::rgb(0xffe9a3)}, {lathed(socket, 6, false), Color::rgb(0x343a44)}}},
        {"builtin:cord", "Cord", {{cord, Color::rgb(0xe2c48c)}}, 0.03},
        lantern()};
}

}  // namespace

std::size_t BuiltinProp::triangleCount() const {
    std::size_t count = 0;
    for (const Part& part : parts) count += part.mesh.triangles.size();
    return count;
}

double BuiltinProp::sideArea() const {
    double twice = 0;
    for (const Part& part : parts) {
        for (const Triangle& corners : part.mesh.triangles) {
            const auto at = [&](std::size_t corner) { return part.mesh.vertices[corners[corner]].position; };
            twice += std::max(0.0, glm::cross(at(1) - at(0), at(2) - at(0)).x);
        }
    }
    return twice / 2;
}

std::span<const BuiltinProp> builtinProps() {
    static const std::vector<BuiltinProp> props = makeProps();
    return props;
}

const BuiltinProp* findBuiltinProp(std::string_view name) {
    const auto found = std::ranges::find(builtinProps(), name, &BuiltinProp::name);
    return found == builtinProps().end() ? nullptr : &*found;
}

}  // namespace ropewalk
