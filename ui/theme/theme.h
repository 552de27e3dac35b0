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

    bool isLostOnFloor(const QColor& color) const {
        return std::abs(color.lightness() - floor.lightness()) < 40;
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

inline Color fromQColor(const QColor& color) {
    const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
    return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
}

inline QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace carom
