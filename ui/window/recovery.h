#pragma once

#include "ui/window/main_window.h"

namespace carom {

/// Asks about unsaved work that was kept. The answer is Open, Discard, or Cancel for another time.
void askToRestore(MainWindow& window, const QString& name, const QDateTime& keptAt,
                  const std::function<void(QMessageBox::StandardButton)>& then);

/// Offers back any work that a crash left behind: the first in `window` if `mayUseIt`, the rest in new ones.
void offerRecovery(MainWindow& window, bool mayUseIt);

} // namespace carom
