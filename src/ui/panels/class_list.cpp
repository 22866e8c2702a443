#include "ui/panels/class_list.h"

#include <iterator>

#include "base/text.h"
#include "ui/panels/object_tree.h"
#include "ui/widgets/icons.h"

namespace ropewalk {
namespace {

Color swatchOf(const ObjectClass& definition) {
    return legibleOnPanel(definition.color.value_or(theme::muted));
}

}  // namespace

void ClassList::draw(Editor& editor, ActionQueue& actions) {
    const ObjectList& objects = editor.scene().objects;
    for (const std::size_t index : objects.differences(counted_)) {
        if (index < counted_.size()) --counts_[std::string(counted_[index]->objectClass.name())];
        if (index < objects.size()) ++counts_[std::string(objects[index]->objectClass.name())];
    }
    counted_ = objects;
    const ClassTable::Map& classes = editor.scene().settings.classes.all();
    if (classes.empty())
        showWrapped(
            "A class, such as hazard or coin, gives its objects one colour and the same properties. Add one, "
            "and then draw.",
            theme::faint);
    const Vec2 size(availableWidth(), scaled(26));
    const std::string& current = editor.document().currentClass.name;
    if (const auto found = classes.find(current);
        std::exchange(revealed_, current) != current && found != classes.end())
        scrollToRow(static_cast<std::size_t>(std::distance(classes.begin(), found)), scaled(26));

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    forEachVisibleRow(classes.size(), toImGui(size).y, [&](std::size_t row) {
        const ObjectClass& definition = *std::next(classes.begin(), static_cast<std::ptrdiff_t>(row))->second;
        const Vec2 pen = cursorPosition() + Vec2(scaled(6), (size.y - ImGui::GetFontSize()) / 2);
        ImGui::PushID(definition.name.c_str());
        if (listRow("class", size, editor.document().currentClass.name == definition.name)) {
            actions.later([&editor, name = definition.name] {
                editor.finishPending();
                editor.document().currentClass = {name};
                editor.document().select({});
            });
        }
        ImGui::PopID();
        const std::string note =
            (definition.solid ? "solid · " : "") + counted(counts_[definition.name], "object");
        paintText(pen, icons::tag, swatchOf(definition));
        paintText(pen + Vec2(scaled(24), 0),
                  fitted(definition.name, size.x - scaled(44) - measureText(note).x), theme::text);
        paintText(pen + Vec2(size.x - scaled(12) - measureText(note).x, 0), note, theme::muted);
    });
    ImGui::PopStyleVar();
    if (clickedBesideRows()) editor.document().currentClass = {};
}

ClassChoice drawClassDropDown(const ClassTable& classes, const ClassPtr& current, bool mixed, float width,
                              const char* newLabel) {
    const std::string_view shown = mixed ? "mixed" : current ? current.name() : "None";
    ClassChoice choice;
    if (!beginDropDown("class", shown, width, current && !mixed ? swatchOf(*current) : theme::muted))
        return choice;
    if (dropDownItem("None", !current && !mixed, theme::muted)) choice.chosen = ClassPtr();
    for (const auto& [name, definition] : classes.all()) {
        if (dropDownItem(name, !mixed && name == current.name(), swatchOf(*definition)))
            choice.chosen = definition;
    }
    if (newLabel != nullptr) {
        ImGui::Separator();
        choice.wantsNew = dropDownItem(newLabel, false);
    }
    ImGui::EndCombo();
    return choice;
}

}  // namespace ropewalk
