#include "physics/simulation.h"

#include "base/text.h"
#include "scene/ties/tie_graph.h"

namespace ropewalk {

bool samePoseFits(const RopePath& a, const RopePath& b) {
    // A pose outlasts the deletion of a host, which leaves the tie with a name and no id.
    const auto alike = [](const ControlPoint& x, const ControlPoint& y) {
        return x.position == y.position && (x.tie && y.tie ? x.tie->along == y.tie->along : x.tie == y.tie);
    };
    return a.curve == b.curve && std::ranges::equal(a.points, b.points, alike) &&
           slacksOf(a) == slacksOf(b) && a.closed == b.closed && a.segments == b.segments;
}

ObjectPtr Simulation::continued(const ObjectPtr& object) const {
    const std::optional<LiveRope> running = rope(object->id);
    if (!running) return object;
    const Rope& old = *scene_.find(object->id)->as<Rope>();
    Object next = *object;
    RopePath& path = std::get<Rope>(next.shape).path;
    if (!samePoseFits(old.path, path) || old.path.nodes != path.nodes) return object;
    for (std::size_t point = 0; point < path.points.size(); ++point) {
        if (old.isLoose(point) != object->as<Rope>()->isLoose(point)) return object;
    }
    // It moves on from where it is, with its new look.
    const RopePath moved = running->posed().path;
    path.nodes = moved.nodes;
    path.slack = moved.slack;
    for (std::size_t i = 0; i < moved.points.size(); ++i) {
        path.points[i].position = moved.position(i);
        path.points[i].slack = moved.points[i].slack;
    }
    return std::make_shared<const Object>(std::move(next));
}

RopeSolver* Simulation::unchangedSolver(const std::vector<ObjectPtr>& network) {
    RopeSolver* solver = solverOf(network[0]->id);
    const auto same = [&](const ObjectPtr& now, const ObjectPtr& running) {
        return now->id == running->id && now->shape == scene_.find(now->id)->shape;
    };
    return solver != nullptr && std::ranges::equal(network, solver->ropes(), same) ? solver : nullptr;
}

void Simulation::update(const EvaluatedScene& evaluated) {
    const Scene& scene = evaluated.scene;
    const CollisionWorld& world = evaluated.collisionWorld();
    const bool rebuilt = !world_ || scene.settings != scene_.settings ||
                         world.obstacleRevision() != world_->obstacleRevision();
    if (!rebuilt && scene.objects.differences(scene_.objects).empty()) return;
    if (rebuilt) world_ = std::make_shared<const CollisionWorld>(world);
    simulated_.update(scene.objects, isSimulated);
    std::vector<ObjectPtr> ropes;
    for (const std::size_t index : simulated_.indices()) ropes.push_back(scene.objects[index]);
    makeSolvers(scene, ropes, !rebuilt);
}

void Simulation::start(const EvaluatedScene& evaluated, std::span<const ObjectPtr> ropes) {
    world_ = std::make_shared<const CollisionWorld>(evaluated.collisionWorld());
    makeSolvers(evaluated.scene, ropes, false);
}

void Simulation::makeSolvers(const Scene& scene, std::span<const ObjectPtr> ropes, bool mayKeep) {
    std::vector<RopeSolver> solvers;
    std::map<ObjectId, RopeIndex> indices;
    for (std::vector<ObjectPtr>& network : networksOf(ropes, /*colliding=*/true)) {
        for (std::size_t i = 0; i < network.size(); ++i) indices[network[i]->id] = {solvers.size(), i};
        if (RopeSolver* running = mayKeep ? unchangedSolver(network) : nullptr) {
            solvers.push_back(std::move(*running));
            continue;
        }
        for (ObjectPtr& member : network) member = continued(member);
        solvers.emplace_back(std::move(network), scene.settings, world_);
    }
    solvers_ = std::move(solvers);
    indices_ = std::move(indices);
    scene_ = scene;
}

void Simulation::step() {
    stepIn(Wind(scene_.settings), seconds());
    ++steps_;
}

void Simulation::stepIn(const Wind& wind, double seconds) {
    for (RopeSolver& solver : solvers_) solver.step(wind, seconds);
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

void Simulation::settle(const Progress& progress, double timeLimit) {
    constexpr double damping = 2.5;
    const auto mostSteps = static_cast<std::size_t>(std::llround(timeLimit / RopeSolver::stepSeconds));
    const Wind wind = Wind(scene_.settings).steady();
    for (std::size_t done = 0; done < mostSteps && !atRest(); ++done) {
        progress.reach(done, mostSteps);
        for (RopeSolver& solver : solvers_) solver.step(wind, 0, damping);
    }
}

bool Simulation::atRest() const {
    return std::ranges::all_of(solvers_, &RopeSolver::atRest);
}

Warnings Simulation::jamWarnings() const {
    Warnings warnings;
    for (const RopeSolver& solver : solvers_) {
        if (!solver.isJammed()) continue;
        const std::size_t worst =
            std::ranges::max(std::views::iota(std::size_t{0}, solver.ropes().size()), {},
                             [&](std::size_t rope) { return solver.stretch(rope); });
        warnings.push_back(
            fmt::format("{} is jammed in a model, and cannot move. Give it more slack, or move it clear.",
                        inQuotes(solver.ropes()[worst]->name)));
    }
    return warnings;
}

std::optional<LiveRope> Simulation::rope(ObjectId id) const {
    const auto found = indices_.find(id);
    if (found == indices_.end()) return {};
    return LiveRope(solvers_[found->second.solver], found->second.rope);
}

RopeSolver* Simulation::solverOf(ObjectId id) {
    const auto found = indices_.find(id);
    return found == indices_.end() ? nullptr : &solvers_[found->second.solver];
}

Scene Simulation::posed() const {
    Scene scene = scene_;
    for (const auto& [id, index] : indices_) {
        Object object = *scene.find(id);
        object.shape = solvers_[index.solver].posed(index.rope);
        scene.replace(std::move(object));
    }
    ties_.followEdit(scene, scene_);
    return scene;
}

}  // namespace ropewalk
