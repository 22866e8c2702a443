#include "regions/fill.h"

#include <GL/glu.h>

#include <array>
#include <bit>
#include <memory>

#include "geometry/predicates.h"

namespace ropewalk {
namespace {

/// GLU's tessellator, which needs no OpenGL context. It hands vertices around as pointers: here their
/// indices, plus one so that none is null.
class Tessellator {
public:
    Tessellator() : handle_(gluNewTess(), gluDeleteTess) {
        if (!handle_) throw std::bad_alloc();
        gluTessProperty(handle_.get(), GLU_TESS_WINDING_RULE, GLU_TESS_WINDING_ODD);
        gluTessNormal(handle_.get(), 0, 0, 1);
        listen(GLU_TESS_VERTEX_DATA, &onVertex);
        listen(GLU_TESS_COMBINE_DATA, &onCombine);
        // Asking for edge flags makes it give plain triangles instead of fans and strips.
        listen(
            GLU_TESS_EDGE_FLAG, +[](GLboolean /*boundary*/) {});
    }

    Fill run(const Rings& rings) {
        gluTessBeginPolygon(handle_.get(), this);
        for (const Ring& ring : rings) {
            gluTessBeginContour(handle_.get());
            for (Vec2 point : ring) {
                std::array<GLdouble, 3> coordinates{point.x, point.y, 0};
                gluTessVertex(handle_.get(), coordinates.data(), add(point));
            }
            gluTessEndContour(handle_.get());
        }
        gluTessEndPolygon(handle_.get());
        return std::move(fill_);
    }

private:
    template <class Function>
    void listen(GLenum event, Function* callback) {
        gluTessCallback(handle_.get(), event, reinterpret_cast<void (*)()>(callback));
    }

    void* add(Vec2 point) {
        fill_.points.push_back(point);
        return std::bit_cast<void*>(fill_.points.size());
    }

    static void onVertex(void* token, Tessellator* self) {
        self->pending_[self->pendingCount_++] = static_cast<VertexId>(std::bit_cast<std::size_t>(token) - 1);
        if (self->pendingCount_ < 3) return;
        self->pendingCount_ = 0;
        const auto [a, b, c] = self->pending_;
        const std::vector<Vec2>& points = self->fill_.points;
        if (orientation(points[a], points[b], points[c]) <= 0) return;
        self->fill_.triangles.push_back(self->pending_);
        self->fill_.area += cross(points[b] - points[a], points[c] - points[a]) / 2;
    }

    static void onCombine(const GLdouble* coordinates, void** sources, const GLfloat* /*weights*/,
                          void** result, Tessellator* self) {
        const Vec2 point(coordinates[0], coordinates[1]);
        const bool known =
            sources[0] != nullptr && self->fill_.points[std::bit_cast<std::size_t>(sources[0]) - 1] == point;
        *result = known ? sources[0] : self->add(point);
    }

    std::unique_ptr<GLUtesselator, void (*)(GLUtesselator*)> handle_;
    Fill fill_;
    Triangle pending_{};
    std::size_t pendingCount_ = 0;
};

}  // namespace

Fill fillRings(const Rings& rings) {
    return Tessellator().run(rings);
}

double perimeterOf(const Rings& rings) {
    double perimeter = 0;
    forEachEdge(rings, [&](Vec2 from, Vec2 to) { perimeter += glm::distance(from, to); });
    return perimeter;
}

}  // namespace ropewalk
