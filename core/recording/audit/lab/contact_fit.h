#pragma once

#include "core/recording/audit/lab/lab_track.h"

namespace carom::audit {

/// One ball's points around a turn.
struct TurnWindow {
    const LabTrack* track = nullptr;
    TrackPoints points;
    Vec2 kick; ///< Roughly.
};

struct ContactFit {
    double time = 0;     ///< Its middle.
    double duration = 0; ///< 0 unless that fits clearly worse.
    std::optional<LeftOutPoint> stray;
    bool isSudden = false; ///< It fits clearly better than a smooth curve does.

    void applyTo(Turn& turn) const {
        turn.time = time;
        turn.duration = duration;
        turn.stray = stray;
    }
};

/// When, and for how long, one force acted on all these balls. The middle is sought within `doubt` of `time`.
ContactFit fitContact(std::span<const TurnWindow> windows, double time, double doubt);

/// The share of its impulse that such a force has given at `phase`, which runs from 0 to 1.
double shareOfImpulse(double phase);

} // namespace carom::audit
