#pragma once

#include <functional>
#include <string>

#include "editor/document/outliner_rows.h"
#include "editor/editor.h"
#include "ui/shell/ui_services.h"

namespace ropewalk {

/// The outliner's tree of objects and groups. It draws only the rows in view.
class ObjectTree {
public:
    ObjectTree(Editor& editor, UiServices& services) : editor_(editor), services_(services) {}

    /// Only what matches it is listed.
    std::string filter;

    /// Turns the name in the object's row into a text box, for as long as the object is the one selected.
    void startRenaming(ObjectId id) { renaming_ = id; }
    bool isRenaming() const { return renaming_ != 0 && renaming_ == editor_.workspace().selectedItem(); }

    /// Draws into the current panel. Returns whether a right click asked for the context menu.
    bool draw();

private:
    /// Queues an edit, which runs after any gesture has been finished.
    void editLater(std::function<void(Document&)> edit);
    const Object& objectIn(std::size_t row) const {
        return *editor_.scene().objects[rows_.rows()[row].index];
    }

    void drawRow(std::size_t row);
    void drawFoldArrow(const Object& group, Vec2 corner);
    void handleName(std::size_t row, float width);
    void drawRenaming(const Object& object, float indent, float width);
    void drawToggles(const Object& object, bool highlighted);
    void revealSelection();
    void chooseRow(std::size_t row);
    void followDrag(Vec2 top);

    Editor& editor_;
    UiServices& services_;
    OutlinerRows rows_;
    /// The editor's `openCount` when the rows were listed, since the ids of folded groups belong to one
    /// document.
    std::size_t document_ = 0;
    /// The row from which Shift selects a range.
    std::size_t anchor_ = 0;
    bool dragging_ = false;
    bool choosesOnRelease_ = false;
    ObjectId revealed_ = 0;
    ObjectId newestSeen_ = 0;
    ObjectId renaming_ = 0;
    /// The object whose name field has been given the focus.
    ObjectId focused_ = 0;
    bool typing_ = false;
    bool menuAsked_ = false;
};

const char* iconFor(const Object& object);
/// The colour without transparency, unless that is too dark to show on a panel.
Color legibleOnPanel(Color color);
inline Color iconColorFor(const Object& object) {
    return legibleOnPanel(colorOf(object));
}

}  // namespace ropewalk
