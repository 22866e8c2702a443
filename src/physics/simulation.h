#pragma once

#include <map>
#include <memory>

#include "base/progress.h"
#include "evaluate/evaluator.h"
#include "physics/rope_solver.h"

namespace ropewalk {

/// All of a scene's simulated ropes in motion. It never changes the scene that it was given.
class Simulation {
public:
    /// The longest run that one call may ask for.
    static constexpr double mostSeconds = 3600;

    /// A rope continues if its settings or surroundings have changed, and restarts if its points have.
    void update(const EvaluatedScene& evaluated);

    void step();
    /// Takes the steps that are due after this much more time. At most 0.1 s is caught up in one call.
    void advance(double seconds);
    void run(double seconds, const Progress& progress = {});
    /// Runs with extra damping until every rope is at rest, or for a minute.
    void settle(const Progress& progress = {});

    double seconds() const { return static_cast<double>(steps_) * RopeSolver::stepSeconds; }
    bool atRest() const;
    const std::map<ObjectId, RopeSolver>& ropes() const { return ropes_; }
    /// Null if the object is not a simulated rope.
    RopeSolver* rope(ObjectId id);
    /// The scene of the last update, with each rope in its present pose.
    Scene posed() const;

private:
    Scene scene_;
    FilteredIndices simulated_;
    std::shared_ptr<const CollisionWorld> world_;
    std::map<ObjectId, RopeSolver> ropes_;
    std::size_t steps_ = 0;
    double pending_ = 0;
};

/// Whether a pose of one path fits the other: they have the same points, slack and links.
bool samePoseFits(const RopePath& a, const RopePath& b);

}  // namespace ropewalk
