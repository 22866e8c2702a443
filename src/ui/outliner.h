#pragma once

#include "ui/workbench.h"

namespace ropewalk {

/// The list of the scene's objects. It draws only the rows in view.
class Outliner {
public:
    /// Returns whether a right click asked for the context menu.
    bool draw(Workbench& bench, const Rect& area);

private:
    void drawRow(Workbench& bench, const ObjectPtr& object);
    void drawRenaming(Workbench& bench, const Object& object, float width);
    void revealSelection(const Workbench& bench);

    ObjectId revealed_ = 0;
    /// The object whose name field has been given the focus.
    ObjectId focused_ = 0;
    bool typing_ = false;
    bool menuAsked_ = false;
};

const char* iconFor(const Object& object);

}  // namespace ropewalk
