#pragma once

#include <cstdint>
#include <string>

namespace ropewalk {

/// Identifies an object through any edit. It is not saved, is never 0, and is never reused in a document.
using ObjectId = std::uint32_t;

/// A reference to another object: an id in memory, and a name in the file. While no object has that name, the
/// id is 0 and the name is kept. `scene/references.h` converts between the two.
struct ObjectRef {
    ObjectId id = 0;
    /// Empty unless the id is 0.
    std::string name;

    bool empty() const { return id == 0 && name.empty(); }
    bool operator==(const ObjectRef&) const = default;
};

}  // namespace ropewalk
