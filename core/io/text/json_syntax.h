#pragma once

#include <string_view>

namespace carom {

/// What is wrong with hand-edited JSON, in plain words. `message` is the parser's, and `token` is the text
/// that it read last.
std::string_view explainSyntax(std::string_view message, std::string_view token);

} // namespace carom
