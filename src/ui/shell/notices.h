#pragma once

#include <string>
#include <vector>

#include "base/error.h"
#include "geometry/bounds.h"

namespace ropewalk {

/// Errors and warnings, shown as cards at the foot of the viewport until they are dismissed.
class Notices {
public:
    void error(std::string text) { add(std::move(text), true); }
    void warn(const Warnings& warnings);
    void clear() { notices_.clear(); }
    bool empty() const { return notices_.empty(); }

    void draw(const Rect& viewport);

private:
    struct Notice {
        std::string text;
        bool error;
    };

    void add(std::string text, bool error);

    std::vector<Notice> notices_;
};

}  // namespace ropewalk
