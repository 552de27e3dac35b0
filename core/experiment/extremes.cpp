#include "core/experiment/extremes.h"

#include "core/experiment/numerics.h"
#include "core/simulation/rules.h"

#include <algorithm>
#include <deque>

namespace carom {
namespace {

constexpr double stepsPerTrial = 32;
constexpr int mostHalvings = 12;
constexpr int mostExtraStations = 20'000;

/// The run at one time, from which it can go on.
struct Station {
    double time = 0;
    std::unique_ptr<Simulator> simulator;
    Frame frame;
    std::vector<Measured> values; ///< Each times its sign, so that all extremes are maxima.
};

/// Whether every ball went along a parabola and did not turn back, so that nothing can hide in between.
bool isSimpleFlight(const Frame& from, const Frame& to) {
    const double time = to.time - from.time;
    for (std::size_t ball = 0; ball < from.balls.size(); ++ball) {
        const BallState& a = from.balls[ball];
        const BallState& b = to.balls[ball];
        const Vec2 stray = b.position - a.position - (a.velocity + b.velocity) * (time / 2);
        const double way = (length(a.velocity) + length(b.velocity)) * time;
        if (dot(a.velocity, b.velocity) < 0 || length(stray) > 2e-3 * way + 1e-12 * length(a.position)) {
            return false;
        }
    }
    return true;
}

/// Samples each flight between collisions, more closely where it bends, and climbs every peak of the samples.
class ExtremeSearch {
public:
    ExtremeSearch(std::span<const Output> outputs, const Scene& scene, const Poll& poll)
        : scene_(scene), poll_(poll) {
        for (const Output& output : outputs) {
            for (const Output::Extreme& extreme : output.extremes()) {
                wanted_.push_back(&extreme);
            }
        }
        best_.resize(wanted_.size());
        recent_.push_back({.simulator = makeSimulator(scene)});
        note(startFrame(scene));
    }

    /// From just after the collisions at `from` to just before those at `to`.
    void searchFlight(double from, double to, double step, const std::optional<Collision>& last) {
        last_ = last;
        Station start = stationAfter(recent_.back(), from);
        recent_.clear();
        recent_.push_back(std::move(start));
        // A station close to each end shows the slope there. The uneven grid avoids a scene's round times.
        const double edge = 1e-5 * std::min(step, to - from);
        const int steps = static_cast<int>(std::ceil((to - from) / step));
        goTo(from + edge);
        for (int k = 1; k <= steps; ++k) {
            goTo(from + (to - from) * (k - 0.382) / steps);
        }
        goTo(to - edge);
        goTo(std::nextafter(to, from));
    }

    std::vector<Measured> finish(const TrialMoment& end) {
        last_ = end.lastCollision;
        note(end.frame);
        for (std::size_t k = 0; k < best_.size(); ++k) {
            best_[k].value = best_[k].value * wanted_[k]->sign + 0.0;
        }
        return best_;
    }

private:
    std::vector<Measured> note(const Frame& frame) {
        std::vector<Measured> values(wanted_.size());
        for (std::size_t k = 0; k < values.size(); ++k) {
            values[k] = wanted_[k]->of.front().read({scene_, frame, last_});
            values[k].value *= wanted_[k]->sign;
            if (std::isnan(best_[k].value) || values[k].value > best_[k].value) {
                best_[k].value = values[k].value;
            }
            best_[k].size = std::max(best_[k].size, values[k].size);
        }
        return values;
    }

    Station stationAfter(const Station& earlier, double time) {
        Station station{time, earlier.simulator->clone()};
        do {
            if (poll_) {
                poll_();
            }
        } while (station.simulator->advance({.time = time}, 2'000, nullptr) == Outcome::Paused);
        station.simulator->sample(station.simulator->time(), station.frame);
        station.values = note(station.frame);
        return station;
    }

    void goTo(double time) {
        if (time > recent_.back().time) {
            approach(stationAfter(recent_.back(), time), 0);
        }
    }

    void approach(Station station, int halvings) {
        while (halvings < mostHalvings && extraStations_ < mostExtraStations &&
               !isSimpleFlight(recent_.back().frame, station.frame)) {
            ++extraStations_;
            ++halvings;
            approach(stationAfter(recent_.back(), (recent_.back().time + station.time) / 2), halvings);
        }
        recent_.push_back(std::move(station));
        if (recent_.size() == 3) {
            climbPeaks();
            recent_.pop_front();
        }
    }

    void climbPeaks() {
        for (std::size_t k = 0; k < wanted_.size(); ++k) {
            const Measured& middle = recent_[1].values[k];
            const auto [low, high] =
                std::ranges::minmax({recent_[0].values[k].value, recent_[2].values[k].value});
            if (middle.value >= high && middle.value - low > 1e-13 * middle.size) {
                const auto depth = [&, floor = low](double time) {
                    return -std::max(floor, stationAfter(recent_[0], time).values[k].value);
                };
                placeOfMinimum(depth, recent_[0].time, recent_[2].time);
            }
        }
    }

    const Scene& scene_;
    const Poll& poll_;
    std::vector<const Output::Extreme*> wanted_;
    std::vector<Measured> best_;
    std::deque<Station> recent_;
    std::optional<Collision> last_;
    int extraStations_ = 0;
};

} // namespace

std::vector<Measured> findExtremes(std::span<const Output> outputs, const TrialMoment& end,
                                   std::span<const Collision> history, const Poll& poll) {
    ExtremeSearch search(outputs, end.scene, poll);
    const double step = end.frame.time / stepsPerTrial;
    std::optional<Collision> last;
    for (std::size_t k = 0; k <= history.size(); ++k) {
        const double from = last ? last->time : 0;
        const double to = k < history.size() ? history[k].time : end.frame.time;
        if (to > from) {
            search.searchFlight(from, to, step, last);
        }
        if (k < history.size()) {
            last = history[k];
        }
    }
    return search.finish(end);
}

} // namespace carom
