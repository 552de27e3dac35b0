#include "ui/window/transport_bar.h"

#include "ui/text/number_format.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/time_bar.h"
#include "ui/window/menus.h"

#include <QComboBox>
#include <QEvent>

namespace carom {

TransportBar::TransportBar(Workspace& workspace, const Actions& actions)
    : QToolBar(tr("Playback")), workspace_(workspace), bar_(new TimeBar),
      time_(new NumberField(tr("Time (s)"), Quantity::Time)), frame_(plainLabel()), speed_(new QComboBox) {
    setObjectName("transportBar");
    setMovable(false);
    setIconSize({22, 22});
    addActions({actions.toStart, actions.previousCollision, actions.stepBack, actions.play,
                actions.stepForward, actions.nextCollision});
    time_->setObjectName("time");
    time_->setAlignment(Qt::AlignRight);
    frame_->setObjectName("frame");
    speed_->setObjectName("playSpeed");
    speed_->setAccessibleName(tr("Playback speed"));
    speed_->setToolTip(tr("Playback speed (< and >)"));
    speed_->setFocusPolicy(Qt::TabFocus);
    speed_->setMaxVisibleItems(playSpeeds.size());
    for (const double speed : playSpeeds) {
        speed_->addItem(tr("%1×").arg(shownNumber(speed)), speed);
    }
    for (QWidget* widget :
         std::initializer_list<QWidget*>{bar_, plainLabel(' ' + tr("Time") + ' '), time_, frame_, speed_}) {
        addWidget(widget);
    }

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
    connect(actions.goToTime, &QAction::triggered, time_,
            [this] { time_->setFocus(Qt::ShortcutFocusReason); });
    connect(speed_, &QComboBox::activated, this,
            [&playback](int index) { playback.setSpeed(playSpeeds[index]); });
    const auto showSpeed = [this] {
        speed_->setCurrentIndex(speed_->findData(workspace_.playback().clock().speed()));
    };
    connect(&playback, &Playback::stateChanged, this, showSpeed);
    connect(&playback, &Playback::frameChanged, this, &TransportBar::showTime);
    connect(&playback, &Playback::refreshed, &marksDue_, &Pacer::request);
    showSpeed();
    showMarks();
    fitFields();
}

void TransportBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        fitFields();
    }
    QToolBar::changeEvent(event);
}

void TransportBar::fitFields() {
    time_->setFixedWidth(time_->sizeHint().width());
    frame_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("s   After frame %1").arg("888888")) + 8);
}

void TransportBar::showTime() {
    const Playback& playback = workspace_.playback();
    const double frame = workspace_.readings().frameNumber();
    const bool whole = frame == std::floor(frame) || playback.isPlaying();
    bar_->setPlayhead(playback.frame().time, workspace_.readings().horizon());
    time_->setValue(playback.frame().time);
    frame_->setText(' ' + (whole ? tr("s   Frame %1") : tr("s   After frame %1"))
                              .arg(shownNumber(std::floor(frame), frame < 1e15 ? 15 : 4)));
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
