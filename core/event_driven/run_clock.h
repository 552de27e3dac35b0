#pragma once

#include <algorithm>

namespace carom::exact {

/// Converts between seconds since the start and the World's local time, whose origin moves forward now and
/// then so that a long run keeps its precision.
class RunClock {
public:
    explicit RunClock(double speedUnit) : localPerSecond_(speedUnit), secondsPerLocal_(1 / speedUnit) {}

    /// Never decreases, also across a rebase.
    double seconds(double local) const {
        return std::max((origin_ + (originError_ + local)) * secondsPerLocal_, earliest_);
    }

    double local(double seconds) const { return (seconds * localPerSecond_ - origin_) - originError_; }

    /// At least every local time that reads as `seconds` or less.
    double localBound(double seconds) const { return local(seconds * (1 + 1e-15)); }

    /// Makes `shift` the origin. From here on the clock reads at least `earliest` seconds.
    void rebase(double shift, double earliest) {
        const double sum = origin_ + shift;
        const double taken = sum - origin_;
        originError_ += (origin_ - (sum - taken)) + (shift - taken);
        origin_ = sum;
        earliest_ = earliest;
    }

private:
    double localPerSecond_;
    double secondsPerLocal_;
    double origin_ = 0;
    double originError_ = 0; ///< What rounding has dropped from the origin.
    double earliest_ = 0;
};

} // namespace carom::exact
