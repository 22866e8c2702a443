#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/platform/platform.h"
#include "editor/document/document.h"

namespace ropewalk {

/// The unsaved work left by an editor that did not end normally.
struct Recovery {
    Path stem;
    /// The path and stamp of the scene's own file; empty for an untitled scene.
    Path origin;
    std::string stamp;

    Document load() const;
    void discard() const;
};

/// Returns the newest first.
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

    /// Saves on another thread `delaySeconds` after an edit. Of consecutive failures, only the first throws.
    void update(const Document& document, double seconds);
    /// Starts saving without the delay, for when `update` will not be called for a while.
    void saveNow(const Document& document);
    /// The time, in seconds, at which `update` is due even without an edit.
    std::optional<double> nextUpdate() const { return due_; }
    /// Takes over a recovered copy, so that the work is on disk at every moment.
    void adopt(const Recovery& recovery);

private:
    bool needsCopy(const Document& document) const;
    void startWriting(const Document& document);
    void collect();

    Path stem_;
    std::optional<FileLock> lock_;
    std::future<void> writing_;
    std::weak_ptr<const Scene> written_;
    std::optional<double> due_;
    bool failing_ = false;
};

}  // namespace ropewalk
