#pragma once

#include "assets/models/model_cache.h"
#include "scene/scene.h"

namespace ropewalk {

/// Counts a scene's props against the limits, with the sizes of their model files, which the scene's own
/// limits cannot know. It recounts only what has changed.
class PropBudget {
public:
    /// The most meshes of models that props may place, with a model's own instances counted.
    static constexpr std::size_t mostInstances = 4 * limits::props;

    bool isExceeded(const Scene& scene, ModelCache& models);
    std::size_t objectCount() const { return objects_.size(); }

private:
    /// Triangles and instances. They are whole numbers, small enough to add up exactly.
    using Load = Vec2;

    static Load loadOf(const Object& object, ModelCache& models);

    ObjectList objects_;
    std::size_t revision_ = 0;
    std::vector<Load> loads_;
    Load total_{0};
};

}  // namespace ropewalk
