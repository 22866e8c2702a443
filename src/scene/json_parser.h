#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <string_view>
#include "base/progress.h"
#include "scene/object.h"

namespace ropewalk {

using Json = nlohmann::json;

/// Parses strict JSON within the limits on nesting and size. A key given twice is an error, since one of its
/// values would be lost. Errors start with `source` and give the line.
Json parseJson(std::string_view text, const std::string& source, const Progress& progress = {});

/// A value as a message names it: `the text "wide"`, `a list of 3`, `-1`.
std::string describeJson(const Json& value);

/// The value as JSON text on one line.
std::string compactJson(const Json& value);

/// Empty for null, a list or an object.
std::optional<PropertyValue> asProperty(const Json& value);

}  // namespace ropewalk
