#pragma once

#include <optional>

#include "assets/image.h"
#include "base/tasks/progress.h"
#include "geometry/color.h"
#include "geometry/plane.h"

namespace ropewalk {

/// Which pixels of a picture to trace. By default it is those that are at least half opaque.
struct TraceOptions {
    /// Only those of this colour.
    std::optional<Color> color;
    /// How far each channel may differ from that colour's, from 0 to 255.
    int spread = 12;
    /// Only those that are joined to this one.
    std::optional<glm::ivec2> seed;
    /// The size of a sheet's frames, which are traced one by one.
    std::optional<glm::ivec2> frameSize;

    bool operator==(const TraceOptions&) const = default;
};

/// The border of the traced pixels in one frame, in pixels from the picture's top left corner.
struct TracedFrame {
    /// Counted from 0, along each row in turn.
    std::size_t index;
    Rings border;
};

/// A picture without frames counts as one. Frames with nothing to trace are left out. Throws `Error` past the
/// limits on points and objects.
std::vector<TracedFrame> tracePixels(const Image& image, const TraceOptions& options,
                                     const Progress& progress = {});

/// Simplifies a border to within `tolerance` pixels, dropping smaller specks and pinholes. Level and upright
/// edges stay exactly as they are.
Rings smoothedTrace(Rings border, double tolerance, const Progress& progress = {});

inline constexpr double defaultTraceTolerance = 1;

}  // namespace ropewalk
