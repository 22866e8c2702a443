#pragma once

#include <algorithm>
#include <cstddef>
#include <exception>
#include <functional>
#include <utility>

namespace ropewalk {

/// Thrown to cancel a job. It is not an `Error`, so that readers do not report it as a fault in a file.
struct Cancelled : std::exception {};

/// Tells a listener what share of a long job is done, from 0 to 1. The listener may throw `Cancelled`.
class Progress {
public:
    Progress() = default;
    explicit Progress(std::function<void(double)> listener) : listener_(std::move(listener)) {}

    void reach(double share) const {
        if (listener_) listener_(from_ + (to_ - from_) * std::clamp(share, 0.0, 1.0));
    }
    void reach(std::size_t done, std::size_t total) const {
        reach(static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(total, 1)));
    }

    /// The progress of a step that covers `from` to `to` of this job.
    Progress part(double from, double to) const {
        Progress step = *this;
        step.from_ = from_ + (to_ - from_) * from;
        step.to_ = from_ + (to_ - from_) * to;
        return step;
    }

private:
    std::function<void(double)> listener_;
    double from_ = 0;
    double to_ = 1;
};

}  // namespace ropewalk
