#pragma once

#include <map>
#include <optional>
#include <string>

#include "editor/editor.h"
#include "ui/shell/ui_services.h"

namespace ropewalk {

/// Lists the scene's classes in the current panel. A click makes one the current class, and shows it in the
/// inspector.
class ClassList {
public:
    void draw(Editor& editor, ActionQueue& actions);

private:
    /// How many objects each class has, and the list that they were counted in.
    std::map<std::string, std::size_t> counts_;
    ObjectList counted_;
    /// The class that was last scrolled to.
    std::string revealed_;
};

struct ClassChoice {
    /// Null for no class.
    std::optional<ClassPtr> chosen;
    bool wantsNew = false;
};

/// A drop-down list of the classes. It ends with `newLabel` unless that is null.
ClassChoice drawClassDropDown(const ClassTable& classes, const ClassPtr& current, bool mixed, float width,
                              const char* newLabel);

}  // namespace ropewalk
