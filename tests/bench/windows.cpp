#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <fmt/format.h>

#include "bench/comparison.h"
#include "bench/x_pixel.h"
#include "support/posix/process.h"

namespace ropewalk {
namespace {

/// Starts a program on a screen, and waits until it has painted there.
void paintFirstFrame(std::optional<Process>& program, const std::string& path, const Sandbox& home,
                     const VirtualScreen& screen) {
    program.emplace(fmt::format("env -u XDG_CONFIG_HOME -u XDG_STATE_HOME HOME=. DISPLAY={} '{}'",
                                screen.display(), path),
                    home.folder());
    waitForPixel(screen.display(), 3, 890, true);
}

/// The first start fills the driver's cache of shaders, and is not counted.
Work starting(const std::string& path) {
    return [=](benchmark::State& state) {
        const VirtualScreen screen;
        const Sandbox home;
        std::vector<double> seconds;
        while (state.KeepRunningBatch(1'000'000)) {
            for (int run = 0; run < 4; ++run) {
                std::optional<Process> program;
                waitForPixel(screen.display(), 3, 890, false);
                const auto began = std::chrono::steady_clock::now();
                paintFirstFrame(program, path, home, screen);
                if (run > 0)
                    seconds.push_back(
                        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
            }
        }
        state.counters["time"] = std::ranges::min(seconds);
    };
}

/// Of all its threads.
double processorSeconds(const Process& program) {
    double total = 0;
    for (const auto& task : std::filesystem::directory_iterator(fmt::format("/proc/{}/task", program.id()))) {
        double nanoseconds = 0;
        std::ifstream(task.path() / "schedstat") >> nanoseconds;
        total += 1e-9 * nanoseconds;
    }
    return total;
}

void idling(benchmark::State& state) {
    const VirtualScreen screen;
    const Sandbox home;
    std::optional<Process> program;
    paintFirstFrame(program, programPath().string(), home, screen);
    std::this_thread::sleep_for(std::chrono::seconds(1));
    const double before = processorSeconds(*program);
    while (state.KeepRunning()) std::this_thread::sleep_for(std::chrono::seconds(2));
    state.counters["time"] = processorSeconds(*program) - before;
}

}  // namespace

void compareWindows(Comparisons& comparisons) {
    comparisons.push_back({"start to first frame",
                           "a bare window",
                           starting(programPath().string()),
                           starting(BARE_WINDOW),
                           {{"time", 1.5}}});
    comparisons.push_back(
        {"an idle window's processor time", "the wait", idling, fixedFigure("time", 2), {{"time", 0}}});
}

}  // namespace ropewalk
