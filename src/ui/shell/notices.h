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
    /// Goes up with each notice.
    std::size_t serial() const { return serial_; }
    /// Drops the errors that were shown by the time of this serial number.
    void dropErrorsUpTo(std::size_t serial) {
        std::erase_if(notices_,
                      [&](const Notice& notice) { return notice.error && notice.serial <= serial; });
    }
    void clear() { notices_.clear(); }
    bool empty() const { return notices_.empty(); }

    void draw(const Rect& viewport);

private:
    struct Notice {
        std::string text;
        bool error;
        std::size_t serial;
    };

    void add(std::string text, bool error);

    std::vector<Notice> notices_;
    std::size_t serial_ = 0;
};

}  // namespace ropewalk
