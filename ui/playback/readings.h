#pragma once

#include "core/timeline/energy_budget.h"
#include "core/timeline/forecast.h"
#include "ui/document/document.h"
#include "ui/playback/play_clock.h"
#include "ui/playback/run.h"

namespace carom {

/// What the views derive from the run on screen. The costly ones are worked out once, however many ask.
class Readings {
public:
    Readings(const Document& document, const Run& run, const PlayClock& clock, const bool& stopsAtWalls)
        : document_(document), run_(run), clock_(clock), stopsAtWalls_(stopsAtWalls) {}

    static constexpr std::size_t mostBallsAhead = 5'000;

    const Totals& totals() const;
    const Totals& startTotals() const;
    const EnergyKinds& energyKinds() const;
    const EnergyBudget& energyBudget() const;

    /// What comes after the playhead; empty in large scenes.
    const Forecast& forecast() const;

    const TimeScale& timeScale() const;

    /// A time in frame steps; whole when on the frame grid.
    double inFrames(double time) const;
    double timeOfFrame(double frame) const;

    /// At the playhead. A recording's frames have the numbers that its file gives them.
    double frameNumber() const;

    /// The end of the time bar.
    double horizon() const;
    double trailSeconds() const { return 300 * timeScale().frameStep; }

    /// The listed collisions: all that the run has been through, and those up to the playhead.
    std::uint64_t seenCount() const;
    std::uint64_t reachedCount() const;

    /// The collision to explain: the one sought, else the last to stop at before the playhead. 0 for none.
    std::uint64_t inspectedIndex() const;

    /// All that happens at its instant; empty for none.
    std::vector<Collision> inspectedEvent() const;

    void forgetTotals() {
        summedAt_.reset();
        kinds_.reset();
        startTotals_.reset();
        timeScale_.reset();
    }
    void forgetForecast() { forecast_.reset(); }

private:
    const Document& document_;
    const Run& run_;
    const PlayClock& clock_;
    const bool& stopsAtWalls_;
    mutable std::optional<Forecast> forecast_;
    mutable Totals totals_;
    mutable std::optional<EnergyBudget> budget_; ///< Goes with `totals_`.
    mutable std::optional<Totals> startTotals_;
    mutable std::optional<TimeScale> timeScale_;
    mutable std::optional<EnergyKinds> kinds_;
    mutable std::optional<std::pair<double, std::uint64_t>> summedAt_; ///< Time and collision count.
};

} // namespace carom
