#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace carom::cli {

/// One line on standard error, after the program's name.
void say(std::string_view message);
void warn(std::string_view message);

/// To standard output. Throws FileError.
void print(std::string_view text);

/// With spaces for control characters, so that a name from a file cannot steer the terminal.
std::string printable(std::string_view text);

/// "1 ball", "2 balls"
std::string counted(std::size_t count, std::string_view noun);

using TextRows = std::vector<std::vector<std::string>>;

/// Pads the cells into columns: the first `leftAligned` of them to the left, the rest to the right.
std::string tableText(const TextRows& rows, std::size_t leftAligned);

} // namespace carom::cli
