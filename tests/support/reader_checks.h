#pragma once

#include <string>
#include <string_view>

namespace carom::test {

struct ReaderVerdict {
    bool wasAccepted = false;
    std::string fault; ///< Empty if the reader behaved.
};

/// What must hold for any bytes at all: they are refused with one line that names the file, or give a scene
/// within the limits that comes back unchanged through a scene file and through a ball table. A file
/// named *.log is a recording, whose audit must play back with finite numbers.
ReaderVerdict judgeReader(std::string_view bytes, const std::string& fileName);

} // namespace carom::test
