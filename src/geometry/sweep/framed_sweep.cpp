#include "geometry/curves/subdivision.h"
#include "geometry/regions/fill.h"
#include "geometry/sweep/frames.h"
#include "geometry/sweep/profiles.h"
#include "geometry/sweep/section.h"
#include "geometry/sweep/taper.h"

namespace ropewalk {
namespace {

/// An outline that turns by more than this, about 35°, has a hard edge.
constexpr double hardEdgeCosine = 0.82;

/// A line of vertices along the sweep. A hard edge has two, at one point of the outline.
struct Column {
    std::size_t point;
    /// The direction in which the outline runs, as it is shaded.
    Vec2 along;
    double u;
};

/// A cross-section, in widths. Its points run clockwise, with x to the right and y up, and its faces are
/// between neighbouring columns.
struct Contour {
    Ring points;
    std::vector<Column> columns;
    /// Over `points`, counter-clockwise. A strip has none.
    std::vector<Triangle> cap;
};

Contour stripContour(Vec2 first) {
    return {{first, -first}, {{0, -2.0 * first, 0}, {1, -2.0 * first, 1}}};
}

/// u is the distance round the outline. It is 0.5 in the middle of the top, as on a ribbon, and its seam is
/// on the far side.
std::vector<Column> columnsAround(const Ring& ring) {
    const std::size_t count = ring.size();
    const auto edge = [&](std::size_t i) { return ring[(i + 1) % count] - ring[i % count]; };
    const auto [left, right] = std::ranges::minmax(ring, {}, [](Vec2 point) { return point.x; });
    const double middle = (left.x + right.x) / 2;
    std::pair<double, std::size_t> top{-std::numeric_limits<double>::infinity(), 0};
    for (std::size_t i = 0; i < count; ++i) {
        if (edge(i).x > 0 && ring[i].x <= middle && ring[(i + 1) % count].x >= middle)
            top = std::max(top, {ring[i].y + edge(i).y * (middle - ring[i].x) / edge(i).x, i});
    }
    std::size_t first = top.second;
    double u = 0.5 - glm::distance(ring[first], Vec2(middle, top.first));
    for (const double least = 0.5 - perimeterOf({ring}) / 2;
         u - glm::length(edge(first + count - 1)) / 2 > least;) {
        first = (first + count - 1) % count;
        u -= glm::length(edge(first));
    }
    std::vector<Column> columns;
    for (std::size_t i = first; i <= first + count; ++i) {
        const Vec2 arriving = glm::normalize(edge(i + count - 1));
        const Vec2 leaving = glm::normalize(edge(i));
        if (glm::dot(arriving, leaving) >= hardEdgeCosine) {
            // The longer edge counts for more, so that a wide face beside a rounded corner still looks flat.
            columns.push_back({i % count, glm::normalize(edge(i + count - 1) + edge(i)), u});
        } else {
            if (i > first) columns.push_back({i % count, arriving, u});
            if (i < first + count) columns.push_back({i % count, leaving, u});
        }
        u += glm::length(edge(i));
    }
    return columns;
}

Contour sectionContour(Ring ring) {
    dropRepeats(ring, true);
    if (signedArea(ring) > 0) std::ranges::reverse(ring);
    const Fill fill = fillRings({ring});
    Contour contour{ring, columnsAround(ring), fill.triangles};
    for (Triangle& triangle : contour.cap) {
        for (VertexId& id : triangle)
            id = static_cast<VertexId>(std::ranges::find(ring, fill.points[id]) - ring.begin());
    }
    return contour;
}

/// Into how many parts the twist after a frame is divided.
std::size_t twistSteps(const LineFrame& frame, const CentreLine& line, const Stroke& stroke) {
    const double step = std::clamp(4 * line.tolerance / stroke.width, finestTwist, 0.2);
    return static_cast<std::size_t>(std::ceil(std::abs(frame.twist) / step));
}

class FramedSweep {
public:
    FramedSweep(const CentreLine& line, const Stroke& stroke)
        : line_(line),
          stroke_(stroke),
          resolution_(meshResolution(line, stroke.width)),
          mesh_(resolution_),
          pinched_(line.stations.size()) {}

    SweptMesh run() {
        const std::vector<LineFrame> frames = framesOf(line_, stroke_.meshPlane(), stroke_.width);
        // The front of an upright ribbon faces +Z, and that of a wall its right.
        const double side = stroke_.isRibbonIn(Plane::XY) && facesAway(frames) ? -0.5 : 0.5;
        contour_ = stroke_.profile == Profile::Section ? sectionContour(stroke_.outline())
                   : stroke_.extent().max.y > 0        ? stripContour({0, side})
                                                       : stripContour({-0.5, 0});
        if (!line_.closed) addCapRows(frames.front(), -1);
        for (std::size_t i = 0; i < frames.size(); ++i) {
            if (i > 0) addInnerRows(frames[i - 1], frames[i]);
            rows_.push_back({frames[i]});
        }
        if (!line_.closed) addCapRows(frames.back(), 1);
        placePoints();
        addSides();
        if (!line_.closed) {
            addEnd(0, -1);
            addEnd(rows_.size() - 1, 1);
        }
        return {mesh_.finish(), gatherPinches(line_, pinched_)};
    }

private:
    struct Row : LineFrame {
        /// Less than 1 on a round cap.
        double shrink = 1;
    };

    bool facesAway(const std::vector<LineFrame>& frames) const {
        return rotated(frames[0].right, frames[0].forward, -line_.stations[0].bank).z < 0;
    }

    /// `sense` is -1 before the first frame and 1 after the last.
    void addCapRows(const LineFrame& end, double sense) {
        if (stroke_.cap == Cap::Butt || end.widthFactor == 0) return;
        const bool round = stroke_.cap == Cap::Round;
        const int chords = round ? chordsForArc(pi / 2, 0.5, line_.tolerance / stroke_.width) : 1;
        for (int i = 0; i < chords; ++i) {
            const int step = sense < 0 ? chords - i : i + 1;
            const double angle = pi / 2 * step / chords;
            const double beyond = sense * std::sin(angle) * end.widthFactor * stroke_.width / 2;
            Row& row = rows_.emplace_back(Row{end, !round ? 1 : step == chords ? 0 : std::cos(angle)});
            row.position += end.forward * beyond;
            row.distance += beyond;
        }
    }

    /// A twisting segment needs more rows, or it would narrow, and so does a taper. They keep clear of the
    /// mitres.
    void addInnerRows(const LineFrame& from, const LineFrame& to) {
        const std::size_t steps = twistSteps(from, line_, stroke_);
        std::vector<double> shares = taperCuts(from.widthFactor, to.widthFactor);
        if (steps < 2 && shares.empty()) return;
        for (std::size_t i = 1; i < steps; ++i)
            shares.push_back(static_cast<double>(i) / static_cast<double>(steps));
        std::ranges::sort(shares);
        const auto mitreOf = [&](const LineFrame& frame) {
            double reach = 0;
            for (const Vec2 point : contour_.points)
                reach = std::max(reach, std::abs(glm::dot(frame.spoke(point), from.leaving)));
            return reach * frame.widthFactor * stroke_.width;
        };
        const double length = to.distance - from.distance;
        double clearFrom = mitreOf(from);
        const double clearTo = length - mitreOf(to);
        for (const double share : shares) {
            if (share * length <= clearFrom + 1e-5 * length || share * length >= clearTo - 1e-5 * length)
                continue;
            rows_.push_back({frameBetween(from, to, share)});
            clearFrom = share * length;
        }
    }

    Vec3& pointAt(std::size_t row, std::size_t point) {
        return points_[row * contour_.points.size() + point];
    }

    void placePoints() {
        const std::size_t count = contour_.points.size();
        const double snap = 1e-7 * stroke_.width + 8 * resolution_;
        points_.resize(rows_.size() * count);
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            const Row& row = rows_[i];
            for (std::size_t k = 0; k < count; ++k) {
                Vec3& point = pointAt(i, k);
                point = row.position +
                        row.spoke(contour_.points[k]) * (stroke_.width * row.widthFactor * row.shrink);
                if (line_.closed && i + 1 == rows_.size()) point = pointAt(0, k);
                if (i == 0) continue;
                // Mitres may meet on the inside of a bend. Past that they cross.
                const Vec3 step = point - pointAt(i - 1, k);
                if (glm::length(step) <= snap) point = pointAt(i - 1, k);
                if (glm::dot(step, row.arriving) < -snap)
                    pinched_[(turnOf(row) > turnOf(rows_[i - 1]) ? row : rows_[i - 1]).station] = true;
            }
        }
    }

    static double turnOf(const Row& row) { return glm::distance(row.arriving, row.leaving); }

    /// Adds a row's vertices, shaded as the surface before it, or after it, or both. Returns the first.
    VertexId addVertices(std::size_t i, bool before, bool after) {
        const Row& row = rows_[i];
        const std::size_t last = rows_.size() - 1;
        const std::size_t previous = i > 0 ? i - 1 : line_.closed ? last - 1 : i;
        const std::size_t next = i < last ? i + 1 : line_.closed ? 1 : i;
        VertexId id = 0;
        for (const Column& column : contour_.columns) {
            const Vec3 position = pointAt(i, column.point);
            Vec3 along(0);
            if (before) along += unitOr(position - pointAt(previous, column.point), Vec3(0));
            if (after) along += unitOr(pointAt(next, column.point) - position, Vec3(0));
            const Vec3 across = row.spoke(column.along);
            const Vec3 square = glm::normalize(glm::cross(across, row.forward));
            // A strip's round cap is cut from its texture, and does not squeeze it.
            const double u = contour_.cap.empty() ? 0.5 + (column.u - 0.5) * row.shrink : column.u;
            id = mesh_.add({position, unitOr(glm::cross(across, along), square), {u, row.distance}});
        }
        return id + 1 - static_cast<VertexId>(contour_.columns.size());
    }

    void addSides() {
        const std::vector<Column>& columns = contour_.columns;
        mesh_.reserve((rows_.size() + 2) * columns.size(), 2 * (rows_.size() + 1) * contour_.points.size());
        VertexId from = addVertices(0, !rows_[0].corner, true);
        for (std::size_t i = 1; i < rows_.size(); ++i) {
            const VertexId to = addVertices(i, true, !rows_[i].corner);
            for (VertexId k = 0; k + 1 < columns.size(); ++k) {
                if (columns[k].point == columns[k + 1].point) continue;
                mesh_.addTriangle(from + k, from + k + 1, to + k + 1);
                mesh_.addTriangle(from + k, to + k + 1, to + k);
            }
            from = rows_[i].corner && i + 1 < rows_.size() ? addVertices(i, false, true) : to;
        }
    }

    void addEnd(std::size_t i, double sense) {
        if (contour_.cap.empty()) return;
        std::vector<VertexId> ids;
        for (std::size_t k = 0; k < contour_.points.size(); ++k) {
            const Vec2 point = contour_.points[k];
            ids.push_back(mesh_.add({pointAt(i, k),
                                     rows_[i].forward * sense,
                                     {0.5 + point.x, rows_[i].distance - sense * point.y * stroke_.width}}));
        }
        for (const auto& [a, b, c] : contour_.cap)
            mesh_.addTriangle(ids[a], ids[sense < 0 ? b : c], ids[sense < 0 ? c : b]);
    }

    const CentreLine& line_;
    const Stroke& stroke_;
    double resolution_;
    MeshBuilder mesh_;
    Contour contour_;
    std::vector<Row> rows_;
    /// Each row's points of the contour, in the world.
    std::vector<Vec3> points_;
    std::vector<bool> pinched_;
};

/// Whether the line wavers about a plane's normal. A ribbon that kept to the plane would then twist to and
/// fro.
bool waversAboutNormal(const CentreLine& line, Plane plane) {
    bool turns = false;
    for (std::size_t i = 0; i < line.segmentCount(); ++i) {
        const Vec2 run = toPlane(plane, line.segment(i));
        if (glm::length(run) > 0.1 * glm::length(line.segment(i))) return false;
        const Vec2 first = toPlane(plane, line.segment(0));
        turns = turns || angleBetween(Vec3(first, 0), Vec3(run, 0)) > 10 * degree;
    }
    return turns;
}

}  // namespace

bool needsFrames(const CentreLine& line, const Stroke& stroke) {
    if (stroke.profile == Profile::Section) return true;
    if (stroke.profile == Profile::Wall) return line.isBanked();
    return stroke.profile == Profile::Ribbon && (stroke.plane == RopePlane::Free || line.isBanked() ||
                                                 waversAboutNormal(line, stroke.flatPlane()));
}

std::size_t countTwistRows(const CentreLine& line, const Stroke& stroke) {
    if (line.segmentCount() == 0 || !needsFrames(line, stroke)) return 0;
    std::size_t rows = 0;
    for (const LineFrame& frame : framesOf(line, stroke.meshPlane(), stroke.width))
        rows += std::max<std::size_t>(twistSteps(frame, line, stroke), 1) - 1;
    return rows;
}

SweptMesh sweepOnFrames(const CentreLine& line, const Stroke& stroke) {
    if (stroke.profile == Profile::Section && sectionError(stroke.outline())) return {};
    return FramedSweep(line, stroke).run();
}

}  // namespace ropewalk
