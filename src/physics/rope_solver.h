#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "physics/solver/integrator.h"
#include "physics/wind.h"

namespace ropewalk {

/// Simulated ropes that move together: one, or several that are tied or collide. The same steps give the same
/// result on every run. Nodes and links are numbered through all the ropes.
class RopeSolver {
public:
    static constexpr double stepSeconds = 1.0 / 60;

    /// The ropes start motionless in their poses, or else as catenaries, moved out of any solid or ground. A
    /// rope should come after those that it is tied to.
    RopeSolver(std::vector<ObjectPtr> ropes, const Settings& settings,
               std::shared_ptr<const CollisionWorld> world);

    /// Advances by `stepSeconds`, in the scene's wind.
    void step() { step(wind_, static_cast<double>(steps_++) * stepSeconds); }
    /// The same in another wind, at a time of its gusts. Damping, in 1/s, is at least `minDamping`.
    void step(const Wind& wind, double seconds, double minDamping = 0);
    /// Ropes that have come to rest stay so until they are held, or there are gusts.
    bool atRest() const { return stillSteps_ >= stepsToRest; }
    /// Ropes that are stretched and caught in a model stand still unless they are held.
    bool isJammed() const { return integrator_.isJammed(); }

    const std::vector<ObjectPtr>& ropes() const { return ropes_; }
    const Chain::Range& rangeOf(std::size_t rope) const { return chain_.ropes[rope]; }
    const std::vector<Vec3>& nodes() const { return chain_.positions; }
    bool isPin(std::size_t node) const { return chain_.pinned[node]; }
    /// In newtons.
    double tension(std::size_t link) const { return std::max(0.0, chain_.tensions[link]) * mass_; }
    /// A rope's length divided by its rest length, minus 1.
    double stretch(std::size_t rope = 0) const;
    /// The sum of kinetic, gravitational and bending energy, in joules.
    double energy() const { return (kineticEnergy() + potentialEnergy()) * mass_; }

    /// Pulls a node towards `target`, as far as length and solids allow. A pin stays where it is released. A
    /// knot on a rope that is not simulated does not move.
    void hold(std::size_t node, Vec3 target);
    /// Releases the held nodes after a few steps, which gives them time to reach their targets.
    void letGo();
    /// Whether a node is held further away than its rope reaches from a pin.
    bool pulledBeyondLength() const;

    /// A rope with the current nodes as its pose, the current pins, and slack that keeps its length.
    Rope posed(std::size_t rope = 0) const;

private:
    static constexpr int stepsToRest = 30;

    void move(double damping);
    void forbidGain(double before, bool wasSound);
    void releaseWhenDue();
    bool isStill() const;
    double kineticEnergy() const;
    double potentialEnergy() const;

    std::vector<ObjectPtr> ropes_;
    double gravity_;
    Wind wind_;
    std::shared_ptr<const CollisionWorld> world_;
    /// In kilograms, including the weights.
    double mass_ = 0;
    /// The height at which gravitational energy is zero.
    double datum_ = 0;

    Chain chain_;
    Integrator integrator_;
    /// The wind at each link in this step, or empty.
    std::vector<Vec3> air_;
    std::vector<Vec3> positionsBefore_;
    std::size_t steps_ = 0;
    int stillSteps_ = 0;
    /// The number of steps until the grabs are released, after `letGo`.
    std::optional<int> stepsToRelease_;
};

/// One rope of a solver, with its nodes numbered from its own start.
class LiveRope {
public:
    LiveRope(const RopeSolver& solver, std::size_t index) : solver_(&solver), index_(index) {}

    const RopeSolver& solver() const { return *solver_; }
    /// The solver's number for its first node.
    std::size_t firstNode() const { return solver_->rangeOf(index_).first; }
    std::span<const Vec3> nodes() const {
        return std::span(solver_->nodes()).subspan(firstNode(), solver_->rangeOf(index_).count);
    }
    bool isPin(std::size_t node) const { return solver_->isPin(firstNode() + node); }
    double tension(std::size_t link) const { return solver_->tension(firstNode() + link); }
    double stretch() const { return solver_->stretch(index_); }
    Rope posed() const { return solver_->posed(index_); }

private:
    const RopeSolver* solver_;
    std::size_t index_;
};

}  // namespace ropewalk
