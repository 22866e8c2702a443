#pragma once

#include "scene/object.h"

namespace ropewalk {

/// How many results are pinned on a probe or a throw, for `ropewalk check` to verify.
std::size_t expectationCount(const Object& object);

}  // namespace ropewalk
