#pragma once

#include <vector>

#include "editor/input.h"
#include "editor/picking/picking.h"

namespace ropewalk {

/// The objects under the last click, so that each further click there can select the next one down.
class ClickStack {
public:
    explicit ClickStack(Workspace& workspace) : workspace_(workspace) {}

    /// Call it once the click has changed the selection.
    void noteClick(Vec2 pixel);
    void clear() { hits_.clear(); }

    // Both are null unless the last click was here, and the scene, the view and the selection are as it left
    // them.
    const PickResult* selectedAt(Vec2 pixel) const { return holdsAt(pixel) ? &hits_[selected_] : nullptr; }
    /// After the lowest comes the first again.
    const PickResult* beneathAt(Vec2 pixel) const {
        return holdsAt(pixel) ? &hits_[(selected_ + 1) % hits_.size()] : nullptr;
    }

private:
    bool isAt(Vec2 pixel) const;
    bool holdsAt(Vec2 pixel) const {
        return isAt(pixel) && workspace_.selection().single() == hits_[selected_].object->id;
    }

    Workspace& workspace_;
    std::vector<PickResult> hits_;
    std::size_t selected_ = 0;
    Vec2 pixel_{0};
    Ray sight_{};
    std::weak_ptr<const Scene> scene_;
};

}  // namespace ropewalk
