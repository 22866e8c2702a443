#include "geometry/sweep/strip.h"

#include <tuple>

#include "geometry/curves/subdivision.h"

namespace ropewalk {
namespace {

/// Twice the signed area, or zero if the points are collinear up to rounding.
double localArea(const StripPoint& a, const StripPoint& b, const StripPoint& c) {
    const Vec2 first = b.local - a.local;
    const Vec2 second = c.local - a.local;
    const double area = cross(first, second);
    const double along = std::max({std::abs(a.local.x), std::abs(b.local.x), std::abs(c.local.x)});
    const double across = std::max(std::abs(first.y), std::abs(second.y));
    return std::abs(area) > 1e-8 * along * across ? area : 0;
}

/// A counter-clockwise outline of up to six points, triangulated by ear clipping.
class Patch {
public:
    void add(const StripPoint& point) { points_[count_++] = point; }

    void triangulate(MeshBuilder& mesh) {
        for (; count_ >= 3; --count_) {
            const std::size_t ear = bestEar();
            if (localArea(at(ear - 1), at(ear), at(ear + 1)) > 0) {
                mesh.addTriangle(at(ear - 1).id, at(ear).id, at(ear + 1).id);
            }
            for (std::size_t i = ear % count_; i + 1 < count_; ++i) points_[i] = points_[i + 1];
        }
    }

private:
    const StripPoint& at(std::size_t index) const { return points_[index % count_]; }

    /// The convex corner with the shortest diagonal that leaves no other point in or on its triangle.
    /// Failing that the flattest corner, which costs no area.
    std::size_t bestEar() const {
        std::size_t best = 1;
        std::pair<bool, double> bestRank{true, std::numeric_limits<double>::infinity()};
        for (std::size_t i = 1; i <= count_; ++i) {
            const double area = localArea(at(i - 1), at(i), at(i + 1));
            const bool ear = area > 0 && isEmpty(i);
            const std::pair rank(!ear,
                                 ear ? glm::distance(at(i - 1).local, at(i + 1).local) : std::abs(area));
            if (rank < bestRank) std::tie(best, bestRank) = std::tie(i, rank);
        }
        return best;
    }

    bool isEmpty(std::size_t ear) const {
        for (std::size_t i = ear + 2; i + 1 < ear + count_; ++i) {
            if (localArea(at(ear - 1), at(ear), at(i)) >= 0 && localArea(at(ear), at(ear + 1), at(i)) >= 0 &&
                localArea(at(ear + 1), at(ear - 1), at(i)) >= 0) {
                return false;
            }
        }
        return true;
    }

    std::array<StripPoint, 6> points_{};
    std::size_t count_ = 0;
};

}  // namespace

StripRow shifted(StripRow section, double along) {
    section.left.local.x += along;
    section.right.local.x += along;
    if (section.centre) section.centre->local.x += along;
    return section;
}

StripRow acrossSeam(MeshBuilder& mesh, StripRow section, double distance) {
    const auto copy = [&](StripPoint& point) {
        Vertex vertex = mesh.vertex(point.id);
        vertex.uv.y += distance;
        point.id = mesh.add(vertex);
    };
    copy(section.left);
    copy(section.right);
    if (section.centre) copy(*section.centre);
    return section;
}

void bridge(MeshBuilder& mesh, const StripRow& from, const StripRow& to) {
    if (!from.centre && !to.centre && localArea(from.left, from.right, to.right) > 0 &&
        localArea(from.left, to.right, to.left) > 0) {
        mesh.addTriangle(from.left.id, from.right.id, to.right.id);
        mesh.addTriangle(from.left.id, to.right.id, to.left.id);
        return;
    }
    Patch patch;
    patch.add(from.left);
    if (from.centre) patch.add(*from.centre);
    if (from.right.id != from.left.id) patch.add(from.right);
    patch.add(to.right);
    if (to.centre) patch.add(*to.centre);
    if (to.left.id != to.right.id) patch.add(to.left);
    patch.triangulate(mesh);
}

void addFlatCap(MeshBuilder& mesh, const StripRow& section, Cap cap, Vec3 outward, bool atStart) {
    if (cap == Cap::Butt || section.left.id == section.right.id) return;
    // The rim runs counter-clockwise from `first` round to `last`.
    const VertexId first = atStart ? section.left.id : section.right.id;
    const VertexId last = atStart ? section.right.id : section.left.id;
    const Vertex from = mesh.vertex(first);
    const Vertex to = mesh.vertex(last);
    const Vec3 across = (to.position - from.position) / 2.0;
    const double radius = glm::length(across);
    const Vec3 normal = unitOr(glm::cross(outward, across), from.normal);

    std::vector<VertexId> rim{first};
    const auto addRim = [&](double sideways, double out) {
        const Vec2 uv = glm::mix(from.uv, to.uv, sideways / 2) + Vec2(0, atStart ? -out : out) * radius;
        rim.push_back(mesh.add({from.position + across * sideways + outward * (out * radius), normal, uv}));
    };
    if (cap == Cap::Square) {
        addRim(0, 1);
        addRim(2, 1);
    } else {
        const int chords = chordsForArc(pi);
        for (int i = 1; i < chords; ++i) addRim(1 - std::cos(pi * i / chords), std::sin(pi * i / chords));
    }
    rim.push_back(last);
    // Zigzag from the base to the tip, which makes no slivers.
    for (std::size_t low = 0, high = rim.size() - 1; high - low >= 2;) {
        const bool advanceLow = low <= rim.size() - 1 - high;
        mesh.addTriangle(rim[low], rim[advanceLow ? low + 1 : high - 1], rim[high]);
        if (advanceLow)
            ++low;
        else
            --high;
    }
}

}  // namespace ropewalk
