#pragma once

#include <utility>
#include <vector>

#include "physics/solver/chain.h"
#include "physics/solver/chain_system.h"
#include "physics/solver/contacts.h"
#include "physics/solver/rope_contacts.h"
#include "physics/solver/sparse_system.h"

namespace ropewalk {

/// Moves a chain by implicit Euler steps. Newton's method solves all links, bending, contacts and friction at
/// once, and includes the sideways stiffness that tension gives, so that a heavy weight or a taut span needs
/// no shorter steps.
class Integrator {
public:
    /// The longest step, in seconds.
    static constexpr double longestStep = 1.0 / 240;

    /// What acts on a chain from outside.
    struct Surroundings {
        const CollisionWorld& world;
        /// It acts on every node, on top of the velocity that it has.
        Vec3 acceleration{0};
        double friction = 0;
        /// The wind at each link. It is empty in still air, which has no drag.
        std::span<const Vec3> wind;
    };

    void advance(Chain& chain, const Surroundings& around, double seconds);

    /// The links' total length error after the last step, as a fraction of the chain's length.
    double error() const { return error_; }
    /// Whether the chain has stayed caught for several steps without working free. A jammed chain moves only
    /// while it is grabbed.
    bool isJammed() const { return caughtSteps_ >= stepsToJam; }
    /// Whether any link pressed on another in the last step.
    bool ropesTouch() const { return ropesTouch_; }

private:
    static constexpr int stepsToJam = 8;

    struct Link {
        Vec3 direction;
        double length;
        double excess;
    };
    struct ContactState {
        bool pressed;
        /// The stiffness of the tangential spring that models friction.
        double grip = 0;
    };

    void advanceInHalves(Chain& chain, const Surroundings& around, double seconds, int halvings);
    /// Moves the nodes, but leaves their velocities. Returns how much `error` has grown.
    double solveStep(Chain& chain, const Surroundings& around);
    void addWind(const Chain& chain, std::span<const Vec3> wind);
    /// Returns the longest move that it predicts.
    double predict(const Chain& chain, const Surroundings& around);
    /// Shortens the steps that would pass through a solid. Returns whether any changed.
    bool restrain(const Chain& chain, const CollisionWorld& world);
    void measure(const Chain& chain);
    void solveWithContacts(Chain& chain, double friction);
    double stiffnessOf(const Link& link) const;
    double stiffnessOf(const Chain& chain, const Contact& contact) const;
    void assembleChain(const Chain& chain);
    void assembleBend(const Chain& chain, std::size_t node);
    void assembleContacts(const Chain& chain);

    double seconds_ = 0;
    double stiffness_ = 0;
    /// The sum of `inertias_`. Links grow stronger with it, so that no storm tears a thread.
    double load_ = 1;
    /// Whether this step began with the chain stretched and hemmed in by a mesh. Such steps do not converge,
    /// and a wider search or shorter steps would take seconds without helping, so it gets neither.
    bool caught_ = false;
    /// How many steps in a row it has been caught with no real gain, and `error_` after the first of them.
    int caughtSteps_ = 0;
    double errorWhenCaught_ = 0;
    double error_ = 0;
    /// Like `error_`, but a link that is squeezed counts against it.
    double stretch_ = 0;
    bool ropesTouch_ = false;
    std::vector<Vec3> start_;
    std::vector<double> startTensions_;
    /// Where each node would go unconstrained, and where each grab pulls its node in this step.
    std::vector<Vec3> predicted_;
    std::vector<std::pair<std::size_t, Vec3>> goals_;
    std::vector<Vec3> steps_;
    /// Each node's mass, with what the air adds to it.
    std::vector<double> inertias_;
    /// The wind's force on each node.
    std::vector<Vec3> forces_;
    std::vector<Link> links_;
    std::vector<ContactState> states_;
    std::vector<Contact> contacts_;
    ContactSet solids_;
    RopeContacts ropes_;
    /// A lone rope is solved in this band. Knots and contacts between links need the sparse solve as well.
    ChainSystem system_;
    SparseSystem sparse_;
    std::vector<SparseSystem::Coupling> couplings_;
};

}  // namespace ropewalk
