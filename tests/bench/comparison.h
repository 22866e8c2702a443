#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <benchmark/benchmark.h>

#include "base/platform/platform.h"
#include "geometry/plane.h"

namespace ropewalk {

/// One side of a comparison. It does its own set-up, and then loops over the state.
using Work = std::function<void(benchmark::State&)>;

/// Two pieces of work that are run in turns, and reported as the ratio of ours to the peer's.
struct Comparison {
    std::string name;
    std::string peerName;
    Work ours;
    Work peer;
    /// The most that each ratio may be: "time", or the name of a counter that both sides set.
    std::vector<std::pair<std::string, double>> targets;
};

using Comparisons = std::vector<Comparison>;
/// For a ratio that is only reported.
inline constexpr double noTarget = -1;

/// A polygon to measure on: generated, or the largest of a scene file.
struct Sample {
    std::string name;
    Rings rings;
};

/// Repeats `action`, and counts as "memory" the most heap that one run of it holds at once.
void timeAndMemory(benchmark::State& state, const std::function<void()>& action);

/// Repeats a batch, and counts as "time" that of each of its items.
void timeEach(benchmark::State& state, double items, const std::function<void()>& batch);
/// The peer that is a budget, and no work.
Work fixedFigure(const std::string& key, double value);

/// Runs them all, and prints a table in Markdown.
void runComparisons(const Comparisons& comparisons);

void compareMeshing(Comparisons& comparisons);
void compareRopes(Comparisons& comparisons);
void compareContainment(Comparisons& comparisons, const std::vector<Sample>& samples);
void compareModels(Comparisons& comparisons);
void compareMaps(Comparisons& comparisons);
void compareFrames(Comparisons& comparisons);
void compareFeatures(Comparisons& comparisons);
void compareCommands(Comparisons& comparisons);
void compareFiles(Comparisons& comparisons);
void compareDragging(Comparisons& comparisons, const std::vector<Sample>& samples);
void compareShaping(Comparisons& comparisons, const std::vector<Sample>& samples);
void compareWindows(Comparisons& comparisons);

}  // namespace ropewalk
