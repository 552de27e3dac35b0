#pragma once

#include <QAction>

namespace carom {

class MainWindow;

/// The actions that appear outside their menus too. The window owns them.
struct Actions {
    QAction *exports, *undo, *redo, *remove;
    QList<QAction*> tools; ///< Select comes first.
    QAction *generate, *gallery, *present;
    QAction *mendOverlaps, *mendLinks, *randomStart, *switchToExact;
    QAction *play, *stepForward, *stepBack, *toStart, *goToTime, *nextCollision, *previousCollision;
    QAction *compare, *firstParting, *swapRules, *compareFromHere, *fit, *overlays;
};

Actions addMenus(MainWindow& window);

} // namespace carom
