#pragma once

#include <string>

namespace carom {

/// A number for a message: at most `digits` significant digits, and a decimal point in every locale.
std::string numberText(double value, int digits = 6);

/// The shortest text that reads back as `value`, for where rounding would hide the point of a message.
std::string exactNumberText(double value);

/// "2,000,000"
std::string countText(std::size_t count);

} // namespace carom
