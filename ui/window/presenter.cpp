#include "ui/window/presenter.h"

#include "ui/panels/board/board_panel.h"
#include "ui/panels/gas/gas_panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/dock_set.h"
#include "ui/window/main_window.h"
#include "ui/window/stage.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include <utility>

namespace carom {
namespace {

QFont magnified(QFont font, double factor) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    return font;
}

} // namespace

Presenter::Presenter(MainWindow& window, QAction* predictFirst, QAction* examples)
    : QObject(&window), window_(window), predictFirst_(predictFirst), examples_(examples) {}

void Presenter::setPresenting(bool on) {
    if (on != isPresenting()) {
        on ? enter() : leave();
        window_.stage().canvas().setFocus();
        emit presentingChanged(on);
    }
}

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    // Esc first cancels what is under way.
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        !window_.workspace().isDragging() && !window_.workspace().playback().isSeeking()) {
        setPresenting(false);
        return true;
    }
    return QObject::eventFilter(watched, event);
}

void Presenter::enter() {
    window_.commitTyping();
    state_ = window_.windowState();
    size_ = window_.size();
    const bool withGauges = window_.findChild<GasPanel*>()->isInSight();
    window_.docks().putAway();
    window_.addActions(window_.menuBar()->actions()); // A hidden menu bar has no shortcuts.
    window_.menuBar()->hide();
    window_.findChild<QToolBar*>("toolBar")->hide();

    // Any screen then shows as much as one of 1366 x 768.
    const QSize screen = window_.screen()->size();
    const double factor = std::max(1.0, 1.6 * std::min(screen.width() / 1366.0, screen.height() / 768.0));
    magnify(factor);
    board_ = new QDockWidget(tr("Board"), &window_);
    board_->setObjectName("board");
    board_->setFeatures(QDockWidget::NoDockWidgetFeatures);
    board_->setTitleBarWidget(new QWidget);
    board_->setWidget(makeBoard(magnified(window_.font(), factor), withGauges));
    board_->setFixedWidth(screen.width() * 37 / 100);
    window_.addDockWidget(Qt::RightDockWidgetArea, board_);
    board_->installEventFilter(this);
    window_.stage().canvas().installEventFilter(this);
    window_.setWindowState(state_ | Qt::WindowFullScreen);
}

void Presenter::leave() {
    window_.stage().canvas().removeEventFilter(this);
    window_.removeDockWidget(board_);
    for (Panel* panel : board_->findChildren<Panel*>()) {
        panel->setInSight(false);
    }
    std::exchange(board_, nullptr)->deleteLater(); // Its own button may be the caller.
    magnify(1);
    for (QAction* title : window_.menuBar()->actions()) {
        window_.removeAction(title);
    }
    window_.menuBar()->show();
    window_.setWindowState(state_);
    if (state_ == Qt::WindowNoState) {
        window_.resize(size_); // At once, so that the docks are measured against the size that they had.
    }
    window_.docks().bringBack();
}

QWidget* Presenter::makeBoard(const QFont& font, bool withGauges) {
    auto* board = new QWidget;
    auto* predicts = new QCheckBox(tr("Predict first"));
    auto* gauges = new QCheckBox(tr("Gas"));
    auto* examples = new QToolButton;
    auto* close = new QToolButton;
    predicts->setObjectName("boardPredicts");
    predicts->setToolTip(predictFirst_->toolTip());
    gauges->setObjectName("boardGauges");
    examples->setDefaultAction(examples_);
    examples->setToolButtonStyle(Qt::ToolButtonTextOnly);
    examples->setPopupMode(QToolButton::InstantPopup);
    close->setText(tr("Leave (Esc)"));
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(4, 0, 4, 0);
    for (QWidget* control : std::initializer_list<QWidget*>{predicts, gauges, examples, close}) {
        control->setFocusPolicy(Qt::TabFocus);
        control->installEventFilter(&window_);
        control->setFont(magnified(font, 0.8));
        controls->addWidget(control);
    }
    auto* totals = new BoardPanel(window_.workspace(), font);
    auto* gas = new GasPanel(window_.workspace(), magnified(font, 0.9));
    QWidget* gasArea = scrolling(gas);
    auto* layout = new QVBoxLayout(board);
    layout->setContentsMargins(0, 6, 4, 0);
    layout->addLayout(controls);
    layout->addWidget(totals);
    layout->addWidget(gasArea, 1);

    const auto showGauges = [=](bool on) {
        gauges->setChecked(on);
        gasArea->setVisible(on);
        gas->setInSight(on);
        totals->setShowsCollision(!on);
    };
    showGauges(withGauges);
    totals->setInSight(true);
    predicts->setChecked(predictFirst_->isChecked());
    connect(predicts, &QCheckBox::clicked, predictFirst_, &QAction::trigger);
    connect(predictFirst_, &QAction::toggled, predicts, &QCheckBox::setChecked);
    connect(gauges, &QCheckBox::clicked, board, showGauges);
    connect(&window_.docks(), &DockSet::gaugesOffered, board, showGauges);
    connect(close, &QToolButton::clicked, this, [this] { setPresenting(false); });
    return board;
}

void Presenter::magnify(double factor) {
    window_.stage().magnify(factor);
    // The bars yield a little, to leave the canvas its room.
    const QFont font = factor > 1 ? magnified(window_.font(), 0.85 * factor) : QFont();
    for (NoticeBar* bar : window_.stage().findChildren<NoticeBar*>()) {
        bar->setFont(font);
        bar->setMostLines(NoticeBar::usualLines * (factor > 1 ? 2 : 1));
    }
    window_.findChild<QToolBar*>("transportBar")->setFont(font);
}

} // namespace carom
