#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editor/input.h"
#include "editor/workspace.h"
#include "view/overlay.h"

namespace ropewalk {

/// Turns the left button and a few keys into edits. Tools know nothing of the window.
class Tool {
public:
    explicit Tool(Workspace& workspace) : workspace_(workspace) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual void press(const Pointer& pointer) = 0;
    virtual void release(const Pointer& /*pointer*/) {}
    /// The pointer is no longer over the viewport.
    virtual void leave() = 0;
    /// Whether it used the key.
    virtual bool key(const Keystroke& /*stroke*/) { return false; }

    /// Offers an object that was clicked in the outliner. Returns whether it was used.
    virtual bool choose(ObjectId /*object*/) { return false; }

    /// Whether a gesture or a drawing is under way.
    virtual bool busy() const = 0;
    /// Ends the gesture or drawing, and keeps its result if that is usable.
    virtual void finish() = 0;
    /// Drops what is under way.
    virtual void cancel() = 0;

    /// The scene as it would be after the next click, if that differs. It is only for display.
    virtual std::optional<Scene> preview() const { return {}; }
    virtual void decorate(Overlay& overlay) const = 0;
    /// What the mouse and keys will do now.
    virtual std::string hint() const = 0;
    /// The world position under the pointer, for the status bar.
    virtual std::optional<Vec3> cursor() const = 0;
    virtual PointerShape pointerShape() const { return PointerShape::Crosshair; }
    /// The `type` of the objects that it draws, which get the current class. Empty for other tools.
    virtual std::string_view drawnType() const { return {}; }
    /// Whether it has done the one thing that it was for, so that the editor goes back to selecting.
    virtual bool done() const { return false; }
    /// The object that a click would pick, or 0.
    virtual ObjectId hovered() const { return 0; }

protected:
    Workspace& workspace() const { return workspace_; }

private:
    Workspace& workspace_;
};

std::unique_ptr<Tool> makeSelectTool(Workspace& workspace);
std::unique_ptr<Tool> makePolygonTool(Workspace& workspace);
std::unique_ptr<Tool> makeRopeTool(Workspace& workspace);
std::unique_ptr<Tool> makeArcTool(Workspace& workspace);
std::unique_ptr<Tool> makePenTool(Workspace& workspace);
std::unique_ptr<Tool> makeProbeTool(Workspace& workspace);
std::unique_ptr<Tool> makeTransformTool(Workspace& workspace);
std::unique_ptr<Tool> makeRectangleTool(Workspace& workspace);
std::unique_ptr<Tool> makeEllipseTool(Workspace& workspace);
std::unique_ptr<Tool> makeHoleTool(Workspace& workspace);

std::unique_ptr<Tool> makeStampTool(Workspace& workspace);
/// Sets the selection's link of this key to the object that is clicked.
std::unique_ptr<Tool> makeLinkTool(Workspace& workspace, std::string key);

}  // namespace ropewalk
