#include "ui/background_job.h"

#include <chrono>
#include <future>
#include <memory>
#include <string>
#include <utility>

#include "ui/widgets.h"
#include "ui/workbench.h"

namespace ropewalk {
namespace {

bool endsWithin(const std::future<Action>& outcome, int milliseconds) {
    return outcome.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
}

}  // namespace

void BackgroundJob::start(std::string title, Work work) {
    cancel();
    title_ = std::move(title);
    shared_ = std::make_shared<Shared>();
    outcome_ = std::async(std::launch::async, [work = std::move(work), shared = shared_] {
        return work(Progress([&](double share) {
            if (shared->cancelled) throw Cancelled();
            shared->share = share;
        }));
    });
    if (endsWithin(outcome_, 250)) outcome_.get()();
}

void BackgroundJob::cancel() {
    abandoned_.remove_if([](const std::future<Action>& outcome) { return endsWithin(outcome, 0); });
    if (!running()) return;
    shared_->cancelled = true;
    abandoned_.push_back(std::move(outcome_));
}

void BackgroundJob::draw(Workbench& bench) {
    if (running() && endsWithin(outcome_, 0)) bench.later([outcome = outcome_.share()] { outcome.get()(); });
    bench.fonts.require(title_);
    if (!beginDialog("job", running(), title_, 420)) return;
    ImGui::ProgressBar(static_cast<float>(shared_->share), {-FLT_MIN, scaled(6)}, "");
    ImGui::Spacing();
    alignRight(scaled(104));
    if (ImGui::Button("Cancel", {scaled(104), 0}) || keyPressed(Key::Escape)) {
        cancel();
        bench.report("Cancelled");
    }
    ImGui::EndPopup();
}

}  // namespace ropewalk
