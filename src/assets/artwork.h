#pragma once

#include "base/embedded.h"

namespace ropewalk {

/// The pictures and models that the examples use. CMake generates the definition.
EmbeddedFiles embeddedArtwork();

}  // namespace ropewalk
