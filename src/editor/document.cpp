#include "editor/document.h"

#include <memory>
#include <optional>
#include <string>

#include "base/error.h"
#include "scene/scene_file.h"
#include "scene/scene_limits.h"

namespace ropewalk {

Document::Document(Scene scene, Path path, std::string stamp)
    : now_{std::make_shared<const Scene>(std::move(scene)), {}},
      saved_(now_.scene),
      path_(std::move(path)),
      stamp_(std::move(stamp)) {}

void Document::update(std::string label, Scene scene) {
    if (!gesture_) gesture_ = Step{{}, now_};
    gesture_->label = std::move(label);
    now_.scene = std::make_shared<const Scene>(std::move(scene));
}

void Document::commit() {
    if (!gesture_) return;
    if (sameContent(*gesture_->state.scene, scene())) {
        now_.scene = gesture_->state.scene;
    } else {
        done_.push_back(std::move(*gesture_));
        undone_.clear();
    }
    gesture_.reset();
}

void Document::cancel() {
    if (gesture_) now_ = std::move(gesture_->state);
    gesture_.reset();
}

void Document::apply(std::string label, Scene scene, std::optional<Selection> selection) {
    if (const auto excess = excessOf(scene)) throw Error("Nothing was changed: {}", *excess);
    commit();
    update(std::move(label), std::move(scene));
    if (selection) select(std::move(*selection));
    commit();
}

void Document::travel(std::deque<Step>& from, std::deque<Step>& to) {
    cancel();
    if (from.empty()) return;
    to.push_back(std::move(from.back()));
    from.pop_back();
    std::swap(to.back().state, now_);
}

void Document::save(const Path& path) {
    commit();
    saveScene(scene(), path);
    path_ = path;
    stamp_ = stampOf(path);
    saved_ = now_.scene;
}

bool Document::changedOnDisk() const {
    const std::string now = stampOf(path_);
    return !now.empty() && now != stamp_;
}

}  // namespace ropewalk
