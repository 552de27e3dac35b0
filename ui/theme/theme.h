#pragma once

#include "core/scene/color.h"

#include <QPalette>

namespace carom {

/// The colours of the canvas and the diagrams.
struct Theme {
    QColor outside;
    QColor floor;
    QColor grid;
    QColor wall;
    QColor ink;
    QColor faintInk;
    QColor accent; ///< Selection and handles.
    QColor guide;  ///< Snapping, and momentum.
    QColor fault;

    /// Nothing is painted behind the drawing; `floor` is then what it is meant to lie on.
    bool isClear() const { return outside.alpha() == 0; }

    /// Under text that lies over the scene.
    QColor plate() const { return {floor.red(), floor.green(), floor.blue(), 215}; }

    /// Pushes and forces.
    QColor force() const { return floor.lightness() < 128 ? 0xffa94d : 0xc2500a; }

    bool isLostOnFloor(const QColor& color) const {
        return std::abs(color.lightness() - floor.lightness()) < 40;
    }

    /// A ball's colour, opaque, and darker or lighter if type in it could not be read on the floor.
    QColor inkFrom(const QColor& color) const {
        const bool isDark = floor.lightness() < 128;
        QColor shade = QColor(color.rgb()).toHsl();
        const auto luma = [&shade] {
            return 0.21 * shade.red() + 0.72 * shade.green() + 0.07 * shade.blue();
        };
        while (isDark ? luma() < 140 : luma() > 145) {
            shade.setHsl(shade.hslHue(), shade.hslSaturation(),
                         std::clamp(shade.lightness() + (isDark ? 6 : -6), 0, 255));
        }
        return shade.toRgb();
    }

    /// Light or dark, after the palette.
    static Theme of(const QPalette& palette) {
        return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
    }

    static Theme light() {
        return {0xe9ecf0, 0xffffff, 0xe4e8ed, 0x39424e, 0x1d232b, 0x66707c, 0x1668dc, 0xa0309e, 0xcf2030};
    }

    static Theme dark() {
        return {0x16181c, 0x23272d, 0x343a42, 0xb4bcc6, 0xf0f2f5, 0x9aa4b0, 0x5aa5ff, 0xe68ae4, 0xff6b6b};
    }

    friend bool operator==(const Theme&, const Theme&) = default;
};

/// For a label that reports a fault.
inline QPalette withFaultText(QPalette palette) {
    palette.setColor(QPalette::WindowText, Theme::of(palette).fault);
    return palette;
}

inline QColor toQColor(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

/// The colours of the kinds of energy, as places in the palette of balls.
enum class PartColor : std::uint8_t { Stored = 2, Spring = 5, Potential = 3, Turning = 4, Moving = 6 };

inline QColor inkOf(PartColor color) {
    return toQColor(paletteColor(static_cast<std::uint8_t>(color)));
}

inline Color fromQColor(const QColor& color) {
    const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
    return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
}

inline QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace carom
