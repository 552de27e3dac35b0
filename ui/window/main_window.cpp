#include "ui/window/main_window.h"

#include "core/io/scene_link.h"
#include "ui/panels/experiment/experiment_panel.h"
#include "ui/panels/findings/findings_panel.h"
#include "ui/panels/graph/graph_panel.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/number_field.h"
#include "ui/window/commands/commands.h"
#include "ui/window/commands/exports.h"
#include "ui/window/latin_keys.h"
#include "ui/window/menus.h"
#include "ui/window/panel_set.h"
#include "ui/window/presenter.h"
#include "ui/window/stage.h"
#include "ui/window/status_bar.h"
#include "ui/window/tool_bar.h"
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
#include <QToolBar>

#include <array>

namespace carom {
namespace {

/// The panels' controls that hold a choice of their own, and the property that it is.
constexpr auto panelChoices =
    std::to_array<std::pair<const char*, const char*>>({{"listPairs", "checked"},
                                                        {"listWalls", "checked"},
                                                        {"stopAtWalls", "checked"},
                                                        {"listBalls", "text"},
                                                        {"centreOfMassFrame", "checked"},
                                                        {"stepsFold", "checked"},
                                                        {"ledgerFold", "checked"},
                                                        {"gasWindow", "currentIndex"}});

/// A file's path, or a link.
QString droppedScene(const QMimeData& data) {
    return isSceneLink(data.text().toStdString()) ? data.text() : data.urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow()
    : workspace_(std::make_unique<Workspace>()), files_(new FileController(*workspace_, *this)) {
    setWindowIcon(icon("carom"));
    useLatinShortcuts();
    setAcceptDrops(true);
    buildParts();
    constexpr QMargins titleAndBorders(8, 40, 8, 8); // The window manager tells their size only later.
    resize(QSize(1366, 768).boundedTo(screen()->availableSize().shrunkBy(titleAndBorders)));
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    panels_->resetLayout(size());
    panels_->restoreLayout(settings.value("window/panels").toMap());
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
    panels_ = new PanelSet(*workspace_, stage_);
    setCentralWidget(panels_);
    setStatusBar(new StatusBar(*workspace_, stage_->tools()));
    const Actions actions = addMenus(*this);
    fillToolBar(*addToolBar(tr("Tools")), actions);
    panels_->transport().addButtons(actions);
    stage_->addButtons(actions);
    connect(files_, &FileController::warned, stage_, &Stage::showWarning);
    connect(findChild<FindingsPanel*>(), &FindingsPanel::ballWanted, &stage_->canvas(),
            &CanvasView::revealBall);
    const auto* experiment = findChild<ExperimentPanel*>();
    connect(experiment, &ExperimentPanel::plotExportWanted, this, [this] { exportPlot(*this); });
    connect(experiment, &ExperimentPanel::trialsExportWanted, this, [this] { exportTrials(*this); });

    connect(panels_, &PanelSet::focusDropped, &stage_->canvas(), qOverload<>(&QWidget::setFocus));
    // A click must leave Space to playback; a button that is reached by Tab takes it (see eventFilter).
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
        if (button->focusPolicy() != Qt::NoFocus) {
            button->setFocusPolicy(Qt::TabFocus);
            button->installEventFilter(this);
        }
    }
}

void MainWindow::deleteParts() {
    qDeleteAll(findChildren<QWidget*>("board"));
    delete statusBar();
    delete panels_;
}

void MainWindow::rebuild() {
    findChild<Presenter*>()->setPresenting(false);
    stage_->canvas().setFocus();
    const QVariantMap sizes = panels_->savedLayout();
    const QString page = panels_->currentPage();
    const QString plotted = panels_->transport().graph().chosen();
    const Stage::State view = stage_->state();
    QMap<QString, bool> switches;
    for (const QAction* action : menuBar()->findChildren<QAction*>()) {
        if (action->isCheckable() && !action->objectName().startsWith("language")) {
            switches[action->objectName()] = action->isChecked();
        }
    }
    QVariantList choices;
    for (const auto& [name, property] : panelChoices) {
        choices << findChild<QWidget*>(name)->property(property);
    }

    deleteParts();
    for (const QPointer<QObject>& part : QList<QPointer<QObject>>(children().begin(), children().end())) {
        if (part && part != files_ && part != layout() &&
            (!part->isWidgetType() || part->inherits("QToolBar") || part->inherits("QMenuBar") ||
             part->inherits("QMenu") || part->inherits("QDialog"))) {
            delete part.data();
        }
    }
    buildParts();

    panels_->restoreLayout(sizes);
    panels_->bringForward(page);
    for (QWidget* part : std::initializer_list<QWidget*>{panels_, menuBar(), statusBar()}) {
        part->show(); // Qt would do it later, and the canvas needs its size now.
    }
    for (QAction* action : menuBar()->findChildren<QAction*>()) {
        if (switches.value(action->objectName(), action->isChecked()) != action->isChecked()) {
            action->trigger();
        }
    }
    for (const auto& [name, property] : panelChoices) {
        findChild<QWidget*>(name)->setProperty(property, choices.takeFirst());
    }
    if (!plotted.isEmpty()) {
        panels_->transport().graph().choose(plotted);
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

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!isReleased_) {
        const QScopedValueRollback guard(isInCloseEvent_, true);
        closeWhenSaved([] {});
    }
    event->setAccepted(std::exchange(isReleased_, false));
    if (event->isAccepted()) {
        // The size of a window that leaves full screen is not known at once.
        if (auto* presenter = findChild<Presenter*>(); presenter->isPresenting()) {
            presenter->setPresenting(false);
        } else {
            QSettings().setValue("window/geometry", saveGeometry());
        }
        rememberLayout();
    }
}

void MainWindow::rememberLayout() {
    if (!findChild<Presenter*>()->isPresenting()) {
        QSettings().setValue("window/panels", panels_->savedLayout());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedScene(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question about unsaved work does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, dropped = droppedScene(*event->mimeData())] {
        isSceneLink(dropped.toStdString()) ? openLink(*this, dropped) : files_->openPath(dropped);
    });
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
