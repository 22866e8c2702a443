#include "evaluate/prop_budget.h"

#include "assets/models/prop_models.h"

namespace ropewalk {

PropBudget::Load PropBudget::loadOf(const Object& object, ModelCache& models) {
    const Rope* rope = object.as<Rope>();
    Load load(0);
    if (rope == nullptr || rope->props.empty()) return load;
    const double length = roughLength(rope->path);
    for (const Prop& prop : rope->props) {
        std::shared_ptr<const ModelAsset> asset = builtinPropModel(prop.model);
        if (!asset) asset = models.getWithAppearance(prop.model).asset;
        if (!asset) continue;
        std::size_t instances = 0;
        for (const ModelMesh& mesh : asset->meshes) instances += mesh.placements.size();
        load += Load(asset->soup.triangleCount(), instances) *
                static_cast<double>(prop.layout.countAlong(length));
    }
    return glm::min(load, 2.0 * limits::triangles);
}

bool PropBudget::isExceeded(const Scene& scene, ModelCache& models) {
    if (revision_ != models.revision()) *this = {};
    const std::vector<std::size_t> changed = scene.objects.differences(objects_);
    loads_.resize(std::max(loads_.size(), scene.objects.size()), Load(0));
    for (const std::size_t index : changed) {
        total_ -= loads_[index];
        total_ += loads_[index] =
            index < scene.objects.size() ? loadOf(*scene.objects[index], models) : Load(0);
    }
    if (!changed.empty()) objects_ = scene.objects;
    revision_ = models.revision();
    return total_.x > limits::triangles || total_.y > mostInstances;
}

}  // namespace ropewalk
