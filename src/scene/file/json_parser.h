#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "base/tasks/progress.h"
#include "scene/object.h"

namespace ropewalk {

using Json = nlohmann::json;

/// Parses strict JSON within the limits on nesting and size. A key given twice is an error, since one of its
/// values would be lost. Errors start with `source` and give the line.
Json parseJson(std::string_view text, const std::string& source, const Progress& progress = {});

/// The same for a scene, whose objects and points are counted during parsing. In a list of points, the
/// leading points of the same form are packed into one item, which takes a sixth of the memory.
Json parseSceneJson(std::string_view text, const std::string& source, const Progress& progress);

/// The points that are packed at the start of a list; none for any other value.
struct PackedPoints {
    explicit PackedPoints(const Json& list);

    /// The number of coordinates in each point.
    std::size_t width = 0;
    std::size_t count = 0;
    /// Doubles, each within the limit on coordinates.
    std::span<const std::uint8_t> bytes;

    /// The items after the packed points. `list` must be a JSON array.
    std::span<const Json> rest(const Json& list) const;
};

/// A value as a message names it: `the text "wide"`, `a list of 3`, `-1`.
std::string describeJson(const Json& value);

/// The value as JSON text on one line.
std::string compactJson(const Json& value);

/// Empty for null, a list or an object.
std::optional<PropertyValue> asProperty(const Json& value);

/// Empty unless it is {"link": NAME} or {"link": null}.
std::optional<Link> asLink(const Json& value);

}  // namespace ropewalk
