#include "physics/chain_builder.h"

#include <numeric>

#include "base/generic/disjoint_sets.h"
#include "geometry/box_tree.h"
#include "geometry/curves/measured_line.h"
#include "geometry/props/builtin_props.h"

namespace ropewalk {
namespace {

/// The wind's force in newtons, on a square metre at 1 m/s. It is half the air's density times a rope's drag
/// coefficient.
constexpr double dragFactor = 0.7;
/// The tightest bend's radius, in radii of the rope.
constexpr double tightestBend = 1.6;
/// However thin a rope is, it turns no more than this at a node, unless it has too few links to hang so.
constexpr double sharpestTurn = 40 * degree;

/// The width that the wind meets, in metres: the rope's own, and that of its built-in props spread along it.
std::pair<double, double> widthsInWind(const Rope& rope, double length) {
    double area = 0;
    for (const Prop& prop : rope.props) {
        const BuiltinProp* builtin = findBuiltinProp(prop.model);
        if (builtin != nullptr)
            area += builtin->sideArea() * prop.layout.scale * prop.layout.scale *
                    static_cast<double>(prop.layout.countAlong(length));
    }
    return {rope.stroke.profile == Profile::None && area > 0 ? 0 : rope.stroke.width,
            area / std::max(length, 1e-9)};
}

double propDepth(const Rope& rope) {
    double depth = 0;
    for (const Prop& prop : rope.props) {
        const BuiltinProp* builtin = findBuiltinProp(prop.model);
        if (builtin != nullptr && builtin->depth > 0)
            depth = std::max(depth, builtin->depth * prop.layout.scale - prop.layout.offset.y);
    }
    return depth;
}

/// A point of one rope that is tied to another.
struct Knot {
    std::size_t tiedNode;
    /// Its share of a span of the host.
    double share;
    /// The host's node, counted from the start of that span.
    std::size_t hostNode = 0;
};

/// Returns each node's share of a span, with a node on each knot as far as there are enough.
std::vector<double> spreadNodes(std::size_t links, double length, std::vector<Knot>& knots) {
    std::ranges::stable_sort(knots, {}, &Knot::share);
    const auto count = static_cast<double>(links);
    const double merging = std::min(5e-4 / length, 0.01 / count);
    std::vector<double> distinct;
    for (const Knot& knot : knots) {
        if (knot.share > (distinct.empty() ? 0 : distinct.back()) + merging && knot.share < 1 - merging)
            distinct.push_back(knot.share);
    }
    if (distinct.size() >= links) distinct.clear();
    std::vector<double> shares{0};
    for (std::size_t i = 0; i <= distinct.size(); ++i) {
        const double end = i < distinct.size() ? distinct[i] : 1;
        const std::size_t from = shares.size() - 1;
        const std::size_t to = std::clamp(static_cast<std::size_t>(std::lround(end * count)), from + 1,
                                          links - (distinct.size() - i));
        for (std::size_t node = from + 1; node <= to; ++node)
            shares.push_back(std::lerp(shares[from], end,
                                       static_cast<double>(node - from) / static_cast<double>(to - from)));
    }
    for (Knot& knot : knots) {
        const auto after = std::lower_bound(shares.begin() + 1, shares.end() - 1, knot.share);
        knot.hostNode = static_cast<std::size_t>(after - shares.begin()) -
                        (knot.share - after[-1] < *after - knot.share ? 1 : 0);
    }
    return shares;
}

class ChainBuilder {
public:
    explicit ChainBuilder(std::span<const ObjectPtr> objects) {
        std::size_t count = 0;
        for (const ObjectPtr& object : objects) {
            const Rope& rope = *ropes_.emplace_back(object->as<Rope>());
            indices_[object->id] = ropes_.size() - 1;
            std::vector<double>& ends = spanEnds_.emplace_back();
            for (std::size_t span = 0; span < rope.path.spanCount(); ++span)
                ends.push_back((span > 0 ? ends.back() : 0) + rope.path.restLength(span));
            const std::size_t links = ends.size() * rope.path.linksPerSpan();
            chain_.ropes.push_back(
                {count, links + 1, ends.back() > 1e-9 ? ends.back() / static_cast<double>(links) : 0});
            count += links + 1;
            mass_ += rope.dynamics.mass;
            for (std::size_t point = 0; point < rope.path.points.size(); ++point)
                mass_ += rope.weightOn(point);
        }
        knotted_ = DisjointSets(count);
        hinges_.resize(count);
        for (std::vector<double>* list : {&chain_.masses, &chain_.fullRadii, &chain_.radii})
            list->resize(count);
        for (std::vector<double>* list :
             {&chain_.lengths, &chain_.tensions, &chain_.inverseScales, &chain_.windage})
            list->resize(count - 1);
        chain_.velocities.assign(count, Vec3(0));
        chain_.bends.resize(count);
        chain_.pinned.resize(count);
    }

    BuiltChain build() {
        double length = 0;
        for (std::size_t rope = 0; rope < ropes_.size(); ++rope) {
            addPoints(rope);
            length += spanEnds_[rope].back();
        }
        chain_.link = length > 1e-9 ? length / static_cast<double>(chain_.masses.size() - ropes_.size()) : 0;
        for (std::size_t rope = 0; rope < ropes_.size(); ++rope) addLinks(rope);
        closeKnots();
        for (std::size_t rope = 0; rope < ropes_.size(); ++rope) addBends(rope);
        if (std::ranges::any_of(ropes_, [](const Rope* rope) { return rope->dynamics.collides; }))
            addRopeRadii();
        return {std::move(chain_), mass_};
    }

private:
    /// A rope counts as at least a ten-millionth of the whole, or it would be lost in rounding.
    double massPerMetre(std::size_t rope) const {
        return std::max(ropes_[rope]->dynamics.mass / mass_, 1e-7) / std::max(spanEnds_[rope].back(), 1e-9);
    }

    void addPoints(std::size_t index) {
        const Rope& rope = *ropes_[index];
        const Chain::Range& range = chain_.ropes[index];
        const std::vector<Vec3> nodes = startingNodes(rope.path);
        chain_.positions.insert(chain_.positions.end(), nodes.begin(), nodes.end());
        for (std::size_t point = 0; point < rope.path.points.size(); ++point) {
            const std::size_t node = range.first + point * rope.path.linksPerSpan();
            const Boxed<Tie>& tie = rope.path.points[point].tie;
            const auto host = tie ? indices_.find(tie->to.id) : indices_.end();
            chain_.masses[node] = rope.weightOn(point) / mass_;
            hinges_[node] = !rope.isLoose(point) || rope.weightOn(point) > 0;
            chain_.pinned[node] = !rope.isLoose(point) && host == indices_.end();
            if (chain_.pinned[node]) chain_.positions[node] = rope.path.position(point);
            if (host == indices_.end()) continue;
            const std::vector<double>& ends = spanEnds_[host->second];
            const double distance = tie->along * ends.back();
            const auto span = static_cast<std::size_t>(
                std::lower_bound(ends.begin(), ends.end() - 1, distance) - ends.begin());
            const double start = span > 0 ? ends[span - 1] : 0;
            knots_[{host->second, span}].push_back(
                {node, ends[span] > start ? (distance - start) / (ends[span] - start) : 0});
        }
        if (!rope.path.closed) return;
        chain_.pinned[range.last()] = chain_.pinned[range.first];
        chain_.positions[range.last()] = chain_.positions[range.first];
        if (!chain_.pinned[range.first]) knotted_.join(range.first, range.last());
    }

    /// A span of no length is one pin, or one knot.
    void collapse(std::size_t first, std::size_t links) {
        const bool pinned = chain_.pinned[first] && chain_.pinned[first + links];
        for (std::size_t node = first + 1; node <= first + links; ++node) {
            chain_.pinned[node] = chain_.pinned[node] || pinned;
            if (node < first + links) chain_.positions[node] = chain_.positions[first];
            if (!pinned) knotted_.join(first, node);
        }
    }

    /// Moves a span's nodes to these shares of its length, unless they are there already, as in a kept pose.
    void respace(std::size_t first, const std::vector<double>& shares) {
        const auto nodes = std::span(chain_.positions).subspan(first, shares.size());
        const MeasuredLine line({nodes.begin(), nodes.end()});
        for (std::size_t i = 1; i + 1 < nodes.size(); ++i) {
            const double distance = shares[i] * line.length();
            if (std::abs(line.distanceTo(i) - distance) * static_cast<double>(nodes.size()) >
                0.02 * line.length())
                nodes[i] = line.at(distance);
        }
    }

    void addLinks(std::size_t index) {
        const Rope& rope = *ropes_[index];
        const Chain::Range& range = chain_.ropes[index];
        const std::size_t links = rope.path.linksPerSpan();
        const auto [width, propWidth] = widthsInWind(rope, spanEnds_[index].back());
        const double leastRadius = std::max(propDepth(rope), range.link / 40);
        const double depth = rope.stroke.depth();
        const double perMetre = massPerMetre(index);
        if (range.link > 0) chain_.lightest = std::min(chain_.lightest, perMetre * range.link);
        for (std::size_t span = 0; span < rope.path.spanCount(); ++span) {
            const std::size_t first = range.first + span * links;
            const double length = rope.path.restLength(span);
            const bool collapsed =
                length <= 1e-6 * range.link * static_cast<double>(links) || range.link == 0;
            std::vector<Knot> knots;
            if (auto entry = knots_.extract({index, span})) knots = std::move(entry.mapped());
            const std::vector<double> shares = spreadNodes(links, std::max(length, 1e-9), knots);
            for (const Knot& knot : knots) knotted_.join(knot.tiedNode, first + knot.hostNode);
            if (!knots.empty()) respace(first, shares);
            if (collapsed) collapse(first, links);
            for (std::size_t i = 0; i <= links; ++i)
                chain_.fullRadii[first + i] =
                    std::max(depth * rope.path.widthFactorAlong(span, shares[i]), leastRadius);
            for (std::size_t i = 0; i < links; ++i) {
                const double link = chain_.lengths[first + i] = length * (shares[i + 1] - shares[i]);
                const double factor = rope.path.widthFactorAlong(span, (shares[i] + shares[i + 1]) / 2);
                chain_.inverseScales[first + i] = collapsed ? 0 : 1 / range.link;
                chain_.windage[first + i] =
                    collapsed ? 0 : dragFactor * (width * factor + propWidth) * link / mass_;
                const double mass =
                    perMetre * std::max({link, 1e-3 * range.link, 1e-9 / static_cast<double>(links)});
                chain_.masses[first + i] += mass / 2;
                chain_.masses[first + i + 1] += mass / 2;
            }
        }
    }

    /// A knot is a hinge for each of its ropes, and is pinned if any of its nodes is.
    void closeKnots() {
        std::vector<std::size_t> leaders(chain_.positions.size());
        bool any = false;
        for (std::size_t node = 0; node < leaders.size(); ++node) {
            const std::size_t leader = leaders[node] = knotted_.lowestWith(node);
            if (leader == node) continue;
            any = hinges_[node] = hinges_[leader] = true;
            if (!chain_.pinned[node] || chain_.pinned[leader]) continue;
            chain_.pinned[leader] = true;
            chain_.positions[leader] = chain_.positions[node];
        }
        for (std::size_t node = 0; node < leaders.size(); ++node)
            chain_.pinned[node] = chain_.pinned[leaders[node]];
        if (any) chain_.leaders = std::move(leaders);
    }

    void addBends(std::size_t index) {
        const Rope& rope = *ropes_[index];
        const Chain::Range& range = chain_.ropes[index];
        const double weight = massPerMetre(index) * 9.81;
        // At stiffness 1, half of the rope could stand out level from a wall and hardly droop.
        const double rigidity = weight * std::pow(rope.dynamics.stiffness * spanEnds_[index].back() / 2, 3);
        const double sharpest =
            std::max(sharpestTurn, 3 * pi / static_cast<double>(rope.path.linksPerSpan()));
        for (std::size_t node = range.first + 1; node < range.last(); ++node) {
            if (chain_.pinned[node] || !chain_.hasLink(node - 1) || !chain_.hasLink(node)) continue;
            const double link = (chain_.lengths[node - 1] + chain_.lengths[node]) / 2;
            const double shortest = std::min(chain_.lengths[node - 1], chain_.lengths[node]);
            const double radius = tightestBend * chain_.fullRadii[node];
            // A span that is shorter than its tightest loop could not always meet the limit.
            const bool stubby = link * static_cast<double>(rope.path.linksPerSpan()) < 2 * pi * radius;
            const double turn = hinges_[node] || stubby || sharpest >= pi
                                    ? pi
                                    : std::min(sharpest, 2 * std::atan(link / (2 * radius)));
            // Any stiffer, and the node's own mass would be lost in rounding.
            const double most = 1e14 * std::min(chain_.masses[node], chain_.lightest) * shortest * shortest;
            // The limit is stiff enough to bear a long stretch of the rope, on a lever as long as the bend.
            // A short rope bears less, or the limit would be stronger than its links.
            const double lever = std::max(link, radius);
            const double borne = weight * std::min(1000 * lever, 20 * spanEnds_[index].back());
            chain_.bends[node] = {1 / chain_.lengths[node - 1], 1 / chain_.lengths[node],
                                  std::min(rigidity / link, most), 2 * std::sin(turn / 2),
                                  turn < pi ? std::min(borne * lever / turn, most) : 0};
        }
    }

    /// Ropes that leave one knot or one pin must overlap there, so their radii start from nothing.
    void addRopeRadii() {
        constexpr double widening = 0.1;
        std::vector<double>& radii = chain_.ropeRadii = chain_.fullRadii;
        std::vector<std::size_t> anchors;
        std::vector<Bounds> boxes;
        for (std::size_t node = 0; node < radii.size(); ++node) {
            if (!hinges_[node] && !chain_.pinned[node]) continue;
            anchors.push_back(node);
            const Vec3 position = chain_.positions[chain_.leaderOf(node)];
            boxes.push_back(Bounds{position, position}.grown(radii[node]));
        }
        const BoxTree<Vec3> tree(boxes);
        for (std::size_t i = 0; i < anchors.size(); ++i) {
            double limit = 0;
            tree.searchNearest([&](const Bounds& box) { return box.overlaps(boxes[i]) ? 0 : unreachable; },
                               limit, [&](std::size_t other) { limit = other == i ? limit : -1; });
            if (limit < 0) radii[anchors[i]] = 0;
        }
        for (std::size_t index = 0; index < ropes_.size(); ++index) {
            const Chain::Range& range = chain_.ropes[index];
            if (!ropes_[index]->dynamics.collides)
                std::ranges::fill(std::span(radii).subspan(range.first, range.count), 0);
            limitSlope(chain_, range, widening, radii);
        }
    }

    std::vector<const Rope*> ropes_;
    std::map<ObjectId, std::size_t> indices_;
    /// For each rope, the rest length up to the end of each span.
    std::vector<std::vector<double>> spanEnds_;
    /// By the host's index and its span.
    std::map<std::pair<std::size_t, std::size_t>, std::vector<Knot>> knots_;
    DisjointSets knotted_{0};
    /// The nodes that may bend to any angle: pins, knots and weights.
    std::vector<bool> hinges_;
    Chain chain_;
    double mass_ = 0;
};

}  // namespace

BuiltChain buildChain(std::span<const ObjectPtr> ropes) {
    return ChainBuilder(ropes).build();
}

}  // namespace ropewalk
