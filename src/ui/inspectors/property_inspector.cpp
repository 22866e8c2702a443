#include "base/text.h"
#include "editor/edits/properties.h"
#include "ui/inspectors/inspector_context.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

/// Each property that any of the objects has, with its value if they all agree.
std::map<std::string, std::optional<PropertyValue>> sharedProperties(const std::vector<ObjectPtr>& objects) {
    std::map<std::string, std::optional<PropertyValue>> shared;
    for (const ObjectPtr& object : objects) {
        for (const auto& [key, value] : object->properties) {
            const auto first = object == objects[0] ? std::optional(value) : std::nullopt;
            auto& held = shared.try_emplace(key, first).first->second;
            if (held != value) held.reset();
        }
        for (auto& [key, held] : shared) {
            if (held && !object->properties.contains(key)) held.reset();
        }
    }
    return shared;
}

void setProperty(const InspectorContext& context, const std::string& key, std::string_view typed) {
    context.change("Set " + oneLine(key),
                   [key, value = parseProperty(typed)](Object& target) { target.properties[key] = value; });
}

void renameProperty(const InspectorContext& context, const std::string& key, const std::string& name) {
    context.change("Rename " + oneLine(key), [key, name](Object& target) {
        if (!target.properties.contains(key) || name == key) return;
        if (name.empty() || target.properties.contains(name))
            throw Error("A property needs a name that no other has.");
        target.properties[name] = target.properties.extract(key).mapped();
    });
}

void drawProperty(const InspectorContext& context, const std::string& key,
                  const std::optional<PropertyValue>& value) {
    const std::string shown = value ? spellProperty(*value) : "";
    ImGui::PushID(key.c_str());
    const float width = (availableWidth() - scaled(32)) / 2;
    if (const auto name = context.form.textBox("key", key, width))
        renameProperty(context, key, std::string(trimmed(*name)));
    ImGui::SameLine(0, scaled(4));
    if (const auto typed = context.form.textBox("value", shown, width, value ? "" : "mixed"))
        setProperty(context, key, *typed);
    showTooltip("A number, true, false or text. Put quotes around anything to keep it text.");
    ImGui::SameLine(0, scaled(4));
    if (iconButton(icons::close, {24}))
        context.change("Remove " + oneLine(key), [key](Object& target) { target.properties.erase(key); });
    showTooltip("Remove");
    ImGui::PopID();
}

}  // namespace

void inspectProperties(const InspectorContext& context) {
    Form::section("Properties");
    for (const auto& [key, value] : sharedProperties(context.objects())) drawProperty(context, key, value);
    const auto typed = context.form.textBox("new property", "", availableWidth(), "Add one:  name = value");
    showTooltip(
        "Your own data, which goes into the exports. Godot also heeds collision_layer, collision_mask, "
        "groups and one_way.");
    if (!typed) return;
    const std::size_t split = typed->find_first_of(typed->find('=') == std::string::npos ? ":" : "=");
    const std::string key(trimmed(std::string_view(*typed).substr(0, split)));
    if (!key.empty()) setProperty(context, key, split == std::string::npos ? "" : typed->substr(split + 1));
}

}  // namespace ropewalk
