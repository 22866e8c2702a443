#pragma once

#include <map>

#include "scene/scene.h"

namespace ropewalk {

/// The name that a reference has in the file.
std::string nameOf(const ObjectRef& reference, const Scene& scene);
std::vector<std::string> namesOf(const std::vector<ObjectRef>& references, const Scene& scene);
std::vector<ObjectRef> referencesByName(const std::vector<std::string>& names);

/// Brings every reference up to date after objects were added, deleted or renamed. A name that an object has
/// becomes its id. The id of an object that is gone becomes the name that it had `before`, or is dropped.
void bindReferences(Scene& scene, const Scene& before);
void bindReferences(ExportSettings& settings, const Scene& scene, const Scene& before);

/// Turns ids into names, for an object that leaves its scene.
void unbindReferences(Object& object, const Scene& scene);

bool haveSameReferences(const Object& a, const Object& b);

/// Points references at other objects, after a copy or a merge. Each pair is an old id and its replacement.
using IdReplacements = std::map<ObjectId, ObjectId>;
void retargetReferences(Object& object, const IdReplacements& retargets);
void retargetReferences(Scene& scene, const IdReplacements& retargets);

}  // namespace ropewalk
