#pragma once

// Each platform has a file of its own for these.
namespace carom::gui {

/// Whether a window could be shown.
bool hasDisplay();

/// Sets Qt up to draw with no display. Call it before the application is made.
void doWithoutDisplay();

/// Once the application is made.
void adaptLook();

} // namespace carom::gui
