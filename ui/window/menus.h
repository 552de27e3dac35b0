#pragma once

#include <QAction>
#include <QCoreApplication>
#include <QMenu>

namespace carom {

class MainWindow;

void addFileMenu(MainWindow& window);
void addEditMenu(MainWindow& window);
void addSceneMenu(MainWindow& window);
void addExamplesMenu(MainWindow& window);
void addRunMenu(MainWindow& window);
void addViewMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);

/// The context for translating menus.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

struct ActionSpec {
    QString name; ///< The object name, by which tool bars and tests find it.
    QString text;
    QList<QKeySequence> keys;
    QString icon;
    QString help; ///< For the tooltip and the status bar.
};

QAction* addCommand(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run);
QAction* addSwitch(QMenu* menu, const ActionSpec& spec, const std::function<void(bool)>& set);

/// Names a menu's own action, so that a tool bar can show it as a button.
QMenu* named(QMenu* menu, const QString& name, const QString& iconName);

QAction* actionNamed(const QWidget& window, const QString& name);

} // namespace carom
