#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "base/error.h"
#include "editor/edits/shape_preview.h"
#include "editor/overlays/viewport_content.h"
#include "editor/tools/tool.h"

namespace ropewalk {

enum class ToolId { Select, Polygon, Rope, Arc, Probe, Transform, Rectangle, Ellipse, Hole };

/// Thrown by `Editor::finishPending` while a Shape operation has no result yet. What was tried can be tried
/// again once the operation has ended.
class ShapePreviewPending : public Error {
public:
    explicit ShapePreviewPending(ShapeOperation kind) : Error("{} is still at work.", titleOf(kind)) {}
};

/// The editor without its window: routes the viewport's input to the camera or the current tool.
class Editor {
public:
    Editor();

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

    ToolId toolId() const { return toolId_; }
    const Tool& tool() const { return *tool_; }
    /// A drawing under way is finished, not lost.
    void setTool(ToolId id);
    /// Ends whatever is under way, keeping what it has made, so that a command can work on a settled scene.
    /// A Shape operation that needs more time is confirmed, and that is a `ShapePreviewPending`.
    void finishPending();

    /// Shows an operation on the selection, until Enter applies it or Esc drops it.
    void beginShapePreview(ShapeOperation kind);
    /// Null unless one is shown.
    ShapePreview* shapePreview() { return shapePreview_ ? &*shapePreview_ : nullptr; }
    /// Applies it, or if its result takes a while yet, leaves that to `updateShapePreview`.
    void confirmShapePreview();
    bool isComputingPreview() const { return shapePreview_ && shapePreview_->working(); }
    bool isPreviewConfirmed() const { return shapePreview_ && previewConfirmed_; }
    void cancelShapePreview() { shapePreview_.reset(); }
    /// Takes in a result that is ready within this time. If it ends the operation with none, that is an
    /// `Error`.
    void updateShapePreview(std::chrono::milliseconds wait = {});
    /// Whether a gesture, a drawing or an operation is under way.
    bool busy() const { return tool_->busy() || shapePreview_; }
    std::string hint() const;
    /// Selects an object, and brings a place on it to the middle of the view.
    void goTo(ObjectId id, std::optional<Vec3> position);

    void move(const Pointer& pointer);
    void press(Button button, const Pointer& pointer);
    /// True for a right click, which asks for a menu; what it was on is then selected.
    bool release(Button button, const Pointer& pointer);
    void leave();
    void wheel(double notches, const Pointer& pointer);
    /// Whether the key was used.
    bool key(const Keystroke& stroke);
    /// Whether a button that went down in the viewport is still held.
    bool holdsPointer() const { return leftHeld_ || navigation_.has_value(); }

    /// While drawing, this takes back a point.
    void undo();
    void redo();
    void frameSelection();

    ViewportContent present();

private:
    struct Navigation {
        Button button;
        Vec2 pressed;
        Vec2 last;
        bool moved = false;
    };

    void applyShapePreview();
    void releaseTool(const Pointer& pointer);
    void escape();
    void nudge(Vec2 screenDirection, bool far);
    void rememberRopeSettings();

    Workspace workspace_;
    ToolId toolId_ = ToolId::Select;
    std::unique_ptr<Tool> tool_;
    std::optional<ShapePreview> shapePreview_;
    bool previewConfirmed_ = false;
    /// The place last gone to, which is marked until the next click.
    std::optional<Vec3> markedPosition_;
    std::optional<Navigation> navigation_;
    bool leftHeld_ = false;
    /// Kept so that the tool can look again when the scene or the camera moves under a still pointer.
    std::optional<Pointer> pointer_;
    ScenePtr hoveredScene_;

    ProbeResults probeResults_;
    /// A drawing that is past the limits is not meshed or simulated.
    LimitCounter previewLimits_;
};

}  // namespace ropewalk
