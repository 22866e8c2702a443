#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <utility>

#include "base/tasks/progress.h"

namespace ropewalk {

/// Runs `work` on a thread of its own, which `waitForBackgroundThreads` or the end of the program waits for.
void runInBackground(std::function<void()> work);
void waitForBackgroundThreads();

/// Work on another thread that can be cancelled. Destroying the task cancels the work without waiting for it,
/// so the work must own all that it touches.
template <class Result>
class BackgroundTask {
public:
    explicit BackgroundTask(std::function<Result(const Progress&)> work) {
        const Progress progress([status = status_](double share) {
            if (status->cancelled) throw Cancelled();
            status->share = share;
        });
        auto task = std::make_shared<std::packaged_task<Result()>>(
            [work = std::move(work), progress] { return work(progress); });
        result_ = task->get_future();
        runInBackground([task = std::move(task)] { (*task)(); });
    }
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;
    ~BackgroundTask() { cancel(); }

    /// The work stops at its next report of progress.
    void cancel() { status_->cancelled = true; }
    bool cancelled() const { return status_->cancelled; }
    /// How much is done, from 0 to 1.
    double share() const { return status_->share; }
    bool endsWithin(std::chrono::milliseconds time) const {
        return result_.wait_for(time) == std::future_status::ready;
    }
    /// Waits for the result, or rethrows the work's exception. Call it once, as the last use of the task.
    Result take() { return result_.get(); }

private:
    struct Status {
        std::atomic<double> share = 0;
        std::atomic<bool> cancelled = false;
    };

    std::shared_ptr<Status> status_ = std::make_shared<Status>();
    std::future<Result> result_;
};

}  // namespace ropewalk
