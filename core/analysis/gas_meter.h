#pragma once

#include "core/analysis/hard_disks.h"
#include "core/analysis/speed_histogram.h"
#include "core/scene/time_scale.h"
#include "core/simulation/simulator.h"

#include <atomic>
#include <functional>
#include <map>

namespace carom {

/// Means over a window of time, of some balls that are not pinned.
struct GasGauges {
    Color color;
    std::size_t balls = 0;
    double temperature = 0; ///< J. The mean kinetic energy without spin, which in two dimensions is kT.
    double meanSpeed = 0;

    /// N/m, from hits on the box's walls: the mean of its x and y parts, along `reachOfCentres`.
    std::optional<double> pressure;
    std::optional<double> compressibility; ///< PA / NkT
    std::optional<double> meanFreePath;    ///< The way flown for each meeting with a ball, if there was one.

    SpeedHistogram speeds;         ///< In balls.
    std::vector<Vec2> equilibrium; ///< (speed, balls per bin) by Maxwell's law, for these masses and this kT.

    friend bool operator==(const GasGauges&, const GasGauges&) = default;
};

struct GasReading {
    double from = 0; ///< s
    double until = 0;
    double area = 0; ///< Of `reachOfCentres`.
    GasGauges all;
    std::vector<GasGauges> byColor; ///< The commonest colours, commonest first.
    std::optional<HardDiskLaw> law;
};

/// Measures a run with a simulator of its own. Time is cut into fixed slices, each with one sample in its
/// middle, so a reading depends only on the run and the time, not on what was read before.
class GasMeter {
public:
    using Start = std::function<std::unique_ptr<Simulator>(const Scene&)>;

    static constexpr int slicesPerWindow = 50;
    static constexpr std::size_t mostColors = 8;

    /// Does no work until the first `read`.
    GasMeter(std::shared_ptr<const Scene> scene, Start start, int framesPerSlice);

    /// The end of the last whole slice, and so of the window that `read` gives for this time.
    double windowEnd(double time) const { return timeOf(slicesBy(time)); }

    /// The time from which `read` has to simulate, unless its own simulator stands there or none is needed.
    std::optional<double> resumesAt(double time) const;

    /// `shortcut` may be null, or the same run from before `resumesAt`. Gives nothing if `stop` is set
    /// meanwhile, or if the run fails. Until the first slice ends, it gives the scene as it starts.
    std::optional<GasReading> read(double time, std::unique_ptr<Simulator> shortcut = {},
                                   const std::atomic<bool>& stop = false);

private:
    /// Sums over the balls of one colour.
    struct Tally {
        double energy = 0;
        double speed = 0;
        double push = 0; ///< N s/m
        double meetings = 0;
        SpeedHistogram speeds;

        void add(const Tally& other);
    };
    using Slice = std::vector<Tally>; ///< One for each of `groups_`.

    struct Group {
        Color color;
        std::vector<BallIndex> balls;
    };

    double timeOf(std::int64_t slice) const;
    std::int64_t slicesBy(double time) const;
    void sortBalls();
    bool advanceTo(double time, CollisionSink* sink, const std::atomic<bool>& stop);
    bool measure(std::int64_t index, const std::atomic<bool>& stop);
    void countCollision(const Collision& collision, Slice& slice) const;
    void sample(Slice& slice) const;
    GasReading readingOf(const Slice& sum, std::int64_t first, std::int64_t end) const;
    GasGauges gaugesOf(const Group& group, const Tally& sum, std::int64_t slices) const;

    std::shared_ptr<const Scene> scene_;
    Start start_;
    int framesPerSlice_;
    double frameStep_ = timeScaleOf(*scene_).frameStep;

    Group all_;
    std::vector<Group> groups_;         ///< The colours that are shown, then all the others as one.
    std::vector<std::uint8_t> groupOf_; ///< For each ball.
    std::vector<double> masses_;
    Box reach_;
    std::optional<HardDiskLaw> law_;

    std::unique_ptr<Simulator> simulator_;
    std::int64_t nextSlice_ = 0; ///< At whose start `simulator_` stands.
    Frame frame_;
    std::map<std::int64_t, Slice> slices_;
};

} // namespace carom
