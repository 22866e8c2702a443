#pragma once

#include <utility>
#include <vector>

#include "physics/chain.h"
#include "physics/chain_system.h"
#include "physics/contacts.h"

namespace ropewalk {

/// Moves a chain by implicit Euler steps. Newton's method solves all links, bending, contacts and friction at
/// once, and includes the sideways stiffness that tension gives, so that a heavy weight or a taut span needs
/// no shorter steps.
class Integrator {
public:
    /// The longest step, in seconds.
    static constexpr double longestStep = 1.0 / 240;

    /// `acceleration` acts on every node, on top of the velocity that it has.
    void advance(Chain& chain, const CollisionWorld& world, double seconds, Vec3 acceleration,
                 double friction);

    /// The links' total length error after the last step, as a fraction of the chain's length.
    double error() const { return error_; }

private:
    struct Link {
        Vec3 direction;
        double length;
        double excess;
        double stiffness;
    };
    struct ContactState {
        bool pressed;
        /// The stiffness of the tangential spring that models friction.
        double grip = 0;
    };

    void advanceInHalves(Chain& chain, const CollisionWorld& world, double seconds, Vec3 acceleration,
                         double friction, int halvings);
    /// Moves the nodes, but leaves their velocities. Returns how much `error` has grown.
    double solveStep(Chain& chain, const CollisionWorld& world, double seconds, Vec3 acceleration,
                     double friction);
    void measure(const Chain& chain);
    void solveWithContacts(Chain& chain, double friction);
    void assembleChain(const Chain& chain);
    void assembleContacts(const Chain& chain);

    double seconds_ = 0;
    double stiffness_ = 0;
    double error_ = 0;
    std::vector<Vec3> start_;
    std::vector<double> startTensions_;
    /// Where each node would go unconstrained, and where each grab pulls its node in this step.
    std::vector<Vec3> predicted_;
    std::vector<std::pair<std::size_t, Vec3>> goals_;
    std::vector<Vec3> steps_;
    std::vector<Link> links_;
    std::vector<ContactState> states_;
    ContactSet contacts_;
    ChainSystem system_;
};

}  // namespace ropewalk
