#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/platform/platform.h"
#include "editor/document/document.h"

namespace ropewalk {

/// The work of an editor that did not end normally.
struct Recovery {
    Path stem;
    /// The scene's own file, and its stamp; empty for an untitled one.
    Path origin;
    std::string stamp;

    Document load() const;
    void discard() const;
};

/// The newest first.
std::vector<Recovery> findRecoveries(const Path& folder);

/// Keeps a copy of unsaved work in a folder, from which a later start can recover it. Each running editor
/// locks its own copy, and removes it when it ends normally.
class Autosave {
public:
    static constexpr double delaySeconds = 2;

    explicit Autosave(const Path& folder);
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    ~Autosave();

    /// Writes, on another thread, once an edit has waited for the delay. The first failure in a row is an
    /// `Error`.
    void update(const Document& document, double seconds);
    /// When to call `update` again though nothing has happened.
    std::optional<double> nextUpdate() const { return due_; }
    /// Goes on with a recovered copy as its own, so that at no moment is there none.
    void adopt(const Recovery& recovery);

private:
    void collect();

    Path stem_;
    std::optional<FileLock> lock_;
    std::future<void> writing_;
    std::weak_ptr<const Scene> written_;
    std::optional<double> due_;
    bool failing_ = false;
};

}  // namespace ropewalk
