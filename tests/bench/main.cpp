#include <cstdio>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <malloc.h>

#include "base/text.h"
#include "bench/comparison.h"
#include "scene/file/scene_file.h"
#include "scene/scene.h"
#include "support/large_outlines.h"

int main(int argc, char** argv) try {
    using namespace ropewalk;
    // By default only large blocks go back to the system after each run, and would be paged in again for the
    // next.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    // Later flags override these. Taking turns lets both sides of a comparison meet the same disturbances.
    std::vector<std::string> words{argv[0], "--benchmark_repetitions=5", "--benchmark_min_time=0.1",
                                   "--benchmark_enable_random_interleaving=true"};
    words.insert(words.end(), argv + 1, argv + argc);
    std::vector<char*> arguments;
    arguments.reserve(words.size());
    for (std::string& word : words) arguments.push_back(word.data());
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());

    std::vector<Sample> samples{{"a coast of 7,000", {coast(7'000)}}, {"a coast of 70,000", {coast(70'000)}}};
    for (int i = 1; i < count; ++i) {
        Sample& sample = samples.emplace_back();
        const Scene scene = loadScene(arguments[i]).scene;
        for (const ObjectPtr& object : scene.objects) {
            const auto* polygon = object->as<Polygon>();
            if (polygon != nullptr && vertexCount(polygon->outline.vertices) > vertexCount(sample.rings))
                sample.rings = polygon->outline.vertices;
        }
        sample.name = fmt::format("{}, of {}", Path(arguments[i]).stem(), grouped(vertexCount(sample.rings)));
        if (sample.rings.empty()) throw Error("{}: has no polygon to measure", arguments[i]);
    }
    Comparisons comparisons;
    compareContainment(comparisons, samples);
    compareCommands(comparisons);
    compareFiles(comparisons);
    compareDragging(comparisons, samples);
    compareShaping(comparisons, samples);
    compareWindows(comparisons);
    compareMeshing(comparisons);
    compareRopes(comparisons);
    compareModels(comparisons);
    compareMaps(comparisons);
    compareFeatures(comparisons);
    compareFrames(comparisons);
    runComparisons(comparisons);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 2;
}
