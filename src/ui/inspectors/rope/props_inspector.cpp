#include "editor/edits/rope_edits.h"
#include "geometry/props/builtin_props.h"
#include "ui/dialogs/file_request.h"
#include "ui/inspectors/inspector_rows.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/imgui_bridge.h"
#include "ui/widgets/theme.h"

namespace ropewalk {
namespace {

/// Applies a control's value to one prop of each selected rope that has it.
template <class Value, class Edit>
void setProp(const InspectorContext& context, std::size_t index, const char* what,
             const std::optional<Value>& value, Edit edit) {
    context.set<Rope>(what, value, [index, edit](Rope& rope, const Value& changed) {
        if (index < rope.props.size()) edit(rope.props[index], changed);
    });
}

/// Replaces the model of the prop at `index`, or adds a prop if there is none there.
void setPropModel(Editor& editor, UiServices& services, std::size_t index, const std::string& model) {
    changeSelected(editor, services.actions, "Change Props", [index, model](Object& object) {
        std::vector<Prop>& props = std::get<Rope>(object.shape).props;
        if (index >= props.size()) return props.push_back(newProp(model));
        // Settings that the user has not touched follow the model.
        if (props[index] == newProp(props[index].model)) props[index] = newProp(model);
        props[index].model = model;
    });
}

void choosePropFile(Editor& editor, UiServices& services, std::size_t index) {
    const auto accept = [&editor, &services, index](const Path& path) {
        setPropModel(editor, services, index, absolutePath(path).normal().string());
    };
    const FileType type{"3D model", {modelEndings.begin(), modelEndings.end()}};
    chooseFile(services,
               {{"Choose a Prop", "Choose", startFolder(editor.document().path()), {type}}, accept});
}

/// Returns whether something was chosen.
bool drawModelChoice(const InspectorContext& context, std::size_t index, const std::string& model,
                     float width) {
    const BuiltinProp* builtin = findBuiltinProp(model);
    const std::string current = model.empty()        ? "Add a prop"
                                : builtin != nullptr ? std::string(builtin->label)
                                                     : Path(model).filename();
    if (!beginDropDown("model", current, width, model.empty() ? theme::muted : theme::text)) return false;
    bool chosen = false;
    for (const BuiltinProp& choice : builtinProps()) {
        if (!dropDownItem(choice.label, &choice == builtin)) continue;
        setPropModel(context.editor, context.services, index, std::string(choice.name));
        chosen = true;
    }
    ImGui::Separator();
    if (dropDownItem("Model File…", false)) {
        context.services.actions.later([&editor = context.editor, &services = context.services, index] {
            choosePropFile(editor, services, index);
        });
        chosen = true;
    }
    ImGui::EndCombo();
    return chosen;
}

void inspectColors(const InspectorContext& context, std::size_t index, const Prop& prop) {
    const BuiltinProp* builtin = findBuiltinProp(prop.model);
    std::vector<Color> colors = prop.colors;
    if (colors.empty()) colors.push_back(builtin != nullptr ? builtin->parts[0].color : Color::rgb(0xffffff));
    const std::vector<Color> shown = colors;
    Form::label({"Colours", "The copies take them in turn"});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(2), ImGui::GetStyle().ItemSpacing.y});
    for (std::size_t i = 0; i < colors.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        colors[i] = Form::color({"prop colour"}, colors[i]).value_or(colors[i]);
        ImGui::PopID();
        ImGui::SameLine();
    }
    ImGui::PopStyleVar();
    // A full row leaves the buttons to the next.
    if (colors.size() > 6) {
        ImGui::NewLine();
        Form::label({""});
    }
    if (colors.size() < mostPropColors && iconButton(icons::add, {24})) colors.push_back(colors[0]);
    showTooltip("Add a colour");
    bool changed = colors != shown;
    if (!prop.colors.empty()) {
        if (shown.size() < mostPropColors) ImGui::SameLine(0, 0);
        ImGui::PushID("colour");
        if (iconButton(icons::close, {24})) {
            colors.pop_back();
            changed = true;
        }
        ImGui::PopID();
        showTooltip("Take the last colour away");
    }
    if (changed)
        setProp(context, index, "Prop Colours", std::optional(colors),
                [](Prop& own, const std::vector<Color>& all) { own.colors = all; });
}

void inspectLayout(const InspectorContext& context, std::size_t index, const PropLayout& layout) {
    Form& form = context.form;
    const auto set = [&](const char* what, std::optional<double> value, auto member) {
        setProp(context, index, what, value,
                [member](Prop& prop, double changed) { std::invoke(member, prop.layout) = changed + 0.0; });
    };
    setProp(context, index, "Prop",
            Form::check({"Copies", "Like a lamp on its cord"}, layout.atEnd, "One, hung on the end"),
            [](Prop& prop, bool atEnd) { prop.layout.atEnd = atEnd; });
    if (!layout.atEnd)
        set("Spacing",
            form.slider({"Spacing", "From one copy to the next"}, layout.spacing, {0.05, 20, "m", true},
                        sizeRange),
            &PropLayout::spacing);
    if (!layout.atEnd)
        setProp(context, index, "Spacing",
                Form::check({"Fit", "Shrinks the spacing a little, so that no gap is left at the ends"},
                            layout.fit, "To both ends"),
                [](Prop& prop, bool fit) { prop.layout.fit = fit; });
    set("Prop Scale", form.slider({"Scale"}, layout.scale, {0.1, 10, "×", true}, propScaleRange),
        &PropLayout::scale);
    set("Offset",
        form.slider({"Right", "How far to the right of the rope"}, layout.offset.x, {-3, 3, "m"},
                    coordinateRange),
        [](PropLayout& own) -> double& { return own.offset.x; });
    set("Offset",
        form.slider({"Up", "How far above the rope"}, layout.offset.y, {-3, 3, "m"}, coordinateRange),
        [](PropLayout& own) -> double& { return own.offset.y; });
    set("Roll",
        form.slider({"Roll", "How much further each copy is rolled than the one before"}, layout.roll,
                    {0, 180, "°", false, true}, {-1e6, 1e6}),
        &PropLayout::roll);
    setProp(context, index, "Upright",
            Form::check({"Upright", "Whatever the rope's slope and bank"}, layout.upright, "Stands plumb"),
            [](Prop& prop, bool upright) { prop.layout.upright = upright; });
}

}  // namespace

void inspectProps(const InspectorContext& context, const Rope& rope) {
    // One prop at a time shows its settings.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID openKey = ImGui::GetID("open prop");
    const int open = storage.GetInt(openKey, -1);
    for (std::size_t index = 0; index < rope.props.size(); ++index) {
        const int number = static_cast<int>(index);
        ImGui::PushID(number);
        if (iconButton(number == open ? icons::expand : icons::collapsed, {24}))
            storage.SetInt(openKey, number == open ? -1 : number);
        showTooltip("Its spacing, size and colours");
        ImGui::SameLine(0, scaled(2));
        drawModelChoice(context, index, rope.props[index].model, availableWidth() - scaled(26));
        ImGui::SameLine(0, scaled(2));
        if (iconButton(icons::close, {24})) {
            context.change("Remove Prop", [index](Object& object) {
                std::vector<Prop>& props = std::get<Rope>(object.shape).props;
                if (index < props.size()) props.erase(props.begin() + static_cast<std::ptrdiff_t>(index));
            });
        }
        showTooltip("Remove this prop");
        if (number == open) {
            inspectLayout(context, index, rope.props[index].layout);
            inspectColors(context, index, rope.props[index]);
        }
        ImGui::PopID();
    }
    if (rope.props.size() < mostPropsOnARope &&
        drawModelChoice(context, mostPropsOnARope, "", availableWidth()))
        storage.SetInt(openKey, static_cast<int>(rope.props.size()));
}

}  // namespace ropewalk
