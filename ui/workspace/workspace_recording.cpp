// The part of Workspace that shows a recording, keeps edits from it, and makes a scene of one of its moments.
#include "core/analysis/what_if.h"
#include "ui/workspace/workspace.h"

namespace carom {

void Workspace::openRecording(Audit audit, const std::string& title) {
    cancelDrag();
    Scene scene = sceneOf(audit);
    scene.title = title;
    scene.view.trails = scene.balls.size() <= 3;
    recording_ = Opened{std::make_shared<const Audit>(std::move(audit)), scene};
    document_.reset(std::move(scene), std::vector<Problem>());
}

void Workspace::followRecording() {
    if (recording_ && !isRecording() && scene() == recording_->scene) {
        playback_.playRecording(recording_->audit);
        document_.select({});
    }
}

bool Workspace::refusesToEditRecording() {
    if (isRecording()) {
        emit refused(
            tr("A recording is never changed. Scene > Use This Moment as Start makes a scene of it."));
    }
    return isRecording();
}

bool Workspace::changeViewOfRecording(SceneEdit steps) {
    const auto isOfView = [this](const EditStep& step) {
        return std::holds_alternative<SwapSettings>(step) && !effectOf(step, scene()).history;
    };
    if (!recording_ || !std::ranges::all_of(steps, isOfView)) {
        return !refusesToEditRecording();
    }
    document_.apply(steps);
    recording_->scene.settings() = scene().settings();
    return true;
}

void Workspace::startFromRecording() try {
    playback_.pause();
    const double time = frame().time;
    Scene start = sceneAt(*playback_.run().audit, time);
    start.view = scene().view;
    start.title =
        tr("%1 at %2 s").arg(QString::fromStdString(scene().title), QString::number(time)).toStdString();
    SceneEdit steps = replacementBy(std::move(start));
    playback_.compareWith({});
    const Rewind rewound = rewind(true);
    document_.apply(steps);
    document_.record(tr("Use This Moment as Start"), std::move(steps), rewound);
    document_.select({});
} catch (const CannotStart& error) {
    emit refused(QString::fromUtf8(error.what()));
}

} // namespace carom
