#pragma once

#include "core/io/text/text_input.h"

namespace carom {

/// For a file that holds motion but is no table: what it is, and what to export instead. Else empty. It reads
/// nothing away.
std::string adviceOnOtherFormat(TextInput& input);

} // namespace carom
