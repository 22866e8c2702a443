#include "ui/dialogs/dialog.h"

#include <typeinfo>

#include "ui/shell/workbench.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {

void DialogQueue::show(std::shared_ptr<Dialog> dialog) {
    if (current() != nullptr) {
        whenFree([this, dialog] { show(dialog); });
        return;
    }
    current_ = std::move(dialog);
    current_->closed_ = false;
    popupOpened_ = false;
}

Action DialogQueue::takeDue() {
    if (current() != nullptr || waiting_.empty()) return {};
    Action due = std::move(waiting_.front());
    waiting_.pop_front();
    return due;
}

void DialogQueue::cancelAll(Workbench& bench) {
    waiting_.clear();
    if (current() != nullptr) current_->cancel(bench);
}

void DialogQueue::draw(Workbench& bench) {
    if (Dialog* dialog = current()) {
        if (!std::exchange(popupOpened_, true)) closePopups();
        bench.fonts.require(dialog->title_);
        // Each class of dialog has a window of its own, which remembers its size.
        if (beginDialog(typeid(*dialog).name(), dialog->title_, dialog->width_)) {
            dialog->draw(bench);
            ImGui::EndPopup();
        }
    }
    if (current_ && current_->closed_) {
        closePopups();
        current_.reset();
    }
}

}  // namespace ropewalk
