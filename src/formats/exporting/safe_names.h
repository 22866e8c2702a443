#pragma once

#include <functional>
#include <unordered_map>
#include "scene/object.h"

namespace ropewalk {

/// Unique names for a format that cannot hold every character. A name that needs no change keeps it, and the
/// others do not depend on the order of the objects, so references to them survive another export.
class SafeNames {
public:
    /// `clean` replaces what the format forbids, and leaves digits and underscores alone.
    SafeNames(const std::vector<ObjectPtr>& objects,
              const std::function<std::string(const std::string&)>& clean);

    const std::string& of(const Object& object) const { return names_.at(object.id); }

private:
    std::unordered_map<ObjectId, std::string> names_;
};

}  // namespace ropewalk
