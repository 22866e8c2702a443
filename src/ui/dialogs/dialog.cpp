#include "ui/dialogs/dialog.h"

#include <typeinfo>

#include "ui/shell/ui_services.h"
#include "ui/widgets/widgets.h"

namespace ropewalk {

void DialogQueue::show(std::shared_ptr<Dialog> dialog) {
    if (isOpen()) return whenFree([this, dialog] { show(dialog); });
    current_ = std::move(dialog);
    current_->closed_ = false;
    popupOpened_ = false;
}

Action DialogQueue::takeDue() {
    if (isOpen() || waiting_.empty()) return {};
    Action due = std::move(waiting_.front());
    waiting_.pop_front();
    return due;
}

void DialogQueue::cancelAll() {
    waiting_.clear();
    if (isOpen()) current_->cancel();
}

void DialogQueue::draw(UiServices& services) {
    if (Dialog* dialog = current()) {
        if (!std::exchange(popupOpened_, true)) closePopups();
        // Each class of dialog has a window of its own, which remembers its size.
        if (beginDialog(typeid(*dialog).name(), dialog->title_, dialog->width_)) {
            dialog->draw(services);
            ImGui::EndPopup();
        }
    }
    if (current_ && current_->closed_) {
        closePopups();
        current_.reset();
    }
}

}  // namespace ropewalk
