#include "app/gui/display.h"

#include <QApplication>
#include <QFont>

namespace carom::gui {

bool hasDisplay() {
    return true;
}

void doWithoutDisplay() {} // Windows always has one, and only its own plugin finds the fonts.

void adaptLook() {
    QApplication::setStyle("Fusion"); // The one that follows Dark Colours.
    // If the system names a font that it lacks, Qt takes the first in the alphabet, which may hold only
    // signs.
    QFont font = QApplication::font();
    font.setFamilies({font.family(), "Segoe UI", "Tahoma", "DejaVu Sans"});
    QApplication::setFont(font);
}

} // namespace carom::gui
