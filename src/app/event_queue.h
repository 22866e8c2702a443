#pragma once

#include <deque>

#include "ui/shell/input_event.h"

namespace ropewalk {

/// Keeps every event, in order, so that no quick click is lost between frames.
class EventQueue {
public:
    void push(InputEvent event) { events_.push_back(std::move(event)); }
    bool empty() const { return events_.empty(); }

    /// Removes the events for one step of the interface: a run of pointer movements, or one other event.
    std::vector<InputEvent> takeStep() {
        const auto isMove = [](const InputEvent& event) { return event.as<InputEvent::Moved>() != nullptr; };
        std::vector<InputEvent> step;
        while (!events_.empty() && (step.empty() || (isMove(step.back()) && isMove(events_.front())))) {
            step.push_back(std::move(events_.front()));
            events_.pop_front();
        }
        return step;
    }

private:
    std::deque<InputEvent> events_;
};

}  // namespace ropewalk
