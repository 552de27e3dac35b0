#include "ui/window/transport_bar.h"

#include "ui/panels/graph/graph_panel.h"
#include "ui/text/number_format.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/time_bar.h"
#include "ui/window/menus.h"

#include <QComboBox>
#include <QEvent>
#include <QVBoxLayout>

namespace carom {

TransportBar::TransportBar(Workspace& workspace)
    : workspace_(workspace), graph_(new GraphPanel(workspace)), buttons_(new QWidget),
      graphSwitch_(new FlatButton(QString(), FlatButton::Look::Bare)), bar_(new TimeBar),
      time_(new NumberField(tr("Time (s)"), Quantity::Time)), frame_(plainLabel()), speed_(new QComboBox) {
    setObjectName("transportBar");
    layOnFloor(this);
    graphSwitch_->setObjectName("graphSwitch");
    frame_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    time_->setObjectName("time");
    time_->setAlignment(Qt::AlignRight);
    frame_->setObjectName("frame");
    speed_->setObjectName("playSpeed");
    speed_->setAccessibleName(tr("Playback speed"));
    speed_->setToolTip(tr("Playback speed (< and >)"));
    speed_->setFocusPolicy(Qt::TabFocus);
    speed_->setMaxVisibleItems(playSpeeds.size());
    speed_->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto* controls = new QHBoxLayout;
    controls->setSpacing(5);
    controls->addWidget(plainLabel(' ' + tr("Time")));
    controls->addWidget(time_);
    controls->addWidget(plainLabel(tr("s")));
    controls->addSpacing(6);
    controls->addWidget(frame_, 1);
    controls->addWidget(speed_);
    controls->addWidget(graphSwitch_);
    controls->insertWidget(0, graph_->chooser());
    auto* buttons = new QHBoxLayout(buttons_);
    buttons->setContentsMargins({});
    buttons->setSpacing(0);
    auto* track = new QHBoxLayout;
    track->addWidget(buttons_, 0, Qt::AlignTop);
    track->addWidget(bar_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 5, 6, 1);
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addSpacing(3);
    layout->addWidget(graph_, 1);
    layout->addLayout(track);

    Playback& playback = workspace.playback();
    connect(bar_, &TimeBar::timeChosen, this, [this](double time) {
        const Readings& readings = workspace_.readings();
        workspace_.playback().pauseAt(readings.timeOfFrame(std::round(readings.inFrames(time))));
    });
    connect(bar_, &TimeBar::collisionChosen, &playback, &Playback::seekCollision);
    connect(time_, &NumberField::edited, this, [this, &playback](double time) {
        if (time < 0) {
            emit workspace_.refused(tr("Time starts at 0."));
            return;
        }
        playback.pauseAt(time);
    });
    connect(time_, &NumberField::refused, &workspace, &Workspace::refused);
    connect(graphSwitch_, &QAbstractButton::clicked, this, [this] { setGraphShown(!isGraphShown_); });
    connect(speed_, &QComboBox::activated, this,
            [&playback](int index) { playback.setSpeed(playSpeeds[index]); });
    connect(&playback, &Playback::stateChanged, this, &TransportBar::showSpeed);
    connect(&playback, &Playback::frameChanged, this, &TransportBar::showTime);
    connect(&playback, &Playback::refreshed, &marksDue_, &Pacer::request);
    showSpeed();
    showMarks();
    setGraphShown(true);
}

void TransportBar::addButtons(const Actions& actions) {
    for (QAction* action : {actions.toStart, actions.previousCollision, actions.stepBack, actions.play,
                            actions.stepForward, actions.nextCollision}) {
        auto* button = new FlatButton(action, FlatButton::Look::Bare);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        buttons_->layout()->addWidget(button);
    }
    connect(actions.goToTime, &QAction::triggered, time_,
            [this] { time_->setFocus(Qt::ShortcutFocusReason); });
    fitFields();
}

void TransportBar::setGraphShown(bool shown) {
    const bool isNews = std::exchange(isGraphShown_, shown) != shown;
    graph_->setVisible(shown);
    graph_->chooser()->setVisible(shown);
    graphSwitch_->setText(shown ? tr("Hide graph") : tr("Show graph"));
    marksDue_.request();
    fitFields();
    if (isNews) {
        emit graphSwitched();
    }
}

void TransportBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        fitFields();
    }
    QWidget::changeEvent(event);
}

void TransportBar::resizeEvent(QResizeEvent*) {
    showTime();
}

void TransportBar::fitFields() {
    time_->setFixedWidth(time_->sizeHint().width());
    const int icon = fontMetrics().height() * 7 / 5;
    const QList<QToolButton*> buttons = buttons_->findChildren<QToolButton*>();
    for (QToolButton* button : buttons) {
        button->setIconSize({icon, icon});
    }
    buttons_->setFixedWidth(
        buttons.isEmpty() ? 0 : static_cast<int>(buttons.size()) * buttons.front()->sizeHint().width());
    constexpr int right = 12;
    const int left = isGraphShown_ ? fontMetrics().horizontalAdvance("-2.5e-21") + 6 : right;
    bar_->setMargins(left, right);
    graph_->setMargins(buttons_->maximumWidth(), left, right);
    layout()->invalidate();
    setMaximumHeight(isGraphShown_ ? QWIDGETSIZE_MAX : layout()->sizeHint().height());
}

void TransportBar::showSpeed() {
    const PlayClock& clock = workspace_.playback().clock();
    if (speed_->itemData(0) != playSpeeds.front() * clock.pace()) {
        speed_->clear();
        for (const double factor : playSpeeds) {
            speed_->addItem(tr("%1×").arg(shownNumber(factor * clock.pace())), factor * clock.pace());
        }
    }
    speed_->setCurrentIndex(speed_->findData(clock.speed()));
}

void TransportBar::showTime() {
    const Playback& playback = workspace_.playback();
    const double frame = workspace_.readings().frameNumber();
    const bool whole = frame == std::floor(frame) || playback.isPlaying();
    bar_->setPlayhead(playback.frame().time, workspace_.readings().horizon());
    time_->setValue(playback.frame().time);
    const QString text = (whole ? tr("Frame %1") : tr("After frame %1"))
                             .arg(shownNumber(std::floor(frame), frame < 1e15 ? 15 : 4));
    const bool fits = !isVisible() || fontMetrics().horizontalAdvance(text) <= frame_->width();
    frame_->setText(fits ? text : QString());
    frame_->setToolTip(
        tr("A frame lasts %1 s").arg(shownNumber(workspace_.readings().timeScale().frameStep)));
}

void TransportBar::showMarks() {
    const Timeline* timeline = workspace_.playback().timeline();
    std::vector<CollisionMark> marks =
        timeline != nullptr ? timeline->totals().marks() : std::vector<CollisionMark>();
    const std::uint64_t seen = timeline != nullptr ? timeline->totals().collisionsSeen() : 0;
    for (const Collision& collision : workspace_.readings().forecast().collisions) {
        if (collision.index > seen) {
            marks.push_back({collision.time, collision.index, collision.isPair()});
        }
    }
    if (const Playback& playback = workspace_.playback(); playback.isPredicting()) {
        std::erase_if(marks, [&](const CollisionMark& mark) { return mark.time > playback.frame().time; });
    }
    bar_->setMarks(std::move(marks));
    showTime();
}

} // namespace carom
