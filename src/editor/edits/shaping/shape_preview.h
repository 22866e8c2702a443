#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/tasks/background_task.h"
#include "editor/edits/shaping/shape_operation.h"
#include "editor/workspace.h"
#include "view/overlay.h"

namespace ropewalk {

std::string_view titleOf(ShapeOperation kind);
/// What Colliders from Tiles offers for a layer: what its collider has now, or else a guess.
TileOutline firstOutlineFor(const EvaluatedObject& map, const ArtLayer& layer);

/// Shows a shape operation's result, which can be tuned before it is applied. It is computed in the
/// background, for one set of options at a time; destroying the preview cancels that.
class ShapePreview {
public:
    /// Works on the selection. An unsuitable selection is an `Error`.
    ShapePreview(Workspace& workspace, ShapeOperation kind);

    ShapeOperation kind() const { return request_.kind; }
    const std::vector<ObjectPtr>& sources() const { return request_.sources; }
    /// The diagonal of the sources' bounding box, in metres.
    double extent() const { return request_.extent; }
    const ShapeOptions& options() const { return request_.options; }
    /// Cancels the work on the old options.
    void tune(const ShapeOptions& options);

    /// Takes the colour or the region to trace from where a ray meets the picture, if it does.
    void pickAlong(const Ray& ray);
    /// Whether other options, or a click, could give it the result that it has not had so far.
    bool canImprove() const;

    /// Collects the result for the present options if it is ready within `time`. Returns `!working()`.
    bool finishWithin(std::chrono::milliseconds time);
    /// While this is true, `preview` and `summary` are still those of earlier options.
    bool working() const { return task_ != nullptr; }
    /// How much of the work is done, from 0 to 1.
    double share() const { return task_ && !task_->cancelled() ? task_->share() : 0; }
    /// Whether it has had a result for any of the options tried.
    bool everHadResult() const { return everHadResult_; }

    /// Null if there is no result.
    const ScenePtr& preview() const { return result_.scene; }
    /// Describes the result, or says why there is none.
    const std::string& summary() const { return result_.summary; }
    /// Draws the original outlines, and the result's vertices.
    void decorate(Overlay& overlay) const;
    /// Applies the result as one undo step. Do not call it while `working`. Having no result is an `Error`.
    void apply();

private:
    void start();

    Workspace& workspace_;
    ShapeRequest request_;
    std::unique_ptr<BackgroundTask<ShapeResult>> task_;
    ShapeResult result_;
    bool everHadResult_ = false;
};

}  // namespace ropewalk
