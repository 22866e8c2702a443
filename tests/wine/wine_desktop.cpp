#include "wine/wine_desktop.h"

namespace ropewalk {

WineDesktop::WineDesktop() {
    if (prefix().empty() || buildFolder().empty()) throw Error("run these tests with scripts/test-windows");
    outputOf("unzip -q '" + buildFolder().string() + "'/ropewalk-*-windows.zip && mv ropewalk-*-windows app");
    outputOf("wineserver -p && wineboot >/dev/null 2>&1");
}

/// This ends only the programs of the tests' own prefix.
WineDesktop::~WineDesktop() {
    run("wineserver -k; wineserver -w");
    std::error_code ignored;
    for (const char* folder : {"AppData/Roaming/Ropewalk", "AppData/Local/Ropewalk"})
        std::filesystem::remove_all(profile() / folder, ignored);
}

Outcome WineDesktop::run(const std::string& command) const {
    return box.run(fmt::format("export DISPLAY={}; {}", display(), command));
}

std::string WineDesktop::outputOf(const std::string& command) const {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0) << command << "\n" << outcome.err;
    return outcome.out;
}

void WineDesktop::start(const std::string& command) {
    program.emplace(fmt::format("env DISPLAY={} {}", display(), command), box.folder());
}

bool WineDesktop::windowShows(const std::string& title) const {
    return !xdotool(fmt::format("search --onlyvisible --name '{}'", title)).empty();
}

void WineDesktop::focus(const std::string& title) const {
    if (!eventually([&] { return windowShows(title); })) throw Error("no window is called {}", title);
    // No window manager does it here. Wine ignores keys until it has seen the change.
    xdotool(fmt::format("search --onlyvisible --name '{}' windowfocus --sync sleep 1", title));
}

void WineDesktop::chooseInDialog(const std::string& title, const std::string& name) const {
    focus(title);
    xdotool("key Home shift+End");
    enter(name);
    if (!eventually([&] { return !windowShows(title); })) throw Error("{} did not take {}", title, name);
}

Path WineDesktop::profile() {
    for (const Path& user : listFolder(prefix() / "drive_c/users").paths) {
        if (user.filename() != "Public") return user;
    }
    return {};
}

}  // namespace ropewalk
