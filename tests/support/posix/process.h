#pragma once

#include <optional>
#include <string>

#include <sys/types.h>

#include "base/platform/platform.h"
#include "support/sandbox.h"

namespace ropewalk {

/// A program that a test started. It is killed with the test.
class Process {
public:
    Process(const std::string& command, const Path& folder);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return id_; }
    void signal(int number) const;
    /// Its exit status, once it has ended.
    std::optional<int> status();
    /// Waits for it to end. Empty if it does not, and minus the signal's number if one ended it.
    std::optional<int> awaitStatus();

private:
    pid_t id_;
    std::optional<int> status_;
};

/// An X server of its own, with nothing on it.
class VirtualScreen {
public:
    explicit VirtualScreen(const std::string& options = "");
    const std::string& display() const { return display_; }

private:
    Sandbox folder_;
    Process server_;
    std::string display_;
};

}  // namespace ropewalk
