#pragma once

#include "core/scene/time_scale.h"
#include "core/timeline/collision_log.h"
#include "core/timeline/collision_search.h"
#include "core/timeline/recent_collisions.h"
#include "core/timeline/sampled_totals.h"
#include "core/timeline/totals_series.h"

namespace carom {

using SimulatorFactory = std::function<std::unique_ptr<Simulator>(const Scene&)>;

struct TimelineOptions {
    bool fixedStep = false; ///< Takes the run to move in ticks, even if its simulator does not say so.
    std::size_t checkpointBytes = std::size_t{96} << 20;
    bool isSampled = false; ///< Takes totals and trails to change between collisions, even in a plain scene.
};

/// How the last seek ended.
enum class Arrival : std::uint8_t {
    AtTime,
    AtCollision,
    NoCollision, ///< There is none that way; the playhead stayed.
    GaveUp,      ///< None came up to `Timeline::searchedUntil`; the playhead stayed.
    Failed,      ///< See `Timeline::failure`; the playhead is at the last good state.
};

/// One simulator's history of a scene, with a playhead that goes anywhere in it. Going back restores a
/// checkpoint and replays, so it is exact. A seek only sets the goal: call `work` until `isSeeking` is false.
class Timeline {
public:
    Timeline(std::shared_ptr<const Scene> scene, SimulatorFactory factory, TimelineOptions options = {});
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    /// Time 0 is the scene as written, before any collision at that instant. With `stopAt`, the playhead
    /// stops early at the first collision that passes.
    void seekTime(double time, std::optional<CollisionFilter> stopAt = {});
    void seekCollision(std::uint64_t index);
    void seekNeighbour(Direction direction, const CollisionFilter& filter);

    /// Ends the seek as soon as can be, wherever it has got to.
    void cutShort();

    bool isSeeking() const { return phase_ != Phase::Idle; }

    /// The seek is waiting for its simulator to be made.
    bool isStarting() const { return phase_ == Phase::Moving && playhead_.simulator() == nullptr; }

    /// 0 to 1, or nothing when the end is not known.
    std::optional<double> progress() const;

    /// Includes what the log and the series still have to replay.
    bool hasWork() const;
    void work(std::uint64_t workLimit);
    void finishWork();

    /// Lets an exact run's seek for a time go on in another thread, until `work` is next called. The frame,
    /// the log and the series stay as they are meanwhile, and may be read.
    void workInBackground();

    /// A large scene's timeline is set up by the first calls of `work`. Until then `frame` lacks balls.
    bool isSetUp() const { return frame_.balls.size() == scene_->balls.size(); }

    /// Changes only when a seek ends.
    const Frame& frame() const { return frame_; }
    Arrival arrival() const { return arrival_; }
    const std::string& failure() const { return failure_; }
    double searchedUntil() const { return searchedUntil_; }

    /// The collision that the last seek went to, or 0.
    std::uint64_t chosenCollision() const { return chosen_; }

    /// The collisions at the playhead's very instant.
    std::vector<Collision> eventAtPlayhead() const;

    /// Under a fixed-step rule, the frame one tick before the playhead; null at the start and in large
    /// scenes.
    const Frame* previousTick() const { return previousTick_ ? &*previousTick_ : nullptr; }

    /// The latest time that the playhead has been at.
    double frontier() const { return frontier_; }

    /// Whether a lock has taken energy at restitution 1, up to the frontier.
    bool hasMetElasticLock() const { return metElasticLock_; }

    /// A simulator to run ahead with; null at the start and during a seek.
    std::unique_ptr<Simulator> cloneAtPlayhead() const;

    /// From the next seek on, `recent` reaches this many seconds back where it can.
    void setRecentSpan(double seconds);
    double recentSpan() const { return recentSpan_; }
    const RecentCollisions& recent() const { return recent_; }

    CollisionLog& log() { return log_; }
    const CollisionLog& log() const { return log_; }

    /// Its curves hold for a plain scene only. Any other has `samples`.
    const TotalsSeries& totals() const { return totals_; }
    const SampledTotals* samples() const { return samples_ ? &*samples_ : nullptr; }

    /// Keeps a second series, for these balls (sorted); none when empty.
    void trackBalls(const std::vector<BallIndex>& balls);

    /// Null while it is still being replayed. Only one of the two is kept, as above.
    const TotalsSeries* trackedTotals() const;
    const SampledTotals* trackedSamples() const;

    const Checkpoints& checkpoints() const { return source_.checkpoints; }

private:
    enum class Phase : std::uint8_t { Idle, Searching, Moving, Trailing };

    void setUpSome();
    void moveTo(const Target& target);
    void goToStart();
    void search(std::uint64_t workLimit);
    void move(std::uint64_t workLimit);
    double nextSampleTime() const;
    void takeSample(double time);
    void track(std::uint64_t workLimit);
    void recover();
    void arrive();
    void publish();
    void record(const Collision& collision);
    bool movesInTicks() const { return options_.fixedStep || playhead_.simulator()->abilities().fixedStep; }
    bool isTracking() const;

    std::shared_ptr<const Scene> scene_;
    double sampleStep_ = timeScaleOf(*scene_).frameStep;
    TimelineOptions options_;
    RunSource source_;
    Cursor playhead_;
    Cursor trailer_; ///< Follows one tick behind.
    Cursor tracker_;
    CollisionLog log_;
    TotalsSeries totals_;
    std::optional<TotalsSeries> tracked_;
    std::optional<SampledTotals> samples_;
    std::optional<SampledTotals> trackedSamples_;
    Frame sampled_; ///< Room for one sample.
    double nextPathSample_ = 0;
    RecentCollisions recent_;
    double recentSpan_ = 0;
    bool recentIsShort_ = false;

    Phase phase_ = Phase::Idle;
    Target target_;
    std::optional<CollisionFilter> stopAt_;
    std::optional<CollisionSearch> search_;
    double seekStartTime_ = 0;
    std::uint64_t seekStartCollisions_ = 0;

    Frame frame_;
    std::optional<Frame> previousTick_;
    Arrival arrival_ = Arrival::AtTime;
    std::string failure_;
    bool recovering_ = false;
    std::uint64_t chosen_ = 0;
    double frontier_ = 0;
    double searchedUntil_ = 0;
    bool metElasticLock_ = false;
};

} // namespace carom
