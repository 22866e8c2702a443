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

/// A length in the units that are shown.
std::string describeLength(const Units& units, double metres);
/// "12.35 m"
std::string withUnit(double value, std::string_view unit);

}  // namespace ropewalk
