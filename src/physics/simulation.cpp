#include "physics/simulation.h"

namespace ropewalk {

bool samePoseFits(const RopePath& a, const RopePath& b) {
    return a.curve == b.curve && samePositions(a, b) && slacksOf(a) == slacksOf(b) && a.closed == b.closed &&
           a.segments == b.segments;
}

void Simulation::update(const EvaluatedScene& evaluated) {
    const Scene& scene = evaluated.scene;
    const CollisionWorld& world = evaluated.collisionWorld();
    const bool rebuilt = !world_ || scene.settings != scene_.settings ||
                         world.obstacleRevision() != world_->obstacleRevision();
    if (!rebuilt && scene.objects.differences(scene_.objects).empty()) return;
    if (rebuilt) world_ = std::make_shared<const CollisionWorld>(world);
    simulated_.update(scene.objects, isSimulated);
    std::map<ObjectId, RopeSolver> ropes;
    for (std::size_t index : simulated_.indices()) {
        const ObjectPtr& object = scene.objects[index];
        Rope rope = *object->as<Rope>();
        if (const auto running = ropes_.find(object->id); running != ropes_.end()) {
            const Rope& old = *scene_.find(object->id)->as<Rope>();
            if (old == rope && !rebuilt) {
                ropes.insert(ropes_.extract(running));
                continue;
            }
            if (samePoseFits(old.path, rope.path) && old.path.nodes == rope.path.nodes &&
                old.hasFreeEnd() == rope.hasFreeEnd()) {
                // It moves on from where it is, with its new look.
                const RopePath moved = running->second.posed().path;
                rope.path.nodes = moved.nodes;
                rope.path.slack = moved.slack;
                for (std::size_t i = 0; i < moved.points.size(); ++i) {
                    rope.path.points[i].position = moved.position(i);
                    rope.path.points[i].slack = moved.points[i].slack;
                }
            }
        }
        ropes.try_emplace(object->id, std::move(rope), scene.settings, world_);
    }
    ropes_ = std::move(ropes);
    scene_ = scene;
}

void Simulation::step() {
    for (auto& [id, rope] : ropes_) rope.step();
    ++steps_;
}

void Simulation::advance(double seconds) {
    constexpr double longestFrame = 0.1;
    for (pending_ += std::clamp(seconds, 0.0, longestFrame); pending_ >= RopeSolver::stepSeconds * (1 - 1e-9);
         pending_ -= RopeSolver::stepSeconds)
        step();
}

void Simulation::run(double seconds, const Progress& progress) {
    const auto count = static_cast<std::size_t>(
        std::llround(std::clamp(seconds, 0.0, mostSeconds) / RopeSolver::stepSeconds));
    for (std::size_t done = 0; done < count; ++done) {
        progress.reach(done, count);
        step();
    }
}

void Simulation::settle(const Progress& progress) {
    constexpr std::size_t mostSteps = 3600;
    for (std::size_t done = 0; done < mostSteps && !atRest(); ++done) {
        progress.reach(done, mostSteps);
        for (auto& [id, rope] : ropes_) rope.step(2.5);
    }
}

bool Simulation::atRest() const {
    return std::ranges::all_of(ropes_, [](const auto& entry) { return entry.second.atRest(); });
}

RopeSolver* Simulation::rope(ObjectId id) {
    const auto found = ropes_.find(id);
    return found == ropes_.end() ? nullptr : &found->second;
}

Scene Simulation::posed() const {
    Scene scene = scene_;
    for (const auto& [id, rope] : ropes_) {
        Object object = *scene.find(id);
        object.shape = rope.posed();
        scene.replace(std::move(object));
    }
    return scene;
}

}  // namespace ropewalk
