#include "scene/checks/validation.h"

#include <fmt/format.h>

#include "base/generic/overloaded.h"

namespace ropewalk {
namespace {

/// The visitor of `forEachField` that finds a number outside its field's range.
struct RangeCheck {
    std::optional<std::string> fault;

    void operator()(const Field& field, double value) {
        if (!field.range.holds(value)) complain(field, value);
    }
    void operator()(const Field& field, int value) { (*this)(field, static_cast<double>(value)); }

    template <glm::length_t Size>
    void operator()(const Field& field, glm::vec<Size, double> point) {
        for (int axis = 0; axis < Size; ++axis) (*this)(field, point[axis]);
    }
    template <class Item>
    void operator()(const Field& field, const std::vector<Item>& items) {
        for (const Item& item : items) (*this)(field, item);
    }
    template <class Value>
    void operator()(const Field& field, const std::optional<Value>& value) {
        if (value) (*this)(field, *value);
    }
    void operator()(const Field& field, const ControlPoint& point) {
        (*this)(field, point.position);
        if (point.isPlain()) return;
        const KeyedPoint keyed{point};
        forEachField(*this, keyed);
    }
    void operator()(const Field& /*field*/, const Boxed<Tie>& tie) {
        if (!tie) return;
        const KeyedTie keyed{*tie};
        forEachField(*this, keyed);
    }
    void operator()(const Field& field, const Outline& outline) {
        (*this)(field, outline.vertices);
        for (const auto& [vertex, handles] : outline.handles) {
            const KeyedVertex keyed{Vec2(0), handles};
            forEachField(*this, keyed);
        }
    }
    void operator()(const Field& /*field*/, const Prop& prop) { forEachField(*this, prop); }

    void operator()(const Field& /*field*/, const BoxShape& box) { forEachField(*this, box); }
    /// Text, flags, choices and colours have no range.
    template <class Other>
    void operator()(const Field& /*field*/, const Other& /*value*/) {}

    void complain(const Field& field, double value) {
        if (!fault) fault = fmt::format("{} {}", field.key, field.range.complaint(value));
    }
};

}  // namespace

std::optional<std::string> shapeError(const Shape& shape) {
    return std::visit(
        Overloaded{[](const SinglePoint auto& /*kind*/) { return std::optional<std::string>(); },
                   [](const auto& kind) { return kind.validationError(); }},
        shape);
}

std::optional<std::string> validationError(const Object& object) {
    RangeCheck check;
    std::visit([&](const auto& shape) { forEachField(check, shape); }, object.shape);
    return check.fault ? check.fault : shapeError(object.shape);
}

std::optional<std::string> validationError(const Settings& settings) {
    RangeCheck check;
    forEachField(check, settings);
    return check.fault;
}

}  // namespace ropewalk
