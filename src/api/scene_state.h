#pragma once

#include <mutex>
#include <string_view>
#include <unordered_map>

#include "api/ropewalk.h"
#include "evaluate/polygon_locator.h"
#include "scene/file/scene_file.h"

namespace ropewalk {

inline v1::Point published(Vec3 point) {
    return {point.x, point.y, point.z};
}

/// What is behind a `v1::Scene`. Any thread may use it.
struct SceneState {
    explicit SceneState(LoadedScene opened);

    /// These throw `v1::Error` if there is none of that name.
    const ObjectPtr& object(std::string_view name) const;
    const ObjectPtr& rope(std::string_view name) const;

    /// Calls `read(evaluatedObject)`, one thread at a time, since the evaluator caches what it makes.
    template <class Read>
    auto evaluate(const ObjectPtr& source, const Read& read) const {
        const std::scoped_lock lock(evaluating);
        return read(evaluated[source]);
    }

    /// It is made on the first call, so a game that simulates no rope reads no model.
    std::shared_ptr<const CollisionWorld> world() const {
        const std::scoped_lock lock(evaluating);
        if (!madeWorld) madeWorld = std::make_shared<const CollisionWorld>(evaluated.collisionWorld());
        return madeWorld;
    }

    LoadedScene loaded;
    mutable std::mutex evaluating;
    mutable Evaluator evaluator;
    EvaluatedScene evaluated{loaded.scene, evaluator};
    mutable std::shared_ptr<const CollisionWorld> madeWorld;
    PolygonLocator locator{evaluated};
    std::vector<std::string> objects;
    std::vector<std::string> polygons;
    std::vector<std::string> ropes;
    std::unordered_map<std::string_view, ObjectPtr> objectsByName;
};

struct v1::Scene::State : SceneState {
    using SceneState::SceneState;

    static const SceneState& of(const Scene& scene) { return *scene.state_; }
};

}  // namespace ropewalk
