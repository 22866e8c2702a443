#pragma once

#include "assets/image.h"

namespace ropewalk {

/// The image scaled so that its longer side has `side` pixels, over a checker where it is transparent.
/// Shrinking averages the pixels, and enlarging keeps them sharp.
Image thumbnailOf(const Image& image, int side);

}  // namespace ropewalk
