#include "core/recording/read/other_formats.h"

#include "core/base/phrase.h"
#include "core/io/text/plain_text.h"

#include <algorithm>

namespace carom {
namespace {

bool isJsonLine(std::string_view line) {
    line.remove_suffix(line.ends_with(',') ? 1 : 0);
    return (line.starts_with('{') && line.ends_with('}') && line.find("\":") != std::string_view::npos) ||
           (line.starts_with('[') && line.ends_with(']'));
}

/// Such as "x=1.5 y=2", "ball: (1, 2)", "0,1,2 sketch.js:42" or "10:15:00.123 -> 0,1,2".
bool isConsoleLine(std::string_view line) {
    for (std::size_t mark = line.find_first_of("=:"); mark != std::string_view::npos;
         mark = line.find_first_of("=:", mark + 1)) {
        const std::string_view label = trimmed(line.substr(0, mark));
        const std::string_view value = trimmed(line.substr(mark + 1));
        const std::size_t letter = label.find_last_not_of("0123456789 ");
        const bool isLabel = letter != std::string_view::npos && label[letter] >= 'A' && label[letter] != 'T';
        if (isLabel && !value.empty() && (isDigit(value.front()) || value.find_first_of("-([{<") == 0)) {
            return true;
        }
    }
    return line.find(" -> ") != std::string_view::npos ||
           (line.starts_with('[') && line.find("] ") != std::string_view::npos);
}

} // namespace

std::string adviceOnOtherFormat(TextInput& input) {
    const std::string name = lowerCase(input.name());
    std::string_view text = name.ends_with(".trz") ? "" : input.lookAhead();
    const auto holds = [&text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    if (name.ends_with(".trz") || (text.starts_with("PK") && holds(".trk")) ||
        (text.starts_with('<') && holds("org.opensourcephysics"))) {
        return phrase("Core",
                      "this is a Tracker project, not a table; open it in Tracker, and export x and y of the "
                      "point masses with File > Export > Data File");
    }
    const bool startsAsJsonLine = isJsonLine(trimmed(text.substr(0, text.find_first_of("\r\n"))));
    int lines = 0;
    int json = 0;
    int console = 0;
    while (!text.empty() && lines < 200) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1) + 1;
        const std::string_view line = trimmed(text.substr(0, end - (text[end - 1] < ' ' ? 1 : 0)));
        text.remove_prefix(end);
        lines += line.empty() ? 0 : 1;
        json += isJsonLine(line) ? 1 : 0;
        console += isConsoleLine(line) ? 1 : 0;
    }
    if (startsAsJsonLine && json >= 2 && 2 * json > lines) {
        return phrase("Core",
                      "this is JSON Lines, not a table; write CSV instead, with a header such as time,id,x,y "
                      "and a row for each ball and frame");
    }
    if (console >= 2 && 3 * console > 2 * lines) {
        return phrase("Core",
                      "this looks like output pasted from a console, with labels among the numbers; write "
                      "a CSV file instead, with a header such as time,id,x,y and only numbers below it");
    }
    return {};
}

} // namespace carom
