#include "ui/window/panel_set.h"

#include "ui/panels/balls/balls_panel.h"
#include "ui/panels/collisions/collisions_panel.h"
#include "ui/panels/experiment/experiment_panel.h"
#include "ui/panels/findings/findings_panel.h"
#include "ui/panels/gas/gas_panel.h"
#include "ui/panels/graph/graph_panel.h"
#include "ui/panels/inspector/inspector_panel.h"
#include "ui/panels/momentum/momentum_panel.h"
#include "ui/panels/properties/properties_panel.h"
#include "ui/panels/speeds/speeds_panel.h"
#include "ui/panels/totals/totals_panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/page_tabs.h"
#include "ui/window/transport_bar.h"

#include <QApplication>
#include <QMenu>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace carom {
namespace {

/// The pages that have a tab only once they are asked for, one at a time.
const QStringList rarePages{"speeds", "momentum", "gas"};

void split(QSplitter* splitter, QWidget* stretching, QWidget* steady) {
    splitter->addWidget(stretching);
    splitter->addWidget(steady);
    splitter->setStretchFactor(0, 1);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    splitter->handle(1)->setBackgroundRole(QPalette::Mid);
    splitter->handle(1)->setAutoFillBackground(true);
}

} // namespace

PanelSet::PanelSet(Workspace& workspace, QWidget* stage)
    : workspace_(workspace), transport_(new TransportBar(workspace)), main_(new QSplitter(Qt::Vertical)),
      column_(new QSplitter(Qt::Vertical)), sideBar_(new QWidget), tabs_(new PageTabs),
      pages_(new QStackedWidget) {
    auto* balls = new BallsPanel(workspace);
    auto* collisions = new CollisionsPanel(workspace);
    auto* totals = new TotalsPanel(workspace);
    addPage("properties", tr("Properties"), new PropertiesPanel(workspace), true);
    addPage("inspector", tr("Collision"), new InspectorPanel(workspace), true);
    auto* experiment = new ExperimentPanel(workspace);
    addPage("experiment", tr("Experiment"), experiment, true);
    add("graph", tr("Graph"), &transport_->graph());
    addPage("speeds", tr("Speeds"), new SpeedsPanel(workspace), false);
    addPage("momentum", tr("Momentum"), new MomentumPanel(workspace), false);
    addPage("balls", tr("Balls"), balls, true);
    add("collisions", tr("List of Collisions"), collisions);
    addPage("findings", tr("Findings"), new FindingsPanel(workspace), false);
    addPage("gas", tr("Gas"), new GasPanel(workspace), false);
    std::rotate(entries_.begin() + 2, entries_.begin() + 3, entries_.end()); // The digits go to the others.
    totals->setTurn(entries_.size());

    split(column_, makePages(), collisions);
    auto* side = new QVBoxLayout(sideBar_);
    side->setContentsMargins({});
    side->setSpacing(0);
    side->addWidget(column_, 1);
    side->addWidget(divider());
    side->addWidget(totals);
    layOnFloor(sideBar_);
    split(main_, stage, transport_);
    main_->setStretchFactor(1, 1); // The two grow and shrink in proportion.
    split(this, main_, sideBar_);

    connect(balls, &BallsPanel::widthWanted, this, [this](int pixels) {
        const int wanted = std::max(sideBar_->width(), std::min(pixels, width() / 2));
        setSizes({width() - handleWidth() - wanted, wanted});
    });
    connect(&workspace, &Workspace::experimentWanted, this, [=, this](const QString& input, bool solves) {
        bringForward("experiment");
        experiment->ask(input, solves);
    });
    connect(&workspace.document(), &Document::wasReset, this, [this] { offerGauges(false); });
    connect(&workspace.playback(), &Playback::recordingChanged, this, &PanelSet::showFindingsIfAny);
    connect(transport_, &TransportBar::graphSwitched, this, [this] { shareHeight(height()); });
    followPlayback();
    connect(&workspace.document(), &Document::selectionChanged, this, [this, stage] {
        if (currentPage() == "inspector" && stage->underMouse() &&
            QApplication::mouseButtons() != Qt::NoButton && !workspace_.selectedObjects().empty() &&
            !workspace_.isRecording()) {
            bringForward("properties"); // Whoever clicks a thing on the canvas wants to see what it is.
        }
    });
    showFindingsIfAny();
}

void PanelSet::add(const QString& name, const QString& title, Panel* panel) {
    panel->setObjectName(name + "Panel");
    panel->setTurn(entries_.size());
    entries_.push_back({name, title, panel});
}

void PanelSet::addPage(const QString& name, const QString& title, Panel* panel, bool hasTab) {
    add(name, title, panel);
    entries_.back().page = tabs_->addTab(title);
    tabs_->setTabVisible(entries_.back().page, hasTab);
    // The gauges are tall enough to keep the window from fitting a low screen.
    pages_->addWidget(name == "gas" ? scrolling(panel) : static_cast<QWidget*>(panel));
}

QWidget* PanelSet::makePages() {
    auto* menu = new QMenu(this);
    for (const QString& name : rarePages) {
        menu->addAction(entry(name).title, this, [this, name] { bringForward(name); });
    }
    tabs_->setObjectName("pageTabs");
    tabs_->setAccessibleName(tr("Pages"));
    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    pages_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    pages_->setMinimumHeight(70);
    connect(tabs_, &QTabBar::currentChanged, this, &PanelSet::showPage);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 6, 0);
    row->addWidget(tabs_, 1);
    row->addWidget(new FlatButton(tr("More"), menu, FlatButton::Look::Bare));
    auto* all = new QWidget;
    auto* layout = new QVBoxLayout(all);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(divider());
    layout->addWidget(pages_, 1);
    return all;
}

void PanelSet::showPage(int page) {
    if (pages_->isAncestorOf(QApplication::focusWidget())) {
        emit focusDropped();
    }
    inspectorCameByItself_ = false;
    pages_->setCurrentIndex(page);
}

/// The properties give way to a collision that is gone to, and come back at the start.
void PanelSet::followPlayback() {
    connect(&workspace_.playback(), &Playback::collisionReached, this, [this] {
        if (currentPage() == "properties" && !workspace_.isDragging()) {
            bringForward("inspector");
            inspectorCameByItself_ = true;
        }
    });
    connect(&workspace_.playback(), &Playback::frameChanged, this, [this] {
        if (inspectorCameByItself_ && workspace_.playback().isAtStart() &&
            !workspace_.playback().isSeeking()) {
            bringForward("properties");
        }
    });
}

const PanelSet::Entry& PanelSet::entry(const QString& name) const {
    return *std::ranges::find(entries_, name, &Entry::name);
}

QString PanelSet::currentPage() const {
    return std::ranges::find(entries_, tabs_->currentIndex(), &Entry::page)->name;
}

Panel* PanelSet::bringForward(const QString& name) {
    const Entry& wanted = entry(name);
    if (wanted.page >= 0) {
        tabs_->setTabVisible(wanted.page, true);
        tabs_->setCurrentIndex(wanted.page);
    } else if (name == "graph") {
        transport_->setGraphShown(true);
    }
    for (const QString& other : rarePages.contains(name) ? rarePages : QStringList()) {
        tabs_->setTabVisible(entry(other).page, other == name);
    }
    return wanted.panel;
}

void PanelSet::closePage(const QString& name) {
    if (currentPage() == name) {
        bringForward("properties");
    }
    tabs_->setTabVisible(entry(name).page, false);
}

void PanelSet::showFindingsIfAny() {
    workspace_.isRecording() ? void(bringForward("findings")) : closePage("findings");
}

void PanelSet::offerGauges(bool wanted) {
    if (wanted) {
        gasCameByItself_ = gasCameByItself_ || !tabs_->isTabVisible(entry("gas").page);
        bringForward("gas");
    } else if (std::exchange(gasCameByItself_, false)) {
        closePage("gas");
    }
    emit gaugesOffered(wanted);
}

void PanelSet::setBoard(QWidget* board) {
    if (board != nullptr) {
        sizesBeforeBoard_ = sizes();
        addWidget(board);
        sideBar_->hide();
    } else {
        widget(2)->hide();
        widget(2)->deleteLater(); // Its own button may be the caller.
        widget(2)->setParent(parentWidget());
        sideBar_->show();
        setSizes(sizesBeforeBoard_);
    }
}

void PanelSet::shareHeight(int height) {
    const int graph = std::max(height * 27 / 100, 11 * fontMetrics().height());
    main_->setSizes({height - graph, graph});
}

void PanelSet::resetLayout(QSize window) {
    const int line = fontMetrics().height();
    const int side = std::max(30 * line, window.width() * 3 / 10);
    transport_->setGraphShown(window.height() >= 560);
    setSizes({window.width() - side, side});
    shareHeight(window.height());
    column_->setSizes({window.height(), 1});
    for (const QString& name : rarePages) {
        closePage(name);
    }
}

QVariantMap PanelSet::savedLayout() const {
    return {{"across", saveState()},
            {"main", main_->saveState()},
            {"column", column_->saveState()},
            {"graph", transport_->isGraphShown()}};
}

void PanelSet::restoreLayout(const QVariantMap& saved) {
    transport_->setGraphShown(saved.value("graph", transport_->isGraphShown()).toBool());
    restoreState(saved["across"].toByteArray());
    main_->restoreState(saved["main"].toByteArray());
    column_->restoreState(saved["column"].toByteArray());
}

} // namespace carom
