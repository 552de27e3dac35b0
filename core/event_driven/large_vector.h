#pragma once

#include <cstddef>
#include <vector>

namespace carom::exact {

/// Memory aligned to a cache line, and on huge pages where the block is large and the system has them.
void* allocateLarge(std::size_t bytes);
void freeLarge(void* block, std::size_t bytes) noexcept;

template <typename T>
struct LargeAllocator {
    using value_type = T;

    LargeAllocator() = default;
    template <typename U>
    explicit LargeAllocator(const LargeAllocator<U>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocateLarge(count * sizeof(T))); }
    void deallocate(T* block, std::size_t count) noexcept { freeLarge(block, count * sizeof(T)); }

    friend bool operator==(LargeAllocator, LargeAllocator) { return true; }
};

/// For arrays that are read at random. With small pages most such reads would miss the TLB too.
template <typename T>
using LargeVector = std::vector<T, LargeAllocator<T>>;

/// The heap memory that some vectors hold.
template <typename... Vectors>
std::size_t bytesOf(const Vectors&... vectors) {
    return ((vectors.capacity() * sizeof(typename Vectors::value_type)) + ...);
}

} // namespace carom::exact
