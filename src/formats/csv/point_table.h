#pragma once

#include <functional>
#include <string>

#include "base/platform/platform.h"
#include "geometry/vec.h"

namespace ropewalk {

/// A row of a CSV file of points.
struct TablePoint {
    /// A row of two numbers fills x and y, whatever the header calls them.
    Vec3 coordinates;
    /// 3 for a point in space, 2 for coordinates in a plane.
    int count;
};

struct TableListener {
    std::function<void(const TablePoint&)> point;
    std::function<void(const std::string&)> warning;
    /// Called after each chunk of input, before waiting for the next.
    std::function<void()> caughtUp = [] {};
};

/// Reads points from CSV as spreadsheets save it, in constant memory: any usual separator, decimal commas,
/// quotes, empty rows, a header that names x, y and z, and a title above that. A bad row is an error.
void readPointTable(InputFile& input, const TableListener& listener);

}  // namespace ropewalk
