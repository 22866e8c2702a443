#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ui/shell/workbench.h"

namespace ropewalk {

/// The list of the scene's objects, or of its problems. It draws only the rows in view.
class Outliner {
public:
    /// Returns whether a right click asked for the context menu.
    bool draw(Workbench& bench, const Rect& area);

private:
    void drawHeader(Workbench& bench);
    void drawFilter(Workbench& bench);
    void drawRows(Workbench& bench);
    void drawRow(Workbench& bench, std::size_t row);
    void drawName(Workbench& bench, std::size_t row, float width);
    void drawRenaming(Workbench& bench, const Object& object, float width);
    void revealSelection(const Workbench& bench);
    void chooseRow(Workbench& bench, std::size_t row);
    void followReordering(Workbench& bench, Vec2 top);
    std::size_t rowCount(const Workbench& bench) const {
        return filter_.empty() ? bench.scene().objects.size() : matches_.indices().size();
    }
    std::size_t indexOfRow(std::size_t row) const { return filter_.empty() ? row : matches_.indices()[row]; }

    bool filtering_ = false;
    std::string filter_;
    FilteredList matches_;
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

}  // namespace ropewalk
