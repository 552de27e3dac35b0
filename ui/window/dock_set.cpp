#include "ui/window/dock_set.h"

#include "ui/panels/balls/balls_panel.h"
#include "ui/panels/collisions/collisions_panel.h"
#include "ui/panels/findings/findings_panel.h"
#include "ui/panels/gas/gas_panel.h"
#include "ui/panels/inspector/inspector_panel.h"
#include "ui/panels/momentum/momentum_panel.h"
#include "ui/panels/plots/plots_panel.h"
#include "ui/panels/properties/properties_panel.h"
#include "ui/widgets/dialogs.h"

#include <QChildEvent>
#include <QProxyStyle>
#include <QTabBar>

namespace carom {
namespace {

/// Lets all six tabs show their whole titles in the default width.
class NarrowTabs : public QProxyStyle {
public:
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_TabBarTabHSpace ? 14 : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

} // namespace

DockSet::DockSet(Workspace& workspace, QMainWindow& window)
    : QObject(&window), workspace_(workspace), window_(window) {
    add("properties", tr("Properties"), new PropertiesPanel(workspace));
    add("inspector", tr("Inspector"), new InspectorPanel(workspace));
    add("plots", tr("Plots"), new PlotsPanel(workspace));
    add("speeds", tr("Speeds"), new SpeedsPanel(workspace));
    add("momentum", tr("Momentum"), new MomentumPanel(workspace));
    auto* balls = new BallsPanel(workspace);
    add("balls", tr("Balls"), balls);
    connect(balls, &BallsPanel::widthWanted, this, [this, dock = docks_.back()](int pixels) {
        window_.resizeDocks({dock}, {std::max(dock->width(), std::min(pixels, window_.width() / 2))},
                            Qt::Horizontal);
    });
    add("collisions", tr("Collisions"), new CollisionsPanel(workspace));
    connect(&workspace.document(), &Document::wasReset, this, [this] { offerGauges(false); });
    add("findings", tr("Findings"), new FindingsPanel(workspace));
    add("gas", tr("Gas"), new GasPanel(workspace));
    connect(&workspace.playback(), &Playback::recordingChanged, this, &DockSet::showFindingsIfAny);
    window.installEventFilter(this);
    for (QTabBar* tabs : window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        tabs->setAccessibleName(tr("Docks")); // They outlive a change of language.
    }
    window.setDockNestingEnabled(true);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);

    // The inspector and the properties share a place, and each comes forward when it is the one needed.
    QDockWidget* properties = docks_[0];
    QDockWidget* inspector = docks_[1];
    connect(inspector, &QDockWidget::visibilityChanged, this,
            [this](bool inSight) { inspectorCameByItself_ = inspectorCameByItself_ && inSight; });
    connect(&workspace.playback(), &Playback::collisionReached, this, [this, properties, inspector] {
        if (properties->findChild<Panel*>()->isInSight() && inspector->isVisible() &&
            window_.tabifiedDockWidgets(properties).contains(inspector)) {
            inspector->raise();
            inspectorCameByItself_ = true;
        }
    });
    connect(&workspace.playback(), &Playback::frameChanged, this, [this, properties, &workspace] {
        if (inspectorCameByItself_ && workspace.playback().isAtStart()) {
            inspectorCameByItself_ = false;
            properties->raise();
        }
    });
}

DockSet::~DockSet() {
    for (QDockWidget* dock : docks_) {
        dock->disconnect();
        delete dock;
    }
}

bool DockSet::eventFilter(QObject* watched, QEvent* event) {
    // The window makes its tab bars as it needs them.
    auto* tabs = event->type() == QEvent::ChildPolished
                     ? qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child())
                     : nullptr;
    if (tabs != nullptr && !tabs->testAttribute(Qt::WA_SetStyle)) {
        auto* style = new NarrowTabs;
        style->setParent(tabs);
        tabs->setStyle(style);
        tabs->setAccessibleName(tr("Docks"));
    }
    return QObject::eventFilter(watched, event);
}

void DockSet::add(const QString& name, const QString& title, Panel* panel) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name + "Dock");
    // These are tall enough to keep the window from fitting a low screen.
    const bool isTall = name == "plots" || name == "collisions" || name == "gas";
    dock->setWidget(isTall ? scrolling(panel) : static_cast<QWidget*>(panel));
    connect(dock, &QDockWidget::visibilityChanged, panel, &Panel::setInSight);
    panel->setTurn(docks_.size());
    docks_.push_back(dock);
}

void DockSet::resetLayout() {
    QDockWidget* first = docks_.front();
    QDockWidget* collisions = window_.findChild<QDockWidget*>("collisionsDock");
    for (QDockWidget* dock : docks_) {
        dock->setFloating(false);
        window_.removeDockWidget(dock);
    }
    window_.addDockWidget(Qt::RightDockWidgetArea, first);
    window_.addDockWidget(Qt::RightDockWidgetArea, collisions, Qt::Vertical);
    for (QDockWidget* dock : docks_) {
        if (dock != first && dock != collisions) {
            window_.tabifyDockWidget(first, dock);
        }
        dock->show();
    }
    window_.findChild<QDockWidget*>("gasDock")->hide();
    first->raise();
    showFindingsIfAny();
    window_.resizeDocks({first}, {std::max(424, window_.width() * 28 / 100)}, Qt::Horizontal);
    window_.resizeDocks({first, collisions}, {330, 270}, Qt::Vertical);
}

void DockSet::showFindingsIfAny() {
    auto* dock = window_.findChild<QDockWidget*>("findingsDock");
    if (workspace_.isRecording()) {
        raise(dock->objectName());
        window_.resizeDocks({dock}, {std::max(docks_.front()->width(), 490)},
                            Qt::Horizontal); // For a seventh tab.
    } else if (!dock->isHidden()) {
        const bool wasInFront = !dock->visibleRegion().isEmpty();
        dock->hide();
        if (wasInFront) {
            docks_.front()->raise();
        }
    }
}

void DockSet::offerGauges(bool wanted) {
    auto* gas = window_.findChild<QDockWidget*>("gasDock");
    if (!layoutPutAway_.isEmpty()) {
        offerWhileAway_ = wanted;
    } else if (wanted) {
        gasCameByItself_ = gasCameByItself_ || gas->isHidden();
        raise(gas->objectName());
    } else if (std::exchange(gasCameByItself_, false)) {
        const bool inSight = gas->findChild<Panel*>()->isInSight();
        gas->hide();
        if (inSight) {
            docks_.front()->raise();
        }
    }
    emit gaugesOffered(wanted);
}

void DockSet::putAway() {
    layoutPutAway_ = window_.saveState();
    for (QDockWidget* dock : docks_) {
        dock->hide();
    }
}

void DockSet::bringBack() {
    window_.restoreState(std::exchange(layoutPutAway_, {}));
    if (const std::optional<bool> wanted = std::exchange(offerWhileAway_, std::nullopt)) {
        offerGauges(*wanted);
        showFindingsIfAny();
    }
}

QDockWidget* DockSet::raise(const QString& name) {
    auto* dock = window_.findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
    return dock;
}

} // namespace carom
