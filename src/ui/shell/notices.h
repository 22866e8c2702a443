#pragma once

#include <string>
#include <vector>

#include "base/error.h"
#include "geometry/bounds.h"

namespace ropewalk {

/// Errors and warnings, shown as cards at the foot of the viewport until they are dismissed.
class Notices {
public:
    void error(std::string text) { add(std::move(text), Kind::Error); }
    void warn(const Warnings& warnings) { addWarnings(warnings, Kind::Warning); }
    /// For what the last edit has done, which is no longer true once that is undone.
    void warnOfEdit(const Warnings& warnings) { addWarnings(warnings, Kind::EditWarning); }
    void dropEditWarnings() {
        std::erase_if(notices_, [](const Notice& notice) { return notice.kind == Kind::EditWarning; });
    }
    /// Goes up with each notice.
    std::size_t serial() const { return serial_; }
    /// Drops the errors that were shown by the time of this serial number.
    void dropErrorsUpTo(std::size_t serial) {
        std::erase_if(notices_, [&](const Notice& notice) {
            return notice.kind == Kind::Error && notice.serial <= serial;
        });
    }
    void clear() { notices_.clear(); }
    bool empty() const { return notices_.empty(); }

    void draw(const Rect& viewport);

private:
    enum class Kind { Error, Warning, EditWarning };
    struct Notice {
        std::string text;
        Kind kind;
        std::size_t serial;
    };

    void addWarnings(const Warnings& warnings, Kind kind);
    void add(std::string text, Kind kind);

    std::vector<Notice> notices_;
    std::size_t serial_ = 0;
};

}  // namespace ropewalk
