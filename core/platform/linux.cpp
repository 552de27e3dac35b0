#include "core/platform/system.h"

#include <fcntl.h>
#include <sys/mman.h>

namespace carom::platform {

void adviseHugePages(void* block, std::size_t bytes) {
    madvise(block, bytes, MADV_HUGEPAGE);
}

void startWriteBack(int descriptor, std::uint64_t offset) {
    sync_file_range(descriptor, static_cast<off_t>(offset), 0, SYNC_FILE_RANGE_WRITE);
}

std::optional<std::u16string> decode(const std::string& /*encoding*/, std::string_view /*bytes*/) {
    return std::nullopt; // Here Qt has ICU, and with it every encoding.
}

} // namespace carom::platform
