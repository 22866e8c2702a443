#include "physics/rope_solver.h"

#include "physics/chain_builder.h"
#include "physics/placing.h"
#include "physics/posing.h"

namespace ropewalk {
namespace {

constexpr double frictionCoefficient = 0.5;

}  // namespace

RopeSolver::RopeSolver(std::vector<ObjectPtr> ropes, const Settings& settings,
                       std::shared_ptr<const CollisionWorld> world)
    : ropes_(std::move(ropes)), gravity_(settings.gravity), wind_(settings), world_(std::move(world)) {
    BuiltChain built = buildChain(ropes_);
    chain_ = std::move(built.chain);
    mass_ = built.mass;
    datum_ = ropes_[0]->as<Rope>()->path.position(0).y;
    if (chain_.link > 0) placeChain(chain_, ropes_, *world_, integrator_);
    if (chain_.link == 0) stillSteps_ = stepsToRest;
}

void RopeSolver::step(const Wind& wind, double seconds, double minDamping) {
    if (chain_.link == 0) return;
    if (wind.isGusty()) stillSteps_ = 0;
    if (atRest()) return;
    if (!chain_.grabs.empty()) fitRadii(chain_, *world_);
    air_.resize(wind.blows() ? chain_.lengths.size() : 0);
    for (std::size_t link = 0; link < air_.size(); ++link)
        air_[link] = wind.at(chain_.positions[link], seconds);
    const double before = kineticEnergy() + potentialEnergy();
    const bool wasSound = integrator_.error() < 1e-6 && !integrator_.ropesTouch();
    positionsBefore_ = chain_.positions;
    move(minDamping);
    const bool driven = !chain_.grabs.empty() || wind.blows();
    if (!driven || !std::isfinite(kineticEnergy())) forbidGain(before, wasSound && !integrator_.ropesTouch());
    stillSteps_ = chain_.grabs.empty() && isStill() ? stillSteps_ + 1 : 0;
    if (atRest()) std::ranges::fill(chain_.velocities, Vec3(0));
    releaseWhenDue();
}

/// Friction is viscous at low speeds, so a pile creeps for ever. It counts as still once that is slow for its
/// thickness.
bool RopeSolver::isStill() const {
    return std::ranges::all_of(chain_.ropes, [&](const Chain::Range& rope) {
        const double creep = integrator_.ropesTouch() ? 0.1 * chain_.fullRadii[rope.first] : 0;
        const double slow = std::max(
            {2e-4, creep, 5e-5 * std::max(rope.link, chain_.link) * static_cast<double>(rope.count - 1)});
        return std::ranges::all_of(std::span(chain_.velocities).subspan(rope.first, rope.count),
                                   [&](Vec3 velocity) { return glm::dot(velocity, velocity) < slow * slow; });
    });
}

void RopeSolver::releaseWhenDue() {
    if (!stepsToRelease_ || --*stepsToRelease_ > 0) return;
    for (const auto& [node, target] : std::exchange(chain_.grabs, {})) {
        if (chain_.pinned[node] && glm::distance(chain_.positions[node], target) < 1e-3 * chain_.link)
            chain_.positions[node] = target;
    }
    stepsToRelease_.reset();
}

/// Advances one step, in enough substeps that no link turns far in one.
void RopeSolver::move(double minDamping) {
    double fastest = 0;
    for (std::size_t i = 0; i < chain_.lengths.size(); ++i) {
        const Vec3 turning = (chain_.velocities[i + 1] - chain_.velocities[i]) * chain_.inverseScales[i];
        fastest = std::max(fastest, glm::dot(turning, turning));
    }
    const double fewest = std::round(stepSeconds / Integrator::longestStep);
    const double parts =
        isJammed() ? fewest : std::clamp(std::ceil(std::sqrt(fastest) * stepSeconds / 0.4), fewest, 32.0);
    for (int part = 0; part < parts; ++part) {
        for (std::size_t index = 0; index < ropes_.size(); ++index) {
            const double damping = std::max(ropes_[index]->as<Rope>()->dynamics.damping, minDamping);
            const double decay = std::exp(-damping * stepSeconds / parts);
            for (Vec3& velocity :
                 std::span(chain_.velocities).subspan(rangeOf(index).first, rangeOf(index).count))
                velocity *= decay;
        }
        integrator_.advance(chain_, {*world_, -unitY * gravity_, frictionCoefficient, air_},
                            stepSeconds / parts);
    }
}

/// Removes any energy that an inexact step has gained, by slowing the ropes. If that is not enough, they were
/// nearly at rest, and return to their previous positions.
void RopeSolver::forbidGain(double before, bool wasSound) {
    const double kinetic = kineticEnergy();
    const double allowed = before - potentialEnergy();
    if (kinetic <= allowed) return;
    const bool finite = std::isfinite(kinetic + allowed);
    for (Vec3& velocity : chain_.velocities)
        velocity = finite && allowed > 0 ? velocity * std::sqrt(allowed / kinetic) : Vec3(0);
    if (!finite) std::ranges::fill(chain_.tensions, 0);
    if (!finite || (allowed < 0 && wasSound)) chain_.positions = positionsBefore_;
}

double RopeSolver::kineticEnergy() const {
    double twice = 0;
    for (std::size_t node = 0; node < chain_.positions.size(); ++node)
        twice += chain_.masses[node] * glm::dot(chain_.velocities[node], chain_.velocities[node]);
    return twice / 2;
}

double RopeSolver::potentialEnergy() const {
    double energy = 0;
    for (std::size_t node = 0; node < chain_.positions.size(); ++node) {
        energy += chain_.masses[node] * gravity_ * (chain_.positions[node].y - datum_);
        const Chain::Bend& bend = chain_.bends[node];
        if (!chain_.mayResistAt(node)) continue;
        const Vec3 kink = chain_.kinkAt(node);
        const double squared = glm::dot(kink, kink);
        const double excess = squared > bend.limit * bend.limit ? std::sqrt(squared) - bend.limit : 0;
        energy += (bend.stiffness * squared + bend.limitStiffness * excess * excess) / 2;
    }
    return energy;
}

double RopeSolver::stretch(std::size_t rope) const {
    const Chain::Range& range = rangeOf(rope);
    if (!(range.link > 0)) return 0;
    return lengthOf(LiveRope(*this, rope).nodes()) / (range.link * static_cast<double>(range.count - 1)) - 1;
}

void RopeSolver::hold(std::size_t node, Vec3 target) {
    if (chain_.link == 0) return;
    std::vector<std::size_t> held;
    for (std::size_t index = 0; index < ropes_.size(); ++index) {
        const Chain::Range& range = rangeOf(index);
        const RopePath& path = ropes_[index]->as<Rope>()->path;
        const std::size_t links = path.linksPerSpan();
        for (std::size_t own = 0; own < range.count; ++own) {
            // The two ends of a closed rope are one point.
            const std::size_t other =
                range.first + (path.closed && own % (range.count - 1) == 0 ? range.count - 1 - own : own);
            if (chain_.leaderOf(range.first + own) != chain_.leaderOf(node) && other != node) continue;
            const Boxed<Tie>& tie = path.points[own / links % path.points.size()].tie;
            if (own % links == 0 && tie && std::ranges::count(ropes_, tie->to.id, &Object::id) == 0) return;
            held.push_back(range.first + own);
        }
    }
    if (std::exchange(stepsToRelease_, std::nullopt)) chain_.grabs.clear();
    stillSteps_ = 0;
    for (const std::size_t same : held) chain_.grabs[same] = target;
}

void RopeSolver::letGo() {
    const bool pins =
        std::ranges::any_of(chain_.grabs, [&](const auto& grab) { return chain_.pinned[grab.first]; });
    stepsToRelease_ = pins ? 20 : 1;
}

bool RopeSolver::pulledBeyondLength() const {
    for (const auto& [held, target] : chain_.grabs) {
        for (const bool onward : {false, true}) {
            double length = 0;
            for (std::size_t node = held; chain_.hasLink(onward ? node : node - 1);) {
                length += chain_.lengths[onward ? node++ : --node];
                if (!chain_.pinned[node]) continue;
                if (glm::distance(chain_.positions[node], target) > length * (1 + 1e-6)) return true;
                break;
            }
        }
    }
    return false;
}

Rope RopeSolver::posed(std::size_t rope) const {
    return posedAt(*ropes_[rope]->as<Rope>(), LiveRope(*this, rope).nodes(), rangeOf(rope).link);
}

}  // namespace ropewalk
