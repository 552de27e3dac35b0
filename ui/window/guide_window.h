#pragma once

namespace carom {

class MainWindow;

/// Opens the user guide, from the program's own copy of the docs, or brings it forward.
void showGuide(MainWindow& window);

} // namespace carom
