#include "bench/comparison.h"

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "bench/heap.h"

namespace ropewalk {
namespace {

/// Keeps the least of each figure over the repetitions, since a busy machine only ever adds to them.
class LeastFigures final : public benchmark::BenchmarkReporter {
public:
    std::map<std::string, std::map<std::string, double>> figures;

    bool ReportContext(const Context& context) override {
        PrintBasicContext(&GetErrorStream(), context);
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            const auto keep = [&own = figures[run.run_name.function_name]](const std::string& key,
                                                                           double value) {
                double& least = own.try_emplace(key, value).first->second;
                least = std::min(least, value);
            };
            // Work that is done in batches, or that times only a part of itself, says how long one took.
            if (!run.counters.contains("time"))
                keep("time", run.real_accumulated_time / static_cast<double>(run.iterations));
            for (const auto& [key, counter] : run.counters) keep(key, counter.value);
        }
    }
};

std::string describeFigure(const std::string& key, double value) {
    if (key == "memory") return fmt::format("{:.3g} MB", value / 1e6);
    if (key != "time") return fmt::format("{:.3g}", value);
    if (value == 0) return "0";
    if (value < 1e-6) return fmt::format("{:.3g} ns", value * 1e9);
    if (value < 1e-3) return fmt::format("{:.3g} µs", value * 1e6);
    return value < 1 ? fmt::format("{:.3g} ms", value * 1e3) : fmt::format("{:.3g} s", value);
}

}  // namespace

void timeAndMemory(benchmark::State& state, const std::function<void()>& action) {
    state.counters["memory"] = heapUseOf(action).peak;
    while (state.KeepRunning()) action();
}

void timeEach(benchmark::State& state, double items, const std::function<void()>& batch) {
    while (state.KeepRunning()) batch();
    state.counters["time"] = {items,
                              benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

Work fixedFigure(const std::string& key, double value) {
    return [=](benchmark::State& state) {
        while (state.KeepRunning()) benchmark::ClobberMemory();
        state.counters[key] = value;
    };
}

void runComparisons(const Comparisons& comparisons) {
    for (const Comparison& comparison : comparisons) {
        benchmark::RegisterBenchmark((comparison.name + "/ours").c_str(), comparison.ours)->UseRealTime();
        benchmark::RegisterBenchmark((comparison.name + "/peer").c_str(), comparison.peer)->UseRealTime();
    }
    LeastFigures reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    fmt::print("| Work | Peer | Figure | Ours | Peer's | Ratio | Target |\n|---|---|---|---|---|---|---|\n");
    for (const Comparison& comparison : comparisons) {
        const auto& ours = reporter.figures[comparison.name + "/ours"];
        const auto& peer = reporter.figures[comparison.name + "/peer"];
        for (const auto& [key, most] : comparison.targets) {
            if (!ours.contains(key) || !peer.contains(key)) continue;
            const double ratio = ours.at(key) / peer.at(key);
            const std::string target =
                most == noTarget ? "" : fmt::format("{:.3g}{}", most, ratio <= most ? "" : ", **missed**");
            fmt::print("| {} | {} | {} | {} | {} | {:.3g} | {} |\n", comparison.name, comparison.peerName,
                       key, describeFigure(key, ours.at(key)), describeFigure(key, peer.at(key)), ratio,
                       target);
        }
    }
}

}  // namespace ropewalk
