#include "ui/dialogs/background_job.h"

#include "ui/shell/shell.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

using namespace std::chrono_literals;

class ProgressDialog : public Dialog {
public:
    explicit ProgressDialog(std::string title) : Dialog(std::move(title), 420, "Esc to cancel") {}

    bool animated() const override { return true; }

protected:
    void drawProgress(Shell& shell, double share) {
        ImGui::ProgressBar(static_cast<float>(share), {-FLT_MIN, scaled(6)}, "");
        ImGui::Spacing();
        alignRight(scaled(104));
        if (!ImGui::Button("Cancel", {scaled(104), 0}) && !keyPressed(Key::Escape)) return;
        cancel();
        shell.status.show("Cancelled", /*success=*/false);
    }
};

class JobDialog final : public ProgressDialog {
public:
    JobDialog(std::string title, std::shared_ptr<BackgroundTask<Action>> task)
        : ProgressDialog(std::move(title)), task_(std::move(task)) {}

    void draw(Shell& shell) override {
        if (!task_->endsWithin(0ms)) return drawProgress(shell, task_->share());
        shell.actions.later([task = task_] { task->take()(); });
        close();
    }

private:
    std::shared_ptr<BackgroundTask<Action>> task_;
};

class ShapePreviewDialog final : public ProgressDialog {
public:
    explicit ShapePreviewDialog(Editor& editor)
        : ProgressDialog(std::string(titleOf(editor.shapePreview()->kind()))), editor_(editor) {}

    void draw(Shell& shell) override {
        if (!editor_.isPreviewConfirmed()) return close();
        drawProgress(shell, editor_.shapePreview()->share());
    }

    void cancel() override {
        editor_.cancelShapePreview();
        close();
    }

private:
    Editor& editor_;
};

}  // namespace

void startJob(Shell& shell, const std::string& title, const Job& job) {
    if (shell.dialogs.isOpen())
        return shell.dialogs.whenFree([&shell, title, job] { startJob(shell, title, job); });
    const auto task = std::make_shared<BackgroundTask<Action>>(job);
    if (task->endsWithin(250ms)) return task->take()();
    shell.dialogs.show(std::make_shared<JobDialog>(title, task));
}

void awaitShapePreview(Shell& shell, Editor& editor) {
    shell.dialogs.show(std::make_shared<ShapePreviewDialog>(editor));
}

}  // namespace ropewalk
