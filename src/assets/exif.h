#pragma once

#include "assets/image.h"

namespace ropewalk {

/// The EXIF orientation of a JPEG or a PNG, from the start of its file: 1 to 8, and 1 if it has none.
int exifOrientation(std::string_view file);

/// Whether an orientation swaps the width and the height.
inline bool swapsSides(int orientation) {
    return orientation >= 5;
}

/// The image as a viewer shows it.
Image upright(Image stored, int orientation);

}  // namespace ropewalk
