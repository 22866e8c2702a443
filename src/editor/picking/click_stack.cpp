#include "editor/picking/click_stack.h"

#include <algorithm>

namespace ropewalk {

bool ClickStack::isAt(Vec2 pixel) const {
    const Ray sight = workspace_.camera.ray(pixel_);
    return !hits_.empty() && glm::distance(pixel, pixel_) < dragThreshold &&
           scene_.lock() == workspace_.document.snapshot() && sight.origin == sight_.origin &&
           sight.direction == sight_.direction;
}

void ClickStack::noteClick(Vec2 pixel) {
    // The order is kept from the first click on, since picking prefers whatever is selected.
    if (!isAt(pixel)) hits_ = pickStack(workspace_, pixel);
    const auto isSelected = [&](const PickResult& hit) {
        return hit.object->id == workspace_.selection().single();
    };
    selected_ = static_cast<std::size_t>(std::ranges::find_if(hits_, isSelected) - hits_.begin());
    if (selected_ == hits_.size()) hits_.clear();
    pixel_ = pixel;
    sight_ = workspace_.camera.ray(pixel);
    scene_ = workspace_.document.snapshot();
}

}  // namespace ropewalk
