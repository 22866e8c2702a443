#include "ui/dialogs/background_job.h"

#include <chrono>
#include <memory>
#include <string>
#include <utility>

#include "base/background_task.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

using namespace std::chrono_literals;

class ProgressDialog : public Dialog {
public:
    explicit ProgressDialog(std::string title) : Dialog(std::move(title), 420, "Esc to cancel") {}

    bool animated() const override { return true; }

protected:
    void drawProgress(Workbench& bench, double share) {
        ImGui::ProgressBar(static_cast<float>(share), {-FLT_MIN, scaled(6)}, "");
        ImGui::Spacing();
        alignRight(scaled(104));
        if (!ImGui::Button("Cancel", {scaled(104), 0}) && !keyPressed(Key::Escape)) return;
        cancel(bench);
        bench.report("Cancelled", /*success=*/false);
    }
};

class JobDialog final : public ProgressDialog {
public:
    JobDialog(std::string title, std::shared_ptr<BackgroundTask<Action>> task)
        : ProgressDialog(std::move(title)), task_(std::move(task)) {}

    void draw(Workbench& bench) override {
        if (!task_->endsWithin(0ms)) return drawProgress(bench, task_->share());
        bench.later([task = task_] { task->take()(); });
        close();
    }

private:
    std::shared_ptr<BackgroundTask<Action>> task_;
};

class ShapePreviewDialog final : public ProgressDialog {
public:
    using ProgressDialog::ProgressDialog;

    void draw(Workbench& bench) override {
        if (!bench.editor.isPreviewConfirmed()) return close();
        drawProgress(bench, bench.editor.shapePreview()->share());
    }

    void cancel(Workbench& bench) override {
        bench.editor.cancelShapePreview();
        close();
    }
};

}  // namespace

void startJob(Workbench& bench, const std::string& title, const Job& job) {
    if (bench.dialogIsOpen()) {
        bench.dialogs.whenFree([&bench, title, job] { startJob(bench, title, job); });
        return;
    }
    const auto task = std::make_shared<BackgroundTask<Action>>(job);
    if (task->endsWithin(250ms)) {
        task->take()();
    } else {
        bench.dialogs.show(std::make_shared<JobDialog>(title, task));
    }
}

void awaitShapePreview(Workbench& bench) {
    bench.dialogs.show(
        std::make_shared<ShapePreviewDialog>(std::string(titleOf(bench.editor.shapePreview()->kind()))));
}

}  // namespace ropewalk
