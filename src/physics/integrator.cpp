#include "physics/integrator.h"

namespace ropewalk {
namespace {

/// Force limits in N/kg. Links yield so that a snagged rope stretches; a grab is weaker than a link.
constexpr double yieldTension = 2e4;
constexpr double grabStrength = 2000;
/// Friction is viscous below this speed, in metres a second.
constexpr double stickingSpeed = 1e-4;
constexpr double settledError = 1e-4;
constexpr int mostIterations = 10;
constexpr int mostContactPasses = 6;
/// A step that adds more than this to `error` is taken again as two halves, up to `mostHalvings` deep.
constexpr double mostErrorGain = 0.005;
constexpr int mostHalvings = 3;

}  // namespace

void Integrator::advance(Chain& chain, const CollisionWorld& world, double seconds, Vec3 acceleration,
                         double friction) {
    advanceInHalves(chain, world, seconds, acceleration, friction, mostHalvings);
}

/// Newton's method may not converge when a fast rope strikes a corner, and the links are then left stretched.
void Integrator::advanceInHalves(Chain& chain, const CollisionWorld& world, double seconds, Vec3 acceleration,
                                 double friction, int halvings) {
    startTensions_ = chain.tensions;
    if (solveStep(chain, world, seconds, acceleration, friction) > mostErrorGain && halvings > 0) {
        chain.positions = start_;
        chain.tensions = startTensions_;
        for (int half = 0; half < 2; ++half)
            advanceInHalves(chain, world, seconds / 2, acceleration, friction, halvings - 1);
        return;
    }
    for (std::size_t node = 0; node < start_.size(); ++node)
        chain.velocities[node] = (chain.positions[node] - start_[node]) / seconds;
}

double Integrator::solveStep(Chain& chain, const CollisionWorld& world, double seconds, Vec3 acceleration,
                             double friction) {
    const std::size_t count = chain.positions.size();
    seconds_ = seconds;
    // Stiff enough to stop the whole mass in one step, yet the lightest node is not lost to rounding.
    stiffness_ = std::min(100 * static_cast<double>(count), 1e11 * chain.masses[count / 2]) /
                 (longestStep * longestStep);
    start_ = chain.positions;
    predicted_.resize(count);
    steps_.resize(count);
    double furthest = 0;
    for (std::size_t node = 0; node < count; ++node) {
        const Vec3 step = (chain.velocities[node] + acceleration * seconds) * seconds;
        predicted_[node] = start_[node] + step;
        furthest = std::max(furthest, glm::dot(step, step));
    }
    goals_.clear();
    for (const auto& [node, target] : chain.grabs) {
        const Vec3 wanted = (target - start_[node]) * (0.25 * seconds / longestStep);
        goals_.emplace_back(node,
                            start_[node] + wanted * std::min(1.0, 0.4 * chain.link / glm::length(wanted)));
    }
    const bool emptyWorld = !world.hasGround() && !world.hasSolids();
    measure(chain);
    const double errorBefore = error_;
    for (int iteration = 0; iteration < mostIterations; ++iteration) {
        if (!emptyWorld)
            contacts_.collect(world, chain.positions, chain.radii,
                              1.5 * std::sqrt(furthest) + chain.link / 2);
        solveWithContacts(chain, friction);
        for (std::size_t i = 0; i + 1 < count; ++i) {
            const Link& link = links_[i];
            chain.tensions[i] =
                link.stiffness * (link.excess + glm::dot(link.direction, steps_[i + 1] - steps_[i]));
        }
        const bool restrained =
            !emptyWorld && contacts_.restrain(world, chain.positions, chain.radii, steps_);
        for (std::size_t node = 0; node < count; ++node) chain.positions[node] += steps_[node];
        measure(chain);
        if (error_ < settledError && !restrained) break;
    }
    return error_ - errorBefore;
}

void Integrator::measure(const Chain& chain) {
    links_.resize(chain.lengths.size());
    double total = 0;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const Vec3 span = chain.positions[i + 1] - chain.positions[i];
        const double length = std::max(glm::length(span), 1e-9 * chain.link);
        const double excess = length - chain.lengths[i];
        const bool yields = stiffness_ * std::abs(excess) > yieldTension;
        links_[i] = {span * (1 / length), length, excess,
                     yields ? yieldTension / std::abs(excess) : stiffness_};
        total += std::abs(excess);
    }
    error_ = total / (chain.link * static_cast<double>(links_.size()));
}

/// An active-set loop: only a solution shows which contacts press and how hard, so it repeats until stable.
void Integrator::solveWithContacts(Chain& chain, double friction) {
    const std::vector<Contact>& contacts = contacts_.contacts();
    states_.clear();
    for (const Contact& contact : contacts) states_.push_back({contact.gap < 1e-4 * chain.link});
    for (int pass = 0; pass < mostContactPasses; ++pass) {
        assembleChain(chain);
        assembleContacts(chain);
        system_.solve(steps_);
        for (std::size_t node = 0; node < steps_.size(); ++node) {
            if (chain.isFixed(node)) steps_[node] = Vec3(0);
        }
        bool changed = false;
        for (std::size_t i = 0; i < contacts.size(); ++i) {
            const Contact& contact = contacts[i];
            const double depth = -contact.gap - glm::dot(contact.normal, contact.of(steps_));
            // The first pass has no friction, so the sliding speed comes from the previous step.
            const Vec3 moved = states_[i].grip == 0
                                   ? contact.of(chain.velocities) * seconds_
                                   : contact.of(chain.positions) + contact.of(steps_) - contact.of(start_);
            const double slide = glm::length(moved - contact.normal * glm::dot(contact.normal, moved));
            const double force = states_[i].pressed ? stiffness_ * std::max(0.0, depth) : 0;
            const ContactState state{
                depth > 0,
                std::min(stiffness_, friction * force / std::max(slide, stickingSpeed * seconds_))};
            changed =
                changed || state.pressed != states_[i].pressed || (state.grip > 0 && states_[i].grip == 0);
            states_[i] = state;
        }
        if (!changed) break;
    }
}

void Integrator::assembleChain(const Chain& chain) {
    system_.reset(chain.positions.size());
    const double perSecondSquared = 1 / (seconds_ * seconds_);
    for (std::size_t node = 0; node < chain.positions.size(); ++node) {
        const double inertia = chain.masses[node] * perSecondSquared;
        system_.addStiffness(node, 0, chain.isFixed(node) ? 1e20 * stiffness_ : inertia);
        system_.addForce(node, (predicted_[node] - chain.positions[node]) * inertia);
        const double bending = chain.bending[node];
        if (bending == 0) continue;
        constexpr std::array weights{1.0, -2.0, 1.0};
        for (std::size_t i = 0; i < 3; ++i) {
            system_.addForce(node - 1 + i, chain.kinkAt(node) * (-bending * weights[i]));
            for (std::size_t j = i; j < 3; ++j)
                system_.addStiffness(node - 1 + i, j - i, bending * weights[i] * weights[j]);
        }
    }
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const Link& link = links_[i];
        system_.addSpring(i, -1, 1, link.direction, link.stiffness,
                          std::max(0.0, chain.tensions[i]) / link.length);
        system_.addForce(i, link.direction * (link.stiffness * link.excess));
        system_.addForce(i + 1, link.direction * (-link.stiffness * link.excess));
    }
    for (const auto& [node, goal] : goals_) {
        const double stiffness = std::min(stiffness_, grabStrength / glm::distance(goal, start_[node]));
        system_.addStiffness(node, 0, stiffness);
        system_.addForce(node, (goal - chain.positions[node]) * stiffness);
    }
}

void Integrator::assembleContacts(const Chain& chain) {
    for (std::size_t i = 0; i < states_.size(); ++i) {
        if (!states_[i].pressed) continue;
        const Contact& contact = contacts_.contacts()[i];
        const Vec3 moved = contact.of(chain.positions) - contact.of(start_);
        const Vec3 slid = moved - contact.normal * glm::dot(contact.normal, moved);
        const Vec3 force = contact.normal * (-stiffness_ * contact.gap) - slid * states_[i].grip;
        system_.addSpring(contact.link, 1 - contact.share, contact.share, contact.normal, stiffness_,
                          states_[i].grip);
        system_.addForce(contact.link, force * (1 - contact.share));
        system_.addForce(contact.link + 1, force * contact.share);
    }
}

}  // namespace ropewalk
