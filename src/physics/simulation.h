#pragma once

#include <map>
#include <memory>
#include <ranges>

#include "base/error.h"
#include "base/tasks/progress.h"
#include "evaluate/evaluator.h"
#include "physics/rope_solver.h"
#include "scene/ties/tie_follower.h"

namespace ropewalk {

/// All of a scene's simulated ropes in motion. It never changes the scene that it was given.
class Simulation {
public:
    /// The longest run that one call may ask for.
    static constexpr double mostSeconds = 3600;

    /// A rope continues if its settings or surroundings have changed, and restarts if its points have.
    void update(const EvaluatedScene& evaluated);
    /// Like the first update, but with only these of the scene's simulated ropes.
    void start(const EvaluatedScene& evaluated, std::span<const ObjectPtr> ropes);

    void step();
    /// Takes the steps that are due after this much more time. At most 0.1 s is caught up in one call.
    void advance(double seconds);
    void run(double seconds, const Progress& progress = {});
    /// Runs with extra damping and without gusts until every rope is at rest, or for so many seconds.
    void settle(const Progress& progress = {}, double timeLimit = 60);
    /// Takes a step in another wind, at a time of its gusts. The simulation's own clock stands still.
    void stepIn(const Wind& wind, double seconds);

    double seconds() const { return static_cast<double>(steps_) * RopeSolver::stepSeconds; }
    bool atRest() const;
    /// One for each network of ropes that is jammed in a model. It names the most stretched rope.
    Warnings jamWarnings() const;
    /// The ids of the simulated ropes, in order.
    auto ropeIds() const { return std::views::keys(indices_); }
    /// Empty if the object is not a simulated rope. It lasts until the next update.
    std::optional<LiveRope> rope(ObjectId id) const;
    /// The solver that moves this rope and those that it meets, or null.
    RopeSolver* solverOf(ObjectId id);
    /// The scene of the last update, with each rope in its present pose, and what is tied to those moved
    /// along.
    Scene posed() const;

private:
    struct RopeIndex {
        std::size_t solver;
        std::size_t rope;
    };

    /// Gives each network of these ropes a solver, and keeps a running one if it may.
    void makeSolvers(const Scene& scene, std::span<const ObjectPtr> ropes, bool mayKeep);
    /// The rope as a new solver starts with it.
    ObjectPtr continued(const ObjectPtr& object) const;
    /// The running solver of exactly these ropes, or null.
    RopeSolver* unchangedSolver(const std::vector<ObjectPtr>& network);

    Scene scene_;
    FilteredIndices simulated_;
    std::shared_ptr<const CollisionWorld> world_;
    std::vector<RopeSolver> solvers_;
    std::map<ObjectId, RopeIndex> indices_;
    mutable TieFollower ties_;
    std::size_t steps_ = 0;
    double pending_ = 0;
};

/// Whether a pose of one path fits the other: they have the same points, ties, slack and links.
bool samePoseFits(const RopePath& a, const RopePath& b);

}  // namespace ropewalk
