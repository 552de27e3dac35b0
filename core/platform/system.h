#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

// All that the core and the command line need of a system, where systems differ. Each has a file of its own,
// beside the two that it shares: `posix.cpp` is for Linux and the web, `threads.cpp` for Linux and Windows.
namespace carom::platform {

// Tasks

bool hasThreads();

/// Runs `task` beside its caller. With no threads it starts at once, and the others go on at its `giveWay`.
void startTask(std::function<void()> task);

/// A long task calls this every few milliseconds. False if the system wants it given up.
bool giveWay();

// Memory

/// A hint that this aligned block is best kept on huge pages.
void adviseHugePages(void* block, std::size_t bytes);

// Files. Paths are UTF-8, and an error is a value of `errno`, or 0.

bool namesIgnoreCase();

/// The name of the file that swallows all.
std::string_view nullDevice();

/// Equal for all the names of one file; nothing if there is none. "-" is standard output, and "/dev/stdin"
/// standard input.
std::optional<std::pair<std::uint64_t, std::uint64_t>> fileIdentity(const std::string& path);

/// Why a file could not be written. That it does not exist is no reason.
int writeAccessError(const std::string& path);

/// A hint that the disk may start on what lies past `offset`.
void startWriteBack(int descriptor, std::uint64_t offset);

/// Waits until the disk has the file.
int syncError(int descriptor);

/// Makes a rename outlast a power cut.
int folderSyncError(const std::string& folder);

// Text

/// Decodes whole characters of an encoding that this platform's Qt lacks. Bad bytes become U+FFFD. Nothing if
/// the system lacks it too.
std::optional<std::u16string> decode(const std::string& encoding, std::string_view bytes);

/// Calls `work` with this thread in the C locale.
void inPlainLocale(const std::function<void()>& work);

// A program that runs in a terminal

/// Makes the standard streams carry UTF-8 unchanged, and report a write that fails.
void prepareStandardStreams();

bool isStandardErrorATerminal();

/// For the next Ctrl-C or request to end, unless those are ignored. Takes SIG_DFL too.
void handleInterruptsWith(void (*handler)(int));

} // namespace carom::platform
