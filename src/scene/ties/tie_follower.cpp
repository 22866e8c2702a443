#include "scene/ties/tie_follower.h"

#include <fmt/format.h>

#include "base/text.h"
#include "geometry/rounding.h"
#include "scene/ties/tie_graph.h"

namespace ropewalk {
namespace {

/// Ropes that are tied in a loop move each other, so they are followed until they stop, or this many times.
constexpr int mostRounds = 60;

std::optional<std::string> hostError(const Scene& scene, const Object& object) {
    for (const ControlPoint& point : object.as<Rope>()->path.points) {
        if (!point.tie) continue;
        const ObjectPtr host = scene.find(point.tie->to);
        if (!host)
            return fmt::format("{} is tied to {}, which is not in the scene", inQuotes(object.name),
                               inQuotes(point.tie->to.name));
        if (host->as<Rope>() == nullptr)
            return fmt::format("{} is tied to {}, which is not a rope", inQuotes(object.name),
                               inQuotes(host->name));
    }
    return {};
}

bool isTiedToItself(const Object& object) {
    return std::ranges::any_of(object.as<Rope>()->path.points, [&](const ControlPoint& point) {
        return point.tie && point.tie->to.id == object.id;
    });
}

std::optional<std::string> loopError(const std::vector<ObjectPtr>& loop) {
    if (std::ranges::all_of(loop, [](const ObjectPtr& rope) { return isSimulated(*rope); })) return {};
    if (loop.size() == 1)
        return inQuotes(loop[0]->name) + " is tied to itself, which only a simulated rope can be";
    constexpr std::size_t mostNamed = 6;
    std::vector<std::string> names;
    for (const ObjectPtr& rope : std::span(loop).first(std::min(loop.size(), mostNamed)))
        names.push_back(inQuotes(rope->name));
    if (loop.size() > mostNamed) names.push_back(counted(loop.size() - mostNamed, "other"));
    return listed(names, "and") + " are tied to each other in a loop, which only simulated ropes can be";
}

void pinWhereHostIsGone(Scene& scene, std::size_t index) {
    const auto isOrphan = [&](const ControlPoint& point) {
        return point.tie && !scene.find(point.tie->to.id);
    };
    if (std::ranges::none_of(scene.objects[index]->as<Rope>()->path.points, isOrphan)) return;
    Object object = *scene.objects[index];
    Rope& rope = std::get<Rope>(object.shape);
    if (isOrphan(rope.path.points.back())) rope.dynamics.freeEnd = false;
    for (ControlPoint& point : rope.path.points) {
        if (!isOrphan(point)) continue;
        point.tie = {};
        point.pinned = true;
    }
    scene.replace(std::move(object));
}

/// Moves a pose with one of its knots. The shift fades out towards the nearest points that are held.
void shiftPose(Rope& rope, std::size_t knot, Vec3 shift) {
    RopePath& path = rope.path;
    const std::size_t links = path.linksPerSpan();
    for (const bool onward : {false, true}) {
        const auto stepFrom = [&](std::size_t index, std::size_t by) {
            return onward ? index + by : index - by;
        };
        const std::size_t most = onward ? path.spanCount() - knot : knot;
        const auto isLoose = [&](std::size_t spans) {
            return rope.isLoose(stepFrom(knot, spans) % path.points.size());
        };
        std::size_t spans = std::min<std::size_t>(1, most);
        while (spans < most && isLoose(spans)) ++spans;
        for (std::size_t i = 1; i <= spans * links; ++i) {
            const double fade =
                isLoose(spans) ? 0 : static_cast<double>(i) / static_cast<double>(spans * links);
            path.nodes[stepFrom(knot * links, i)] += shift * (1 - fade);
        }
    }
    path.nodes[knot * links] += shift;
    if (path.closed) path.nodes.back() = path.nodes.front();
}

/// One walk through a scene's tied ropes.
class TiePass {
public:
    TiePass(Scene& scene, const Scene* before, const TieFollower& follower)
        : scene_(scene), before_(before), follower_(follower) {}

    /// Returns whether the rope has changed.
    bool follow(ObjectId id) {
        const ObjectPtr object = scene_.find(id);
        const std::vector<ControlPoint>& points = object->as<Rope>()->path.points;
        const ObjectPtr earlier = before_ != nullptr ? before_->find(id) : nullptr;
        const Rope* old = earlier && earlier->as<Rope>()->path.points.size() == points.size()
                              ? earlier->as<Rope>()
                              : nullptr;
        std::optional<Object> changed;
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (!points[i].tie) continue;
            const ObjectPtr host = scene_.find(points[i].tie->to);
            const bool sameHost = before_ != nullptr && before_->find(host->id) == host;
            if (isDraped(*host) ? !follower_.drapedLine : sameHost && earlier == object) continue;
            const MeasuredLine& line = lineOf(host);
            double along = points[i].tie->along;
            if (glm::distance(line.atShare(along), points[i].position) <= leeway(*object, *host, line))
                continue;
            const bool moved = !earlier || (old != nullptr && old->path.points[i].tie == points[i].tie &&
                                            old->path.position(i) != points[i].position);
            if (sameHost && moved && !object->as<Rope>()->path.isPosed())
                along = roundedTo(line.nearestShare(points[i].position), 1e-5);
            const Vec3 target = glm::clamp(roundedTo(line.atShare(along), precisionOf(line)),
                                           -limits::coordinate, limits::coordinate);
            if (target == points[i].position && along == points[i].tie->along) continue;
            if (!changed) changed = *object;
            Rope& rope = std::get<Rope>(changed->shape);
            if (before_ != nullptr) carryLooseEnds(rope, i, target, old);
            // A pose that was just simulated goes along, and an older one no longer fits.
            const bool justPosed =
                old != nullptr && rope.path.isPosed() && old->path.nodes != object->as<Rope>()->path.nodes;
            if (justPosed && !isSimulated(*host)) {
                shiftPose(rope, i, target - points[i].position);
            } else {
                rope.path.nodes.clear();
            }
            rope.path.points[i].position = target;
            rope.path.points[i].tie->along = along;
        }
        if (!changed) return false;
        scene_.replace(*changed);
        // Without its pose, its other knots have less leeway.
        if (object->as<Rope>()->path.isPosed() && !changed->as<Rope>()->path.isPosed()) follow(id);
        return true;
    }

    /// Follows ropes that are tied in a loop until they stop moving each other. If they never do, or shrink
    /// to nothing, they stay where they were, and the simulation closes their knots.
    void followLoop(const std::vector<ObjectPtr>& loop) {
        for (int round = 0; round < mostRounds; ++round) {
            bool moved = false;
            for (const ObjectPtr& rope : loop) moved = follow(rope->id) || moved;
            if (std::ranges::any_of(loop, [&](const ObjectPtr& rope) { return hasCollapsed(*rope); })) break;
            if (!moved) return;
        }
        for (const ObjectPtr& rope : loop) scene_.objects.set(*scene_.objects.indexOf(rope->id), rope);
    }

private:
    bool hasCollapsed(const Object& earlier) const {
        const RopePath& before = earlier.as<Rope>()->path;
        const RopePath& now = scene_.find(earlier.id)->as<Rope>()->path;
        for (std::size_t span = 0; span < now.spanCount(); ++span) {
            if (now.restLength(span) < 0.01 * before.restLength(span)) return true;
        }
        return false;
    }

    static double precisionOf(const MeasuredLine& line) {
        return 1e-6 * std::clamp(line.length(), 1e-6, 1.0);
    }

    /// How far a point may be from its place on the host, in metres. Two poses were simulated together, and
    /// have their knot on a node.
    static double leeway(const Object& object, const Object& host, const MeasuredLine& line) {
        const RopePath& path = host.as<Rope>()->path;
        if (!path.isPosed() || !object.as<Rope>()->path.isPosed()) return 4 * precisionOf(line);
        return line.length() / static_cast<double>(path.linksPerSpan());
    }

    const MeasuredLine& lineOf(const ObjectPtr& host) {
        if (const auto found = lines_.find(host->id); found != lines_.end() && found->second.first == host)
            return found->second.second;
        MeasuredLine line =
            isDraped(*host) ? MeasuredLine(follower_.drapedLine(scene_, host)) : tieLineOf(*host->as<Rope>());
        return lines_.insert_or_assign(host->id, std::pair(host, std::move(line))).first->second.second;
    }

    Scene& scene_;
    const Scene* before_;
    const TieFollower& follower_;
    std::map<ObjectId, std::pair<ObjectPtr, MeasuredLine>> lines_;
};

}  // namespace

void carryLooseEnds(Rope& rope, std::size_t knot, Vec3 target, const Rope* old) {
    std::vector<ControlPoint>& points = rope.path.points;
    const auto carry = [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            if (!rope.isLoose(i)) return;
        }
        for (std::size_t i = first; i < end; ++i) {
            // The edit may have moved this point along already.
            const bool unmoved = old != nullptr && old->path.position(i) == points[i].position;
            const Vec3 step = decimalSum(target, -(unmoved ? old->path : rope.path).position(knot));
            points[i].position =
                glm::clamp(decimalSum(points[i].position, step), -limits::coordinate, limits::coordinate);
        }
    };
    carry(knot + 1, points.size());
    if (knot > 0 && rope.isLoose(knot - 1)) carry(0, knot);
}

MeasuredLine tieLineOf(const Rope& rope) {
    return MeasuredLine(traceCentreLine(rope.path, rope.stroke.width));
}

std::optional<std::string> TieFollower::followInFile(Scene& scene) {
    return follow(scene, nullptr);
}

std::optional<std::string> TieFollower::followEdit(Scene& scene, const Scene& before) {
    return follow(scene, &before);
}

std::optional<std::string> TieFollower::follow(Scene& scene, const Scene* before) {
    tied_.update(scene.objects, hasTies);
    std::vector<ObjectPtr> ropes;
    for (const std::size_t index : tied_.indices()) {
        if (before != nullptr) pinWhereHostIsGone(scene, index);
        if (auto fault = hostError(scene, *ropes.emplace_back(scene.objects[index]))) return fault;
    }
    TiePass pass(scene, before, *this);
    for (const std::vector<ObjectPtr>& list : inTieOrder(ropes)) {
        if (list.size() == 1 && !isTiedToItself(*list[0])) {
            pass.follow(list[0]->id);
        } else if (auto fault = loopError(list)) {
            return fault;
        } else {
            pass.followLoop(list);
        }
    }
    return {};
}

}  // namespace ropewalk
