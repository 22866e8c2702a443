#include <cstdint>
#include <filesystem>

#include "fuzz/exercise.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    ropewalk::exercise(FUZZED_READER, {reinterpret_cast<const char*>(data), size},
                       std::filesystem::temp_directory_path());
    return 0;
}
