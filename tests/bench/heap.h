#pragma once

#include <cstddef>
#include <functional>

namespace ropewalk {

/// The most bytes that `action` holds at once through `new`.
std::size_t peakHeapOf(const std::function<void()>& action);

}  // namespace ropewalk
