#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "physics/integrator.h"

namespace ropewalk {

/// A simulated rope in motion. The same steps give the same result on every run.
class RopeSolver {
public:
    static constexpr double stepSeconds = 1.0 / 60;

    /// The rope starts motionless in its pose, or else as its catenary, moved out of any solid or ground.
    RopeSolver(Rope rope, const Settings& settings, std::shared_ptr<const CollisionWorld> world);

    /// Advances by `stepSeconds`. Damping, in 1/s, is at least `minDamping`, which makes Settle quick.
    void step(double minDamping = 0);
    /// A rope that has come to rest stays so until it is held.
    bool atRest() const { return stillSteps_ >= stepsToRest; }

    const std::vector<Vec3>& nodes() const { return chain_.positions; }
    bool isPin(std::size_t node) const { return chain_.pinned[node]; }
    /// In newtons.
    double tension(std::size_t link) const { return std::max(0.0, chain_.tensions[link]) * mass_; }
    /// Its length divided by its rest length, minus 1.
    double stretch() const;
    /// The sum of kinetic, gravitational and bending energy, in joules.
    double energy() const { return (kineticEnergy() + potentialEnergy()) * mass_; }

    /// Pulls a node towards `target`, as far as length and solids allow. A pin stays where it is released.
    void hold(std::size_t node, Vec3 target);
    /// Releases the held nodes after a few steps, which gives them time to reach their targets.
    void letGo();
    /// Whether a node is held further away than the rope reaches.
    bool pulledBeyondLength() const;

    /// The rope with the current nodes as its pose, the current pins, and slack that keeps its length.
    Rope posed() const;

private:
    static constexpr int stepsToRest = 30;

    void buildChain();
    void placeInitially();
    void fitRadii();
    void move(double damping);
    void forbidGain(double before, const std::vector<Vec3>& positionsBefore, bool wasSound);
    double kineticEnergy() const;
    double potentialEnergy() const;

    Rope rope_;
    double gravity_;
    Vec3 wind_;
    std::shared_ptr<const CollisionWorld> world_;
    std::size_t linksPerSpan_;
    /// In kilograms, including the end weight.
    double mass_;

    Chain chain_;
    Integrator integrator_;
    std::vector<double> fullRadii_;
    int stillSteps_ = 0;
    /// The number of steps until the grabs are released, after `letGo`.
    std::optional<int> stepsToRelease_;
};

}  // namespace ropewalk
