#include "ui/window/presenter.h"

#include "ui/panels/board/board_panel.h"
#include "ui/panels/gas/gas_panel.h"
#include "ui/panels/totals/totals_panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flat_button.h"
#include "ui/window/main_window.h"
#include "ui/window/panel_set.h"
#include "ui/window/stage.h"
#include "ui/window/transport_bar.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>
#include <QVBoxLayout>

#include <utility>

namespace carom {
namespace {

QFont magnified(QFont font, double factor) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    return font;
}

} // namespace

Presenter::Presenter(MainWindow& window, QAction* predictFirst, QAction* gallery, QList<QAction*> otherTools)
    : QObject(&window), window_(window), predictFirst_(predictFirst), gallery_(gallery),
      otherTools_(std::move(otherTools)) {
    // The type is sized to the screen, which in a browser is the page.
    connect(window.screen(), &QScreen::geometryChanged, this, [this] {
        if (isPresenting()) {
            leave();
            enter();
        }
    });
}

void Presenter::setPresenting(bool on) {
    if (on != isPresenting()) {
        on ? enter() : leave();
        for (QAction* tool : otherTools_) {
            tool->setEnabled(!on);
        }
        window_.stage().tools().setPresenting(on);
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
    window_.addActions(window_.menuBar()->actions()); // A hidden menu bar has no shortcuts.
    window_.menuBar()->hide();
    window_.findChild<QToolBar*>("toolBar")->hide();

    // Any screen then shows as much as one of 1366 x 768.
    const QSize screen = window_.screen()->size();
    const double factor = std::max(1.0, 1.6 * std::min(screen.width() / 1366.0, screen.height() / 768.0));
    magnify(factor);
    board_ = makeBoard(magnified(window_.font(), 0.95 * factor), withGauges);
    board_->setObjectName("board");
    board_->setFixedWidth(screen.width() * 39 / 100);
    window_.panels().setBoard(board_);
    board_->installEventFilter(this);
    window_.stage().canvas().installEventFilter(this);
    window_.setWindowState(state_ | Qt::WindowFullScreen);
}

void Presenter::leave() {
    window_.stage().canvas().removeEventFilter(this);
    board_ = nullptr;
    magnify(1);
    for (QAction* title : window_.menuBar()->actions()) {
        window_.removeAction(title);
    }
    window_.menuBar()->show();
    window_.findChild<QToolBar*>("toolBar")->show();
    window_.setWindowState(state_);
    if (state_ == Qt::WindowNoState) {
        window_.resize(size_); // At once, so that the panels are measured against the size that they had.
    }
    window_.panels().setBoard(nullptr);
}

QWidget* Presenter::makeBoard(const QFont& font, bool withGauges) {
    auto* board = new QWidget;
    auto* predicts = new QCheckBox(tr("Predict first"));
    auto* gauges = new QCheckBox(tr("Gas"));
    auto* examples = new FlatButton(gallery_);
    auto* close = new FlatButton(tr("Leave (Esc)"));
    layOnFloor(board);
    examples->setObjectName("boardGallery");
    predicts->setObjectName("boardPredicts");
    predicts->setToolTip(predictFirst_->toolTip());
    gauges->setObjectName("boardGauges");
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(12, 0, 8, 0);
    for (QWidget* control : std::initializer_list<QWidget*>{predicts, gauges, examples, close}) {
        control->setFocusPolicy(Qt::TabFocus);
        control->installEventFilter(&window_);
        control->setFont(magnified(font, 0.8));
        controls->addWidget(control);
    }
    auto* story = new BoardPanel(window_.workspace());
    story->setFont(font);
    QWidget* gas = scrolling(new GasPanel(window_.workspace(), magnified(font, 0.9)));
    auto* layout = new QVBoxLayout(board);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(controls);
    layout->addWidget(story, 1);
    layout->addWidget(gas, 1);
    layout->addWidget(divider());
    layout->addWidget(new TotalsPanel(window_.workspace(), magnified(font, 0.9)));

    const auto showGauges = [=](bool on) {
        gauges->setChecked(on);
        gas->setVisible(on);
        story->setVisible(!on);
    };
    showGauges(withGauges);
    predicts->setChecked(predictFirst_->isChecked());
    connect(predicts, &QCheckBox::clicked, predictFirst_, &QAction::trigger);
    connect(predictFirst_, &QAction::toggled, predicts, &QCheckBox::setChecked);
    connect(gauges, &QCheckBox::clicked, board, showGauges);
    connect(&window_.panels(), &PanelSet::gaugesOffered, board, showGauges);
    connect(close, &QToolButton::clicked, this, [this] { setPresenting(false); });
    return board;
}

void Presenter::magnify(double factor) {
    window_.stage().magnify(factor);
    // The bars yield a little, to leave the canvas its room.
    const QFont font = factor > 1 ? magnified(window_.font(), 0.85 * factor) : QFont();
    for (NoticeBar* bar : window_.stage().findChildren<NoticeBar*>()) {
        bar->setFont(font);
        bar->setMostLines(NoticeBar::usualLines * (factor > 1 ? 3 : 2) / 2);
    }
    window_.panels().transport().setFont(factor > 1 ? magnified(window_.font(), 0.8 * factor) : QFont());
}

} // namespace carom
