#pragma once

namespace carom {

/// Marks English text for lupdate. The editor looks it up under `context`; the core and the command line do
/// not.
constexpr const char* translatable(const char* /*context*/, const char* text) {
    return text;
}

} // namespace carom
