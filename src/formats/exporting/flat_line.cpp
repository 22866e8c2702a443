#include "formats/exporting/flat_line.h"

#include "geometry/sweep/frames.h"

namespace ropewalk {

std::vector<Vec2> taperOf(const CentreLine& line, const FlatProjection& projection) {
    std::vector<Vec2> knots{{0, line.stations[0].widthFactor}};
    double along = 0;
    for (std::size_t i = 0; i < line.segmentCount(); ++i) {
        const Station& from = line.stations[i];
        const Station& to = line.stations[line.next(i)];
        along += glm::distance(projection.pixel(from.position), projection.pixel(to.position));
        const bool control = i + 1 == line.segmentCount() || to.corner || to.span != from.span;
        if (control && along > knots.back().x) knots.emplace_back(along, to.widthFactor);
    }
    for (Vec2& knot : knots) knot.x /= along;
    return knots;
}

Vec2 textureRepeatsOf(const Stroke& stroke) {
    // Only one side of a tube is seen.
    return {stroke.uvScale.y, stroke.uvScale.x / (stroke.profile == Profile::Tube ? 2 : 1)};
}

Image turnedForLine(const Image& texture) {
    Image turned{texture.height, texture.width, std::vector<std::uint8_t>(texture.pixels.size())};
    for (int y = 0; y < turned.height; ++y) {
        for (int x = 0; x < turned.width; ++x)
            std::copy_n(&texture.pixels[texture.offsetOf(y, texture.height - 1 - x)], 4,
                        &turned.pixels[turned.offsetOf(x, y)]);
    }
    return turned;
}

std::pair<CentreLine, double> drawnLineOf(const SweptLine& sweep, Plane plane) {
    if (sweep.stroke.profile != Profile::Section) return {sweep.line, sweep.stroke.width};
    const Rect extent = sweep.stroke.extent();
    CentreLine line = sweep.line;
    for (const LineFrame& frame : framesOf(sweep.line, sweep.stroke.plane, 0))
        line.stations[frame.station].position =
            frame.position + frame.spoke(extent.centre()) * frame.widthFactor;
    return {line, plane == Plane::XZ ? extent.size().x : extent.size().y};
}

}  // namespace ropewalk
