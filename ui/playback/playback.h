#pragma once

#include "ui/playback/readings.h"
#include "ui/playback/seek.h"

#include <QTimer>

namespace carom {

/// Moves the playhead through the document's scene, a few milliseconds of work at a time, on the GUI thread.
/// While a large scene plays, its next frame is simulated on another thread as this one is drawn.
/// Timelines are made only when time first moves, so an edit at time 0 costs nothing here.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(const Document& document);

    const Run& run() const { return run_; }
    const PlayClock& clock() const { return clock_; }
    const Readings& readings() const { return readings_; }

    /// What is on screen. Always has the document's balls.
    const Frame& frame() const { return run_.frame(); }
    bool isAtStart() const { return run_.isAtStart(); }
    const Timeline* timeline() const { return run_.timeline.get(); }

    /// Shows this simulator's history in place of the rule's, until an edit changes the history. It stands at
    /// time 0, and has the document's balls.
    void playBack(const std::string& name, std::shared_ptr<const Simulator> simulator);

    /// The same for a recording, whose `sceneOf` is the document's.
    void playRecording(const std::shared_ptr<const Audit>& audit);

    bool isPlaying() const { return clock_.isRunning(); }
    void play();
    void pause();
    void playOrPause() { isPlaying() ? pause() : play(); }
    void stepFrames(int frames);
    void seek(double time);
    void pauseAt(double time);
    void seekCollision(std::uint64_t index);

    /// Among the selected balls' collisions, if any are selected.
    void seekNeighbour(Direction direction);

    /// A seek, as opposed to playing, is under way.
    bool isSeeking() const { return seek_.isRequested(); }
    std::optional<double> seekProgress() const;
    void cancelSeek();

    /// Pauses and cancels any seek. From its return on, the frames stay as they are.
    void comeToRest();

    /// Blocks until every seek and replay is done.
    void finishWork();

    /// As a multiple of the pace that fits the scene.
    void setSpeed(double factor);
    void setPausesAtCollisions(bool on) { pausesAtCollisions_ = on; }

    /// "Predict first": no view may show what comes after the playhead.
    bool isPredicting() const { return predicting_; }
    void setPredicting(bool on);

    /// Whether a wall hit counts as the next collision.
    void setStopsAtWalls(bool on);

    /// Which collisions the log lists.
    const CollisionFilter& listed() const { return listed_; }
    void setListed(const CollisionFilter& filter);

    /// The rows of the collision table.
    std::uint64_t listedCount() const {
        return predicting_ ? readings_.reachedCount() : readings_.seenCount();
    }

    /// Null while it is being fetched; `refreshed` follows.
    const Collision* listedCollision(std::uint64_t row);

    /// Keeps a series for the selected balls too.
    void setTracksSelection(bool on);

    /// A second rule that runs on the same playhead; an empty name for none. Beside a recording it starts at
    /// the playhead, and `compareFromHere` starts it anew.
    void compareWith(const std::string& rule);
    void compareFromHere();
    const Run& compared() const { return compared_; }
    bool showsCompared() const { return !compared_.name.empty() && !seek_.hasLostSecond(); }

signals:
    /// Not for the replay that follows an edit.
    void aboutToMove();
    /// At most once per timer tick.
    void frameChanged();
    /// For panels: at once when paused, ten times a second when playing.
    void refreshed();
    void playingChanged();
    void comparisonChanged();
    /// One has come on screen, or has gone.
    void recordingChanged();
    /// Playing, seeking and its progress, or speed.
    void stateChanged();
    void message(const QString& text);
    /// A rule could not start or go on.
    void ruleFailed(const QString& text);
    void collisionReached();

private:
    void dropRuns();
    void restartComparison(double branchTime);
    void followEdit(const SceneChange& change);
    void followSelection();
    CollisionFilter neighbourFilter() const;
    void announceMove();
    Timeline& beginSeek(Seek::Cause cause = Seek::Cause::Request);
    void goTo(double time);

    void wake();
    void takeTurn();
    void tick();
    void aimAtNextFrame(Stopwatch::Duration elapsed);
    void land();
    void reportArrival();

    const Document& document_;
    Frame start_;
    Run run_{start_, document_.scene().rule};
    Run compared_{start_};
    CollisionFilter listed_{.walls = true};
    bool stopsAtWalls_ = false;
    PlayClock clock_;
    Seek seek_{document_, run_, compared_};
    Readings readings_{document_, run_, clock_, stopsAtWalls_};

    double resumeAt_ = 0;   ///< Where the playhead was when an edit dropped the timelines.
    double replayGoal_ = 0; ///< Of the last edit's replay. If that fails, the next edit's tries again.
    Direction searchDirection_ = Direction::Forward;
    bool pausesAtCollisions_ = false;
    bool tracksSelection_ = false;
    bool predicting_ = false;

    QTimer timer_;
    Stopwatch sinceTick_;
    Stopwatch sinceRefresh_;
    bool gaveWay_ = false;
};

} // namespace carom
