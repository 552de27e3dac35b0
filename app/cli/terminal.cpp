#include "app/cli/terminal.h"

#include "core/io/output_file.h"

#include <algorithm>
#include <iostream>

namespace carom::cli {
namespace {

std::size_t characterCount(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

} // namespace

void say(std::string_view message) {
    std::cerr << "carom-cli: " + printable(message) + '\n';
}

void warn(std::string_view message) {
    say("warning: " + std::string(message));
}

void print(std::string_view text) {
    OutputFile output("-");
    output.write(text);
    output.commit();
}

std::string printable(std::string_view text) {
    std::string safe(text);
    std::ranges::replace_if(
        safe, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    return safe;
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string tableText(const TextRows& rows, std::size_t leftAligned) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], characterCount(row[i]));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - characterCount(row[i]), ' ');
            text += i < leftAligned ? printable(row[i]) + padding : padding + printable(row[i]);
            text += "  ";
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

} // namespace carom::cli
