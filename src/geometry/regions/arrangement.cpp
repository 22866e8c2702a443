#include "geometry/regions/arrangement.h"

#include <limits>
#include <queue>
#include <set>

#include "geometry/predicates.h"

namespace ropewalk {
namespace {

bool sweptBefore(Vec2 a, Vec2 b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

/// A piece of a ring's edge, directed along the sweep.
struct Segment {
    Vec2 from;
    Vec2 to;
    /// What crossing it upward adds to the winding number. Zero once it has been cancelled.
    int winding;
    /// Each pass of a ring through a point has a label, shared by the two segment ends there.
    std::uint32_t fromLabel;
    std::uint32_t toLabel;
    int windingAbove = 0;
    std::uint32_t number = Arrangement::noEdge;

    int sideOf(Vec2 point) const { return orientation(from, to, point); }

    void followSweep() {
        if (sweptBefore(to, from)) *this = {to, from, -winding, toLabel, fromLabel};
    }
};

/// Whether two passes through a point cross (a b a b), given their labels in order around it.
bool passesAlternate(const std::vector<std::uint32_t>& around) {
    std::vector<std::uint32_t> sorted = around;
    std::ranges::sort(sorted);
    std::vector<std::uint32_t> open;
    for (std::uint32_t label : around) {
        if (std::ranges::equal_range(sorted, label).size() != 2) continue;
        if (!open.empty() && open.back() == label)
            open.pop_back();
        else
            open.push_back(label);
    }
    return !open.empty();
}

/// One Bentley-Ottmann sweep, which cuts the segments wherever they meet. A cut at a rounded crossing bends
/// them, which may make new crossings behind the sweep line, so the result is valid only if none was cut.
class EdgeSweep {
public:
    /// A crossing snaps to a segment's end within `snap` times the size of that end's coordinates.
    EdgeSweep(std::vector<Segment>& segments, std::uint32_t& labels, FillRule rule, double snap)
        : segments_(segments), labels_(labels), rule_(rule), snap_(snap), status_(Lower{&segments}) {}

    std::size_t crossingsCut() const { return crossingsCut_; }

    Arrangement run(const Progress& progress, std::size_t mostCrossings) {
        std::erase_if(segments_, [](const Segment& segment) { return segment.winding == 0; });
        std::ranges::stable_sort(segments_, sweptBefore, &Segment::from);
        const auto given = static_cast<std::uint32_t>(segments_.size());
        entries_.assign(given, status_.end());
        for (std::uint32_t next = 0; (next < given || !events_.empty()) && crossingsCut_ <= mostCrossings;) {
            const bool fresh =
                next < given && (events_.empty() || sweptBefore(segments_[next].from, events_.top().point));
            here_ = fresh ? segments_[next].from : events_.top().point;
            if (result_.nodes.size() % 4096 == 0) progress.reach(next, given);
            leaving_.clear();
            for (; next < given && segments_[next].from == here_; ++next) leaving_.push_back(next);
            visit();
        }
        return std::move(result_);
    }

private:
    struct Event {
        Vec2 point;
        std::uint32_t segment;
        bool starts;

        bool operator<(const Event& other) const { return sweptBefore(other.point, point); }
    };

    /// Orders the segments that the sweep line meets from the bottom up.
    struct Lower {
        using is_transparent = void;
        const std::vector<Segment>* segments;

        bool operator()(std::uint32_t lower, std::uint32_t upper) const {
            const Segment& a = (*segments)[lower];
            const Segment& b = (*segments)[upper];
            if (a.from == b.from) return a.sideOf(b.to) > 0;
            return sweptBefore(a.from, b.from) ? a.sideOf(b.from) > 0 : b.sideOf(a.from) < 0;
        }
        bool operator()(std::uint32_t segment, Vec2 point) const {
            return (*segments)[segment].sideOf(point) > 0;
        }
    };
    using Status = std::multiset<std::uint32_t, Lower>;

    void visit() {
        Arrangement::Node node{here_, UINT32_MAX, Arrangement::noEdge, 0, 0};
        around_.clear();
        const auto above = removeArrivals(node);
        const auto below = above == status_.begin() ? status_.end() : std::prev(above);
        if (below != status_.end()) node.below = segments_[*below].number;
        const bool overlapped = mergeOverlaps();
        std::ranges::reverse(around_);
        int winding = below == status_.end() ? 0 : segments_[*below].windingAbove;
        for (std::uint32_t index : leaving_) {
            Segment& segment = segments_[index];
            segment.windingAbove = winding += segment.winding;
            segment.number = static_cast<std::uint32_t>(result_.floors.size());
            result_.floors.push_back(winding % 2 != 0);
            entries_[index] = status_.insert(above, index);
            events_.push({segment.to, index, false});
            around_.push_back(segment.fromLabel);
        }
        node.leaving = static_cast<std::uint32_t>(leaving_.size());
        if (around_.size() > 2 || overlapped)
            (passesAlternate(around_) ? result_.crossings : result_.touches).push_back(here_);
        if (!around_.empty()) {
            node.rank = std::ranges::min(around_);
            result_.nodes.push_back(node);
        }
        const std::uint32_t lower = below == status_.end() ? Arrangement::noEdge : *below;
        const std::uint32_t upper = above == status_.end() ? Arrangement::noEdge : *above;
        cutIfCrossing(lower, leaving_.empty() ? upper : leaving_.front());
        if (!leaving_.empty()) cutIfCrossing(leaving_.back(), upper);
    }

    /// Removes the segments that end here, cutting any that pass through. Returns the one above them.
    Status::iterator removeArrivals(Arrangement::Node& node) {
        ending_.clear();
        for (; !events_.empty() && events_.top().point == here_; events_.pop()) {
            const Event& event = events_.top();
            if (event.starts) {
                leaving_.push_back(event.segment);
            } else if (entries_[event.segment] != status_.end()) {
                ending_.push_back(event.segment);
            }
        }
        const auto reachesHere = [&](std::uint32_t index) {
            return segments_[index].from != here_ && segments_[index].sideOf(here_) == 0;
        };
        auto entry = ending_.empty() ? status_.lower_bound(here_) : entries_[ending_[0]];
        while (entry != status_.begin() && reachesHere(*std::prev(entry))) --entry;
        while (entry != status_.end() && reachesHere(*entry)) {
            const std::uint32_t index = *entry;
            if (segments_[index].to != here_) leaving_.push_back(cut(index, here_));
            around_.push_back(segments_[index].toLabel);
            result_.arrivals.push_back(segments_[index].number);
            ++node.arriving;
            entries_[index] = status_.end();
            entry = status_.erase(entry);
        }
        // Bent segments can be out of order, and so not next to the others that end here.
        for (std::uint32_t index : ending_) {
            if (entries_[index] == status_.end()) continue;
            if (entry == entries_[index]) ++entry;
            status_.erase(std::exchange(entries_[index], status_.end()));
        }
        return entry;
    }

    /// Sorts the leaving segments from the bottom up, and merges the overlapping parts of collinear ones.
    bool mergeOverlaps() {
        std::ranges::sort(leaving_, [&](std::uint32_t a, std::uint32_t b) {
            const int side = segments_[a].sideOf(segments_[b].to);
            return side != 0 ? side > 0 : sweptBefore(segments_[a].to, segments_[b].to);
        });
        bool overlapped = false;
        for (std::size_t i = leaving_.size(); i-- > 1;) {
            Segment& shorter = segments_[leaving_[i - 1]];
            Segment& longer = segments_[leaving_[i]];
            if (shorter.sideOf(longer.to) != 0) continue;
            overlapped = true;
            shorter.winding = reduced(shorter.winding + longer.winding);
            longer.from = shorter.to;
            longer.fromLabel = labels_++;
            if (longer.from == longer.to) longer.winding = 0;
            if (longer.winding != 0) events_.push({longer.from, leaving_[i], true});
        }
        std::erase_if(leaving_, [&](std::uint32_t index) {
            return segments_[index].winding == 0 || segments_[index].from != here_;
        });
        return overlapped;
    }

    int reduced(int winding) const { return rule_ == FillRule::EvenOdd ? winding % 2 : winding; }

    /// Ends a segment at the point, and returns the rest of it.
    std::uint32_t cut(std::uint32_t index, Vec2 point) {
        Segment rest = segments_[index];
        rest.from = segments_[index].to = point;
        rest.fromLabel = segments_[index].toLabel = labels_++;
        segments_.push_back(rest);
        entries_.push_back(status_.end());
        return static_cast<std::uint32_t>(segments_.size() - 1);
    }

    void cutIfCrossing(std::uint32_t lower, std::uint32_t upper) {
        for (std::uint32_t index : {lower, upper}) {
            if (index == Arrangement::noEdge || entries_[index] == status_.end()) return;
        }
        const Segment a = segments_[lower];
        const Segment b = segments_[upper];
        if (a.sideOf(b.from) * a.sideOf(b.to) >= 0 || b.sideOf(a.from) * b.sideOf(a.to) >= 0) return;
        ++crossingsCut_;
        const Vec2 point = crossingOf(a, b);
        for (std::uint32_t index : {lower, upper}) {
            if (point == segments_[index].from || point == segments_[index].to) continue;
            const bool ahead = !sweptBefore(point, here_) && sweptBefore(point, segments_[index].to);
            const std::uint32_t rest = cut(index, point);
            if (ahead) {
                events_.push({point, rest, true});
                events_.push({point, index, false});
            } else {
                // Rounding put the crossing out of sweep order. The next sweep handles both halves.
                status_.erase(std::exchange(entries_[index], status_.end()));
                segments_[index].followSweep();
                segments_[rest].followSweep();
            }
        }
    }

    Vec2 crossingOf(const Segment& a, const Segment& b) const {
        using Wide = glm::vec<2, long double>;
        const auto distanceFromB = [&](Vec2 end) {
            const Wide along = Wide(b.to) - Wide(b.from);
            const Wide offset = Wide(end) - Wide(b.from);
            return std::abs(along.x * offset.y - along.y * offset.x);
        };
        const long double before = distanceFromB(a.from);
        const long double total = before + distanceFromB(a.to);
        Vec2 point(Wide(a.from) + (Wide(a.to) - Wide(a.from)) * (total > 0 ? before / total : 0.5L));
        point = glm::clamp(point, glm::min(b.from, b.to), glm::max(b.from, b.to));
        for (Vec2 end : {a.from, b.from, a.to, b.to, here_}) {
            if (glm::distance(point, end) <= snap_ * (std::abs(end.x) + std::abs(end.y))) point = end;
        }
        return point;
    }

    std::vector<Segment>& segments_;
    std::uint32_t& labels_;
    FillRule rule_;
    double snap_;
    Status status_;
    std::vector<Status::iterator> entries_;
    std::priority_queue<Event> events_;
    Arrangement result_;
    std::size_t crossingsCut_ = 0;

    Vec2 here_{0};
    std::vector<std::uint32_t> ending_;
    std::vector<std::uint32_t> leaving_;
    std::vector<std::uint32_t> around_;
};

std::vector<Segment> segmentsOf(const Rings& rings, std::uint32_t& labels) {
    std::vector<Segment> segments;
    segments.reserve(vertexCount(rings));
    for (Ring ring : rings) {
        dropRepeats(ring, true);
        const auto size = static_cast<std::uint32_t>(ring.size());
        for (std::uint32_t i = 0; size > 1 && i < size; ++i) {
            const std::uint32_t j = (i + 1) % size;
            segments.push_back({ring[i], ring[j], 1, labels + i, labels + j});
            segments.back().followSweep();
        }
        labels += size;
    }
    return segments;
}

/// Snaps all coordinates to a grid that keeps `bits` bits of the largest one.
void coarsen(std::vector<Segment>& segments, int bits) {
    double reach = std::numeric_limits<double>::min();
    for (const Segment& segment : segments)
        reach = std::max({reach, largestCoordinate({segment.from, 0}), largestCoordinate({segment.to, 0})});
    const double step =
        std::max(std::ldexp(1.0, std::ilogb(reach) - bits), std::numeric_limits<double>::min());
    for (Segment& segment : segments) {
        segment.from = glm::round(segment.from / step) * step;
        segment.to = glm::round(segment.to / step) * step;
        segment.followSweep();
        if (segment.from == segment.to) segment.winding = 0;
    }
}

Arrangement sweepUntilClear(std::vector<Segment>& segments, std::uint32_t& labels, FillRule rule,
                            const Progress& progress, std::size_t mostCrossings) {
    std::size_t crossings = 0;
    for (int pass = 0; pass < 24 && crossings <= mostCrossings; ++pass) {
        // Points a few bits apart can make new crossings for ever, so late passes merge them.
        if (pass >= 8 && pass % 4 == 0) coarsen(segments, 52 - pass);
        EdgeSweep sweep(segments, labels, rule, std::ldexp(1.0, std::min(pass, 4) - 51));
        Arrangement arrangement =
            sweep.run(progress.part(1 - std::ldexp(1.0, -2 * pass), 1 - std::ldexp(1.0, -2 * pass - 2)),
                      mostCrossings - crossings);
        arrangement.cuts = crossings;
        if (sweep.crossingsCut() == 0) return arrangement;
        crossings += sweep.crossingsCut();
    }
    return {.tangled = true, .cuts = crossings};
}

}  // namespace

Arrangement arrange(const Rings& rings, FillRule rule, const Progress& progress, std::size_t mostCrossings) {
    std::uint32_t labels = 0;
    std::vector<Segment> segments = segmentsOf(rings, labels);
    Arrangement arrangement = sweepUntilClear(segments, labels, rule, progress, mostCrossings);
    if (rule == FillRule::EvenOdd || arrangement.tangled) return arrangement;
    // With only the edges between inside and outside left, the two rules agree.
    for (Segment& segment : segments) {
        segment.winding = (segment.windingAbove == 0) != (segment.windingAbove == segment.winding) ? 1 : 0;
    }
    Arrangement border =
        sweepUntilClear(segments, labels, FillRule::EvenOdd, progress.part(1, 1), mostCrossings);
    border.cuts += arrangement.cuts;
    return border;
}

}  // namespace ropewalk
