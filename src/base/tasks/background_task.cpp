#include "base/tasks/background_task.h"

#include <list>
#include <mutex>

namespace ropewalk {
namespace {

struct Threads {
    std::mutex mutex;
    /// Destroying one of these waits for its thread.
    std::list<std::future<void>> running;
};

Threads& threads() {
    static Threads all;
    return all;
}

}  // namespace

void runInBackground(std::function<void()> work) {
    const std::lock_guard lock(threads().mutex);
    threads().running.remove_if([](const std::future<void>& thread) {
        return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    // The exchange frees the work's captures as soon as it ends, not when its entry is removed.
    threads().running.push_back(std::async(
        std::launch::async, [work = std::move(work)]() mutable { std::exchange(work, nullptr)(); }));
}

void waitForBackgroundThreads() {
    std::list<std::future<void>> ending;
    const std::lock_guard lock(threads().mutex);
    ending.swap(threads().running);
}

}  // namespace ropewalk
