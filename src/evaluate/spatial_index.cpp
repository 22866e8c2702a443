#include "evaluate/spatial_index.h"

namespace ropewalk {

void SpatialIndex::update(const ObjectList& objects, const std::function<Bounds(std::size_t)>& boxOf,
                          std::span<const std::size_t> reshaped) {
    constexpr std::size_t mostUnindexed = 64;
    std::vector<std::size_t> changed = objects.differences(objects_);
    const std::size_t replaced = changed.size();
    changed.insert(changed.end(), reshaped.begin(), reshaped.end());
    if (changed.empty()) return;
    if (objects.size() > tree_.size() + mostUnindexed || replaced > mostUnindexed + objects.size() / 8) {
        std::vector<Bounds> boxes;
        boxes.reserve(objects.size());
        for (std::size_t index = 0; index < objects.size(); ++index) boxes.push_back(boxOf(index));
        tree_ = BoxTree<Vec3>(boxes);
        unindexed_.clear();
    } else {
        unindexed_.resize(std::max({objects.size(), objects_.size(), tree_.size()}) - tree_.size());
        for (std::size_t index : changed) {
            const Bounds box = index < objects.size() ? boxOf(index) : Bounds();
            if (index < tree_.size()) {
                tree_.move(index, box);
            } else {
                unindexed_[index - tree_.size()] = box;
            }
        }
    }
    objects_ = objects;
}

}  // namespace ropewalk
