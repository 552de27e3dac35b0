// Along its kick, a ball is taken to follow
//
//     x(s) = x0 + v s + a s^2 / 2 + kick * R(s),      s = t - middle,
//
// with one `a` before the middle and another after it. R is half a sine wave of force, as a spring gives,
// integrated twice: with q = s / duration + 1/2, it is 0 up to q = 0, s from q = 1 on, and between them
//
//     R = duration * (q - sin(pi q) / pi) / 2.
//
// Only the middle and the duration are not linear, and a compass search finds them.
#include "core/recording/audit/lab/contact_fit.h"

#include "core/recording/audit/least_squares.h"
#include "core/recording/audit/statistics.h"

#include <numbers>

namespace carom::audit {
namespace {

using std::numbers::pi;

struct Pulse {
    double time = 0;
    double duration = 0;
    double chiSquared = never;
};

double rampAt(double s, double duration) {
    if (2 * std::abs(s) >= duration) {
        return std::max(s, 0.0);
    }
    const double q = s / duration + 0.5;
    return duration * (q - std::sin(pi * q) / pi) / 2;
}

class PulseSearch {
public:
    PulseSearch(std::span<const TurnWindow> windows, double time, double doubt)
        : windows_(windows), guess_(time), doubt_(doubt) {
        for (const TurnWindow& window : windows) {
            step_ = std::max(step_, window.track->step);
            earliest_ = std::max(earliest_, window.points[1].time);
            latest_ = std::min(latest_, window.points[window.points.size() - 2].time);
            const std::size_t fitted = window.points.size() / strideOf(window);
            freedom_ += static_cast<double>(fitted) - 5;
        }
    }

    double step() const { return step_; }

    /// By how much the points scatter more than their noise, in variance.
    double excess(const Pulse& pulse) const {
        return std::max(1.0, pulse.chiSquared / std::max(1.0, freedom_));
    }

    Pulse sharpest(const TrackPoint* without = nullptr) const {
        Pulse best{guess_};
        for (int k = -4; k <= 4; ++k) {
            tryOut(guess_ + k * doubt_ / 4, 0, without, best);
        }
        return refined(best, doubt_ / 8, 0, without);
    }

    Pulse softest(const Pulse& sharp) const {
        constexpr int durations = 7;
        const double longest = latest_ - earliest_;
        Pulse best{sharp.time};
        for (int k = 0; k < durations && longest > step_ && freedom_ > 0; ++k) {
            const double duration = step_ * std::pow(longest / step_, k / double{durations});
            for (const double middle : {sharp.time, guess_}) {
                tryOut(middle, duration, nullptr, best);
            }
        }
        return best.duration > 0 ? refined(best, best.duration / 8, best.duration / 4, nullptr) : sharp;
    }

    /// The rival is a quartic, which has as many terms, and follows most of a swing.
    bool isSudden(const Pulse& pulse) const {
        const auto quartic = [](double s, double) {
            return LeastSquares::Terms{1, s, s * s, s * s * s, squared(s * s)};
        };
        return chiSquaredOf(quartic, pulse.time, nullptr) > pulse.chiSquared + 12 * excess(pulse);
    }

private:
    static std::size_t strideOf(const TurnWindow& window) { return 1 + window.points.size() / 400; }

    /// `termsAt` takes the time from the middle as a share of the window's span, and that span.
    template <typename TermsAt>
    double chiSquaredOf(TermsAt termsAt, double middle, const TrackPoint* without) const {
        double sum = 0;
        for (const TurnWindow& window : windows_) {
            const Vec2 axis = direction(window.kick);
            const double span = window.points.back().time - window.points.front().time;
            LeastSquares fit;
            for (std::size_t k = 0; k < window.points.size(); k += strideOf(window)) {
                const TrackPoint& point = window.points[k];
                fit.add(termsAt((point.time - middle) / span, span),
                        dot(point.position - window.points.front().position, axis),
                        &point == without ? 0 : 1);
            }
            sum += fit.misfit() / squared(std::max(noiseAlong(axis, window.track->noise),
                                                   1e-3 * length(window.kick) * step_));
        }
        return sum;
    }

    /// True if it is better than `best`, which it then replaces.
    bool tryOut(double time, double duration, const TrackPoint* without, Pulse& best) const {
        if (duration < 0 || time - duration / 2 < earliest_ || time + duration / 2 > latest_) {
            return false;
        }
        const auto termsAt = [duration](double s, double span) {
            return LeastSquares::Terms{1, s, s < 0 ? s * s : 0, s < 0 ? 0 : s * s,
                                       rampAt(s, duration / span)};
        };
        const double sum = chiSquaredOf(termsAt, time, without);
        const bool isBetter = sum < best.chiSquared;
        best = isBetter ? Pulse{time, duration, sum} : best;
        return isBetter;
    }

    Pulse refined(Pulse best, double byTime, double byDuration, const TrackPoint* without) const {
        const double finest = std::max(2e-4 * step_, 2e-3 * best.duration);
        for (int round = 0; round < 60 && byTime > finest; ++round) {
            const bool hasMoved =
                tryOut(best.time + byTime, best.duration, without, best) ||
                tryOut(best.time - byTime, best.duration, without, best) ||
                (byDuration > 0 && (tryOut(best.time, best.duration + byDuration, without, best) ||
                                    tryOut(best.time, best.duration - byDuration, without, best)));
            byTime /= hasMoved ? 1 : 2;
            byDuration /= hasMoved ? 1 : 2;
        }
        return best;
    }

    std::span<const TurnWindow> windows_;
    double guess_;
    double doubt_;
    double step_ = 0;
    double earliest_ = -never;
    double latest_ = never;
    double freedom_ = -2;
};

} // namespace

ContactFit fitContact(std::span<const TurnWindow> windows, double time, double doubt) {
    // What a duration, and leaving out a point, must save in chi squared.
    constexpr double costOfDuration = 12;
    constexpr double costOfStray = 30;
    if (std::ranges::any_of(windows, [](const TurnWindow& window) { return window.points.size() < 6; })) {
        return {time};
    }
    const PulseSearch search(windows, time, doubt);
    const Pulse sharp = search.sharpest();
    const Pulse soft = search.softest(sharp);
    if (soft.duration < 5 * search.step() && sharp.chiSquared > costOfStray) {
        Pulse best;
        LeftOutPoint stray;
        for (const TurnWindow& window : windows) {
            for (const TrackPoint& point : window.points) {
                const bool isBeside = std::abs(point.time - sharp.time) < 1.6 * search.step() &&
                                      search.step() * length(window.kick) > 4 * window.track->wobble;
                if (const Pulse without =
                        isBeside && window.points.size() >= 10 ? search.sharpest(&point) : Pulse{};
                    without.chiSquared < best.chiSquared) {
                    best = without;
                    stray = {window.track->ball, point.time};
                }
            }
        }
        if (const double excess = search.excess(best);
            best.chiSquared + costOfStray * excess < sharp.chiSquared &&
            best.chiSquared < soft.chiSquared + 5 * search.excess(soft)) {
            return {best.time, 0, stray, search.isSudden(best)};
        }
    }
    const bool isSoft = soft.duration > 1.2 * search.step() &&
                        soft.chiSquared + costOfDuration * search.excess(soft) < sharp.chiSquared;
    const Pulse& best = isSoft ? soft : sharp;
    return {best.time, best.duration, {}, search.isSudden(best)};
}

double shareOfImpulse(double phase) {
    return (1 - std::cos(pi * std::clamp(phase, 0.0, 1.0))) / 2;
}

} // namespace carom::audit
