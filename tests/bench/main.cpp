#include <string>
#include <vector>

#include <malloc.h>

#include "bench/comparison.h"

int main(int argc, char** argv) {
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

    Comparisons comparisons;
    compareMeshing(comparisons);
    compareRopes(comparisons);
    runComparisons(comparisons);
}
