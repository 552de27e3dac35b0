#pragma once

#include <algorithm>

namespace carom::exact {

/// Converts between seconds since the start and the World's local time, whose origin moves forward now and
/// then so that a long run keeps its precision.
class RunClock {
public:
    explicit RunClock(double speedUnit) : m_localPerSecond(speedUnit), m_secondsPerLocal(1 / speedUnit) {}

    /// Never decreases, also across a rebase.
    double seconds(double local) const {
        return std::max((m_origin + (m_originError + local)) * m_secondsPerLocal, m_earliest);
    }

    double local(double seconds) const { return (seconds * m_localPerSecond - m_origin) - m_originError; }

    /// At least every local time that reads as `seconds` or less.
    double localBound(double seconds) const { return local(seconds * (1 + 1e-15)); }

    /// Makes `shift` the origin. From here on the clock reads at least `earliest` seconds.
    void rebase(double shift, double earliest) {
        const double sum = m_origin + shift;
        const double taken = sum - m_origin;
        m_originError += (m_origin - (sum - taken)) + (shift - taken);
        m_origin = sum;
        m_earliest = earliest;
    }

private:
    double m_localPerSecond;
    double m_secondsPerLocal;
    double m_origin = 0;
    double m_originError = 0; ///< What rounding has dropped from the origin.
    double m_earliest = 0;
};

} // namespace carom::exact
