#include "app/gui/display.h"

#include <QByteArray>

namespace carom::gui {

bool useDisplay() {
    qputenv("QT_STYLE_OVERRIDE", "Fusion"); // The one that follows Dark Colours.
    return true;
}

void doWithoutDisplay() {} // Windows always has one, and only its own plugin finds the fonts.

} // namespace carom::gui
