#pragma once

#include "editor/document/validator.h"
#include "ui/commands/command_table.h"
#include "ui/panels/class_list.h"
#include "ui/panels/object_tree.h"

namespace ropewalk {

enum class OutlinerTab { Objects, Classes, Problems };

/// The panel above the inspector, which lists the scene's objects, its classes or its problems.
class Outliner {
public:
    Outliner(Editor& editor, UiServices& services, const CommandTable& commands, const Validator& validator)
        : editor_(editor),
          services_(services),
          commands_(commands),
          validator_(validator),
          tree_(editor, services) {}

    OutlinerTab tab = OutlinerTab::Objects;

    void focusFilter();
    /// Empty unless the objects are listed.
    std::string_view filter() const {
        return tab == OutlinerTab::Objects ? std::string_view(tree_.filter) : "";
    }
    void startRenaming(ObjectId id);
    bool isRenaming() const { return tab == OutlinerTab::Objects && tree_.isRenaming(); }

    /// Returns whether a right click asked for the context menu.
    bool draw(const Rect& area);

private:
    void drawTabs();
    void drawObjectTools();
    void drawClassTools();

    Editor& editor_;
    UiServices& services_;
    const CommandTable& commands_;
    const Validator& validator_;
    ObjectTree tree_;
    ClassList classes_;
    bool filterAsked_ = false;
    /// The editor's `openCount` when it was last drawn.
    std::size_t document_ = 0;
};

}  // namespace ropewalk
