#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/inspectors/field_row.h"
#include "ui/inspectors/inspector.h"

namespace ropewalk {

/// Queues an edit of each selected, unlocked object. Edits made while a control is held form one undo step.
void changeSelected(Editor& editor, ActionQueue& actions, std::string label,
                    std::function<void(Object&)> edit);

/// What the inspector's sections get: the selected objects, and the way to change them. The controls show the
/// first object, and a change goes to all.
class InspectorContext : public Inspector {
public:
    InspectorContext(const Inspector& panel, const std::vector<ObjectPtr>& objects)
        : Inspector(panel), form(services.form), object(objects[0]), objects_(objects) {}

    Form& form;
    const ObjectPtr& object;

    bool single() const { return objects_.size() == 1; }
    const std::vector<ObjectPtr>& objects() const { return objects_; }
    Units units() const { return editor.workspace().units(); }
    const PointSet& points() const { return editor.selection().objects.at(object->id); }
    Evaluator& evaluator() const { return editor.workspace().evaluator; }
    EvaluatedObject evaluated() const { return editor.workspace().evaluate(object); }

    void invoke(std::string_view command) const { commands.invoke(commands.named(command)); }
    void change(std::string label, std::function<void(Object&)> edit) const {
        changeSelected(editor, services.actions, std::move(label), std::move(edit));
    }

    /// Shows one key of the objects' kind, and applies any change to it.
    void field(const FieldRow& row) const;

    /// Applies `edit(shape, value)` if a control has returned a value.
    template <class Kind, class Value, class Edit>
    void set(const char* what, const std::optional<Value>& value, Edit edit) const {
        if (!value) return;
        change(fmt::format("Change {}", what),
               [edit, value](Object& target) { edit(std::get<Kind>(target.shape), *value); });
    }

private:
    const std::vector<ObjectPtr>& objects_;
};

void inspectScene(const Inspector& panel);
void inspectClass(const Inspector& panel, const ObjectClass& definition);
/// Shows one key of the scene's settings, and applies any change to it.
void inspectSetting(Editor& editor, UiServices& services, const FieldRow& row);
void inspectGravity(Editor& editor, UiServices& services);
/// Shows gravity, wind and the ground, and in a gusty wind the loop of sway.
void inspectWeather(const Inspector& panel);
/// The aim of one span of an arch, its ball, what that meets, and the engine that it is for.
void inspectThrow(const InspectorContext& context, const Flight& flight);
/// What the ball of one span meets, and the result that is pinned.
void inspectThrowResult(const InspectorContext& context, const Flight& flight);
/// The switch for the reach of the selected throw, and what that finds.
void inspectReach(const InspectorContext& context);
/// The buttons that pin and unpin the result of probes and throws.
void inspectPin(const InspectorContext& context);
/// A row with the first few of these names, or nothing if there are none.
void showNames(const Caption& caption, std::vector<std::string> names);
void inspectDynamics(const InspectorContext& context);
/// What holds one point of a rope: its tie or its pin, and its weight.
void inspectKnot(const InspectorContext& context, const Rope& rope, std::size_t point);
void inspectKind(const InspectorContext& context, const Polygon& polygon);
void inspectKind(const InspectorContext& context, const Probe& probe);
void inspectKind(const InspectorContext& context, const Picture& picture);
/// The buttons for what is done with a Tiled map.
void showMapCommands(const CommandTable& commands);
void inspectKind(const InspectorContext& context, const Model& model);
void inspectKind(const InspectorContext& context, const Group& group);
/// The row of a polygon's or a rope's `solid`.
void inspectSolidity(const InspectorContext& context);
/// Ends a row with a button that drops an override. Returns whether it was clicked.
bool revertButton(std::string_view classValue);
/// Shows the selected point's coordinates, or else the position and size of the whole selection.
void inspectPosition(const InspectorContext& context);
/// Shows the class and the properties.
void inspectProperties(const InspectorContext& context);
/// The options and buttons of the operation that is being shown.
void inspectShapePreview(Editor& editor, UiServices& services, const ShapePreview& shapePreview);
void inspectKind(const InspectorContext& context, const Rope& rope);
void inspectFocal(const InspectorContext& context);
void inspectSegments(const InspectorContext& context);
void inspectSection(const InspectorContext& context, const Stroke& stroke);
void inspectProps(const InspectorContext& context, const Rope& rope);
/// Whether the selected points are corners or smooth.
void inspectSmoothness(const InspectorContext& context);
/// Shows the settings and readouts for the rope's kind of curve.
void inspectCurve(const InspectorContext& context);

/// A length in the units that are shown.
std::string describeLength(const Units& units, double metres);
/// "12.35 m"
std::string withUnit(double value, std::string_view unit);

}  // namespace ropewalk
