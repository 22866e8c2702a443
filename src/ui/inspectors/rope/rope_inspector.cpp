#include <array>

#include <fmt/format.h>

#include "assets/builtin_textures.h"
#include "base/text.h"
#include "scene/file/scene_file.h"
#include "ui/dialogs/file_request.h"
#include "ui/inspectors/inspector_context.h"
#include "ui/widgets/fonts.h"

namespace ropewalk {
namespace {

void inspectTaper(const InspectorContext& context, const RopePath& path, std::size_t point) {
    const Caption caption{"Taper", "A factor on the width at this point"};
    context.set<Rope>("Taper",
                      context.form.slider(caption, path.widthFactor(point), {0, 4, "×"}, widthFactorRange),
                      [point](Rope& rope, double factor) { setWidthFactor(rope.path, point, factor); });
}

void inspectProfile(const InspectorContext& context, const Stroke& stroke) {
    if (!context.form.section("Mesh")) return;
    context.field({.key = "profile", .label = "Profile", .choices = {"Ribbon", "Wall", "Tube"}});
    constexpr std::array sizeNames{"Width", "Height", "Diameter"};
    context.field(
        {"width", sizeNames[static_cast<std::size_t>(stroke.profile)], "", {{0.01, 20, "m", true}}});
}

void inspectSurface(const InspectorContext& context, const Rope& rope) {
    if (rope.canDrape()) context.field({.key = "drape", .label = "Drape", .text = "Lies on the solids"});
    if (rope.isDraped()) {
        Form::readout({""}, "To lead it over a roof or a bridge, put a point up there.", theme::muted);
        context.field({"lift", "Lift", "", {{0.002, 1, "m", true}}});
    }
    inspectSolidity(context);
}

void inspectFinish(const InspectorContext& context, const Rope& rope) {
    if (rope.stroke.profile == Profile::Tube) {
        context.field({"sides", "Sides", "", {{3, 48, "", false, true}}});
        context.field({.key = "bend_radius",
                       .label = "Elbow",
                       .slider = {{0.01, 20, "m", true}},
                       .fallback = rope.stroke.elbowRadius()});
    }
    if (rope.stroke.profile == Profile::Ribbon) {
        context.field({.key = "plane", .label = "Plane", .choices = {"Level (xz)", "Upright (xy)"}});
        context.field({.key = "join", .label = "Join", .choices = {"Mitre", "Bevel", "Round"}});
    }
    if (!rope.path.closed)
        context.field({.key = "cap", .label = "Cap", .choices = {"Butt", "Square", "Round"}});
    if (rope.stroke.profile != Profile::Tube) context.field({"two_sided", "Faces", "Two-sided"});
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
    if (const auto point = context.editor.selection().singlePoint()) inspectTaper(context, rope.path, *point);
    inspectProfile(context, rope.stroke);
    inspectCurve(context);
    if (context.form.section("In the Level")) inspectSurface(context, rope);
    if (context.form.section("Finish")) {
        inspectFinish(context, rope);
        inspectTexture(context, rope);
    }
    if (!context.single() || !context.form.section("Measurements")) return;
    const SweptLine& geometry = *context.evaluated().sweep();
    Form::readout({"Length", "Along the centre line"}, describeLength(context.units(), geometry.length));
    Form::readout({"Mesh"}, fmt::format("{}, {}", counted(geometry.mesh.triangles.size(), "triangle"),
                                        counted(geometry.mesh.vertices.size(), "vertex", "vertices")));
}

}  // namespace ropewalk
