#pragma once

#include <string>

#include "editor/document/validator.h"
#include "editor/editor.h"
#include "ui/commands/command_table.h"
#include "ui/shell/ui_services.h"

namespace ropewalk {

/// The list of the scene's objects, or of its problems. It draws only the rows in view.
class Outliner {
public:
    Outliner(Editor& editor, UiServices& services, const CommandTable& commands, const Validator& validator)
        : editor_(editor), services_(services), commands_(commands), validator_(validator) {}

    /// Whether it lists the problems instead of the objects.
    bool showProblems = false;

    void focusFilter();
    /// Turns the name in the object's row into a text box, for as long as the object is the one selected.
    void startRenaming(ObjectId id);
    bool isRenaming() const { return renaming_ != 0 && renaming_ == editor_.selection().single(); }

    /// Returns whether a right click asked for the context menu.
    bool draw(const Rect& area);

private:
    /// Queues an edit, which runs after any gesture has been finished.
    void editLater(std::function<void(Document&)> edit);
    void selectLater(Selection selection);
    void drawToggles(const Object& object, bool highlighted);
    void drawHeader();
    void drawFilter();
    void drawRows();
    void drawRow(std::size_t row);
    void drawName(std::size_t row, float width);
    void drawRenaming(const Object& object, float width);
    void revealSelection();
    void chooseRow(std::size_t row);
    void followReordering(Vec2 top);
    std::size_t rowCount() const {
        return filter_.empty() ? editor_.scene().objects.size() : matches_.indices().size();
    }
    std::size_t indexOfRow(std::size_t row) const { return filter_.empty() ? row : matches_.indices()[row]; }

    Editor& editor_;
    UiServices& services_;
    const CommandTable& commands_;
    const Validator& validator_;
    ObjectId renaming_ = 0;
    bool filterAsked_ = false;
    bool filtering_ = false;
    std::string filter_;
    FilteredIndices matches_;
    /// The row from which Shift selects a range.
    std::size_t anchor_ = 0;
    bool reordering_ = false;
    ObjectId revealed_ = 0;
    /// The object whose name field has been given the focus.
    ObjectId focused_ = 0;
    bool typing_ = false;
    bool menuAsked_ = false;
};

const char* iconFor(const Object& object);
/// The object's colour, unless that is too dark to show on a panel.
Color iconColorFor(const Object& object);

}  // namespace ropewalk
