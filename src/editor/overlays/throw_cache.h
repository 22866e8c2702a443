#pragma once

#include "evaluate/throws/clearance.h"
#include "evaluate/throws/reach.h"
#include "evaluate/throws/rest.h"

namespace ropewalk {

/// Keeps the slow findings about one span of one arc, which the viewport and the inspector both show.
class ThrowCache {
public:
    const std::optional<Clearance>& clearance(const ScenePtr& scene, const EvaluatedObject& arc,
                                              const Flight& flight) {
        turnTo(scene, arc, flight);
        // The floor under the thrower's hand would hide the gap over the wall.
        if (!clearance_) clearance_.emplace(clearanceOf(arc, flight, CountedEnds::Last));
        return *clearance_;
    }

    /// `roughly` follows it for less long, to keep up with a drag.
    const Trajectory& wayToRest(const ScenePtr& scene, const EvaluatedObject& arc, const Flight& flight,
                                bool roughly) {
        turnTo(scene, arc, flight);
        const double seconds = roughly ? 4 : secondsToRest;
        if (std::exchange(restSeconds_, seconds) != seconds) wayToRest_ = followToRest(arc, flight, seconds);
        return wayToRest_;
    }

    /// Whether a slightly different launch would not stay in this zone, which is the first that the ball
    /// stays in.
    bool isNarrow(const ScenePtr& scene, const EvaluatedObject& arc, const Flight& flight,
                  const ObjectPtr& zone) {
        turnTo(scene, arc, flight);
        if (!narrow_) narrow_ = !staysInDespiteError(arc, flight, arc.scene[zone]);
        return *narrow_;
    }

    /// `roughly` tries fewer places, to keep up with a drag.
    const Reach& reach(const ScenePtr& scene, const EvaluatedObject& arc, const Flight& flight, bool inPlane,
                       bool roughly) {
        turnTo(scene, arc, flight);
        const int columns = inPlane ? 600 : roughly ? 20 : 44;
        if (std::exchange(columns_, columns) != columns)
            reach_ = reachOf(arc, flight.curve, columns, inPlane);
        return reach_;
    }

private:
    using Key = std::tuple<ObjectId, std::size_t, std::size_t>;

    /// Forgets what was found for any other scene, span or models.
    void turnTo(const ScenePtr& scene, const EvaluatedObject& arc, const Flight& flight) {
        const Key key{arc.object->id, flight.span, arc.scene.evaluator.models.revision()};
        if (scene_.lock() == scene && key_ == key) return;
        scene_ = scene;
        key_ = key;
        clearance_.reset();
        narrow_.reset();
        restSeconds_ = 0;
        columns_ = 0;
    }

    std::weak_ptr<const Scene> scene_;
    Key key_;
    std::optional<std::optional<Clearance>> clearance_;
    /// Those of `wayToRest_`, or 0 if that is out of date.
    double restSeconds_ = 0;
    Trajectory wayToRest_;
    std::optional<bool> narrow_;
    /// Those of `reach_`, or 0 if that is out of date.
    int columns_ = 0;
    Reach reach_;
};

}  // namespace ropewalk
