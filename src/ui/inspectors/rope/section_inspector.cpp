#include "editor/edits/rope_edits.h"
#include "geometry/regions/fill.h"
#include "geometry/rounding.h"
#include "geometry/sweep/section.h"
#include "ui/inspectors/inspector_rows.h"
#include "ui/widgets/imgui_bridge.h"
#include "ui/widgets/theme.h"

namespace ropewalk {
namespace {

void setSection(const InspectorContext& context, const Ring& outline) {
    context.set<Rope>("Section", std::optional(outline),
                      [](Rope& rope, const Ring& changed) { rope.stroke.section = changed; });
}

/// The road's texture is laid out for its kerbs, and suits no other outline.
void replaceSection(Rope& rope, Ring outline) {
    if (rope.texture == "builtin:street" && outline != rope.stroke.section) {
        rope.texture.clear();
        rope.stroke.uvScale = Vec2(1);
    }
    rope.stroke.section = std::move(outline);
}

void drawSectionChoice(const InspectorContext& context, const Ring& outline) {
    const auto preset = std::ranges::find(sectionPresets(), outline, &SectionPreset::outline);
    Form::label({"Outline", "A preset, or a copy of the outline of any polygon in the scene"});
    if (!beginDropDown("outline", preset != sectionPresets().end() ? preset->name : "Custom",
                       availableWidth()))
        return;
    for (const SectionPreset& choice : sectionPresets()) {
        if (dropDownItem(choice.name, choice.outline == outline))
            context.set<Rope>("Section",
                              std::optional(&choice == sectionPresets().data() ? Ring() : choice.outline),
                              replaceSection);
    }
    ImGui::Separator();
    std::vector<ObjectPtr> polygons;
    std::ranges::copy_if(context.editor.scene().objects, std::back_inserter(polygons), &Object::as<Polygon>);
    showText(polygons.empty() ? "Or draw a polygon to copy" : "Copy a polygon", theme::faint);
    forEachVisibleRow(polygons.size(), -1, [&](std::size_t row) {
        ImGui::PushID(static_cast<int>(row));
        if (dropDownItem(polygons[row]->name, false)) {
            context.change("Change Section", [&workspace = context.editor.workspace(),
                                              polygon = polygons[row]](Object& object) {
                replaceSection(std::get<Rope>(object.shape), sectionFrom(workspace.evaluate(polygon).fill(),
                                                                         polygon->as<Polygon>()->plane));
            });
        }
        ImGui::PopID();
    });
    ImGui::EndCombo();
}

/// A box in which the outline's points are dragged, added and removed.
class SectionCanvas {
public:
    explicit SectionCanvas(Ring outline) : outline_(std::move(outline)), storage_(*ImGui::GetStateStorage()) {
        const Vec2 corner = cursorPosition();
        area_ = {corner, corner + Vec2(std::max(availableWidth(), 1.0F), scaled(132))};
        ImGui::InvisibleButton("section canvas", toImGui(area_.size()),
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
        mouse_ = {ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y};
        // The view stays still while the pointer is at work in it.
        if ((!ImGui::IsItemActive() && !ImGui::IsItemHovered()) ||
            storage_.GetFloat(ImGui::GetID("zoom")) == 0)
            fitView();
        centre_ = {storage_.GetFloat(ImGui::GetID("x")), storage_.GetFloat(ImGui::GetID("y"))};
        zoom_ = storage_.GetFloat(ImGui::GetID("zoom"));
        stretch_ = storage_.GetInt(ImGui::GetID("stretch"), 1);
    }

    /// Returns the outline if the user has changed it to one that can be swept.
    std::optional<Ring> run() {
        const ImGuiID heldKey = ImGui::GetID("held");
        Ring changed = outline_;
        int held = ImGui::IsItemActive() && !ImGui::IsItemActivated() ? storage_.GetInt(heldKey, -1)
                   : ImGui::IsItemHovered()                           ? pointUnderMouse()
                                                                      : -1;
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
            if (held >= 0 && changed.size() > 3) changed.erase(changed.begin() + held);
            held = -1;
        } else if (ImGui::IsItemActivated() && held < 0) {
            held = edgeUnderMouse();
            if (held >= 0) changed.insert(changed.begin() + ++held, mousePoint());
        } else if (ImGui::IsItemActive() && held >= 0 && held < std::ssize(changed) &&
                   ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
            changed[static_cast<std::size_t>(held)] = mousePoint();
        }
        const std::optional<std::string> error = changed != outline_ ? sectionError(changed) : std::nullopt;
        if (error && changed.size() != outline_.size()) held = -1;
        storage_.SetInt(heldKey, held);
        paint(held, error.has_value());
        return changed != outline_ && !error ? std::optional(changed) : std::nullopt;
    }

private:
    void fitView() {
        Rect box{Vec2(0), Vec2(0)};
        for (const Vec2 point : outline_) box.add(point);
        const Vec2 zooms =
            (area_.size() - static_cast<double>(scaled(36))) / glm::max(box.size(), Vec2(1e-6));
        storage_.SetFloat(ImGui::GetID("x"), static_cast<float>(box.centre().x));
        storage_.SetFloat(ImGui::GetID("y"), static_cast<float>(box.centre().y));
        storage_.SetFloat(ImGui::GetID("zoom"),
                          static_cast<float>(std::max(std::min(zooms.x, zooms.y), 1e-3)));
        storage_.SetInt(ImGui::GetID("stretch"), zooms.y > 3 * zooms.x ? 3 : 1);
    }

    Vec2 pixelOf(Vec2 point) const {
        return area_.centre() + (point - centre_) * Vec2(zoom_, -zoom_ * stretch_);
    }
    Vec2 mousePoint() const {
        const Vec2 point = centre_ + (mouse_ - area_.centre()) / Vec2(zoom_, -zoom_ * stretch_);
        return glm::clamp(Vec2(roundedTo(Vec3(point, 0), 3 / zoom_)), sectionRange.least, sectionRange.most) +
               0.0;
    }

    /// The index with the least `distanceTo(index)` if that is within reach, or else -1.
    template <class Distance>
    int nearest(const Distance& distanceTo) const {
        std::pair<double, int> best{scaled(7), -1};
        for (std::size_t i = 0; i < outline_.size(); ++i)
            best = std::min(best, {distanceTo(i), static_cast<int>(i)});
        return best.second;
    }
    int pointUnderMouse() const {
        return nearest([&](std::size_t i) { return glm::distance(pixelOf(outline_[i]), mouse_); });
    }
    int edgeUnderMouse() const {
        return nearest([&](std::size_t i) {
            return distanceToSegment(mouse_, pixelOf(outline_[i]),
                                     pixelOf(outline_[(i + 1) % outline_.size()]));
        });
    }

    void paint(int held, bool refused) const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const auto at = [&](Vec2 point) { return toImGui(pixelOf(point)); };
        paintRect(area_, theme::field, 4);
        list.PushClipRect(toImGui(area_.min), toImGui(area_.max), true);
        // The cross is the centre line.
        const Vec2 origin = pixelOf(Vec2(0));
        list.AddLine(toImGui(Vec2(area_.min.x, origin.y)), toImGui(Vec2(area_.max.x, origin.y)),
                     toImGui(theme::line));
        list.AddLine(toImGui(Vec2(origin.x, area_.min.y)), toImGui(Vec2(origin.x, area_.max.y)),
                     toImGui(theme::line));
        const Fill fill = fillRings({outline_});
        const ImDrawListFlags flags =
            std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
        for (const auto& [a, b, c] : fill.triangles)
            list.AddTriangleFilled(at(fill.points[a]), at(fill.points[b]), at(fill.points[c]),
                                   toImGui(theme::accentFill.faded(0.6)));
        list.Flags = flags;
        forEachEdge({outline_}, [&](Vec2 from, Vec2 to) {
            list.AddLine(at(from), at(to), toImGui(refused ? theme::caution : theme::accent), 1.5F);
        });
        for (std::size_t i = 0; i < outline_.size(); ++i) {
            const bool active = static_cast<int>(i) == held;
            if (active || outline_.size() <= 64)
                list.AddCircleFilled(at(outline_[i]), scaled(active ? 5 : 3),
                                     toImGui(active ? palette::selection : theme::text));
        }
        const Vec2 textCorner = area_.min + Vec2(scaled(6), scaled(2));
        if (refused) paintText(textCorner, "It would cross itself", theme::caution);
        if (!refused && held >= 0 && held < std::ssize(outline_))
            paintText(textCorner,
                      fmt::format("{:g}, {:g}", outline_[static_cast<std::size_t>(held)].x,
                                  outline_[static_cast<std::size_t>(held)].y),
                      theme::faint);
        if (const std::string note = fmt::format("height ×{}", stretch_); stretch_ > 1)
            paintText(area_.max - measureText(note) - Vec2(scaled(6), scaled(2)), note, theme::faint);
        list.PopClipRect();
    }

    Ring outline_;
    ImGuiStorage& storage_;
    Rect area_;
    Vec2 mouse_{0};
    /// The point of the outline in the middle of the box, and pixels to a width.
    Vec2 centre_{0};
    double zoom_ = 1;
    /// A flat outline is shown this many times as tall, so that its points can be told apart.
    int stretch_ = 1;
};

}  // namespace

void inspectSection(const InspectorContext& context, const Stroke& stroke) {
    drawSectionChoice(context, stroke.outline());
    if (const std::optional<Ring> changed = SectionCanvas(stroke.outline()).run())
        setSection(context, *changed);
    showWrapped("Drag a point. Click an edge to add one; right-click to remove one.", theme::faint);
}

}  // namespace ropewalk
