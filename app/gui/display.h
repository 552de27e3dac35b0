#pragma once

// Each platform has a file of its own for these. Call one before the application is made.
namespace carom::gui {

/// Sets Qt up to show a window, and tells whether it could.
bool useDisplay();

/// Sets Qt up to draw with no display.
void doWithoutDisplay();

} // namespace carom::gui
