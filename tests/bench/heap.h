#pragma once

#include <cstddef>
#include <functional>

namespace ropewalk {

/// Bytes taken through `new`, on this thread.
struct HeapUse {
    double peak;
    /// Still held at the end.
    double kept;
};

HeapUse heapUseOf(const std::function<void()>& action);

}  // namespace ropewalk
