#include "editor/document.h"

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "base/error.h"
#include "editor/edits.h"
#include "geometry/rounding.h"
#include "physics/simulation.h"
#include "scene/fields.h"
#include "scene/scene_file.h"
#include "scene/scene_limits.h"

namespace ropewalk {
namespace {

void dropStalePoses(const Scene& before, Scene& after) {
    for (std::size_t place : after.objects.differences(before.objects)) {
        const Rope* rope = place < after.objects.size() ? after.objects[place]->as<Rope>() : nullptr;
        const ObjectPtr old =
            rope != nullptr && !rope->course.nodes.empty() ? before.find(after.objects[place]->id) : nullptr;
        if (!old || old->as<Rope>()->course.nodes != rope->course.nodes ||
            hangsAlike(old->as<Rope>()->course, rope->course))
            continue;
        after = withChanged(after, old->id,
                            [](Object& object) { std::get<Rope>(object.shape).course.nodes.clear(); });
    }
}

/// Setting the focal parameter itself is left alone.
void keepAim(const ArcAim& aim, const Scene& before, Scene& after) {
    const std::optional<double> focal = aim.focalIn(after);
    const ObjectPtr old = before.find(aim.arc);
    if (!focal || !old) return;
    const bool moved = old->as<Rope>()->course.points != after.find(aim.arc)->as<Rope>()->course.points ||
                       before.settings.gravity != after.settings.gravity;
    if (moved)
        after = withChanged(after, aim.arc,
                            [&](Object& object) { std::get<Rope>(object.shape).course.focal = *focal; });
}

}  // namespace

std::optional<double> ArcAim::focalIn(const Scene& scene) const {
    const ObjectPtr object = scene.find(arc);
    if (!object || !isArc(*object) || span >= object->as<Rope>()->course.spanCount()) return {};
    const Course& course = object->as<Rope>()->course;
    const auto curve = Parabola::through(course.points[span], course.points[course.next(span)], 0);
    const std::optional<double> focal = curve ? curve->focalFor(aim, scene.settings.gravity) : std::nullopt;
    return focal && fields::focal.range.holds(*focal) ? std::optional(roundedToDigits(*focal, 10))
                                                      : std::nullopt;
}

Document::Document(Scene scene, Path path, std::string stamp)
    : now_{std::make_shared<const Scene>(std::move(scene)), {}},

      path_(std::move(path)),
      stamp_(std::move(stamp)) {}

void Document::update(std::string label, Scene scene) {
    if (!gesture_) gesture_ = Gesture{{}, now_};
    gesture_->label = std::move(label);
    dropStalePoses(*gesture_->before.scene, scene);
    if (aim && aim->held) keepAim(*aim, *gesture_->before.scene, scene);
    now_.scene = std::make_shared<const Scene>(std::move(scene));
    now_.revision = ++lastRevision_;
}

void Document::commit() {
    if (!gesture_) return;
    if (sameContent(*gesture_->before.scene, scene())) {
        now_.scene = gesture_->before.scene;
        now_.revision = gesture_->before.revision;
    } else {
        keep(done_, std::move(gesture_->label), std::move(gesture_->before));
        undone_.clear();
    }
    gesture_.reset();
}

void Document::cancel() {
    if (gesture_) now_ = std::move(gesture_->before);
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
    Step& step = from.back();
    State left = std::exchange(now_, {std::make_shared<const Scene>(step.scene.unpack(scene())),
                                      std::move(step.selection), step.revision});
    keep(to, std::move(step.label), std::move(left));
    from.pop_back();
}

void Document::keep(std::deque<Step>& steps, std::string label, State state) const {
    steps.push_back({std::move(label), {*state.scene, scene()}, std::move(state.selection), state.revision});
}

void Document::save(const Path& path) {
    commit();
    saveScene(scene(), path);
    path_ = path;
    stamp_ = stampOf(path);
    saved_ = now_.revision;
}

bool Document::changedOnDisk() const {
    const std::string now = stampOf(path_);
    return !now.empty() && now != stamp_;
}

}  // namespace ropewalk
