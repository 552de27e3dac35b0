#pragma once

#include <string>
#include <string_view>

namespace carom {

/// A name or other free text as one CSV cell. It is quoted where it must be, and gets a leading apostrophe
/// where a spreadsheet would take it for a formula. The ball table's reader undoes both.
std::string csvText(std::string_view userText, char separator);

/// A cell's content without the apostrophe that `csvText` added.
std::string_view withoutFormulaGuard(std::string_view cell);

} // namespace carom
