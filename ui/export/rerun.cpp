#include "ui/export/rerun.h"

#include "core/io/write/run_recorder.h"
#include "core/physics/totals.h"
#include "ui/text/number_format.h"

namespace carom {
namespace {

void finishSeek(Timeline& timeline, const Rerun::KeepGoing& keepGoing) {
    constexpr std::uint64_t slice = 2000;
    do {
        if (!keepGoing()) {
            throw Cancelled();
        }
        timeline.work(slice);
    } while (timeline.isSeeking() || !timeline.isSetUp());
}

} // namespace

Rerun::Rerun(const Workspace& workspace)
    : scene_(workspace.document().snapshot()), start_(startFrame(*scene_)),
      first_(workspace.playback().run().twinFrom(start_)),
      second_(workspace.playback().compared().twinFrom(start_)), followed_(workspace.selectedObjects()),
      trailSeconds_(workspace.readings().trailSeconds()) {
    begin(first_);
    if (!second_.name.empty()) {
        begin(second_);
    }
}

void Rerun::begin(Run& run) const {
    run.startTimeline(scene_, {.checkpointBytes = 1 << 20});
    run.timeline->log().setFilter({.pairs = false});
    run.timeline->setRecentSpan(scene_->view.trails ? trailSeconds_ : 0);
}

QString Rerun::problemWith(TimeSpan span) const {
    if (span.until <= span.from) {
        return tr("The end must come after the start.");
    }
    const double end = first_.abilities().endTime;
    // The end as it is shown, rounded, may be typed back.
    return span.until > end * (1 + 1e-5) ? tr("The recording ends at %1 s.").arg(shownNumber(end))
                                         : QString();
}

void Rerun::seek(double time, const KeepGoing& keepGoing) {
    first_.timeline->seekTime(time);
    arrive(keepGoing);
}

void Rerun::seekCollision(std::uint64_t index, const KeepGoing& keepGoing) {
    first_.timeline->seekCollision(index);
    arrive(keepGoing);
}

bool Rerun::seekNext(const CollisionFilter& filter, const KeepGoing& keepGoing) {
    first_.timeline->seekNeighbour(Direction::Forward, filter);
    arrive(keepGoing);
    return first_.timeline->arrival() == Arrival::AtCollision;
}

void Rerun::arrive(const KeepGoing& keepGoing) {
    finishSeek(*first_.timeline, keepGoing);
    if (first_.timeline->arrival() == Arrival::Failed) {
        throw RunFailed(first_.timeline->failure());
    }
    if (second_.timeline) {
        second_.timeline->seekTime(first_.frame().time);
        finishSeek(*second_.timeline, keepGoing);
        if (second_.timeline->arrival() == Arrival::Failed) {
            dropSecondRun(); // As the canvas does.
        }
    }
}

Picture Rerun::picture(const Shot& shot) const {
    Picture picture{*scene_, first_.frame(), shot.view, shot.theme, shot.scales};
    if (scene_->view.followCentreOfMass && !scene_->balls.empty()) {
        picture.view.centre = totalsOf(*scene_, picture.frame).centreOfMass;
    }
    picture.selection = &followed_; // It chooses whose trails are drawn.
    showRuns(picture, first_, second_.timeline ? &second_ : nullptr, trailSeconds_);
    picture.selection = nullptr;
    return picture;
}

Rerun::KeepGoing reporting(const Progress& progress, double share) {
    return [&progress, share] { return !progress || progress(share); };
}

} // namespace carom
