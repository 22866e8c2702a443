#include "geometry/curves/subdivision.h"
#include "geometry/sweep/frames.h"
#include "geometry/sweep/profiles.h"
#include "geometry/sweep/taper.h"
#include "geometry/sweep/tube_axis.h"

namespace ropewalk {
namespace {

/// The twist, in radians, that makes a frame carried round a closed axis meet itself.
double leftoverTwist(const std::vector<AxisPoint>& points) {
    const Vec3 axis = points[0].arriving;
    Vec3 seam = underside(axis);
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        seam = transported(seam, points[i].arriving, points[i].leaving);
        seam = transported(seam, points[i].leaving, points[i + 1].arriving);
    }
    return std::atan2(glm::dot(glm::cross(seam, underside(axis)), axis), glm::dot(seam, underside(axis)));
}

class TubeSweep {
public:
    TubeSweep(const CentreLine& line, const Stroke& stroke)
        : stroke_(stroke),
          closed_(line.closed),
          tolerance_(line.tolerance / stroke.width),
          sides_(static_cast<VertexId>(stroke.sides)),
          resolution_(meshResolution(line, stroke.width)),
          mesh_(resolution_) {
        for (VertexId i = 0; i < sides_; ++i) {
            circle_.emplace_back(std::cos(2 * pi * i / sides_), std::sin(2 * pi * i / sides_));
        }
    }

    Mesh run(const std::vector<AxisPoint>& points) {
        std::vector<double> distances{0};
        for (std::size_t i = 1; i < points.size(); ++i) {
            distances.push_back(distances.back() + glm::distance(points[i - 1].position, points[i].position));
        }
        const double twistRate =
            closed_ && distances.back() > 0 ? leftoverTwist(points) / distances.back() : 0;
        mesh_.reserve((points.size() + 4) * (sides_ + 1), (points.size() + 1) * sides_ * 2);
        seam_ = underside(points[0].arriving);
        if (!closed_) addCap(points[0], 0, -1);

        for (std::size_t i = 0; i < points.size(); ++i) {
            if (i > 0) advance(points[i - 1], points[i], distances[i - 1], distances[i], twistRate);
            const std::size_t before = i == 0 ? 0 : i - 1;
            const std::size_t after = std::min(i + 1, points.size() - 1);
            const double flare = std::atan2(points[before].radius - points[after].radius,
                                            distances[after] - distances[before]);
            if (closed_ && i + 1 == points.size()) {
                closeLoop(distances[i]);
            } else {
                addRing(points[i], distances[i], flare);
                seam_ = transported(seam_, points[i].arriving, points[i].leaving);
            }
        }
        if (!closed_) addCap(points.back(), distances.back(), 1);
        return mesh_.finish();
    }

private:
    /// Carries the frame to the next point. A twisting segment gets extra rings, or it would narrow, and so
    /// does one that tapers steeply.
    void advance(const AxisPoint& from, const AxisPoint& to, double start, double end, double twistRate) {
        const double twist = twistRate * (end - start);
        const int steps = static_cast<int>(std::ceil(std::abs(twist) / (tolerance_ > 0 ? 0.1 : 0.02)));
        std::vector<double> shares = taperCuts(from.radius, to.radius, stroke_.sides);
        if (steps > 1 || from.arriving != from.leaving || to.arriving != to.leaving || end == start)
            shares.clear();
        for (int step = 1; step < steps; ++step) shares.push_back(static_cast<double>(step) / steps);
        Vec3 axis = from.leaving;
        double done = 0;
        for (std::size_t step = 0; step <= shares.size(); ++step) {
            const double share = step < shares.size() ? shares[step] : 1;
            const Vec3 next = unitOr(glm::mix(from.leaving, to.arriving, share), to.arriving);
            seam_ = rotated(transported(seam_, axis, next), next, twist * (share - done));
            done = share;
            axis = next;
            if (step == shares.size()) break;
            addRing({glm::mix(from.position, to.position, share), axis, axis,
                     std::lerp(from.radius, to.radius, share)},
                    std::lerp(start, end, share), std::atan2(from.radius - to.radius, end - start));
        }
    }

    /// `flare` tilts the normals forward along the axis, as on a cone that narrows.
    void addRing(const AxisPoint& point, double v, double flare) {
        const Vec3 axis = glm::normalize(point.arriving + point.leaving);
        const Vec3 beside = glm::cross(point.arriving, seam_);
        const double snap = 1e-7 * point.radius + 4 * resolution_;
        const double lean = std::sin(flare);
        const double upright = std::cos(flare);
        std::optional<VertexId> first;
        for (VertexId i = 0; i < sides_; ++i) {
            const Vec3 spoke = seam_ * circle_[i].x + beside * circle_[i].y;
            // A mitre is the arriving prism, cut by the plane that halves the turn.
            const Vec3 mitred =
                spoke - point.arriving * (glm::dot(spoke, axis) / glm::dot(point.arriving, axis));
            Vec3 position = point.position + mitred * point.radius;
            // Rings meet on the inside of the tightest elbow; snap them to exactly one point.
            if (ring_ && glm::distance(position, mesh_.vertex(*ring_ + i).position) <= snap) {
                position = mesh_.vertex(*ring_ + i).position;
            }
            const Vec3 normal = transported(spoke, point.arriving, axis) * upright + axis * lean;
            const VertexId id = mesh_.add({position, normal, {static_cast<double>(i) / sides_, v}});
            if (!first) first = id;
        }
        const Vertex start = mesh_.vertex(*first);
        mesh_.add({start.position, start.normal, {1, v}});
        connect(*first);
    }

    void closeLoop(double v) {
        VertexId last = 0;
        for (VertexId i = 0; i <= sides_; ++i) {
            Vertex vertex = mesh_.vertex(i);
            vertex.uv.y = v;
            last = mesh_.add(vertex);
        }
        connect(last - sides_);
    }

    void connect(VertexId ring) {
        for (VertexId i = 0; ring_ && i < sides_; ++i) {
            mesh_.addTriangle(*ring_ + i, *ring_ + i + 1, ring + i + 1);
            mesh_.addTriangle(*ring_ + i, ring + i + 1, ring + i);
        }
        ring_ = ring;
    }

    /// `sense` is -1 before the first ring and 1 after the last.
    void addCap(const AxisPoint& end, double v, double sense) {
        if (end.radius == 0) return;
        const auto ringBeyond = [&](double beyond, double radius, double flare) {
            addRing({end.position + end.arriving * (sense * beyond), end.arriving, end.arriving, radius},
                    v + sense * beyond, sense * flare);
        };
        if (stroke_.cap == Cap::Round) {
            const int chords = chordsForArc(pi / 2, 0.5, tolerance_);
            for (int i = 0; i < chords; ++i) {
                const int step = sense < 0 ? chords - i : i + 1;
                const double angle = pi / 2 * step / chords;
                ringBeyond(end.radius * std::sin(angle), step == chords ? 0 : end.radius * std::cos(angle),
                           angle);
            }
            return;
        }
        const double beyond = stroke_.cap == Cap::Square ? end.radius : 0;
        // The start's disc needs a ring to copy. With a butt cap, the tube's first ring snaps onto it.
        if (sense < 0 || beyond > 0) ringBeyond(beyond, end.radius, 0);
        addDisc(end.position + end.arriving * (sense * beyond), end.arriving * sense, v, sense);
    }

    void addDisc(Vec3 centre, Vec3 normal, double v, double sense) {
        const double vPerU = glm::distance(centre, mesh_.vertex(*ring_).position) * 2 * pi;
        const VertexId hub = mesh_.add({centre, normal, {0.5, v}});
        for (VertexId i = 0; i < sides_; ++i) {
            const Vec2 spoke = circle_[i] / (2 * pi);
            mesh_.add(
                {mesh_.vertex(*ring_ + i).position, normal, {0.5 + spoke.x, v + sense * spoke.y * vPerU}});
        }
        for (VertexId i = 0; i < sides_; ++i) {
            const VertexId a = hub + 1 + i;
            const VertexId b = hub + 1 + (i + 1) % sides_;
            if (sense > 0)
                mesh_.addTriangle(hub, a, b);
            else
                mesh_.addTriangle(hub, b, a);
        }
    }

    const Stroke& stroke_;
    bool closed_;
    /// In widths.
    double tolerance_;
    VertexId sides_;
    double resolution_;
    MeshBuilder mesh_;
    std::vector<Vec2> circle_;
    Vec3 seam_{};                   ///< from the axis to the vertex at u = 0
    std::optional<VertexId> ring_;  ///< the first vertex of the latest ring
};

}  // namespace

SweptMesh sweepTube(const CentreLine& line, const Stroke& stroke) {
    TubeAxis axis = bendAxis(line, stroke);
    return {TubeSweep(line, stroke).run(axis.points), std::move(axis.pinches)};
}

}  // namespace ropewalk
