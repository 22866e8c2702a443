#include "editor/edits/rope_presets.h"

#include <numeric>

#include <fmt/format.h>

#include "editor/edits/edits.h"
#include "editor/edits/moving/stand_off.h"
#include "editor/edits/rope_edits.h"
#include "geometry/rounding.h"
#include "geometry/sweep/section.h"

namespace ropewalk {
namespace {

RopePath hanging(double slack, double tolerance) {
    return {.curve = Curve::Catenary, .slack = slack, .tolerance = tolerance};
}

std::vector<Color> colorsOf(std::initializer_list<std::uint32_t> values) {
    std::vector<Color> colors;
    for (const std::uint32_t value : values) colors.push_back(Color::rgb(value));
    return colors;
}

std::vector<RopePreset> makePresets() {
    const Ring kerbed = std::ranges::find(sectionPresets(), "Kerbed road", &SectionPreset::name)->outline;
    const Rope road{
        .path = {.curve = Curve::Spline, .tolerance = 0.01},
        .stroke = {.profile = Profile::Section, .width = 3, .uvScale = {1, 0.3}, .section = kerbed},
        .texture = "builtin:street"};
    const Rope line{hanging(0.02, 0.01), {.profile = Profile::Tube, .width = 0.04, .sides = 5}};
    const Rope chain{.path = hanging(0.05, 0.005),
                     .stroke = {.profile = Profile::None, .width = 0.1},
                     .props = {newProp("builtin:link")}};
    const Rope pipe{{.tolerance = 0.005}, {.profile = Profile::Tube, .width = 0.3, .bendRadius = 0.45}};
    const Ring rail{{0.06, 0.75}, {0.06, 0.62}, {-0.06, 0.62}, {-0.06, 0.75}};
    const Rope fence{.path = {.tolerance = 0.01},
                     .stroke = {.profile = Profile::Section, .width = 1, .section = rail},
                     .props = {{"builtin:post", {.spacing = 0.35, .scale = 0.9, .upright = true}}}};
    const Rope bunting{.path = hanging(0.03, 0.01),
                       .stroke = {.profile = Profile::Tube, .width = 0.02, .sides = 5},
                       .props = {{"builtin:flag", {}, colorsOf({0xf2784b, 0xffd166, 0x4cc9a4, 0x5aa5f5})}}};
    // The planks' tops are on the line, so the deck is level with what its ends are put on.
    const Rope deck{
        .path = hanging(0.015, 0.005),
        .stroke = {.profile = Profile::None, .width = 1.5},
        .props = {
            {"builtin:plank", {.offset = {0, -0.025}, .fit = true}, colorsOf({0xb98a56, 0xa97b4a, 0xc39663})},
            {"builtin:cord", {.offset = {-0.62, -0.075}, .fit = true}},
            {"builtin:cord", {.offset = {0.62, -0.075}, .fit = true}}}};
    const Rope patrol{{.tolerance = 0.01}, {.profile = Profile::None}};
    const Rope cord{{.curve = Curve::Simulated, .slack = 0.03},
                    {.profile = Profile::Tube, .width = 0.05, .sides = 5, .uvScale = {1, 6}},
                    "builtin:rope"};
    const Rope lamp{.path = {.curve = Curve::Simulated, .slack = 0, .segments = 8},
                    .stroke = {.profile = Profile::Tube, .width = 0.02, .sides = 5},
                    .dynamics = {.freeEnd = true, .mass = 0.1, .endMass = 0.5},
                    .props = {newProp("builtin:lantern")}};
    return {{"Plain", "A flat ribbon", {}, {}},
            {"Road", "A smooth road with kerbs", Color::rgb(0xe6e9ef), road, 0, /*walkable=*/true,
             /*grounded=*/true},
            {"Power line", "A thin cable that sags between its points", Color::rgb(0xc3ccd9), line, 5},
            {"Chain", "Links that hang between its points", Color::rgb(0xa4adba), chain, 1.5},
            {"Pipe", "A tube with round elbows", Color::rgb(0x58b8a6), pipe},
            {"Fence", "Pickets and a rail", Color::rgb(0xb98a56), fence, 0, /*walkable=*/false,
             /*grounded=*/true},
            {"Bunting", "Flags on a string", Color::rgb(0xe6e9ef), bunting, 3},
            {"Bridge", "Planks on two cords, to walk on", Color::rgb(0xb98a56), deck, 1.5, /*walkable=*/true},
            {"Patrol", "A path with no mesh, for a patrol, a rail or a camera", Color::rgb(0xc77dff), patrol},
            {"Cord", "A simulated rope. End it on another to tie it there", Color::rgb(0xe2c48c), cord, 2},
            {"Lamp", "A lantern that swings on a cord", Color::rgb(0x8a93a3), lamp, 3}};
}

void restyle(Rope& rope, const Rope& style) {
    RopePath& path = rope.path;
    const bool hangs = style.path.curve == Curve::Catenary;
    const bool simulated = style.path.curve == Curve::Simulated;
    const bool wasLamp = isLamp(rope);
    // A rope that has been posed, is tied, or swings from one end, stays simulated.
    const bool tied = std::ranges::any_of(
        path.points, [](const ControlPoint& point) { return static_cast<bool>(point.tie); });
    if (hangs &&
        !(path.curve == Curve::Simulated && (path.isPosed() || tied || (rope.hasFreeEnd() && !wasLamp))))
        setCurve(rope, Curve::Catenary);
    if (!hangs && (simulated || !path.isDrawnByHand() ||
                   (style.path.curve == Curve::Spline && path.curve == Curve::Polyline)))
        setCurve(rope, style.path.curve);
    if (hangs || simulated) setSlacks(path, {style.path.slack});
    if (path.curve != Curve::Simulated || wasLamp || isLamp(style)) path.segments = style.path.segments;
    if (wasLamp || isLamp(style)) rope.dynamics = style.dynamics;
    path.tolerance = style.path.tolerance;
    const RopePlane plane = rope.stroke.plane;
    rope.stroke = style.stroke;
    rope.stroke.plane = plane;
    rope.texture = style.texture;
    rope.props = style.props;
    rope.drape = rope.drape && !hangs;
}

/// Whether it is "Rope", "Path" or a preset's name, with any number.
bool isDefaultName(std::string_view name) {
    name = name.substr(0, name.find_last_not_of("0123456789 ") + 1);
    return name == "Rope" || name == "Path" || std::ranges::count(ropePresets(), name, &RopePreset::name) > 0;
}

/// Undoes `raiseOffGround`.
void lowerToGround(Rope& rope, const RopePreset& raisedBy) {
    const auto isRaised = [&](const ControlPoint& point) { return point.position.y == raisedBy.height; };
    if (raisedBy.height == 0 || rope.stroke.plane == RopePlane::XY ||
        !std::ranges::all_of(rope.path.points, isRaised))
        return;
    rope.movePoints(
        {}, [height = standOffOf(rope, unitY)](Vec3 point) { return Vec3(point.x, height, point.z); });
}

/// The level direction that is furthest from running along any of these spans.
Vec3 directionAcross(const std::vector<Vec3>& spans) {
    std::vector<double> headings;
    for (const Vec3 span : spans) {
        if (span.x != 0 || span.z != 0) headings.push_back(std::fmod(std::atan2(span.z, span.x) + pi, pi));
    }
    if (headings.empty()) return unitX;
    std::ranges::sort(headings);
    headings.push_back(headings.front() + pi);
    std::size_t widest = 0;
    for (std::size_t i = 1; i + 1 < headings.size(); ++i) {
        if (headings[i + 1] - headings[i] > headings[widest + 1] - headings[widest]) widest = i;
    }
    const double heading = std::midpoint(headings[widest], headings[widest + 1]);
    return {std::cos(heading), 0, std::sin(heading)};
}

}  // namespace

std::span<const RopePreset> ropePresets() {
    static const std::vector<RopePreset> presets = makePresets();
    return presets;
}

const RopePreset* presetOf(const Rope& rope, std::optional<Color> color) {
    const auto found = std::ranges::find_if(ropePresets(), [&](const RopePreset& preset) {
        const Rope& style = preset.style;
        return color == preset.color && rope.stroke.profile == style.stroke.profile &&
               rope.texture == style.texture && rope.path.isDrawnByHand() == style.path.isDrawnByHand() &&
               std::ranges::equal(rope.props, style.props, {}, &Prop::model, &Prop::model);
    });
    return found == ropePresets().end() ? nullptr : &*found;
}

bool raiseOffGround(Rope& rope, const RopePreset& preset, const Settings& settings) {
    const auto isOnGround = [reach = standOffOf(rope, unitY) + 1e-3](const ControlPoint& point) {
        return point.position.y >= 0 && point.position.y <= reach;
    };
    if (preset.height == 0 || !settings.ground || rope.stroke.plane == RopePlane::XY ||
        !std::ranges::all_of(rope.path.points, isOnGround))
        return false;
    rope.movePoints({}, [&](Vec3 point) { return Vec3(point.x, preset.height, point.z); });
    return true;
}

void fitToLevel(Rope& rope, const RopePreset& preset, const Scene& scene) {
    if (preset.walkable && !rope.solid) rope.solid.own = true;
    if (preset.grounded && rope.canDrape() && std::ranges::any_of(scene.objects, &Object::as<Model>))
        rope.drape = true;
}

void makeSway(Document& document) {
    constexpr double windSpeed = 8;
    std::vector<Vec3> spans;
    bool upright = false;
    Scene scene = withEachSelected(document.scene(), document.selection(),
                                   [&](Object& object, const PointSet& /*points*/) {
                                       auto* rope = std::get_if<Rope>(&object.shape);
                                       if (rope == nullptr || document.scene().isLocked(object)) return;
                                       setCurve(*rope, Curve::Simulated);
                                       if (spans.empty()) upright = rope->stroke.plane == RopePlane::XY;
                                       spans.push_back(rope->path.spanEnd(0) - rope->path.position(0));
                                   });
    if (spans.empty()) return;
    // A 2D level shows only what moves within its plane.
    const Vec3 across = upright ? unitX : directionAcross(spans);
    if (scene.settings.wind == Vec3(0)) scene.settings.wind = roundedTo(across * windSpeed, 0.1) + 0.0;
    if (scene.settings.gust == 0) scene.settings.gust = 0.8;
    document.apply("Sway in the Wind", std::move(scene));
}

bool applyPreset(Workspace& workspace, const RopePreset& preset) {
    const Scene& scene = workspace.scene();
    NameAllocator names(scene);
    bool raised = false;
    const auto apply = [&](Object& object, const PointSet& /*points*/) {
        auto* rope = std::get_if<Rope>(&object.shape);
        if (rope == nullptr || scene.isLocked(object)) return;
        const RopePreset* old = presetOf(*rope, object.color);
        if (old != nullptr && old != &preset && scene.settings.ground) lowerToGround(*rope, *old);
        raised = raiseOffGround(*rope, preset, scene.settings) || raised;
        const Object before = object;
        restyle(*rope, preset.style);
        if (old != nullptr && old->walkable) rope->solid.own.reset();
        if (old != nullptr && old->grounded) rope->drape = false;
        fitToLevel(*rope, preset, scene);
        keepStandOff(workspace, before, object);
        if (!object.objectClass || !object.objectClass->color) object.color = preset.color;
        const std::string name = preset.color ? preset.name : "Rope";
        if (isDefaultName(object.name) && !object.name.starts_with(name)) object.name = names.claim(name);
    };
    workspace.document.apply(fmt::format("{} Preset", preset.name),
                             withEachSelected(scene, workspace.selection(), apply));
    return raised;
}

void drawWithPreset(Workspace& workspace, const RopePreset& preset) {
    // A selected rope would lend its own style instead.
    workspace.document.select({});
    workspace.drawing.lastRope = preset.style;
    workspace.drawing.lastRopeColor = preset.color;
}

}  // namespace ropewalk
