#pragma once

#include "ui/window/main_window.h"

#include <QCoreApplication>

namespace carom {

struct Example;

// What the menus' items do, where that is more than one call.

/// The context for translating.
struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

// scene_commands.cpp
void pasteOrExplain(MainWindow& window);
void selectNeighbour(MainWindow& window, Direction direction);
void mirrorSelection(Workspace& workspace, Axis axis);
void pinSelection(Workspace& workspace, bool pinned);
bool isSelectionPinned(const Document& document);
void addBallByKey(MainWindow& window);
void mendOverlaps(MainWindow& window);
void mendBrokenLinks(Workspace& workspace);
void switchToExact(MainWindow& window);
void openExample(MainWindow& window, const Example& example);
/// Null once it is edited or saved: its words are then the user's.
const Example* untouchedExampleIn(MainWindow& window);
void showGallery(MainWindow& window);
void drawRandomStart(Workspace& workspace);

// link_commands.cpp
void copyLink(MainWindow& window, bool presents);
void openLink(MainWindow& window, const QString& text);

// run_commands.cpp
void stepSpeed(Playback& playback, int steps);
void setPausing(Playback& playback, bool atCollisions);
void setComparing(MainWindow& window, bool on);
void swapRules(Workspace& workspace);
void goToFirstParting(MainWindow& window);

// view_commands.cpp
void setViewSwitch(Workspace& workspace, const QString& name, bool ViewSettings::*member, bool on);
void setArrowScale(Workspace& workspace, std::optional<double> seconds);
void stepArrowScale(MainWindow& window, bool longer);
void setPresenting(MainWindow& window, bool on);
void useDarkColors(bool dark);
void showMoreDigits(bool more);
void focusPanel(MainWindow& window, const QString& name);
void focusValues(MainWindow& window);
void showShortcuts(MainWindow& window);
void showAbout(MainWindow& window);

/// Tells Qt the program's name and version, before any window or setting is made.
void nameApplication();

/// Of every window, at once and for later runs. Empty stands for the system's language.
void switchLanguage(const QString& code);

/// If no font can show the language that was chosen.
void explainMissingFont(MainWindow& window);

/// Opens the user guide, from the program's own copy of the docs, or brings it forward.
void showGuide(MainWindow& window);

} // namespace carom
