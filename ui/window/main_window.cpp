#include "ui/window/main_window.h"

#include "ui/panels/findings/findings_panel.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/number_field.h"
#include "ui/window/dock_set.h"
#include "ui/window/latin_keys.h"
#include "ui/window/menus.h"
#include "ui/window/presenter.h"
#include "ui/window/stage.h"
#include "ui/window/status_bar.h"
#include "ui/window/transport_bar.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCloseEvent>
#include <QLayout>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSettings>
#include <QToolButton>

#include <array>

namespace carom {
namespace {

constexpr int layoutVersion = 2;

/// The docks' controls that hold a choice of their own, and the property that it is.
constexpr auto dockChoices =
    std::to_array<std::pair<const char*, const char*>>({{"listPairs", "checked"},
                                                        {"listWalls", "checked"},
                                                        {"listBalls", "text"},
                                                        {"centreOfMassFrame", "checked"},
                                                        {"gasWindow", "currentIndex"}});

QString droppedFile(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow()
    : workspace_(std::make_unique<Workspace>()), files_(new FileController(*workspace_, *this)) {
    setWindowIcon(icon("carom"));
    useLatinShortcuts();
    setAcceptDrops(true);
    buildParts();
    constexpr QMargins titleAndBorders(8, 40, 8, 8); // The window manager tells their size only later.
    resize(QSize(1280, 720).boundedTo(screen()->availableSize().shrunkBy(titleAndBorders)));
    docks_->resetLayout();
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    savedLayout_ = settings.value("window/layout").toByteArray();
    restoreState(savedLayout_, layoutVersion);
    stage_->canvas().setFocus();
}

MainWindow::~MainWindow() {
    // The parts refer to the workspace, so they go first; a field that loses focus must not edit by then.
    hide();
    deleteParts();
    delete files_;
}

void MainWindow::buildParts() {
    stage_ = new Stage(*workspace_);
    docks_ = new DockSet(*workspace_, *this);
    setCentralWidget(stage_);
    setStatusBar(new StatusBar(*workspace_, stage_->tools()));
    const Actions actions = addMenus(*this);
    buildToolBar(actions);
    addToolBar(Qt::BottomToolBarArea, new TransportBar(*workspace_, actions));
    stage_->addButtons(actions);
    connect(files_, &FileController::warned, stage_, &Stage::showWarning);
    connect(findChild<FindingsPanel*>(), &FindingsPanel::ballWanted, &stage_->canvas(),
            &CanvasView::revealBall);

    // A dock that goes behind another's tab must not go on taking keys.
    for (QDockWidget* dock : docks_->all()) {
        connect(dock, &QDockWidget::visibilityChanged, this, [this, dock](bool inSight) {
            if (!inSight && !dock->isHidden() && isVisible() &&
                dock->isAncestorOf(QApplication::focusWidget())) {
                stage_->canvas().setFocus();
            }
            dock->widget()->setEnabled(
                inSight); // Qt only moves it off screen, where Tab would still reach it.
        });
    }

    // A click must leave Space to playback; a button that is reached by Tab takes it (see eventFilter).
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
        if (button->focusPolicy() != Qt::NoFocus) {
            button->setFocusPolicy(Qt::TabFocus);
            button->installEventFilter(this);
        }
    }
}

void MainWindow::deleteParts() {
    qDeleteAll(findChildren<QDockWidget*>("board"));
    for (QObject* part :
         std::initializer_list<QObject*>{docks_, statusBar(), findChild<TransportBar*>(), stage_}) {
        delete part;
    }
}

void MainWindow::rebuild() {
    findChild<Presenter*>()->setPresenting(false);
    stage_->canvas().setFocus();
    const QByteArray docks = saveState(layoutVersion);
    const Stage::State view = stage_->state();
    QMap<QString, bool> switches;
    for (const QAction* action : menuBar()->findChildren<QAction*>()) {
        if (action->isCheckable() && !action->objectName().startsWith("language")) {
            switches[action->objectName()] = action->isChecked();
        }
    }
    QVariantList choices;
    for (const auto& [name, property] : dockChoices) {
        choices << findChild<QWidget*>(name)->property(property);
    }

    deleteParts();
    // Of the widgets that are left, the tab bars and separators belong to the window's layout.
    for (const QPointer<QObject>& part : QList<QPointer<QObject>>(children().begin(), children().end())) {
        if (part && part != files_ && part != layout() &&
            (!part->isWidgetType() || part->inherits("QToolBar") || part->inherits("QMenuBar") ||
             part->inherits("QMenu") || part->inherits("QDialog"))) {
            delete part.data();
        }
    }
    buildParts();

    // Qt would show these later, by when the docks have taken their room.
    for (QWidget* part : std::initializer_list<QWidget*>{stage_, menuBar(), statusBar()}) {
        part->show();
    }
    docks_->resetLayout();
    restoreState(docks, layoutVersion);
    layout()->activate(); // As in showEvent, the first layout does not keep the docks' heights.
    restoreState(docks, layoutVersion);
    for (QAction* action : menuBar()->findChildren<QAction*>()) {
        if (switches.value(action->objectName(), action->isChecked()) != action->isChecked()) {
            action->trigger();
        }
    }
    for (const auto& [name, property] : dockChoices) {
        findChild<QWidget*>(name)->setProperty(property, choices.takeFirst());
    }
    stage_->restore(view);
    stage_->canvas().setFocus();
    files_->showTitle();
}

MainWindow* MainWindow::openNew() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

void MainWindow::buildToolBar(const Actions& actions) {
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setObjectName("toolBar");
    bar->setIconSize({20, 20});
    bar->setMovable(false);
    bar->addActions({actions.newScene, actions.open, actions.save});
    bar->addSeparator();
    bar->addActions({actions.undo, actions.redo, actions.remove});
    for (const QList<QAction*>& group :
         {QList{actions.placeTool, actions.barrierTool, actions.selectTool, actions.panTool},
          QList{actions.snap, actions.fit},
          QList{actions.generate, actions.examples, actions.overlays, actions.compare}}) {
        bar->addSeparator();
        bar->addActions(group);
        for (QAction* action : group) {
            auto* button = static_cast<QToolButton*>(bar->widgetForAction(action));
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setPopupMode(QToolButton::InstantPopup);
        }
    }
}

void MainWindow::offerRecovery(bool mayUseThis) {
    offerRecovery(std::make_shared<std::vector<std::unique_ptr<RecoverySlot>>>(RecoverySlot::abandoned()),
                  mayUseThis);
}

void MainWindow::offerRecovery(const std::shared_ptr<std::vector<std::unique_ptr<RecoverySlot>>>& waiting,
                               bool mayUseThis) {
    if (waiting->empty()) {
        return;
    }
    const RecoverySlot& first = *waiting->front();
    const QString name = first.origin().isEmpty() ? tr("an untitled scene") : first.origin();
    ask(this,
        {tr("Carom closed with unsaved work. Restore it?"),
         tr("The work on %1 was kept at %2.")
             .arg(name, QLocale().toString(first.savedAt(), QLocale::ShortFormat)),
         QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel,
         QMessageBox::Open,
         {{QMessageBox::Open, tr("&Restore")},
          {QMessageBox::Discard, tr("&Discard")},
          {QMessageBox::Cancel, tr("Ask &Next Time")}}},
        [=, this](QMessageBox::StandardButton answer) {
            std::unique_ptr<RecoverySlot> slot = std::move(waiting->front());
            waiting->erase(waiting->begin());
            if (answer == QMessageBox::Open) {
                (mayUseThis ? this : openNew())->files().recover(std::move(slot), [=, this] {
                    offerRecovery(waiting, false);
                });
                return;
            }
            if (answer == QMessageBox::Discard) {
                slot->clear();
            }
            offerRecovery(waiting, mayUseThis);
        });
}

void MainWindow::closeAll() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<MainWindow*>(widget); window != nullptr && window->isVisible()) {
            window->closeWhenSaved(closeAll);
            return;
        }
    }
}

void MainWindow::closeWhenSaved(const Then& then) {
    commitTyping();
    files_->release([this, then] {
        isReleased_ = true;
        if (!isInCloseEvent_) {
            close();
        }
        then();
    });
}

void MainWindow::commitTyping() {
    if (auto* field = qobject_cast<TextField*>(focusWidget())) {
        field->commit();
    } else if (qobject_cast<QLineEdit*>(focusWidget()) != nullptr) {
        stage_->canvas().setFocus(); // A table's editor commits as it loses focus.
    }
    workspace_->commitDrag();
}

void MainWindow::showEvent(QShowEvent* event) {
    // The first layout keeps the docks' places but not their heights.
    if (!savedLayout_.isEmpty()) {
        restoreState(std::exchange(savedLayout_, {}), layoutVersion);
        docks_->showFindingsIfAny();
    }
    QMainWindow::showEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!isReleased_) {
        const QScopedValueRollback guard(isInCloseEvent_, true);
        closeWhenSaved([] {});
    }
    event->setAccepted(std::exchange(isReleased_, false));
    if (event->isAccepted()) {
        QSettings settings;
        // The size of a window that leaves full screen is not known at once.
        if (auto* presenter = findChild<Presenter*>(); presenter->isPresenting()) {
            presenter->setPresenting(false);
        } else {
            settings.setValue("window/geometry", saveGeometry());
        }
        docks_->offerGauges(false);
        settings.setValue("window/layout", saveState(layoutVersion));
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question about unsaved work does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event->mimeData())] { files_->openPath(path); });
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        workspace_->playback().cancelSeek();
        stage_->canvas().setFocus();
    }
    QMainWindow::keyPressEvent(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
        event->accept();
        return true;
    }
    return QMainWindow::eventFilter(watched, event);
}

} // namespace carom
