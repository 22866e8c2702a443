#include "bench/heap.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <new>

#include <malloc.h>

namespace {

// Counted only on request, so that timed runs pay one test for each allocation.
thread_local bool counting = false;
thread_local std::ptrdiff_t heldBytes = 0;
thread_local std::ptrdiff_t peakBytes = 0;

}  // namespace

void* operator new(std::size_t size) {
    void* block = std::malloc(size);
    if (block == nullptr) throw std::bad_alloc();
    if (counting)
        peakBytes = std::max(peakBytes, heldBytes += static_cast<std::ptrdiff_t>(malloc_usable_size(block)));
    return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    if (counting) heldBytes -= static_cast<std::ptrdiff_t>(malloc_usable_size(block));
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}

ropewalk::HeapUse ropewalk::heapUseOf(const std::function<void()>& action) {
    heldBytes = peakBytes = 0;
    counting = true;
    action();
    counting = false;
    return {static_cast<double>(peakBytes), static_cast<double>(heldBytes)};
}
