#include <algorithm>
#include <map>

#include "base/text.h"
#include "editor/edits/organising/classes.h"
#include "editor/edits/organising/properties.h"
#include "scene/inheritance.h"
#include "scene/references.h"
#include "ui/inspectors/inspector_rows.h"
#include "ui/inspectors/property_control.h"
#include "ui/panels/class_list.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

/// One property across the selected objects.
struct SharedProperty {
    /// That of the first object that has it.
    PropertyValue value;
    std::size_t holders = 0;
    bool differs = false;
    /// The first of their classes that declares it, or null.
    const ObjectClass* declaredBy = nullptr;
    /// Whether any has a value of its own.
    bool own = false;
};

std::map<std::string, SharedProperty> sharedProperties(const std::vector<ObjectPtr>& objects) {
    std::map<std::string, SharedProperty> shared;
    const auto count = [&](const std::string& key, const PropertyValue& value) -> SharedProperty& {
        SharedProperty& entry = shared.try_emplace(key, SharedProperty{value}).first->second;
        entry.differs = entry.differs || entry.value != value;
        ++entry.holders;
        return entry;
    };
    for (const ObjectPtr& object : objects) {
        for (const auto& [key, value] : object->properties) count(key, value).own = true;
        if (!object->objectClass) continue;
        for (const auto& [key, value] : object->objectClass->properties) {
            SharedProperty& entry = object->properties.contains(key) ? shared[key] : count(key, value);
            if (entry.declaredBy == nullptr) entry.declaredBy = object->objectClass.get();
        }
    }
    return shared;
}

void setProperty(const InspectorContext& context, const std::string& key, const PropertyValue& value) {
    context.change("Set " + oneLine(key), [key, value](Object& target) { target.properties[key] = value; });
}

void pickLinkLater(const InspectorContext& context, const std::string& key) {
    context.services.actions.later([&editor = context.editor, key] { editor.pickLinkTarget(key); });
}

void drawLink(const InspectorContext& context, const std::string& key, const Link& link, bool mixed,
              float width) {
    const Scene& scene = context.editor.scene();

    ImGui::PushStyleColor(ImGuiCol_Text, toImGui(isBrokenLink(link, scene) ? theme::caution : palette::link));
    const auto typed = context.form.textBox("value", mixed ? "" : nameOf(link.target, scene),
                                            width - scaled(26), mixed ? "mixed" : "none");
    ImGui::PopStyleColor();
    showTooltip("The name of the object that it links to");
    if (typed) {
        const std::string name(scene.find(*typed) ? *typed : trimmed(*typed));
        if (name.empty() || scene.find(name)) {
            setProperty(context, key, Link{{0, name}});
        } else {
            context.form.complain(fmt::format("No object is called {}.", inQuotes(name)));
        }
    }
    ImGui::SameLine(0, scaled(2));
    if (iconButton(icons::pick, {24, false, palette::link})) pickLinkLater(context, key);
    showTooltip("Pick the target with a click");
}

void drawValue(const InspectorContext& context, const std::string& key, const SharedProperty& shared,
               float width) {
    const ObjectClass* definition = shared.declaredBy;
    const bool mixed = shared.differs || shared.holders < context.objects().size();
    // A value that does not fit its class is edited as it is, until it is reverted.
    const bool fits = definition != nullptr && haveSameType(definition->properties.at(key), shared.value);
    if (const auto* link = std::get_if<Link>(&shared.value))
        return drawLink(context, key, *link, mixed, width);
    const ShownProperty shown{shared.value, mixed, fits,
                              definition != nullptr ? choicesFor(*definition, key) : nullptr};
    if (const auto value = drawPropertyControl(context.form, shown, width)) setProperty(context, key, *value);
}

void drawProperty(const InspectorContext& context, const std::string& key, const SharedProperty& shared,
                  float keyWidth) {
    ImGui::PushID(key.c_str());
    if (shared.declaredBy != nullptr) {
        const float start = ImGui::GetCursorPosX();
        ImGui::AlignTextToFramePadding();
        showText(fitted(key, keyWidth), shared.own ? theme::accent : theme::muted);
        showTooltip(fmt::format("{}, from the class {}", oneLine(key), oneLine(shared.declaredBy->name)));
        ImGui::SameLine(start + keyWidth + scaled(4));
    } else {
        if (const auto name = context.form.textBox("key", key, keyWidth)) {
            context.change("Rename " + oneLine(key),
                           [key, newKey = std::string(trimmed(*name))](Object& target) {
                               renameProperty(target.properties, key, newKey);
                           });
        }
        ImGui::SameLine(0, scaled(4));
    }
    drawValue(context, key, shared, availableWidth() - scaled(28));
    const auto erase = [key](Object& target) { target.properties.erase(key); };
    if (shared.declaredBy == nullptr) {
        ImGui::SameLine(0, scaled(4));
        if (iconButton(icons::close, {24})) context.change("Remove " + oneLine(key), erase);
        showTooltip("Remove");
    } else if (shared.own) {
        const std::string fallback = plainText(shared.declaredBy->properties.at(key));
        if (revertButton(fallback.empty() ? "default" : "value, " + fallback))
            context.change("Revert " + oneLine(key), erase);
    }
    ImGui::PopID();
}

/// Opens a class in the Classes tab, and so in the inspector.
void editClassLater(const InspectorContext& context, const std::function<void(Document&)>& makeCurrent) {
    context.services.actions.later([&editor = context.editor, &tab = context.tab, makeCurrent] {
        editor.finishPending();
        makeCurrent(editor.document());
        editor.document().select({});
        tab = OutlinerTab::Classes;
    });
}

void drawClassChoice(const InspectorContext& context) {
    const ClassPtr& own = context.object->objectClass;
    const bool mixed = std::ranges::any_of(
        context.objects(), [&](const ObjectPtr& other) { return other->objectClass.name() != own.name(); });
    Form::label({"Class", "A class gives its objects a colour, solidity and properties"});
    const ClassChoice choice = drawClassDropDown(context.editor.scene().settings.classes, own, mixed,
                                                 availableWidth() - scaled(28), "New Class from This…");
    if (choice.chosen)
        context.change("Change Class",
                       [definition = *choice.chosen](Object& target) { assignClass(target, definition); });
    if (choice.wantsNew) {
        context.services.awaitsName = "";
        editClassLater(context, [](Document& document) { addClass(document, /*fromSelection=*/true); });
    }
    if (!own || mixed) return;
    ImGui::SameLine(0, scaled(4));
    if (iconButton(icons::edit, {24}))
        editClassLater(context, [name = own->name](Document& document) { document.currentClass = {name}; });
    showTooltip("Edit the class, for all of its objects");
}

}  // namespace

void inspectProperties(const InspectorContext& context) {
    if (!context.form.section("Properties")) return;
    drawClassChoice(context);
    const std::map<std::string, SharedProperty> shared = sharedProperties(context.objects());
    // The controls line up with the form's others, unless a key needs more room.
    float keyWidth = scaled(84);
    for (const auto& [key, property] : shared)
        keyWidth =
            std::max(keyWidth, toImGui(measureText(key)).x + scaled(property.declaredBy != nullptr ? 4 : 18));
    keyWidth = std::min(keyWidth, std::round(0.45F * availableWidth()));
    for (const auto& [key, property] : shared) {
        // A second tick for it would push the first one down as it is clicked.
        const bool hasOwnTick = key == "one_way" && property.declaredBy == nullptr &&
                                std::holds_alternative<bool>(property.value) && showsOneWay(context);
        if (!hasOwnTick) drawProperty(context, key, property, keyWidth);
    }
    if (const auto added = drawNewProperty(context.form, availableWidth() - scaled(28)))
        setProperty(context, added->first, added->second);
    ImGui::SameLine(0, scaled(4));
    const bool addsLink = iconButton(icons::link, {24});
    showTooltip("Add a link to another object");
    if (!addsLink) return;
    std::string key = "target";
    for (int number = 2; shared.contains(key); ++number) key = fmt::format("target{}", number);
    pickLinkLater(context, key);
}

}  // namespace ropewalk
