#include "core/scene/color.h"

#include <array>
#include <charconv>

namespace carom {

Color paletteColor(std::uint64_t id) {
    // Okabe and Ito's colours for colour-blind readers, without black, which a dark canvas would hide.
    static constexpr std::array<Color, 7> palette{{{0x00, 0x72, 0xb2},
                                                   {0xe6, 0x9f, 0x00},
                                                   {0x00, 0x9e, 0x73},
                                                   {0xcc, 0x79, 0xa7},
                                                   {0x56, 0xb4, 0xe9},
                                                   {0xd5, 0x5e, 0x00},
                                                   {0xf0, 0xe4, 0x42}}};
    return palette[(id - 1) % palette.size()];
}

std::optional<Color> parseColor(std::string_view text) {
    if ((text.size() != 7 && text.size() != 9) || text.front() != '#') {
        return std::nullopt;
    }
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t channel = 0; channel < text.size() / 2; ++channel) {
        const char* first = text.data() + 1 + 2 * channel;
        if (std::from_chars(first, first + 2, channels[channel], 16).ptr != first + 2) {
            return std::nullopt;
        }
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

std::string colorText(Color color) {
    std::string text = "#";
    const auto append = [&text](std::uint8_t channel) {
        constexpr std::string_view digits = "0123456789abcdef";
        text += digits[channel / 16];
        text += digits[channel % 16];
    };
    append(color.red);
    append(color.green);
    append(color.blue);
    if (color.alpha != 255) {
        append(color.alpha);
    }
    return text;
}

} // namespace carom
