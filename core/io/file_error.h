#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace carom {

/// A file could not be read or written. `what()` is one message for the user: file, place, cause.
class FileError : public std::runtime_error {
public:
    FileError(std::string_view file, std::string_view cause);
    FileError(std::string_view file, std::string_view place, std::string_view cause);
};

/// A Progress function asked to stop.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Hears how much of a job is done, from 0 to 1, on the job's thread. Returning false cancels the job,
/// which then throws Cancelled and leaves no output. May be empty.
using Progress = std::function<bool(double fraction)>;

/// Calls `progress`, if there is one. Throws Cancelled.
void report(const Progress& progress, double fraction);

/// Text from a file, fit for a message: in quotes, short, and without control characters.
std::string inQuotes(std::string_view text);

/// "line 12"
std::string linePlace(std::size_t line);

/// "line 12: text"
std::string placed(std::string_view place, std::string_view text);

/// What a value of `errno` stands for.
std::string systemCause(int errorNumber);

} // namespace carom
