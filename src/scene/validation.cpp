#include "scene/validation.h"

#include <algorithm>
#include <variant>
#include <vector>

#include <fmt/core.h>

#include "base/text.h"
#include "scene/fields.h"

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
    /// Text, flags, choices and colours have no range.
    template <class Other>
    void operator()(const Field& /*field*/, const Other& /*value*/) {}

    void complain(const Field& field, double value) {
        if (!fault) fault = fmt::format("{} {}", field.key, field.range.complaint(value));
    }
};

}  // namespace

std::optional<std::string> validationError(const RopePath& path) {
    if (path.points.size() < 2) return "a rope needs two or more points";
    if (!path.widths.empty() && path.widths.size() != path.points.size()) {
        return fmt::format("widths must have a number for each of the {} points, not {}", path.points.size(),
                           path.widths.size());
    }
    if (!path.nodes.empty() && (path.nodes.size() - 1) % path.spanCount() != 0) {
        return fmt::format(
            "nodes must give equally many links to each of the {}, and so number one more than a "
            "multiple of that, not {}",
            counted(path.spanCount(), "span"), path.nodes.size());
    }
    if (path.slack.size() != 1 && path.slack.size() != path.spanCount()) {
        return fmt::format("slack must be one number, or one for each of the {}, not {}",
                           counted(path.spanCount(), "span"), path.slack.size());
    }
    return {};
}

std::optional<std::string> validationError(const Object& object) {
    RangeCheck check;
    std::visit([&](const auto& shape) { forEachField(check, shape); }, object.shape);
    if (check.fault) return check.fault;
    if (const auto* rope = object.as<Rope>()) return validationError(rope->path);
    const auto tooShort = [](const Ring& ring) { return ring.size() < 3; };
    const auto* polygon = object.as<Polygon>();
    if (polygon != nullptr && (polygon->rings.empty() || std::ranges::any_of(polygon->rings, tooShort)))
        return "a ring needs three or more points";
    return {};
}

std::optional<std::string> validationError(const Settings& settings) {
    RangeCheck check;
    forEachField(check, settings);
    return check.fault;
}

}  // namespace ropewalk
