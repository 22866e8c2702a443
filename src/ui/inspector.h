#pragma once

#include <vector>
#include "regions/problems.h"
#include "ui/workbench.h"

namespace ropewalk {

/// The selection's settings and measurements, or the scene's when nothing is selected.
class Inspector {
public:
    void draw(Workbench& bench, const Rect& area);

private:
    /// What is too slow to work out again at every step of a drag.
    struct Findings {
        ObjectId id = 0;
        double area = 0;
        std::size_t pieces = 0;
        std::vector<Problem> problems;
    };

    void drawObjects(Workbench& bench, const std::vector<ObjectPtr>& objects);
    void refreshFindings(Workbench& bench, const ObjectPtr& object);

    Findings findings_;
};

}  // namespace ropewalk
