#pragma once

#include <chrono>
#include <string>
#include <utility>

#include "base/error.h"
#include "base/platform/platform.h"
#include "base/tasks/progress.h"
#include "scene/scene.h"

namespace ropewalk {

void printWarning(const std::string& warning);
void printWarnings(const Warnings& warnings);
/// Loads a scene and prints its warnings.
Scene openScene(const Path& path);

/// Shows a job's progress on a terminal after half a second. The destructor clears the line.
class ProgressLine {
public:
    explicit ProgressLine(std::string activity) : activity_(std::move(activity)) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    Progress progress();

private:
    std::string activity_;
    std::chrono::steady_clock::time_point next_ =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
    bool shown_ = false;
};

}  // namespace ropewalk
