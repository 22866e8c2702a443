#include <array>

#include <fmt/format.h>

#include "assets/builtin_textures.h"
#include "base/text.h"
#include "editor/edits/rope_presets.h"
#include "geometry/rounding.h"
#include "geometry/sweep/profiles.h"
#include "scene/file/scene_file.h"
#include "ui/dialogs/file_request.h"
#include "ui/inspectors/inspector_rows.h"
#include "ui/widgets/fonts.h"

namespace ropewalk {
namespace {

void inspectPoint(const InspectorContext& context, const Rope& rope, std::size_t point) {
    const Caption taper{"Taper", "A factor on the width at this point"};
    if (rope.stroke.profile != Profile::None) {
        context.set<Rope>(
            "Taper", context.form.slider(taper, rope.path.widthFactor(point), {0, 4, "×"}, widthFactorRange),
            [point](Rope& changed, double factor) { setWidthFactor(changed.path, point, factor); });
    }
    const Caption bank{"Bank", "The roll at this point. Positive lowers the right edge."};
    if (!rope.hasSides()) return;
    context.set<Rope>(
        "Bank",
        context.form.slider(bank, rope.path.points[point].bank, {-90, 90, "°", false, true}, bankRange),
        [point, ground = context.editor.scene().settings.ground](Rope& changed, double degrees) {
            setBank(changed, point, degrees, ground);
        });
}

void inspectWidth(const InspectorContext& context, const Rope& rope) {
    const Profile profile = rope.stroke.profile;
    ImGui::BeginDisabled(profile == Profile::None && rope.props.empty());
    const bool scalesProps = !rope.props.empty() && (profile == Profile::None || profile == Profile::Section);
    const char* label = profile == Profile::Wall ? "Height" : profile == Profile::Tube ? "Diameter" : "Width";
    const Caption caption{label, scalesProps ? "Its props grow and shrink with it"
                                             : "Across the rope, at a point without a taper"};
    context.set<Rope>(
        label, context.form.slider(caption, rope.stroke.width, {0.01, 20, "m", true}, sizeRange), setWidth);
    ImGui::EndDisabled();
}

bool usesTolerance(const Rope& rope) {
    const bool divided =
        rope.path.curve != Curve::Polyline && rope.path.curve != Curve::Simulated && rope.path.segments == 0;
    return divided || (rope.stroke.profile == Profile::Tube && rope.path.curve != Curve::Simulated);
}

void inspectDetail(const InspectorContext& context, const Rope& rope) {
    std::size_t triangles = 0;
    for (const ObjectPtr& object : context.objects()) {
        const EvaluatedObject item = context.editor.workspace().evaluate(object);
        triangles += item.sweep()->mesh.triangles.size() + (item.props() ? item.props()->triangles : 0);
    }
    // A path has no triangles of its own to save.
    ImGui::BeginDisabled(!usesTolerance(rope) || rope.stroke.profile == Profile::None);
    // The track shows the inverse, so that more detail is to the right.
    const double tolerance =
        rope.path.tolerance > 0 ? rope.path.tolerance : std::min(0.01 * rope.stroke.width, 0.003);
    const Caption caption{"Detail", "Fewer triangles, or a smoother curve. It sets the tolerance."};
    if (const auto detail =
            Form::track(caption, 1 / tolerance, {5, 5000, "", true}, grouped(triangles) + " tris"))
        context.set<Rope>("Detail", detail, [](Rope& changed, double value) {
            changed.path.tolerance = roundedToDigits(1 / value, 2);
        });
    ImGui::EndDisabled();
}

void inspectPresets(const InspectorContext& context) {
    constexpr std::size_t columns = 3;
    const RopePreset* current = presetOf(*context.object->as<Rope>(), context.object->color);
    const float gap = scaled(3);
    const float width = std::floor((availableWidth() - gap * (columns - 1)) / columns);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (std::size_t i = 0; i < ropePresets().size(); ++i) {
        const RopePreset& preset = ropePresets()[i];
        if (i % columns != 0) ImGui::SameLine();
        const auto apply = [&workspace = context.editor.workspace(), &status = context.services.status,
                            &preset] {
            const bool raised = applyPreset(workspace, preset);
            status.show(raised ? "Raised off the ground, so that it can sag" : preset.help);
        };
        if (&preset == current ? primaryButton(preset.name, width) : ImGui::Button(preset.name, {width, 0}))
            context.services.actions.later(apply);
    }
    ImGui::PopStyleVar(2);
}

void offerSway(const InspectorContext& context, Curve curve) {
    const bool still = curve == Curve::Simulated && !Wind(context.editor.scene().settings).isGusty();
    if (curve != Curve::Catenary && !still) return;
    if (ImGui::Button("Sway in the Wind", {-FLT_MIN, 0})) context.invoke("Sway in the Wind");
    showTooltip("Makes it simulated, gives the scene a gusty wind if it has none, and plays");
}

void inspectProfile(const InspectorContext& context, const Stroke& stroke) {
    if (const auto chosen = segmented(std::array{"Ribbon", "Wall", "Tube", "Section", "None"},
                                      static_cast<std::size_t>(stroke.profile)))
        context.set<Rope>("Profile", std::optional(static_cast<Profile>(*chosen)), setProfile);
    if (stroke.profile == Profile::Section) inspectSection(context, stroke);
}

void inspectSurface(const InspectorContext& context, const Rope& rope) {
    inspectSolidity(context);
    if (rope.canDrape())
        context.field({.key = "drape", .label = "Drape", .text = "Lies on what is under it"});
    if (!rope.isDraped()) return;
    context.field({"lift", "Lift", "", {{0.002, 1, "m", true}}});
    Form::readout({""}, "To lead it over a roof or a bridge, put a point up there.", theme::muted);
}

void inspectFinish(const InspectorContext& context, const Rope& rope) {
    if (rope.stroke.profile == Profile::Tube) {
        context.field({"sides", "Sides", "", {{3, 48, "", false, true}}});
        context.field({.key = "bend_radius",
                       .label = "Elbow",
                       .slider = {{0.01, 20, "m", true}},
                       .fallback = rope.stroke.elbowRadius()});
    }
    if (rope.path.curve != Curve::Polyline && rope.path.curve != Curve::Simulated) inspectSegments(context);
    if (usesTolerance(rope)) context.field({"tolerance", "Tolerance", "m"});
    const Profile profile = rope.stroke.profile;
    if (rope.hasSides() && (profile != Profile::Wall || !rope.props.empty()))
        context.field({.key = "plane", .label = "Plane", .choices = {"Level", "Upright", "Free"}});
    if (profile == Profile::None) return;
    if (profile == Profile::Ribbon &&
        (rope.stroke.join != Join::Miter || !needsFrames(context.evaluated().sweep()->line, rope.stroke)))
        context.field({.key = "join", .label = "Join", .choices = {"Mitre", "Bevel", "Round"}});
    if (!rope.path.closed)
        context.field({.key = "cap", .label = "Cap", .choices = {"Butt", "Square", "Round"}});
    if (!rope.stroke.isClosed()) context.field({"two_sided", "Faces", "Two-sided"});
}

/// A new texture keeps its proportions, unless the user has set the repeat.
void setTexture(Editor& editor, UiServices& services, const std::string& texture) {
    ImageCache& images = editor.workspace().evaluator.images;
    changeSelected(editor, services.actions, "Change Texture", [&images, texture](Object& object) {
        Rope& rope = std::get<Rope>(object.shape);
        Rope squared = rope;
        makeTextureSquare(squared, images);
        const bool automatic = rope.stroke.uvScale == Vec2(1) || rope == squared;
        rope.texture = texture;
        if (automatic && !texture.empty()) makeTextureSquare(rope, images);
    });
}

void chooseTextureFile(Editor& editor, UiServices& services) {
    const auto accept = [&editor, &services](const Path& path) {
        ImageCache& images = editor.workspace().evaluator.images;
        images.refresh();
        if (const std::string problem = images.problem(path.string()); !problem.empty())
            throw Error("{}", problem);
        setTexture(editor, services, path.string());
    };
    chooseFile(
        services,
        {{"Choose a Texture", "Choose", startFolder(editor.document().path()), {imageType()}}, accept});
}

void drawTextureChoice(Editor& editor, UiServices& services, const std::string& texture) {
    const auto builtin = std::ranges::find(builtinTextures(), texture, &BuiltinTexture::name);
    const std::string current = texture.empty()                      ? "None"
                                : builtin != builtinTextures().end() ? std::string(builtin->label)
                                                                     : Path(texture).filename();
    Fonts::require(current);
    Form::label({"Texture", "The rope's colour tints it"});
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::BeginCombo("##texture", current.c_str(), ImGuiComboFlags_HeightLarge)) return;
    if (ImGui::Selectable("None", texture.empty())) setTexture(editor, services, "");
    for (const BuiltinTexture& choice : builtinTextures()) {
        if (ImGui::Selectable(std::string(choice.label).c_str(), choice.name == texture))
            setTexture(editor, services, std::string(choice.name));
    }
    ImGui::Separator();
    if (ImGui::Selectable("Image File…"))
        services.actions.later([&editor, &services] { chooseTextureFile(editor, services); });
    ImGui::EndCombo();
}

void inspectTexture(const InspectorContext& context, const Rope& rope) {
    drawTextureChoice(context.editor, context.services, rope.texture);
    if (rope.texture.empty() && !context.viewOptions.uvChecker && rope.stroke.uvScale == Vec2(1)) return;
    context.field({"uv_scale", "Repeat", "uv"});
    if (Form::button("Make Square")) {
        context.change("Make Texture Square", [&images = context.evaluator().images](Object& object) {
            makeTextureSquare(std::get<Rope>(object.shape), images);
        });
    }
    showTooltip("Sets the repeat along the rope so that the texture is not stretched");
}

}  // namespace

void inspectKind(const InspectorContext& context, const Rope& rope) {
    inspectSmoothness(context);
    if (const auto point = context.editor.selection().singlePoint()) {
        inspectKnot(context, rope, *point);
        inspectPoint(context, rope, *point);
        ImGui::Separator();
    }
    // These rows never come or go with a preset, so its buttons stay under the pointer.
    inspectWidth(context, rope);
    if (rope.isArc()) inspectFocal(context);
    if (rope.isArc()) inspectSelectedThrow(context);
    if (!rope.isArc()) inspectDetail(context, rope);
    if (!rope.isArc() && context.form.section("Presets")) inspectPresets(context);
    offerSway(context, rope.path.curve);
    inspectCurve(context);
    if (context.form.section("In the Level")) inspectSurface(context, rope);
    if (context.form.section("Profile")) inspectProfile(context, rope.stroke);
    if (context.form.section("Props")) inspectProps(context, rope);
    if (context.form.section("Finish")) {
        if (rope.isArc()) inspectDetail(context, rope);
        inspectFinish(context, rope);
        if (rope.stroke.profile != Profile::None) inspectTexture(context, rope);
    }
    if (!context.single() || !context.form.section("Measurements")) return;
    const SweptLine& geometry = *context.evaluated().sweep();
    Form::readout({"Length", "Along the centre line"}, describeLength(context.units(), geometry.length));
    if (!geometry.isPath())
        Form::readout({"Mesh"}, fmt::format("{}, {}", counted(geometry.mesh.triangles.size(), "triangle"),
                                            counted(geometry.mesh.vertices.size(), "vertex", "vertices")));
    if (const std::shared_ptr<const PlacedProps> props = context.evaluated().props())
        Form::readout({"Props"}, fmt::format("{}, {}", counted(props->count, "copy", "copies"),
                                             counted(props->triangles, "triangle")));
}

}  // namespace ropewalk
