#include "base/tasks/background_task.h"

#include <future>
#include <memory>

#include "support/testing.h"

namespace ropewalk {
namespace {

TEST(BackgroundTask, GivesItsResultOrItsError) {
    EXPECT_EQ(BackgroundTask<int>([](const Progress&) { return 7; }).take(), 7);
    EXPECT_EQ(errorOf([] { BackgroundTask<int>([](const Progress&) -> int { throw Error("no"); }).take(); }),
              "no");
}

TEST(BackgroundTask, DestroyingItCancelsTheWorkWithoutWaiting) {
    std::promise<void> release;
    bool wentOn = false;
    auto held = std::make_shared<int>();
    const std::weak_ptr<int> watched = held;
    {
        const BackgroundTask<void> task([&wentOn, held = std::move(held),
                                         released = release.get_future().share()](const Progress& progress) {
            released.wait();
            progress.reach(0.5);
            wentOn = true;
        });
    }
    release.set_value();
    waitForBackgroundThreads();
    EXPECT_FALSE(wentOn);
    EXPECT_TRUE(watched.expired());
}

}  // namespace
}  // namespace ropewalk
