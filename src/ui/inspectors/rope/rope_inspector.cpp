#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "assets/builtin_textures.h"
#include "base/text.h"
#include "editor/edits/rope_edits.h"
#include "scene/file/scene_file.h"
#include "ui/dialogs/file_dialog.h"
#include "ui/inspectors/inspector_context.h"

namespace ropewalk {
namespace {

/// Applies a control's value to one member of the stroke.
template <class Value, class Member>
void setStroke(const Inspection& inspection, const char* what, const std::optional<Value>& value,
               Member Stroke::*member) {
    inspection.set<Rope>(
        what, value, [member](Rope& rope, Value given) { rope.stroke.*member = static_cast<Member>(given); });
}

void inspectTaper(const Inspection& inspection, const Course& course, std::size_t point) {
    const Caption caption{"Taper", "A factor on the width at this point"};
    inspection.set<Rope>(
        "Taper",
        inspection.form.slider(caption, course.widthFactor(point), {0, 4, "×"}, fields::widths.range),
        [point](Rope& rope, double factor) { setWidthFactor(rope.course, point, factor); });
}

void inspectTube(const Inspection& inspection, const Stroke& stroke) {
    Form& form = inspection.form;
    setStroke(inspection, "Sides",
              form.slider({"Sides"}, stroke.sides, {3, 48, "", false, true}, fields::sides.range),
              &Stroke::sides);
    const Caption elbow{"Elbow",
                        "The radius of the bend at each corner. It follows the diameter until you set it."};
    setStroke(inspection, "Elbow",
              form.slider(elbow, stroke.elbowRadius(), {0.01, 20, "m", true}, fields::bendRadius.range),
              &Stroke::bendRadius);
}

void inspectProfile(const Inspection& inspection, const Stroke& stroke) {
    Form::section("Mesh");
    setStroke(inspection, "Profile", Form::choice({"Profile"}, stroke.profile, {"Ribbon", "Wall", "Tube"}),
              &Stroke::profile);
    constexpr std::array sizeNames{"Width", "Height", "Diameter"};
    const Caption size{sizeNames[static_cast<std::size_t>(stroke.profile)]};
    setStroke(inspection, size.label,
              inspection.form.slider(size, stroke.width, {0.01, 20, "m", true}, fields::width.range),
              &Stroke::width);
}

void inspectFinish(const Inspection& inspection, const Stroke& stroke) {
    Form::section("Finish");
    if (stroke.profile == Profile::Tube) inspectTube(inspection, stroke);
    if (stroke.profile == Profile::Ribbon) {
        const Caption plane{"Plane", "Level for paths and aiming arcs; upright for a 2D game"};
        setStroke(inspection, "Plane", Form::choice(plane, stroke.plane, {"Level (xz)", "Upright (xy)"}),
                  &Stroke::plane);
        const Caption join{"Join", "A mitre becomes a bevel at corners of 60° and sharper"};
        setStroke(inspection, "Join", Form::choice(join, stroke.join, {"Mitre", "Bevel", "Round"}),
                  &Stroke::join);
    }
    if (!inspection.object->as<Rope>()->course.closed) {
        setStroke(inspection, "Cap",
                  Form::choice({"Cap", "The shape of the two ends"}, stroke.cap, {"Butt", "Square", "Round"}),
                  &Stroke::cap);
    }
    if (stroke.profile != Profile::Tube) {
        const Caption faces{"Faces", "Back faces make it visible from behind, and double its triangles"};
        setStroke(inspection, "Faces", Form::check(faces, stroke.twoSided, "Two-sided"), &Stroke::twoSided);
    }
}

/// A texture starts out in proportion, unless the user has set its repeat.
void setTexture(Workbench& bench, const std::string& texture) {
    const std::vector<ObjectPtr> objects = selectedObjects(bench.scene(), bench.selection());
    if (objects.empty()) return;
    Inspection(bench, objects)
        .change("Change Texture",
                [&images = bench.editor.workspace().derived.images, texture](Object& object) {
                    Rope& rope = std::get<Rope>(object.shape);
                    Rope squared = rope;
                    makeTextureSquare(squared, images);
                    const bool automatic = rope.stroke.uvScale == Vec2(1) || rope == squared;
                    rope.texture = texture;
                    if (automatic && !texture.empty()) makeTextureSquare(rope, images);
                });
}

void chooseTextureFile(Workbench& bench) {
    chooseFile(bench, {"Choose a Texture",
                       "Choose",
                       false,
                       baseFolder(bench.document().path()),
                       "",
                       {imageType()},
                       [&bench](const Path& path) {
                           ImageCache& images = bench.editor.workspace().derived.images;
                           images.refresh();
                           if (const std::string problem = images.problem(path.string()); !problem.empty())
                               throw Error("{}", problem);
                           setTexture(bench, path.string());
                       }});
}

void drawTextureChoice(Workbench& bench, const std::string& texture) {
    const auto builtin = std::ranges::find(builtinTextures(), texture, &BuiltinTexture::name);
    const std::string current = texture.empty()                      ? "None"
                                : builtin != builtinTextures().end() ? std::string(builtin->label)
                                                                     : Path(texture).filename().string();
    bench.fonts.require(current);
    Form::label({"Texture", "The rope's colour tints it"});
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::BeginCombo("##texture", current.c_str(), ImGuiComboFlags_HeightLarge)) return;
    if (ImGui::Selectable("None", texture.empty())) setTexture(bench, "");
    for (const BuiltinTexture& choice : builtinTextures()) {
        if (ImGui::Selectable(std::string(choice.label).c_str(), choice.name == texture))
            setTexture(bench, std::string(choice.name));
    }
    ImGui::Separator();
    if (ImGui::Selectable("Image File…")) bench.later([&bench] { chooseTextureFile(bench); });
    ImGui::EndCombo();
}

void inspectTexture(const Inspection& inspection, const Rope& rope) {
    drawTextureChoice(inspection.bench, rope.texture);
    if (rope.texture.empty() && !inspection.bench.view.uvChecker && rope.stroke.uvScale == Vec2(1)) return;
    const Caption repeat{"Repeat", "u: repeats across or around. v: repeats in each metre along."};
    setStroke(inspection, "Repeat",
              inspection.form.vector(repeat, Vec3(rope.stroke.uvScale, 0), "uv", fields::uvScale.range),
              &Stroke::uvScale);
    Form::label({""});
    if (ImGui::Button("Make Square", {-FLT_MIN, 0})) {
        inspection.change("Make Texture Square", [&images = inspection.derived().images](Object& object) {
            makeTextureSquare(std::get<Rope>(object.shape), images);
        });
    }
    showTooltip("Sets the repeat along the rope so that the texture is not stretched");
}

}  // namespace

void inspectRope(const Inspection& inspection) {
    const Rope& rope = *inspection.object->as<Rope>();
    if (const auto point = inspection.bench.selection().singlePoint())
        inspectTaper(inspection, rope.course, *point);
    inspectProfile(inspection, rope.stroke);
    inspectCurve(inspection);
    inspectFinish(inspection, rope.stroke);
    inspectTexture(inspection, rope);
    if (!inspection.single()) return;
    const RopeGeometry& geometry = inspection.derived().shapes.rope(inspection.object);
    Form::section("Measurements");
    Form::readout({"Length", "Along the centre line"}, withUnit(geometry.length, "m"));
    Form::readout({"Mesh"}, fmt::format("{}, {}", counted(geometry.mesh.triangles.size(), "triangle"),
                                        counted(geometry.mesh.vertices.size(), "vertex", "vertices")));
}

}  // namespace ropewalk
