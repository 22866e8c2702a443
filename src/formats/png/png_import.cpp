#include "formats/formats.h"
#include "shaping/tracing.h"

namespace ropewalk {

void importPicture(ImportJob& job) {
    const Image image = readImage(job.settings().source);
    const TraceOptions& options = job.settings().trace;
    job.progress().reach(0.3);
    if (!options.color && image.opaque())
        job.warn(job.source() +
                 ": has no transparent pixel, so its outline is its frame; trace one colour of it instead, "
                 "with --color");
    if (const auto size = options.frameSize;
        size && (image.width % size->x != 0 || image.height % size->y != 0)) {
        job.warn(fmt::format(
            "{}: its {}×{} pixels are no whole number of frames of {}×{}, so the last ones are cut short",
            job.source(), image.width, image.height, size->x, size->y));
    }
    std::vector<TracedFrame> frames = tracePixels(image, options, job.progress().part(0.3, 0.6));
    if (frames.empty())
        throw Error("{}: has no {} to trace", job.source(),
                    options.color ? "pixel of the colour " + options.color->hex() : "opaque pixel");
    const double share = 0.4 / static_cast<double>(frames.size());
    for (double done = 0.6; TracedFrame & frame : frames) {
        Rings rings =
            smoothedTrace(std::move(frame.border), job.tolerance(), job.progress().part(done, done + share));
        job.progress().reach(done += share);
        for (Ring& ring : rings) {
            for (Vec2& point : ring) point = job.fromPage(point);
        }
        std::optional<Shape> shape = job.polygonOf(std::move(rings));
        if (!shape) continue;
        Object object{std::move(*shape)};
        if (options.frameSize) {
            object.name = fmt::format("{} {}", job.settings().source.stem(), frame.index);
            object.properties["frame"] = static_cast<std::int64_t>(frame.index);
        }
        job.add(std::move(object));
    }
}

}  // namespace ropewalk
