#include "physics/solver/integrator.h"

#include <glm/matrix.hpp>
#include <numeric>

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
/// A chain is caught with more stretch than this, and more contacts than this for each node.
constexpr double caughtStretch = 0.02;
constexpr std::size_t caughtContacts = 2;
/// A caught chain is working free if its `error` falls to this share.
constexpr double freeingShare = 0.8;
/// Ropes are softer than solids: this force, in N/kg, would squeeze one by its whole radius.
constexpr double squeezingForce = 1000;

}  // namespace

void Integrator::advance(Chain& chain, const Surroundings& around, double seconds) {
    if (isJammed() && chain.grabs.empty()) {
        std::ranges::fill(chain.velocities, Vec3(0));
        return measure(chain);
    }
    advanceInHalves(chain, around, seconds, mostHalvings);
    if (!caught_ || error_ < freeingShare * errorWhenCaught_) caughtSteps_ = 0;
    if (caught_ && caughtSteps_++ == 0) errorWhenCaught_ = error_;
}

/// Newton's method may not converge when a fast rope strikes a corner, and the links are then left stretched.
void Integrator::advanceInHalves(Chain& chain, const Surroundings& around, double seconds, int halvings) {
    startTensions_ = chain.tensions;
    seconds_ = seconds;
    if (solveStep(chain, around) > mostErrorGain && halvings > 0 && !caught_) {
        chain.positions = start_;
        chain.tensions = startTensions_;
        for (int half = 0; half < 2; ++half) advanceInHalves(chain, around, seconds / 2, halvings - 1);
        return;
    }
    for (std::size_t node = 0; node < start_.size(); ++node)
        chain.velocities[node] = (chain.positions[node] - start_[node]) * (1 / seconds);
}

/// The drag is implicit: its growth with speed is added to a node's inertia. That is stable for any rope, and
/// exact for one at rest.
void Integrator::addWind(const Chain& chain, std::span<const Vec3> wind) {
    for (std::size_t i = 0; i < wind.size(); ++i) {
        if (!chain.hasLink(i)) continue;
        const Vec3 air = wind[i] - (chain.velocities[i] + chain.velocities[i + 1]) / 2.0;
        const double along = glm::dot(air, links_[i].direction);
        const Vec3 across = air - links_[i].direction * along;
        const double drag = chain.windage[i] * glm::length(across);
        // A rope flutters for ever where the air passes along it faster than waves do. So it gets extra
        // damping
        // there, which does not change where it rests.
        const double mass = std::min(chain.masses[i], chain.masses[i + 1]);
        const double waveSpeed = std::sqrt(std::max(chain.tensions[i], 0.0) * chain.lengths[i] / mass);
        const double turning = std::abs(along) * seconds_ / chain.lengths[i];
        const double calming =
            drag * (std::max(0.0, std::abs(along) / std::max(waveSpeed, 0.5) - 1) + turning);
        for (const std::size_t node : {i, i + 1}) {
            forces_[node] += across * (drag / 2) - chain.velocities[node] * calming;
            inertias_[node] += (drag + calming) * seconds_;
        }
    }
}

double Integrator::predict(const Chain& chain, const Surroundings& around) {
    const std::size_t count = start_.size();
    predicted_.resize(count);
    inertias_ = chain.masses;
    if (!around.wind.empty()) {
        forces_.assign(count, Vec3(0));
        addWind(chain, around.wind);
    }
    double furthest = 0;
    for (std::size_t node = 0; node < count; ++node) {
        const Vec3 acceleration =
            around.wind.empty()
                ? around.acceleration
                : (around.acceleration * chain.masses[node] + forces_[node]) / inertias_[node];
        const Vec3 step = (chain.velocities[node] + acceleration * seconds_) * seconds_;
        predicted_[node] = start_[node] + step;
        furthest = std::max(furthest, glm::dot(step, step));
    }
    goals_.clear();
    for (const auto& [node, target] : chain.grabs) {
        if (chain.leaderOf(node) != node) continue;
        const Vec3 wanted = (target - start_[node]) * (0.25 * seconds_ / longestStep);
        goals_.emplace_back(node,
                            start_[node] + wanted * std::min(1.0, 0.4 * chain.link / glm::length(wanted)));
    }
    return std::sqrt(furthest);
}

double Integrator::solveStep(Chain& chain, const Surroundings& around) {
    const std::size_t count = chain.positions.size();
    start_ = chain.positions;
    steps_.resize(count);
    measure(chain);
    const double errorBefore = error_;
    const auto hemmedIn = [&] {
        return around.world.hasMeshes() && solids_.contacts().size() > caughtContacts * count;
    };
    caught_ = stretch_ > caughtStretch && hemmedIn();
    const double furthest = predict(chain, around);
    const double reach = (caught_ ? 0 : 1.5 * furthest) + chain.link / 2;
    // Stiff enough to stop the whole mass in one step, yet the lightest node is not lost to rounding.
    load_ = around.wind.empty() ? 1 : std::accumulate(inertias_.begin(), inertias_.end(), 0.0);
    stiffness_ = std::min(100 * static_cast<double>(count) * load_, 1e11 * chain.lightest) /
                 (longestStep * longestStep);
    const bool emptyWorld = !around.world.hasGround() && !around.world.hasSolids();
    if (!chain.ropeRadii.empty()) ropes_.findPairs(chain, predicted_);
    for (int iteration = 0; iteration < mostIterations; ++iteration) {
        if (!emptyWorld) solids_.collect(around.world, chain, reach);
        contacts_ = solids_.contacts();
        ropes_.collect(chain, contacts_);
        solveWithContacts(chain, around.friction);
        for (std::size_t i = 0; i + 1 < count; ++i) {
            const Link& link = links_[i];
            chain.tensions[i] =
                stiffnessOf(link) * (link.excess + glm::dot(link.direction, steps_[i + 1] - steps_[i]));
        }
        const bool restrained = !emptyWorld && restrain(chain, around.world);
        for (std::size_t node = 0; node < count; ++node) chain.positions[node] += steps_[node];
        const double lastError = error_;
        measure(chain);
        if (error_ < settledError && !restrained) break;
        // A link that has snagged stays stretched, however long the search goes on.
        if (iteration > 0 && hemmedIn() && error_ > std::max(settledError, freeingShare * lastError)) break;
    }
    return error_ - errorBefore;
}

bool Integrator::restrain(const Chain& chain, const CollisionWorld& world) {
    if (!solids_.restrain(world, chain.positions, chain.radii, steps_)) return false;
    // A knot takes the shortest step of its nodes.
    for (std::size_t node = 0; node < chain.leaders.size(); ++node) {
        Vec3& shared = steps_[chain.leaders[node]];
        if (glm::dot(steps_[node], steps_[node]) < glm::dot(shared, shared)) shared = steps_[node];
    }
    for (std::size_t node = 0; node < chain.leaders.size(); ++node)
        steps_[node] = steps_[chain.leaders[node]];
    return true;
}

void Integrator::measure(const Chain& chain) {
    links_.resize(chain.lengths.size());
    double total = 0;
    double surplus = 0;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        if (chain.inverseScales[i] == 0) {
            links_[i] = {Vec3(0), chain.link, 0};
            continue;
        }
        const Vec3 span = chain.positions[i + 1] - chain.positions[i];
        const double length = std::max(glm::length(span), 1e-9 * chain.link);
        const double excess = length - chain.lengths[i];
        links_[i] = {span * (1 / length), length, excess};
        total += std::abs(excess) * chain.inverseScales[i];
        surplus += excess * chain.inverseScales[i];
    }
    error_ = total / static_cast<double>(links_.size());
    stretch_ = surplus / static_cast<double>(links_.size());
}

/// An active-set loop: only a solution shows which contacts press and how hard, so it repeats until stable.
void Integrator::solveWithContacts(Chain& chain, double friction) {
    states_.clear();
    for (const Contact& contact : contacts_) states_.push_back({contact.gap < 1e-4 * chain.link});
    for (int pass = 0; pass < mostContactPasses; ++pass) {
        assembleChain(chain);
        assembleContacts(chain);
        ropesTouch_ = !couplings_.empty();
        if (ropesTouch_ || !chain.leaders.empty()) {
            sparse_.solve(system_, chain.leaders, couplings_, steps_);
        } else {
            system_.solve(steps_);
        }
        for (std::size_t node = 0; node < steps_.size(); ++node) {
            if (chain.isFixed(node)) steps_[node] = Vec3(0);
        }
        bool changed = false;
        for (std::size_t i = 0; i < contacts_.size(); ++i) {
            const Contact& contact = contacts_[i];
            const double depth = -contact.gap - glm::dot(contact.normal, contact.of(steps_));
            // The first pass has no friction, so the sliding speed comes from the previous step.
            const Vec3 moved = states_[i].grip == 0
                                   ? contact.of(chain.velocities) * seconds_
                                   : contact.of(chain.positions) + contact.of(steps_) - contact.of(start_);
            const double slide = glm::length(moved - contact.normal * glm::dot(contact.normal, moved));
            const double stiffness = stiffnessOf(chain, contact);
            const double force = states_[i].pressed ? stiffness * std::max(0.0, depth) : 0;
            const ContactState state{
                depth > 0, std::min(stiffness, friction * force / std::max(slide, stickingSpeed * seconds_))};
            changed =
                changed || state.pressed != states_[i].pressed || (state.grip > 0 && states_[i].grip == 0);
            states_[i] = state;
        }
        if (!changed) break;
    }
}

double Integrator::stiffnessOf(const Link& link) const {
    const double most = yieldTension * load_;
    return stiffness_ * std::abs(link.excess) > most ? most / std::abs(link.excess) : stiffness_;
}

double Integrator::stiffnessOf(const Chain& chain, const Contact& contact) const {
    return contact.other ? std::min(stiffness_, squeezingForce / chain.fullRadii[contact.point.link])
                         : stiffness_;
}

/// The limit's stiffness is isotropic, which keeps the band narrow. That slows the turning of a tight bend,
/// but does not change where it rests.
void Integrator::assembleBend(const Chain& chain, std::size_t node) {
    const Chain::Bend& bend = chain.bends[node];
    const Vec3 kink = chain.kinkAt(node);
    const double size = glm::length(kink);
    const double resisting = size > bend.limit ? bend.limitStiffness : 0;
    const Vec3 force = kink * -(bend.stiffness + (resisting > 0 ? resisting * (1 - bend.limit / size) : 0));
    const std::array weights{bend.before, -bend.before - bend.after, bend.after};
    for (std::size_t i = 0; i < 3; ++i) {
        system_.addForce(node - 1 + i, force * weights[i]);
        for (std::size_t j = i; j < 3; ++j)
            system_.addStiffness(node - 1 + i, j - i, (bend.stiffness + resisting) * weights[i] * weights[j]);
    }
}

void Integrator::assembleChain(const Chain& chain) {
    system_.reset(chain.positions.size());
    const double perSecondSquared = 1 / (seconds_ * seconds_);
    for (std::size_t node = 0; node < chain.positions.size(); ++node) {
        const double inertia = inertias_[node] * perSecondSquared;
        system_.addStiffness(node, 0, chain.isFixed(node) ? 1e20 * stiffness_ : inertia);
        system_.addForce(node, (predicted_[node] - chain.positions[node]) * inertia);
        const Chain::Bend& bend = chain.bends[node];
        if (bend.before > 0 &&
            (bend.stiffness > 0 ||
             2 - 2 * glm::dot(links_[node - 1].direction, links_[node].direction) > bend.limit * bend.limit))
            assembleBend(chain, node);
    }
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const Link& link = links_[i];
        const double stiffness = stiffnessOf(link);
        system_.addSpring(i, -1, 1, link.direction, stiffness,
                          std::max(0.0, chain.tensions[i]) / link.length);
        system_.addForce(i, link.direction * (stiffness * link.excess));
        system_.addForce(i + 1, link.direction * (-stiffness * link.excess));
    }
    for (const auto& [node, goal] : goals_) {
        const double stiffness = std::min(stiffness_, grabStrength / glm::distance(goal, start_[node]));
        system_.addStiffness(node, 0, stiffness);
        system_.addForce(node, (goal - chain.positions[node]) * stiffness);
    }
}

void Integrator::assembleContacts(const Chain& chain) {
    couplings_.clear();
    for (std::size_t i = 0; i < states_.size(); ++i) {
        if (!states_[i].pressed) continue;
        const Contact& contact = contacts_[i];
        const double stiffness = stiffnessOf(chain, contact);
        const double grip = states_[i].grip;
        const Vec3 moved = contact.of(chain.positions) - contact.of(start_);
        const Vec3 slid = moved - contact.normal * glm::dot(contact.normal, moved);
        const Vec3 force = contact.normal * (-stiffness * contact.gap) - slid * grip;
        const auto press = [&](LinkPoint point, Vec3 push) {
            system_.addSpring(point.link, 1 - point.share, point.share, contact.normal, stiffness, grip);
            system_.addForce(point.link, push * (1 - point.share));
            system_.addForce(point.link + 1, push * point.share);
        };
        press(contact.point, force);
        if (!contact.other) continue;
        press(*contact.other, -force);
        const glm::dmat3 block =
            glm::outerProduct(contact.normal, contact.normal) * (stiffness - grip) + glm::dmat3(grip);
        const std::array own{1 - contact.point.share, contact.point.share};
        const std::array other{1 - contact.other->share, contact.other->share};
        for (std::size_t pair = 0; pair < 4; ++pair) {
            if (const double weight = own[pair / 2] * other[pair % 2]; weight > 0)
                couplings_.push_back(
                    {contact.point.link + pair / 2, contact.other->link + pair % 2, block * -weight});
        }
    }
}

}  // namespace ropewalk
