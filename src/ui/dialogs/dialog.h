#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ropewalk {

using Action = std::function<void()>;

struct UiServices;

/// Whatever may throw, or replace the document, is queued here and runs after the panels have been drawn.
class ActionQueue {
public:
    void later(Action action) { pending_.push_back(std::move(action)); }
    bool empty() const { return pending_.empty(); }
    std::vector<Action> takeAll() { return std::exchange(pending_, {}); }

private:
    std::vector<Action> pending_;
};

/// A modal box in the middle of the window. `DialogQueue` draws its frame and title.
class Dialog {
public:
    /// `width` is at scale 1. `hint` goes into the status bar, and must outlive the dialog.
    Dialog(std::string title, float width, std::string_view hint)
        : title_(std::move(title)), width_(width), hint_(hint) {}
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;
    virtual ~Dialog() = default;

    const std::string& title() const { return title_; }
    std::string_view hint() const { return hint_; }

    virtual void draw(UiServices& services) = 0;
    /// Closes the dialog without changing anything.
    virtual void cancel() { close(); }
    /// Whether a file that is dropped on the window cancels it. Otherwise the file waits for its turn.
    virtual bool cancelledByDrop() const { return false; }
    /// Whether it changes without input, so that the window must go on drawing.
    virtual bool animated() const { return false; }

protected:
    void close() { closed_ = true; }

private:
    friend class DialogQueue;

    std::string title_;
    float width_;
    std::string_view hint_;
    bool closed_ = false;
};

/// Shows one dialog at a time. Only that one is drawn and gets the keys, so no question can be answered
/// unseen. A dialog that an answer opens goes ahead of those that are waiting.
class DialogQueue {
public:
    /// Shows the dialog now, or queues it if another is showing.
    void show(std::shared_ptr<Dialog> dialog);
    /// Holds an action back until no dialog is showing and the actions before it have run.
    void whenFree(Action action) { waiting_.push_back(std::move(action)); }
    /// Removes and returns the next waiting action. Empty if there is none, or a dialog is showing.
    Action takeDue();
    /// Cancels the dialog that is showing, and forgets what is waiting.
    void cancelAll();

    bool isOpen() const { return current() != nullptr; }
    /// Null if none is showing.
    Dialog* current() const { return current_ && !current_->closed_ ? current_.get() : nullptr; }
    void draw(UiServices& services);

private:
    std::shared_ptr<Dialog> current_;
    /// Whether Dear ImGui's popup has been opened for `current_`.
    bool popupOpened_ = false;
    std::deque<Action> waiting_;
};

}  // namespace ropewalk
