#include "physics/animation/sway_loop.h"

#include <set>

#include "base/error.h"
#include "base/text.h"
#include "physics/posing.h"
#include "scene/ties/tie_graph.h"

namespace ropewalk {
namespace {

constexpr std::size_t stepsPerFrame = 2;
constexpr double frameSeconds = stepsPerFrame * RopeSolver::stepSeconds;
/// How long the ropes are given to come to rest in the mean wind, and then to repeat themselves, in seconds.
constexpr double settlingSeconds = 10;
constexpr double repeatingSeconds = 20;
/// A rope sways if a node travels this share of its length.
constexpr double leastSway = 0.002;
constexpr std::size_t mostNames = 3;

}  // namespace

SwayLoop::SwayLoop(const EvaluatedScene& evaluated, double seconds, const Progress& progress)
    : SwayLoop(evaluated, simulatedRopesMoving(evaluated.scene, evaluated.scene.objects.all()), seconds,
               progress) {}

SwayLoop::SwayLoop(const EvaluatedScene& evaluated, std::span<const ObjectPtr> ropes, double seconds,
                   const Progress& progress)
    : source_(evaluated.scene), seconds_(seconds) {
    const auto count = static_cast<std::size_t>(std::max(2.0, std::round(seconds / frameSeconds)));
    std::size_t nodes = 0;
    for (const ObjectPtr& rope : ropes) nodes += countStations(rope->as<Rope>()->path, 1, 0);
    if (nodes * count > mostSamples)
        throw Error("A loop of {} for {} passes the limit of {} in all. Use a shorter loop, or fewer links.",
                    counted(count, "frame"), counted(nodes, "node"), counted(mostSamples, "position"));
    Simulation simulation;
    simulation.start(evaluated, ropes);
    simulation.settle(progress.part(0, 0.2), settlingSeconds);
    for (const ObjectId id : simulation.ropeIds()) {
        const std::span<const Vec3> own = simulation.rope(id)->nodes();
        ropes_.emplace_back(id, Chain::Range{settled_.size(), own.size(),
                                             lengthOf(own) / static_cast<double>(own.size() - 1)});
        settled_.insert(settled_.end(), own.begin(), own.end());
    }
    const int rounds = std::max(3, static_cast<int>(std::ceil(repeatingSeconds / seconds)));
    std::vector<Frame> earlier;
    for (int round = 0; round < rounds && (round < 2 || !repeats(earlier, frames_)); ++round) {
        earlier = std::move(frames_);
        frames_ = record(simulation, count,
                         progress.part(0.2 + 0.8 * round / rounds, 0.2 + 0.8 * (round + 1) / rounds));
    }
    warnings_ = simulation.jamWarnings();
    // The later round starts where the earlier one ends, so a fade from the later to the earlier closes on
    // itself.
    for (std::size_t frame = 0; frame < count; ++frame) {
        const float share = glm::smoothstep(0.0F, static_cast<float>(count), static_cast<float>(frame));
        for (std::size_t node = 0; node < nodes; ++node)
            frames_[frame][node] += (earlier[frame][node] - frames_[frame][node]) * share;
    }
    if (Wind(source_.settings).isGusty()) warnOfStillRopes(simulation);
}

bool SwayLoop::sways(const Chain::Range& range) const {
    const double least = leastSway * range.link * static_cast<double>(range.count - 1);
    for (const Frame& frame : frames_) {
        for (std::size_t node = range.first; node <= range.last(); ++node) {
            if (glm::distance(frame[node], frames_[0][node]) > least) return true;
        }
    }
    return false;
}

/// A rope that is tied to one that sways, such as a bridge's stay, is left out. So is a jammed one, which has
/// its own warning.
void SwayLoop::warnOfStillRopes(const Simulation& simulation) {
    const auto networkOf = [&](ObjectId id) { return &simulation.rope(id)->solver(); };
    std::set<const RopeSolver*> excused;
    for (const auto& [id, range] : ropes_) {
        if (networkOf(id)->isJammed() || sways(range)) excused.insert(networkOf(id));
    }
    std::vector<std::string> names;
    for (const auto& [id, range] : ropes_) {
        if (!excused.contains(networkOf(id))) names.push_back(inQuotes(source_.find(id)->name));
    }
    if (names.empty()) return;
    if (const std::size_t count = names.size(); count > mostNames) {
        names.resize(mostNames);
        names.back() = counted(count - mostNames + 1, "other rope");
    }
    warnings_.push_back(
        fmt::format("{} will hardly sway. A rope needs slack, room to hang free, and a strong enough wind "
                    "across it.",
                    listed(names, "and")));
}

std::vector<SwayLoop::Frame> SwayLoop::record(Simulation& simulation, std::size_t frames,
                                              const Progress& progress) const {
    const Wind wind = Wind(source_.settings).repeating(static_cast<double>(frames) * frameSeconds);
    std::vector<Frame> recorded(frames);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        progress.reach(frame, frames);
        recorded[frame].reserve(settled_.size());
        for (const auto& [id, range] : ropes_) {
            for (const Vec3 node : simulation.rope(id)->nodes())
                recorded[frame].emplace_back(node - settled_[recorded[frame].size()]);
        }
        for (std::size_t step = 0; step < stepsPerFrame; ++step)
            simulation.stepIn(wind,
                              static_cast<double>(frame * stepsPerFrame + step) * RopeSolver::stepSeconds);
    }
    return recorded;
}

/// Whether two rounds agree to a thousandth of each rope's length.
bool SwayLoop::repeats(const std::vector<Frame>& earlier, const std::vector<Frame>& later) const {
    for (const auto& [id, range] : ropes_) {
        const double tolerance = 1e-3 * range.link * static_cast<double>(range.count - 1);
        for (std::size_t frame = 0; frame < later.size(); ++frame) {
            for (std::size_t node = range.first; node <= range.last(); ++node) {
                if (glm::distance(earlier[frame][node], later[frame][node]) > tolerance) return false;
            }
        }
    }
    return true;
}

Scene SwayLoop::sceneAt(double frame) const {
    const auto whole = static_cast<std::size_t>(frame);
    const Frame& from = frames_[whole % frames_.size()];
    const Frame& to = frames_[(whole + 1) % frames_.size()];
    Scene scene = source_;
    std::vector<Vec3> nodes;
    for (const auto& [id, range] : ropes_) {
        nodes.clear();
        for (std::size_t node = range.first; node <= range.last(); ++node)
            nodes.push_back(settled_[node] +
                            glm::mix(Vec3(from[node]), Vec3(to[node]), frame - std::floor(frame)));
        Object object = *scene.find(id);
        object.shape = posedAt(*object.as<Rope>(), nodes, range.link);
        scene.replace(std::move(object));
    }
    ties_.followEdit(scene, source_);
    return scene;
}

}  // namespace ropewalk
