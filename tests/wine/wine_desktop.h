#pragma once

#include "e2e/desktop.h"

namespace ropewalk {

/// The portable zip, unpacked into the test's folder and run under Wine. scripts/test-windows sets up the
/// environment: WINEPREFIX, and ROPEWALK_WINDOWS_BUILD.
class WineDesktop : public Desktop {
protected:
    WineDesktop();
    ~WineDesktop() override;

    /// Runs a shell command in the test's folder, on its screen. The zip's contents are in `app`.
    Outcome run(const std::string& command) const;
    /// What a command prints. It must succeed.
    std::string outputOf(const std::string& command) const;

    void start(const std::string& command);
    /// Waits for a window whose title matches, and gives it the keyboard.
    void focus(const std::string& title) const;
    bool windowShows(const std::string& title) const;
    /// Replaces the name in the system's file dialog of this title, and confirms.
    void chooseInDialog(const std::string& title, const std::string& name) const;

    /// The user's folder, as Linux sees it.
    static Path profile();
    static Path prefix() { return environmentVariable("WINEPREFIX"); }
    static Path buildFolder() { return environmentVariable("ROPEWALK_WINDOWS_BUILD"); }
};

}  // namespace ropewalk
