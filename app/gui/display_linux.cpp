#include "app/gui/display.h"

#include <QByteArray>

namespace carom::gui {

bool hasDisplay() {
    // Qt would abort without one.
    return !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
}

void doWithoutDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // GTK's theme and style open a display of their own.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_STYLE_OVERRIDE");
}

void adaptLook() {} // It is the desktop's.

} // namespace carom::gui
