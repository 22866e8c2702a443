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

    /// It starts motionless in its pose, or else as its catenary, and is laid on whatever it would start in.
    RopeSolver(Rope rope, const Settings& settings, std::shared_ptr<const CollisionWorld> world);

    /// `minDamping` hurries it to rest.
    void step(double minDamping = 0);
    /// A rope that has come to rest stays so until it is held.
    bool atRest() const { return stillSteps_ >= stepsToRest; }

    const std::vector<Vec3>& nodes() const { return chain_.positions; }
    bool isPin(std::size_t node) const { return chain_.pinned[node]; }
    /// In newtons.
    double tension(std::size_t link) const { return std::max(0.0, chain_.tensions[link]) * mass_; }
    /// Its length over its rest length, less 1.
    double stretch() const;
    /// Of motion, height and bending, in joules.
    double energy() const { return (kineticEnergy() + potentialEnergy()) * mass_; }

    /// Draws a node to a place, as far as the rope's length and the solids allow. A pin stays where it is let
    /// go.
    void hold(std::size_t node, Vec3 target);
    /// Once the held nodes have had a moment to arrive.
    void letGo();
    /// Whether a node is held further away than the rope reaches.
    bool pulledBeyondLength() const;

    /// The rope with these nodes as its pose, its pins where they are now, and the slack that keeps its
    /// length.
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
    /// In kilograms, the weight included.
    double mass_;

    Chain chain_;
    Integrator integrator_;
    std::vector<double> fullRadii_;
    int stillSteps_ = 0;
    /// How many more steps the hands hold on, once told to let go.
    std::optional<int> lingering_;
};

}  // namespace ropewalk
