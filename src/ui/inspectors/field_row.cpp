#include "ui/inspectors/field_row.h"

#include <fmt/format.h>

#include <cassert>

namespace ropewalk {
namespace {

template <class Value>
constexpr bool isFlag = std::is_same_v<Value, bool> || std::is_same_v<Value, Solidity>;

template <class Value>
std::optional<Value> drawControl(Form& form, const Field& field, const Value& value, const FieldRow& row) {
    const Caption caption{row.label, field.description};
    if constexpr (isFlag<Value>) {
        return Form::check(caption, value, row.text);
    } else if constexpr (std::is_enum_v<Value>) {
        return Form::choice(caption, value, row.choices);
    } else if constexpr (std::is_same_v<Value, Vec2>) {
        const auto typed = form.vector(caption, {value, 0}, row.text, field.range);
        return typed ? std::optional(Value(*typed)) : std::nullopt;
    } else if constexpr (std::is_same_v<Value, Vec3>) {
        const Units& units = form.units;
        const std::string help =
            fmt::format("{}{}", field.description, units.pixels ? ". Shown in pixels, with y down" : "");
        const Range range{field.range.least * units.perMetre, field.range.most * units.perMetre};
        const auto typed = form.vector({row.label, help}, units.shown(value), row.text, range);
        return typed ? std::optional(
                           glm::mix(units.metres(*typed), value, glm::equal(*typed, units.shown(value))))
                     : std::nullopt;
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::optional<double>>) {
        const double shown = std::optional<double>(value).value_or(row.fallback);
        const auto typed = row.slider ? form.slider(caption, shown, *row.slider, field.range)
                                      : form.number(caption, shown, row.text, field.range);
        return typed ? std::optional(static_cast<Value>(*typed)) : std::nullopt;
    } else {
        assert(false && "this type of value has no control");
        return {};
    }
}

template <class Owner>
std::function<void(Owner&)> drawMember(Form& form, const Owner& owner, const FieldRow& row) {
    std::function<void(Owner&)> edit;
    [[maybe_unused]] bool found = false;
    forEachField(
        [&]<class Value>(const Field& field, const Value& value) {
            if (field.key != row.key) return;
            found = true;
            const std::optional<Value> changed = drawControl(form, field, value, row);
            if (!changed) return;
            edit = [key = field.key, changed](Owner& target) {
                forEachField(
                    [&]<class Member>(const Field& other, Member&& member) {
                        if constexpr (std::is_same_v<Member, Value&>) {
                            if (other.key == key) member = *changed;
                        }
                    },
                    target);
            };
        },
        owner);
    assert(found);
    return edit;
}

}  // namespace

std::function<void(Shape&)> drawField(Form& form, const Shape& shape, const FieldRow& row) {
    return std::visit(
        [&]<class Kind>(const Kind& kind) -> std::function<void(Shape&)> {
            const auto edit = drawMember(form, kind, row);
            if (!edit) return {};
            return [edit](Shape& target) { edit(std::get<Kind>(target)); };
        },
        shape);
}

std::optional<bool> flagOf(const Shape& shape, std::string_view key) {
    std::optional<bool> flag;
    const auto look = [&]<class Value>(const Field& field, const Value& value) {
        if constexpr (isFlag<Value>) {
            if (field.key == key) flag = static_cast<bool>(value);
        }
    };
    std::visit([&](const auto& kind) { forEachField(look, kind); }, shape);
    return flag;
}

std::function<void(Settings&)> drawField(Form& form, const Settings& settings, const FieldRow& row) {
    return drawMember(form, settings, row);
}

}  // namespace ropewalk
