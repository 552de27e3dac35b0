#pragma once

#include "ui/playback/stopwatch.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace carom {

/// The factors on offer.
inline constexpr std::array playSpeeds{0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1., 2., 5., 10., 20., 50., 100.};

/// Turns real time into the scene's time, and measures how well playing keeps up. `shown` is the time on
/// screen.
class PlayClock {
public:
    bool isRunning() const { return running_; }
    void setRunning(bool running) {
        running_ = running;
        achieved_.reset();
    }

    /// The scene's seconds in a real one: the pace that fits the scene, times the user's factor.
    double speed() const { return pace_ * factor_; }
    double pace() const { return pace_; }
    void setPace(double pace) { pace_ = pace; }
    double factor() const { return factor_; }
    void setFactor(double factor) {
        factor_ = std::clamp(factor, playSpeeds.front(), playSpeeds.back());
        achieved_.reset();
    }

    /// Where the playhead is meant to be; a run in ticks shows the tick before.
    double goal() const { return goal_; }
    void setGoal(double time) { goal_ = time; }
    void advance(double shown, double realSeconds) {
        goal_ = std::max(goal_, shown) + std::min(longestLag, realSeconds) * speed();
    }
    void forgiveLag(double shown) { goal_ = std::min(goal_, shown + (running_ ? longestLag * speed() : 0)); }

    /// The speed that is reached, when playing cannot keep up.
    std::optional<double> achievedSpeed() const { return achieved_; }
    void noteLateFrame() { fellBehind_ = true; }
    void measureFrom(double shown) {
        measuredFrom_ = shown;
        sinceMeasure_.start();
    }

    /// Returns whether a new measurement was due.
    bool measure(double shown) {
        if (!running_ || sinceMeasure_.seconds() < 0.5) {
            return false;
        }
        const double achieved = (shown - measuredFrom_) / sinceMeasure_.seconds();
        const bool tooSlow = std::exchange(fellBehind_, false) && achieved < 0.95 * speed();
        achieved_ = tooSlow ? std::optional(achieved) : std::nullopt;
        measureFrom(shown);
        return true;
    }

private:
    static constexpr double longestLag = 0.1; ///< s of real time that is made up for after a slow frame.

    bool running_ = false;
    double pace_ = 1;
    double factor_ = 1;
    double goal_ = 0;
    Stopwatch sinceMeasure_;
    double measuredFrom_ = 0;
    bool fellBehind_ = false;
    std::optional<double> achieved_;
};

} // namespace carom
