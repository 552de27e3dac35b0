#include "core/event_driven/large_vector.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace carom::exact {
namespace {

constexpr std::size_t cacheLine = 64;
constexpr std::size_t hugePage = std::size_t{2} << 20;

std::align_val_t alignmentFor(std::size_t bytes) {
    return std::align_val_t{bytes >= hugePage ? hugePage : cacheLine};
}

} // namespace

void* allocateLarge(std::size_t bytes) {
    void* block = ::operator new(bytes, alignmentFor(bytes));
#ifdef __linux__
    if (bytes >= hugePage) {
        madvise(block, bytes / hugePage * hugePage, MADV_HUGEPAGE); // A hint: a refusal only costs speed.
    }
#endif
    return block;
}

void freeLarge(void* block, std::size_t bytes) noexcept {
    ::operator delete(block, alignmentFor(bytes));
}

} // namespace carom::exact
