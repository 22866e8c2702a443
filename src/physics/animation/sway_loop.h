#pragma once

#include <vector>

#include <glm/vec3.hpp>

#include "physics/simulation.h"

namespace ropewalk {

/// A seamless loop of the motion of a scene's ropes in its wind.
///
/// The gusts are made to repeat, and the ropes run until their motion repeats too. What difference is left
/// between two rounds is faded out along the loop, so that neither position nor speed jumps.
class SwayLoop {
public:
    /// The most frames times nodes that a loop may have. More is an `Error`.
    static constexpr std::size_t mostSamples = 5'000'000;

    SwayLoop(const EvaluatedScene& evaluated, double seconds, const Progress& progress = {});
    /// Only these simulated ropes move. They must be whole networks.
    SwayLoop(const EvaluatedScene& evaluated, std::span<const ObjectPtr> ropes, double seconds,
             const Progress& progress);

    /// The scene that it was recorded from.
    const Scene& source() const { return source_; }
    double seconds() const { return seconds_; }
    /// About 30 for each second. The frame after the last is the first again.
    std::size_t frameCount() const { return frames_.size(); }
    /// Names the ropes that were jammed in a model when it ended, and those that hardly sway.
    const Warnings& warnings() const { return warnings_; }
    /// The scene with its ropes posed as at a frame, or between two.
    Scene sceneAt(double frame) const;

private:
    /// Each node's offset from `settled_`, through all the ropes.
    using Frame = std::vector<glm::vec3>;

    /// Runs one round of the gusts.
    std::vector<Frame> record(Simulation& simulation, std::size_t frames, const Progress& progress) const;
    bool repeats(const std::vector<Frame>& earlier, const std::vector<Frame>& later) const;
    bool sways(const Chain::Range& range) const;
    void warnOfStillRopes(const Simulation& simulation);

    Scene source_;
    double seconds_;
    std::vector<std::pair<ObjectId, Chain::Range>> ropes_;
    std::vector<Vec3> settled_;
    std::vector<Frame> frames_;
    Warnings warnings_;
    mutable TieFollower ties_;
};

}  // namespace ropewalk
