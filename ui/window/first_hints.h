#pragma once

namespace carom {

class MainWindow;

/// Puts three hints on the canvas until they are closed, unless this user has had them before.
void showFirstHints(MainWindow& window);

} // namespace carom
