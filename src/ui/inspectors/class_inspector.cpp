#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.h"
#include "editor/edits/organising/classes.h"
#include "ui/dialogs/prompt.h"
#include "ui/inspectors/inspector_rows.h"
#include "ui/inspectors/property_control.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

class ClassInspector {
public:
    ClassInspector(const Inspector& panel, const ObjectClass& definition)
        : panel_(panel), form_(panel.services.form), class_(definition) {}

    void draw() {
        drawIdentity();
        if (const auto solid =
                Form::check({"Collision", "Whether its polygons and ropes are solid"}, class_.solid, "Solid"))
            change("Change Solid", [solid](ObjectClass& target) { target.solid = *solid; });
        if (form_.section("Properties and Defaults")) {
            for (const auto& [key, value] : class_.properties) drawProperty(key, value);
            drawAdding();
        }
        ImGui::Separator();
        drawButtons();
    }

private:
    void change(std::string label, std::function<void(ObjectClass&)> edit) const {
        panel_.services.actions.later(
            [&editor = panel_.editor, name = class_.name, label = std::move(label), edit = std::move(edit)] {
                editor.document().update(label, withClassChanged(editor.scene(), name, edit));
            });
    }

    /// Other scenes cannot follow a change of a name in the shared file, so that is asked first.
    void changeName(const char* verb, const std::string& what, const char* consequence, bool stored,
                    const Action& edit) const {
        const std::string& file = panel_.editor.scene().settings.classes.file;
        if (file.empty() || !stored) return panel_.services.actions.later(edit);
        const std::string title = fmt::format("{} the shared {}?", verb, what);
        const std::string text = fmt::format("Saving changes {} too. {}", Path(file).filename(), consequence);
        // Shown in this frame, it would take the Enter that ended the typing for its answer.
        panel_.services.actions.later([=, &services = panel_.services] {
            ask(services, title, text, {{verb, edit}, {"Cancel", {}}});
        });
    }

    ClassPtr storedClass() const { return panel_.editor.document().storedClasses().find(class_.name); }

    void dropName(const char* verb, const Action& edit) const {
        changeName(verb, "class " + inQuotes(class_.name),
                   "Another scene that still has objects of this class will then not open.",
                   storedClass().get() != nullptr, edit);
    }

    /// What was just added gets its name first. An empty key stands for the class itself.
    void focusIfNew(const std::string& key) const {
        if (panel_.services.awaitsName != key || ImGui::IsAnyMouseDown()) return;
        panel_.services.awaitsName.reset();
        ImGui::SetKeyboardFocusHere();
    }

    void drawIdentity() {
        const Color color = class_.color.value_or(Polygon().traits().defaultColor);
        ImGui::AlignTextToFramePadding();
        showText(icons::tag, color.opaque());
        ImGui::SameLine();
        const float width = availableWidth() - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x;
        focusIfNew("");
        if (const auto typed = form_.textBox("name", class_.name, width); typed && *typed != class_.name) {
            dropName("Rename",
                     [&document = panel_.editor.document(), name = class_.name,
                      newName = std::string(trimmed(*typed))] { renameClass(document, name, newName); });
        }
        ImGui::SameLine();
        if (const auto picked = Form::color({"colour", "The colour of its objects"}, color))
            change("Change Colour", [picked](ObjectClass& target) { target.color = picked; });
    }

    void drawProperty(const std::string& key, const PropertyValue& value) {
        ImGui::PushID(key.c_str());
        const float keyWidth = std::round((availableWidth() - scaled(32)) * 0.42F);
        focusIfNew(key);
        if (const auto typed = form_.textBox("key", key, keyWidth); typed && *typed != key) {
            changeName("Rename", "property " + inQuotes(key),
                       "Objects in other scenes that have overridden it keep their value under the old name.",
                       storedClass() && storedClass()->properties.contains(key),
                       [&document = panel_.editor.document(), name = class_.name, key,
                        newKey = std::string(trimmed(*typed))] {
                           renameClassProperty(document, name, key, newKey);
                       });
        }
        ImGui::SameLine(0, scaled(4));
        const float width = availableWidth() - scaled(28);
        const std::vector<std::string>* choices = choicesFor(class_, key);
        if (std::holds_alternative<Link>(value)) {
            ImGui::AlignTextToFramePadding();
            showText(fitted(fmt::format("{} {}", icons::link,
                                        plainText(value).empty() ? "set on each object" : plainText(value)),
                            width),
                     theme::muted);
        } else if (const auto typed = drawPropertyControl(form_, {value, false, true, choices}, width)) {
            change("Set " + oneLine(key),
                   [key, typed](ObjectClass& target) { target.properties[key] = *typed; });
        }
        ImGui::SameLine(0, scaled(4));
        alignRight(scaled(24));
        if (iconButton(icons::close, {24}))
            change("Remove " + oneLine(key), [key](ObjectClass& target) {
                target.properties.erase(key);
                target.choices.erase(key);
            });
        showTooltip("Remove. An object that has overridden it keeps its own value.");
        if (choices != nullptr) drawChoicesBox(key, *choices, keyWidth);
        ImGui::PopID();
    }

    void drawChoicesBox(const std::string& key, const std::vector<std::string>& choices, float keyWidth) {
        const float start = ImGui::GetCursorPosX();
        ImGui::AlignTextToFramePadding();
        showText("    choices", theme::faint);
        ImGui::SameLine(start + keyWidth + scaled(4));
        const auto typed =
            form_.textBox("choices", fmt::format("{}", fmt::join(choices, ", ")), availableWidth());
        showTooltip("The texts that it may be, separated by commas");
        if (!typed) return;
        change("Change Choices", [key, texts = splitTrimmed(*typed, ',')](ObjectClass& target) {
            target.choices[key] = texts;
            if (texts.empty()) target.choices.erase(key);
            if (!texts.empty() && std::ranges::count(texts, plainText(target.properties[key])) == 0)
                target.properties[key] = texts[0];
        });
    }

    void drawAdding() {
        if (const auto added = drawNewProperty(form_, availableWidth())) {
            change("Add " + oneLine(added->first), [added](ObjectClass& target) {
                target.properties[added->first] = added->second;
                target.choices.erase(added->first);
            });
        }
        ImGui::AlignTextToFramePadding();
        showText("or add a", theme::faint);
        ImGui::SameLine();
        constexpr std::array types{"Number", "Text", "Checkbox", "List", "Link"};
        const std::optional<std::size_t> type = segmented(types, types.size());
        if (!type) return;
        const std::array<std::pair<const char*, PropertyValue>, 5> blanks{{{"number", std::int64_t{0}},
                                                                           {"text", std::string()},
                                                                           {"flag", false},
                                                                           {"list", std::string("first")},
                                                                           {"target", Link()}}};
        std::string key = blanks[*type].first;
        for (int number = 2; class_.properties.contains(key); ++number)
            key = fmt::format("{}{}", blanks[*type].first, number);
        panel_.services.awaitsName = key;
        change("Add " + key, [key, value = blanks[*type].second,
                              list = types[*type] == std::string_view("List")](ObjectClass& target) {
            target.properties[key] = value;
            if (list) target.choices[key] = {"first", "second"};
        });
    }

    void drawButtons() {
        Editor& editor = panel_.editor;
        const float width = (availableWidth() - ImGui::GetStyle().ItemSpacing.x) / 2;
        if (ImGui::Button("Select Its Objects", {width, 0})) {
            panel_.services.actions.later([&editor, name = class_.name] {
                editor.setTool(ToolId::Select);
                editor.document().select(objectsOfClasses(editor.scene(), {name}));
            });
        }
        ImGui::SameLine();
        if (ImGui::Button("Delete Class", {width, 0}))
            dropName("Delete", [&editor, name = class_.name] { deleteClass(editor.document(), name); });
        showTooltip("Its objects stay, and keep its colour and properties as their own");
        showWrapped(
            "What you draw next gets this class. A change here reaches each of its objects that has not "
            "overridden it. Esc leaves the class.",
            theme::faint);
    }

    const Inspector& panel_;
    Form& form_;
    const ObjectClass& class_;
};

}  // namespace

void inspectClass(const Inspector& panel, const ObjectClass& definition) {
    ImGui::PushID(definition.name.c_str());
    ClassInspector(panel, definition).draw();
    ImGui::PopID();
}

}  // namespace ropewalk
