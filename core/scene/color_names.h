#pragma once

#include "core/scene/color.h"

namespace carom {

/// The colour that SVG and CSS give a name such as "navy" or "Light Blue".
std::optional<Color> namedColor(std::string_view name);

} // namespace carom
