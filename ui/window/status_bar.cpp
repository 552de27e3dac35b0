#include "ui/window/status_bar.h"

#include "ui/platform/host.h"
#include "ui/text/number_format.h"
#include "ui/text/wording.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QProgressBar>
#include <QToolButton>
#include <QToolTip>

namespace carom {

StatusBar::StatusBar(Workspace& workspace, const ToolController& tools)
    : workspace_(workspace), hint_(plainLabel(tools.hint())), pace_(plainLabel()), count_(plainLabel()),
      progress_(new QProgressBar), cancel_(new QToolButton) {
    setSizeGripEnabled(!host::isBrowser());
    count_->setContentsMargins(0, 0, 6, 0);
    hint_->setObjectName("hint");
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setAccessibleName(tr("Progress of the seek"));
    cancel_->setObjectName("cancelSeek");
    cancel_->setText(tr("Cancel"));
    cancel_->setToolTip(tr("Stop here (Esc)"));
    // No taller than the text, so that the window does not jump when they appear.
    progress_->setFixedSize(160, fontMetrics().height() + 2);
    cancel_->setFixedHeight(fontMetrics().height() + 2);
    hint_->setMinimumHeight(fontMetrics().height() + 2);
    addWidget(hint_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{pace_, progress_, cancel_, count_}) {
        addPermanentWidget(widget);
    }

    Playback& playback = workspace.playback();
    connect(&tools, &ToolController::hintChanged, this, [this, &tools] { hint_->setText(tools.hint()); });
    constexpr int messageMs = 8000;
    const auto say = [this](const QString& text) { showMessage(text, messageMs); };
    connect(&workspace, &Workspace::message, this, say);
    connect(&playback, &Playback::ruleFailed, this, say);
    connect(&playback, &Playback::aboutToMove, this, &QStatusBar::clearMessage);
    connect(&workspace, &Workspace::refused, this, [say](const QString& reason) {
        say(reason);
        if (QWidget* field = QApplication::focusWidget(); field != nullptr && field->inherits("QLineEdit")) {
            QToolTip::showText(field->mapToGlobal(field->rect().bottomLeft()), plainToolTip(reason), field);
        }
    });
    connect(&playback, &Playback::stateChanged, this, &StatusBar::showState);
    connect(&workspace.document(), &Document::selectionChanged, this, &StatusBar::showState);
    connect(cancel_, &QToolButton::clicked, &playback, &Playback::cancelSeek);
    showState();
}

void StatusBar::showState() {
    const Playback& playback = workspace_.playback();
    if (!playback.isSeeking()) {
        seekingFor_.stop();
    } else if (!seekingFor_.isRunning()) {
        seekingFor_.start();
    }
    const bool slow = seekingFor_.seconds() > 0.15;
    progress_->setVisible(slow);
    cancel_->setVisible(slow);
    const std::optional<double> share = playback.seekProgress();
    progress_->setMaximum(share ? 100 : 0);
    progress_->setValue(static_cast<int>(100 * std::clamp(share.value_or(0), 0.0, 1.0)));
    pace_->setVisible(playback.clock().achievedSpeed().has_value());
    pace_->setText(tr("Cannot keep up: playing at %1×")
                       .arg(shownNumber(playback.clock().achievedSpeed().value_or(0), 2)));
    const std::size_t balls = workspace_.scene().balls.size();
    QString all = balls == 1 ? tr("1 ball") : tr("%L1 balls").arg(balls);
    if (const std::size_t barriers = workspace_.scene().barriers.size(); barriers > 0) {
        all = barriers == 1 ? tr("%1, 1 barrier").arg(all) : tr("%1, %L2 barriers").arg(all).arg(barriers);
    }
    for (const auto& [kind, count] : {std::pair(kindOf<Link>, workspace_.scene().links.size()),
                                      {kindOf<Push>, workspace_.scene().pushes.size()}}) {
        all = count == 0 ? all : tr("%1, %L2 %3").arg(all).arg(count).arg(Wording::noun(kind, count));
    }
    const std::size_t selected = workspace_.document().selectedObjects().size();
    count_->setText(selected == 0 ? all : tr("%1, %L2 selected").arg(all).arg(selected));
}

} // namespace carom
