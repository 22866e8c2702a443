#include "evaluate/spatial_index.h"

#include <algorithm>
#include <map>
#include <vector>

namespace ropewalk {

void Atlas::follow(const ObjectList& objects, const Measure& measure) {
    constexpr std::size_t mostNewcomers = 64;
    const std::vector<std::size_t> changed = objects.differences(objects_);
    if (changed.empty()) return;
    if (objects.size() > tree_.size() + mostNewcomers ||
        changed.size() > mostNewcomers + objects.size() / 8) {
        std::vector<Bounds> boxes;
        boxes.reserve(objects.size());
        for (const ObjectPtr& object : objects) boxes.push_back(measure(object));
        tree_ = BoxTree<Vec3>(boxes);
        newcomers_.clear();
    } else {
        newcomers_.resize(std::max({objects.size(), objects_.size(), tree_.size()}) - tree_.size());
        for (std::size_t place : changed) {
            const Bounds box = place < objects.size() ? measure(objects[place]) : Bounds();
            place < tree_.size() ? tree_.move(place, box)
                                 : static_cast<void>(newcomers_[place - tree_.size()] = box);
        }
    }
    objects_ = objects;
}

}  // namespace ropewalk
