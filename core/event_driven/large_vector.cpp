#include "core/event_driven/large_vector.h"

#include "core/platform/system.h"

#include <new>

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
    if (bytes >= hugePage) {
        platform::adviseHugePages(block, bytes / hugePage * hugePage);
    }
    return block;
}

void freeLarge(void* block, std::size_t bytes) noexcept {
    ::operator delete(block, alignmentFor(bytes));
}

} // namespace carom::exact
