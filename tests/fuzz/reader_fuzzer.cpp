#include "tests/support/reader_checks.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>

// The extension of CAROM_FUZZED_FILE picks the reader.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string fault =
        carom::test::judgeReader({reinterpret_cast<const char*>(data), size}, CAROM_FUZZED_FILE).fault;
    if (!fault.empty()) {
        std::fprintf(stderr, "%s\n", fault.c_str());
        std::abort();
    }
    return 0;
}
