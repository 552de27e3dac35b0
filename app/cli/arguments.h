#pragma once

#include "core/scene/scene.h"

// Each reads one option's value, in any locale, or throws a UsageError that names `option`.

namespace carom::cli {

double numberArgument(std::string_view option, const std::string& text);
double nonNegativeArgument(std::string_view option, const std::string& text);
double positiveArgument(std::string_view option, const std::string& text);

/// "A" or "A,B,..."
std::vector<double> positiveListArgument(std::string_view option, const std::string& text);

/// A whole number from 0; "1e6" is one.
std::uint64_t countArgument(std::string_view option, const std::string& text);

/// "WxH"
Box boxArgument(std::string_view option, const std::string& text);

/// "R" or "MIN:MAX"
std::pair<double, double> rangeArgument(std::string_view option, const std::string& text);

std::string ruleArgument(std::string_view option, const std::string& text);
std::string encodingArgument(std::string_view option, const std::string& text);
std::string pathArgument(std::string_view option, const std::string& text);

} // namespace carom::cli
