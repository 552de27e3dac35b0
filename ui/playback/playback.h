#pragma once

#include "core/physics/totals.h"
#include "core/timeline/forecast.h"
#include "core/timeline/timeline.h"
#include "ui/document/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace carom {

/// Moves the playhead through the document's scene, a few milliseconds of work at a time, on the GUI thread.
/// Timelines are made only when time first moves, so an edit at time 0 costs nothing here.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr double slowest = 0.01;
    static constexpr double fastest = 100;

    explicit Playback(const Document& document);

    /// What is on screen. Always has the document's balls.
    const Frame& frame() const { return frameOf(timeline_.get()); }
    bool isAtStart() const { return frame().time == 0 && frame().ledger.collisions() == 0; }

    /// Of `frame()`, summed once however many docks ask.
    const Totals& totals();

    /// The time in frame steps; whole when on the frame grid.
    double frameNumber() const;

    /// Null until time has moved. Lasts until the next edit.
    Timeline* timeline() const { return timeline_.get(); }

    bool isPlaying() const { return playing_; }
    void play();
    void pause();
    void stepFrames(int frames);
    void seek(double time);
    void seekCollision(std::uint64_t index);

    /// Among the selected balls' collisions, if any are selected.
    void seekNeighbour(Direction direction);

    /// A seek, as opposed to playing, is under way.
    bool isSeeking() const { return seeking_; }
    std::optional<double> seekProgress() const;
    void cancelSeek();

    /// Blocks until every seek and replay is done.
    void finishWork();

    double speed() const { return speed_; }
    void setSpeed(double speed);

    /// The speed that is reached, when playing cannot keep up.
    std::optional<double> achievedSpeed() const { return achieved_; }

    void setPausesAtCollisions(bool on) { pausesAtCollisions_ = on; }

    /// Which collisions the log lists. Its kinds also say what counts as the next collision.
    const CollisionFilter& listed() const { return listed_; }
    void setListed(const CollisionFilter& filter);
    std::uint64_t listedCount() const;

    /// Null while it is being fetched; `refreshed` follows.
    const Collision* listedCollision(std::uint64_t row);

    /// The collision to explain: the one sought, else the last one before the playhead. 0 for none.
    std::uint64_t inspectedIndex() const;

    /// Keeps a series for the selected balls too.
    void setTracksSelection(bool on);

    /// What comes after the playhead; empty in large scenes.
    const Forecast& forecast();

    /// The end of the time bar.
    double horizon() const;
    double trailSeconds() const;

    /// A second rule that runs on the same playhead; empty for none.
    const std::string& comparedRule() const { return comparedRule_; }
    void compareWith(const std::string& rule);
    Timeline* comparedTimeline() const { return compared_.get(); }
    const Frame* comparedFrame() const;

signals:
    /// Not for the replay that follows an edit.
    void aboutToMove();
    /// At most once per timer tick.
    void frameChanged();
    /// For docks: at once when paused, ten times a second when playing.
    void refreshed();
    void playingChanged();
    void comparisonChanged();
    /// Playing, seeking and its progress, or speed.
    void stateChanged();
    void message(const QString& text);
    /// A rule could not start or go on.
    void ruleFailed(const QString& text);
    void collisionReached();

private:
    const Frame& frameOf(const Timeline* timeline) const {
        return timeline != nullptr && timeline->isSetUp() ? timeline->frame() : start_;
    }
    void dropTimelines();
    void followEdit(const SceneChange& change);
    std::unique_ptr<Timeline> makeTimeline(const std::string& rule) const;
    Timeline& readyTimeline();
    Timeline& beginSeek();
    void followSelection();
    CollisionFilter neighbourFilter() const;

    void wake();
    void takeTurn();
    void tick();
    void aimAtClock(double elapsedSeconds);
    /// Calls `slice` until it returns false or the time is spent.
    void workFor(qint64 nanoseconds, bool (Playback::*slice)());
    bool workOnSeek();
    bool workOnReplays();
    bool isMoving() const;
    void aimCompared();
    void land();
    void reportArrival();
    void measureSpeed();

    const Document& document_;
    Frame start_;
    std::unique_ptr<Timeline> timeline_;
    std::unique_ptr<Timeline> compared_;
    std::string comparedRule_;
    bool comparedIsStale_ = false;
    bool comparedHasFailed_ = false;
    std::optional<double> resumeAt_; ///< Where the playhead was when an edit dropped the timelines.
    double replayGoal_ = 0; ///< Of the last edit's replay. If that fails, the next edit's tries again.
    std::optional<Forecast> forecast_;
    Totals totals_;
    std::optional<std::pair<double, std::uint64_t>> summedAt_; ///< The time and collision count of `totals_`.
    CollisionFilter listed_;

    bool playing_ = false;
    bool seeking_ = false;
    bool followingEdit_ = false;
    bool landingDue_ = false;
    bool wasCutShort_ = false;
    bool pausesAtCollisions_ = false;
    bool tracksSelection_ = false;
    double speed_ = 1;
    double goal_ = 0; ///< Where the playhead is meant to be; a fixed-step rule shows the tick before.
    Direction searchDirection_ = Direction::Forward;

    QTimer timer_;
    QElapsedTimer sinceTick_;
    bool gaveWay_ = false;
    QElapsedTimer sinceRefresh_;
    QElapsedTimer sinceMeasure_;
    double measuredFrom_ = 0;
    bool fellBehind_ = false;
    std::optional<double> achieved_;
};

} // namespace carom
