#include "core/io/text/csv_text.h"

#include "core/io/text/plain_text.h"

namespace carom {
namespace {

/// Looks past apostrophes, so that a name which starts with one of its own keeps it.
bool needsGuard(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' \n");
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

} // namespace

std::string csvText(std::string_view userText, char separator) {
    std::string cell = (needsGuard(userText) ? "'" : "") + std::string(userText);
    // A spreadsheet may split at any of the usual separators, whichever one the file uses.
    if (cell.find_first_of(std::string(",;\t\"\r\n") + separator) == std::string::npos &&
        trimmed(cell) == cell) {
        return cell;
    }
    replaceAll(cell, "\"", "\"\"");
    return '"' + cell + '"';
}

std::string_view withoutFormulaGuard(std::string_view cell) {
    return cell.starts_with('\'') && needsGuard(cell) ? cell.substr(1) : cell;
}

} // namespace carom
