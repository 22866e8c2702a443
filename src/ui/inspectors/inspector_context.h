#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/shell/workbench.h"

namespace ropewalk {

/// What the inspector's sections share: the objects that they show, and the way to change them. A change goes
/// to all the objects; the controls show the first.
class Inspection {
public:
    Inspection(Workbench& owner, const std::vector<ObjectPtr>& objects)
        : bench(owner), form(owner.form), object(objects[0]), objects_(objects) {}

    Workbench& bench;
    Form& form;
    const ObjectPtr& object;

    bool single() const { return objects_.size() == 1; }
    const std::vector<ObjectPtr>& objects() const { return objects_; }
    Units units() const { return bench.editor.workspace().units(); }
    const PointSet& points() const { return bench.selection().objects.at(object->id); }
    Derived& derived() const { return bench.editor.workspace().derived; }

    /// Part of the gesture that lasts while the control is held.
    void change(std::string label, std::function<void(Object&)> edit) const;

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

void inspectScene(Workbench& bench);
void inspectGravity(Workbench& bench);
/// Gravity, wind and the ground.
void inspectWeather(Workbench& bench);
/// The figures of one span of an arch, each of which can be typed.
void inspectThrow(const Inspection& inspection, std::size_t span, const Parabola& arc);
void inspectDynamics(const Inspection& inspection);
void inspectPolygon(const Inspection& inspection);
void inspectProbe(const Inspection& inspection);
void inspectPicture(const Inspection& inspection);
/// The selected point's coordinates, or else the place and size of the whole selection.
void inspectPlace(const Inspection& inspection);
void inspectProperties(const Inspection& inspection);
/// The options and buttons of the operation that is being shown.
void inspectReshaping(Workbench& bench, const Reshaping& reshaping);
void inspectRope(const Inspection& inspection);
/// The settings and readouts of the kind of curve.
void inspectCurve(const Inspection& inspection);

/// "12.35 m"
std::string withUnit(double value, std::string_view unit);

}  // namespace ropewalk
