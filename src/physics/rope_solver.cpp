#include "physics/rope_solver.h"

#include "geometry/rounding.h"
#include "physics/routing.h"

namespace ropewalk {
namespace {

constexpr double frictionCoefficient = 0.5;
/// In wind, damping is at least this, in 1/s, so that even an undamped rope is dragged along.
constexpr double leastWindDrag = 0.5;

}  // namespace

RopeSolver::RopeSolver(Rope rope, const Settings& settings, std::shared_ptr<const CollisionWorld> world)
    : rope_(std::move(rope)),
      gravity_(settings.gravity),
      wind_(settings.wind),
      world_(std::move(world)),
      linksPerSpan_(rope_.path.linksPerSpan()),
      mass_(rope_.dynamics.mass + (rope_.hasFreeEnd() ? rope_.dynamics.endMass : 0)) {
    buildChain();
    if (chain_.link > 0) placeInitially();
    if (chain_.link == 0) stillSteps_ = stepsToRest;
}

void RopeSolver::buildChain() {
    const RopePath& path = rope_.path;
    chain_.positions = startingNodes(path);
    const std::size_t count = chain_.positions.size();
    const auto perSpan = static_cast<double>(linksPerSpan_);
    for (std::size_t i = 0; i + 1 < count; ++i)
        chain_.lengths.push_back(path.restLength(i / linksPerSpan_) / perSpan);
    const double length = std::accumulate(chain_.lengths.begin(), chain_.lengths.end(), 0.0);
    chain_.link = length > 1e-9 ? length / static_cast<double>(count - 1) : 0;
    chain_.velocities.assign(count, Vec3(0));
    chain_.tensions.assign(count - 1, 0);
    // A rope far lighter than its end weight would be lost in rounding, and moves no differently at 1e-4.
    const double perMetre = std::max(rope_.dynamics.mass / mass_, 1e-4) / std::max(length, 1e-9);
    // At stiffness 1, half of the rope could stand out level from a wall and hardly droop.
    const double rigidity = perMetre * 9.81 * std::pow(rope_.dynamics.stiffness * length / 2, 3);
    const double thickness = 2 * rope_.stroke.depth();
    for (std::size_t node = 0; node < count; ++node) {
        const std::size_t span = std::min(node / linksPerSpan_, path.spanCount() - 1);
        const double share = static_cast<double>(node - span * linksPerSpan_) / perSpan;
        const double link = path.restLength(span) / perSpan;
        const bool collapsed = link <= 1e-6 * chain_.link || chain_.link == 0;
        const bool end = node + 1 == count;
        const bool pinned = collapsed || (node % linksPerSpan_ == 0 && !(end && rope_.hasFreeEnd()));
        if (pinned) chain_.positions[node] = path.position(share == 1 ? path.next(span) : span);
        chain_.pinned.push_back(pinned);
        chain_.masses.push_back(perMetre * std::max(link, 1e-3 * chain_.link) * (end || node == 0 ? 0.5 : 1));
        chain_.bending.push_back(
            pinned || end ? 0 : std::min(rigidity / std::pow(link, 3), 1e14 * chain_.masses.back()));
        const double width = thickness * path.widthFactorAlong(span, share);
        fullRadii_.push_back(std::max(width / 2, chain_.link / 40));
    }
    if (rope_.hasFreeEnd()) chain_.masses.back() += rope_.dynamics.endMass / mass_;
    chain_.radii.assign(count, 0);
}

/// Moves the nodes out of the solids and the ground, then brings the links gradually to their lengths.
void RopeSolver::placeInitially() {
    std::vector<Vec3>& positions = chain_.positions;
    const bool upright = rope_.stroke.isRibbonIn(Plane::XY);
    if (!chain_.pinned.back())
        positions.back() =
            nearestFreePoint(world_->liftedOffMesh(positions.back(), positions.front(), chain_.link / 10),
                             *world_, chain_.link);
    for (std::size_t first = 0; first + 1 < positions.size(); first += linksPerSpan_) {
        const std::span<Vec3> span = std::span(positions).subspan(first, linksPerSpan_ + 1);
        // Nudge an exactly vertical rope sideways, or it could balance on its end for ever.
        const bool plumb =
            !rope_.path.isPosed() && toPlane(Plane::XZ, span.front()) == toPlane(Plane::XZ, span.back());
        for (std::size_t i = 1; plumb && i + 1 < span.size(); ++i)
            span[i].x += 1e-3 * chain_.lengths[first] * std::sin(0.4 * static_cast<double>(i));
        routeAroundSolids(span, *world_, upright);
    }
    fitRadii();
    const std::vector<double> lengths = chain_.lengths;
    std::vector<double> given;
    double worst = 0;
    for (std::size_t i = 0; i < lengths.size(); ++i) {
        given.push_back(glm::distance(positions[i], positions[i + 1]));
        worst = std::max(worst, std::abs(given[i] - lengths[i]) / chain_.link);
    }
    const std::vector<double> bending = std::exchange(chain_.bending, std::vector<double>(positions.size()));
    const int rounds = worst < 0.01 ? 1 : 60;
    for (int round = 1; round <= rounds + 3; ++round) {
        for (std::size_t i = 0; i < lengths.size(); ++i)
            chain_.lengths[i] =
                std::lerp(given[i], lengths[i], std::min(1.0, static_cast<double>(round) / rounds));
        integrator_.advance(chain_, *world_, Integrator::longestStep, Vec3(0), 0);
        std::ranges::fill(chain_.velocities, Vec3(0));
        fitRadii();
    }
    chain_.bending = bending;
}

/// Pins never collide, so near a pin on or under a surface the collision radius shrinks to fit.
void RopeSolver::fitRadii() {
    const std::size_t count = chain_.positions.size();
    std::vector<double> room(count, std::numeric_limits<double>::infinity());
    for (std::size_t node = 0; node < count; ++node) {
        if (!chain_.pinned[node]) continue;
        const Vec3 pin = chain_.positions[node];
        const double depth = glm::distance(pin, nearestFreePoint(pin, *world_, chain_.link));
        room[node] = world_->isInside(pin) ? -depth / 2 : 0.9 * world_->clearance(pin, 2 * fullRadii_[node]);
        // A grabbed pin keeps its previous radius, or nothing would stop it at a wall.
        if (!chain_.isFixed(node) && chain_.radii[node] > 0)
            room[node] = std::max(room[node], chain_.radii[node]);
    }
    for (std::size_t node = 1; node < count; ++node)
        room[node] = std::min(room[node], room[node - 1] + chain_.lengths[node - 1] / 2);
    for (std::size_t node = count - 1; node-- > 0;)
        room[node] = std::min(room[node], room[node + 1] + chain_.lengths[node] / 2);
    for (std::size_t node = 0; node < count; ++node) {
        chain_.radii[node] =
            world_->isInside(chain_.positions[node]) ? 0 : std::clamp(room[node], 0.0, fullRadii_[node]);
    }
}

void RopeSolver::step(double minDamping) {
    if (atRest()) return;
    const bool driven = !chain_.grabs.empty() || wind_ != Vec3(0);
    if (!chain_.grabs.empty()) fitRadii();
    const double before = kineticEnergy() + potentialEnergy();
    const bool wasSound = integrator_.error() < 1e-6;
    const std::vector<Vec3> positionsBefore = chain_.positions;
    move(std::max({rope_.dynamics.damping, minDamping, wind_ != Vec3(0) ? leastWindDrag : 0}));
    if (!driven || !std::isfinite(kineticEnergy())) forbidGain(before, positionsBefore, wasSound);

    const double slow = std::max(2e-4, 5e-5 * chain_.link * static_cast<double>(chain_.lengths.size()));
    const bool still = std::ranges::all_of(
        chain_.velocities, [&](Vec3 velocity) { return glm::dot(velocity, velocity) < slow * slow; });
    stillSteps_ = still && chain_.grabs.empty() ? stillSteps_ + 1 : 0;
    if (atRest()) std::ranges::fill(chain_.velocities, Vec3(0));
    if (!stepsToRelease_ || --*stepsToRelease_ > 0) return;
    for (const auto& [node, target] : std::exchange(chain_.grabs, {})) {
        if (chain_.pinned[node] && glm::distance(chain_.positions[node], target) < 1e-3 * chain_.link)
            chain_.positions[node] = target;
    }
    stepsToRelease_.reset();
}

/// Advances one step, in enough substeps that no link turns far in one.
void RopeSolver::move(double damping) {
    double fastest = 0;
    for (std::size_t i = 0; i < chain_.lengths.size(); ++i) {
        const Vec3 relative = chain_.velocities[i + 1] - chain_.velocities[i];
        fastest = std::max(fastest, glm::dot(relative, relative));
    }
    const double parts = std::clamp(std::ceil(std::sqrt(fastest) * stepSeconds / (0.4 * chain_.link)),
                                    std::round(stepSeconds / Integrator::longestStep), 32.0);
    const double decay = std::exp(-damping * stepSeconds / parts);
    for (int part = 0; part < parts; ++part) {
        for (Vec3& velocity : chain_.velocities) velocity = wind_ + (velocity - wind_) * decay;
        integrator_.advance(chain_, *world_, stepSeconds / parts, -unitY * gravity_, frictionCoefficient);
    }
}

/// Removes any energy that an inexact step has gained, by slowing the rope. If that is not enough, the rope
/// was nearly at rest, and returns to its previous positions.
void RopeSolver::forbidGain(double before, const std::vector<Vec3>& positionsBefore, bool wasSound) {
    const double kinetic = kineticEnergy();
    const double allowed = before - potentialEnergy();
    if (kinetic <= allowed) return;
    const bool finite = std::isfinite(kinetic + allowed);
    for (Vec3& velocity : chain_.velocities)
        velocity = finite && allowed > 0 ? velocity * std::sqrt(allowed / kinetic) : Vec3(0);
    if (!finite) std::ranges::fill(chain_.tensions, 0);
    if (!finite || (allowed < 0 && wasSound)) chain_.positions = positionsBefore;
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
        energy += chain_.masses[node] * gravity_ * (chain_.positions[node].y - rope_.path.position(0).y);
        if (chain_.bending[node] > 0)
            energy += chain_.bending[node] * glm::dot(chain_.kinkAt(node), chain_.kinkAt(node)) / 2;
    }
    return energy;
}

double RopeSolver::stretch() const {
    if (!(chain_.link > 0)) return 0;
    return lengthOf(chain_.positions) / (chain_.link * static_cast<double>(chain_.lengths.size())) - 1;
}

void RopeSolver::hold(std::size_t node, Vec3 target) {
    if (chain_.link == 0) return;
    if (std::exchange(stepsToRelease_, std::nullopt)) chain_.grabs.clear();
    stillSteps_ = 0;
    const std::size_t last = chain_.lengths.size();
    for (std::size_t same : {node, rope_.path.closed && node % last == 0 ? last - node : node})
        chain_.grabs[same] = target;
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
            for (std::size_t node = held; node != (onward ? chain_.lengths.size() : 0);) {
                length += chain_.lengths[onward ? node++ : --node];
                if (!chain_.pinned[node]) continue;
                if (glm::distance(chain_.positions[node], target) > length * (1 + 1e-6)) return true;
                break;
            }
        }
    }
    return false;
}

Rope RopeSolver::posed() const {
    Rope rope = rope_;
    RopePath& path = rope.path;
    path.nodes.clear();
    for (Vec3 position : chain_.positions)
        path.nodes.push_back(glm::clamp(roundedTo(position, std::max(chain_.link, 1e-9) * 1e-5),
                                        -limits::coordinate, limits::coordinate));
    for (std::size_t point = 0; point < path.points.size(); ++point) {
        const std::size_t node = point * linksPerSpan_;
        // A free end's point only sets the last span's length, so it moves with the pin before it.
        const Vec3 carried =
            point == 0 ? Vec3(0) : decimalSum(path.position(point - 1), -rope_.path.position(point - 1));
        if (!chain_.pinned[node]) {
            path.points[point].position = glm::clamp(decimalSum(path.position(point), carried),
                                                     -limits::coordinate, limits::coordinate);
        } else if (chain_.positions[node] != path.position(point)) {
            path.points[point].position = path.nodes[node];
        }
        if (chain_.pinned[node]) path.nodes[node] = path.position(point);
    }
    if (path.closed) path.nodes.back() = path.nodes.front();
    if (samePositions(path, rope_.path)) return rope;
    std::vector<double> slacks;
    for (std::size_t span = 0; span < path.spanCount(); ++span) {
        const double chord = std::max(1e-12, glm::distance(path.position(span), path.spanEnd(span)));
        slacks.push_back(slackRange.nearest(roundedTo(rope_.path.restLength(span) / chord - 1, 1e-8)));
    }
    setSlacks(path, slacks);
    return rope;
}

}  // namespace ropewalk
