#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace carom {

/// sRGB, not premultiplied.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    friend bool operator==(Color, Color) = default;
};

/// The default colour of the ball with this id. The palette suits colour-blind users.
Color paletteColor(std::uint64_t id);

/// Reads `#rrggbb` or `#rrggbbaa`.
std::optional<Color> parseColor(std::string_view text);

/// `#rrggbb`, or `#rrggbbaa` when translucent.
std::string colorText(Color color);

} // namespace carom
