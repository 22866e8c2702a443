#pragma once

#include <optional>

#include "editor/input.h"
#include "physics/animation/sway_loop.h"
#include "physics/simulation.h"
#include "view/camera.h"
#include "view/overlay.h"

namespace ropewalk {

/// Runs the scene's ropes and throws for the viewport. It never touches the document.
class Playback {
public:
    bool playing() const { return playing_; }
    /// Whether a simulation or a loop exists, playing or paused, so that ropes may differ from the document.
    bool live() const { return simulation_ || loop_; }
    /// Whether the simulation has a rope, and not only balls.
    bool movesRopes() const { return simulation_ && !simulation_->ropeIds().empty(); }
    /// Returns the simulation, started if need be and updated to match the scene. That ends any loop.
    Simulation& simulation(const EvaluatedScene& scene);
    /// Empty unless that rope is being simulated.
    std::optional<LiveRope> rope(ObjectId id) const {
        return simulation_ ? simulation_->rope(id) : std::nullopt;
    }
    double seconds() const { return simulation_ ? simulation_->seconds() : loopSeconds_; }

    /// Plays a recorded loop in place of the simulation.
    void playLoop(std::shared_ptr<const SwayLoop> loop);
    /// Null unless one is shown.
    const SwayLoop* loop() const { return loop_.get(); }
    /// The scene as it is now, while live. If the scene has been edited, the simulation takes over from a
    /// loop.
    Scene shownScene(const EvaluatedScene& scene);

    void setPlaying(bool playing);
    void reset() { *this = {}; }
    /// `clock` is in seconds, from any start.
    void advance(const EvaluatedScene& scene, double clock);

    /// Grabs the node under the pointer, and starts playing. Returns its rope, or 0 if there is none.
    ObjectId grab(const Scene& scene, const Camera& camera, Vec2 pixel);
    bool holding() const { return grab_.has_value(); }
    void drag(const Camera& camera, Vec2 pixel);
    void letGo();

    /// The body that flies along one visible arc.
    struct FlyingBall {
        Vec3 position;
        double radius;
        Color color;
    };
    /// Empty unless it is live.
    std::vector<FlyingBall> balls(const EvaluatedScene& scene);
    /// Marks the pins and the grabbed node. With `tension`, it colours each link by its tension.
    void decorate(const Scene& scene, bool tension, Overlay& overlay) const;

private:
    struct Grab {
        ObjectId rope;
        std::size_t node;
        /// Where the node is pulled to. It stays in the plane through this point with this normal.
        Vec3 target;
        Vec3 normal;
    };

    std::optional<Simulation> simulation_;
    std::shared_ptr<const SwayLoop> loop_;
    double loopSeconds_ = 0;
    FilteredIndices arcs_;
    bool playing_ = false;
    std::optional<double> clock_;
    std::optional<Grab> grab_;
};

}  // namespace ropewalk
