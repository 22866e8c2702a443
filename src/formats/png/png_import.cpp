#include "formats/formats.h"
#include "shaping/tracing.h"

namespace ropewalk {

void importPng(ImportJob& job) {
    const Image image = readImage(job.settings().source);
    job.progress().reach(0.3);
    if (image.opaque()) job.warn(job.source() + ": has no transparent pixel, so its outline is its frame");
    Rings rings = smoothedTrace(traceOpaque(image, job.progress().part(0.3, 0.6)), job.tolerance(),
                                job.progress().part(0.6, 1));
    for (Ring& ring : rings) {
        for (Vec2& point : ring) point = job.fromPage(point);
    }
    std::optional<Shape> shape = job.polygonOf(std::move(rings));
    if (!shape) throw Error("{}: has no opaque pixel to trace", job.source());
    job.add({std::move(*shape)});
}

}  // namespace ropewalk
