#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "base/error.h"
#include "editor/camera_navigator.h"
#include "editor/edits/shaping/shape_preview.h"
#include "editor/overlays/viewport_content.h"
#include "editor/tools/tool.h"

namespace ropewalk {

enum class ToolId {
    Select,
    Polygon,
    Rope,
    Arc,
    Probe,
    Transform,
    Rectangle,
    Ellipse,
    Hole,
    Stamp,
    Pen,
    Link
};

/// Thrown by `Editor::finishPending` while a shape operation is still computing. Retry once it has ended.
class ShapePreviewPending : public Error {
public:
    explicit ShapePreviewPending(ShapeOperation kind) : Error("{} is still at work.", titleOf(kind)) {}
};

/// The editor without its window: routes the viewport's input to the camera or the current tool.
class Editor {
public:
    Editor();
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    Workspace& workspace() { return workspace_; }
    const Workspace& workspace() const { return workspace_; }
    Document& document() { return workspace_.document; }
    const Document& document() const { return workspace_.document; }
    const Scene& scene() const { return workspace_.scene(); }
    const Selection& selection() const { return workspace_.selection(); }
    Camera& camera() { return workspace_.camera; }

    /// Replaces the document, and frames its content: from the front if it all lies in the XY plane.
    /// `evaluator` may already hold its meshes.
    void open(Document document, Evaluator evaluator = {});

    /// How many documents it has opened.
    std::size_t openCount() const { return openCount_; }

    ToolId toolId() const { return toolId_; }
    const Tool& tool() const { return *tool_; }
    /// Finishes any drawing under way first. `ToolId::Link` needs `pickLinkTarget`.
    void setTool(ToolId id);
    /// The next object that is clicked becomes the target of the selection's link of this key.
    void pickLinkTarget(std::string key);
    /// For a click on an object in the outliner. Returns whether the tool used it.
    bool offerToTool(ObjectId object);
    /// Finishes any gesture, drawing or shape preview and keeps its result, so that a command can run. A
    /// preview that is still computing is confirmed, and `ShapePreviewPending` is thrown.
    void finishPending();

    /// Previews an operation on the selection, until Enter applies it or Esc cancels it.
    void beginShapePreview(ShapeOperation kind);
    /// Null unless a preview is showing.
    ShapePreview* shapePreview() { return shapePreview_ ? &*shapePreview_ : nullptr; }
    /// Applies the preview. If it is still computing, `updateShapePreview` applies it later.
    void confirmShapePreview();
    bool isComputingPreview() const { return shapePreview_ && shapePreview_->working(); }
    bool isPreviewConfirmed() const { return shapePreview_ && previewConfirmed_; }
    void cancelShapePreview() { shapePreview_.reset(); }
    /// Collects a result that is ready within `wait`. An operation that ends without a result is an `Error`.
    void updateShapePreview(std::chrono::milliseconds wait = {});
    /// Whether a gesture, a drawing or an operation is under way.
    bool busy() const { return tool_->busy() || shapePreview_; }
    std::string hint() const;
    PointerShape pointerShape() const;
    /// Selects an object, and centres the view on `position`, or else frames the object.
    void goTo(ObjectId id, std::optional<Vec3> position);

    void move(const Pointer& pointer);
    void press(Button button, const Pointer& pointer);
    /// Returns true for a right click, which selects what it hit and asks for the context menu.
    bool release(Button button, const Pointer& pointer);
    void leave();
    void scroll(Vec2 notches, const Pointer& pointer);
    /// Zooms at the pointer, or at the middle of the view if that is elsewhere.
    void zoom(double notches);
    /// Whether the key was used.
    bool key(const Keystroke& stroke);
    /// Whether a button that went down in the viewport is still held.
    bool holdsPointer() const { return leftHeld_ || navigator_.isHeld(); }

    /// While drawing, this takes back a point.
    void undo();
    void redo();
    void frameSelection();

    ViewportContent present();

private:
    void applyShapePreview();
    void releaseTool(const Pointer& pointer);
    void leaveToolIfDone();
    void escape();
    void nudge(Vec2 screenDirection, bool far);
    void rememberRopeSettings();

    Workspace workspace_;
    std::size_t openCount_ = 0;
    ToolId toolId_ = ToolId::Select;
    std::unique_ptr<Tool> tool_;
    std::optional<ShapePreview> shapePreview_;
    bool previewConfirmed_ = false;
    /// The position of the last `goTo`, which is marked until the next click.
    std::optional<Vec3> markedPosition_;
    CameraNavigator navigator_{workspace_};
    bool leftHeld_ = false;
    /// Kept to update the tool's hover when the scene or the camera moves under a still pointer.
    std::optional<Pointer> pointer_;
    ScenePtr hoveredScene_;

    ProbeResults probeResults_;
    /// A drawing that is past the limits is not meshed or simulated.
    LimitCounter previewLimits_;
};

}  // namespace ropewalk
