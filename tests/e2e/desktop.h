#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "assets/image.h"
#include "geometry/bounds.h"
#include "support/posix/process.h"
#include "support/sandbox.h"
#include "support/testing.h"

namespace ropewalk {

/// The real program in a real window on a screen of its own, driven by xdotool and seen through its pixels.
class Desktop : public testing::Test {
protected:
    /// Starts the editor, and waits for its first frame.
    void launch(const std::string& arguments, const std::string& environment = "");
    /// Runs xdotool, whose commands may be chained.
    std::string xdotool(const std::string& commands) const;
    void click(Vec2 pixel, int button = 1) const;
    void drag(Vec2 from, Vec2 to) const;
    /// Types a line and presses Enter.
    void enter(const std::string& text) const;

    Image screenshot() const;
    Color pixel(Vec2 place) const;
    /// The boxes of the runs of rows in which an area has this colour at least `leastWidth` pixels in a row.
    std::vector<Rect> patchesOf(Color color, const Rect& area, int leastWidth = 1) const;
    std::string title() const;
    const std::string& display() const { return screen_.display(); }
    /// Presses Ctrl+S, and reads the file once the title says that it is saved and `expected` holds.
    Scene saveAndRead(const std::string& name, const std::function<bool(const Scene&)>& expected);

    Sandbox box;
    /// The program's home folder.
    Sandbox home;
    std::optional<Process> program;

private:
    VirtualScreen screen_;
};

bool isRed(Color color);

}  // namespace ropewalk
