#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <list>
#include <memory>
#include <string>
#include "base/progress.h"
#include "ui/prompt.h"

namespace ropewalk {

/// Long work on another thread, behind a dialog with its progress and a Cancel button. Work that is soon done
/// shows none.
class BackgroundJob {
public:
    /// Works on its own copies, and returns what the frame loop should then do.
    using Work = std::function<Action(const Progress&)>;

    BackgroundJob() = default;
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob() { cancel(); }

    void start(std::string title, Work work);
    void cancel();
    bool running() const { return outcome_.valid(); }

    void draw(Workbench& bench);

private:
    struct Shared {
        std::atomic<double> share = 0;
        std::atomic<bool> cancelled = false;
    };

    std::string title_;
    std::shared_ptr<Shared> shared_;
    std::future<Action> outcome_;
    /// Cancelled work, which stops at its next report of progress.
    std::list<std::future<Action>> abandoned_;
};

}  // namespace ropewalk
