#include "render/painters/polygon_batch.h"

#include "render/gl/gpu_meshes.h"

namespace ropewalk {

void PolygonBatch::begin(const Frame& frame) {
    origin_ = frame.camera.target();
    clipFromLocal_ = frame.camera.clipFrom(origin_);
    reach_ = frame.camera.size() * frame.density / 2.0;
    corners_.clear();
    loops_.clear();
}

void PolygonBatch::add(const Area& area, double offset, const Style& style, std::size_t layer) {
    Corner corner{{}, toFloats(style.line), {style.width, 0}, toFloats(style.fill)};
    // The shader takes a negative opacity to mean stripes.
    if (style.hatched) corner.fill.w = -corner.fill.w;
    for (const Ring& ring : *area.rings) {
        const std::size_t first = corners_.size();
        if (ring.size() > 16) {
            addThinned(ring, area.plane, offset, corner);
        } else {
            for (Vec2 point : ring) {
                corner.position = fromPlane(area.plane, point, offset) - origin_;
                corners_.push_back(corner);
            }
        }
        loops_.push_back({static_cast<GLuint>(first), static_cast<GLuint>(corners_.size() - first), layer});
    }
}

/// Skips a vertex that is under a pixel from the last, or off the same side as both its neighbours.
void PolygonBatch::addThinned(const Ring& ring, Plane plane, double offset, Corner corner) {
    constexpr double leastPixels = 0.7;
    const auto column = [&](glm::dvec4 clip) { return Vec3(Vec2(clip) * reach_, clip.w); };
    const Vec2 target = toPlane(plane, origin_);
    const Vec3 across = column(clipFromLocal_[0]);
    const Vec3 along = column(clipFromLocal_[plane == Plane::XZ ? 2 : 1]);
    const Vec3 middle = column(clipFromLocal_ * glm::dvec4(fromPlane(plane, target, offset) - origin_, 1));
    const Vec2 edge = reach_ + 8.0;
    Vec3 kept(0);
    unsigned sidesOfLast = 0;
    unsigned sidesOfBoth = 0;
    for (Vec2 point : ring) {
        const Vec3 seen = middle + across * (point.x - target.x) + along * (point.y - target.y);
        const Vec2 step = Vec2(seen) * kept.z - Vec2(kept) * seen.z;
        const double near = leastPixels * seen.z * kept.z;
        if (near > 0 && glm::dot(step, step) < near * near) continue;
        const unsigned sides = (seen.x > edge.x * seen.z ? 1U : 0U) | (-seen.x > edge.x * seen.z ? 2U : 0U) |
                               (seen.y > edge.y * seen.z ? 4U : 0U) | (-seen.y > edge.y * seen.z ? 8U : 0U);
        sidesOfBoth &= sides;
        if (sidesOfBoth != 0) {
            corners_.pop_back();
        } else {
            sidesOfBoth = sidesOfLast & sides;
        }
        corner.position = fromPlane(plane, point, offset) - origin_;
        corners_.push_back(corner);
        sidesOfLast = sides;
        kept = seen;
    }
}

void PolygonBatch::upload() {
    std::ranges::stable_sort(loops_, {}, &Loop::layer);
    // A ring of n vertices has n lines, and at most n triangles.
    indices_.resize(5 * corners_.size());
    GLuint* lines = indices_.data();
    GLuint* triangles = lines + 2 * corners_.size();
    const auto reached = [&] { return static_cast<std::size_t>(triangles - indices_.data()); };
    starts_.clear();
    for (const Loop& loop : loops_) {
        starts_.resize(loop.layer + 1, reached());
        triangles = writeCover(triangles, loop.first, loop.count);
        for (GLuint i = 0; i < loop.count; ++i) {
            *lines++ = loop.first + i;
            *lines++ = loop.first + (i + 1 < loop.count ? i + 1 : 0);
        }
    }
    starts_.push_back(reached());
    buffer_.setVertices(corners_, {Attribute::Position, Attribute::Color, Attribute::Style, Attribute::Fill});
    buffer_.setIndices(indices_);
}

DrawCall PolygonBatch::cover(std::size_t layer) const {
    return buffer_.indexed(GL_TRIANGLES, starts_[layer], starts_[layer + 1] - starts_[layer]);
}

}  // namespace ropewalk
