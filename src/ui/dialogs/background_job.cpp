#include "ui/dialogs/background_job.h"

#include "ui/shell/ui_services.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {
namespace {

using namespace std::chrono_literals;

class ProgressDialog : public Dialog {
public:
    explicit ProgressDialog(std::string title) : Dialog(std::move(title), 420, "Esc to cancel") {}

    bool animated() const override { return true; }

protected:
    void drawProgress(UiServices& services, double share) {
        ImGui::ProgressBar(static_cast<float>(share), {-FLT_MIN, scaled(6)}, "");
        ImGui::Spacing();
        alignRight(scaled(104));
        if (!ImGui::Button("Cancel", {scaled(104), 0}) && !keyPressed(Key::Escape)) return;
        cancel();
        services.status.show("Cancelled", /*success=*/false);
    }
};

class JobDialog final : public ProgressDialog {
public:
    JobDialog(std::string title, std::shared_ptr<BackgroundTask<Action>> task)
        : ProgressDialog(std::move(title)), task_(std::move(task)) {}

    void draw(UiServices& services) override {
        if (!task_->endsWithin(0ms)) return drawProgress(services, task_->share());
        services.actions.later([task = task_] { task->take()(); });
        close();
    }

private:
    std::shared_ptr<BackgroundTask<Action>> task_;
};

class ShapePreviewDialog final : public ProgressDialog {
public:
    explicit ShapePreviewDialog(Editor& editor)
        : ProgressDialog(std::string(titleOf(editor.shapePreview()->kind()))), editor_(editor) {}

    void draw(UiServices& services) override {
        if (!editor_.isPreviewConfirmed()) return close();
        drawProgress(services, editor_.shapePreview()->share());
    }

    void cancel() override {
        editor_.cancelShapePreview();
        close();
    }

private:
    Editor& editor_;
};

}  // namespace

void startJob(UiServices& services, const std::string& title, const Job& job) {
    if (services.dialogs.isOpen())
        return services.dialogs.whenFree([&services, title, job] { startJob(services, title, job); });
    const auto task = std::make_shared<BackgroundTask<Action>>(job);
    if (task->endsWithin(250ms)) return task->take()();
    services.dialogs.show(std::make_shared<JobDialog>(title, task));
}

void awaitShapePreview(UiServices& services, Editor& editor) {
    services.dialogs.show(std::make_shared<ShapePreviewDialog>(editor));
}

}  // namespace ropewalk
