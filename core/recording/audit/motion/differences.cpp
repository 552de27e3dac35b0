#include "core/recording/audit/motion/motion.h"
#include "core/recording/audit/statistics.h"

namespace carom::audit {
namespace {

/// A ball's way from one of its rows to the next.
struct Stride {
    RowIndex start = noRow;
    Vec2 leaving; ///< The velocity at its start, had the ball been free.
    Vec2 arriving;
    bool isPlain = false; ///< It goes on from the one before, or the next goes on from it.
};

/// What is known of a ball's latest rows.
struct Trail {
    RowIndex row = noRow;
    double time = 0;
    Stride earlier;
    Stride last;
};

} // namespace

// A stride that agrees with neither neighbour holds a collision or a push. Its ends take their velocities
// from the strides beside it, so that the whole change falls between them.
void takeDifferences(Recording& recording, Motion& motion) {
    const double step = recording.frameStep();
    motion.velocityNoise = std::max(2 * motion.positionNoise / step, motion.law.scatter * step);
    motion.isUnsure.assign(recording.positions.size(), true);
    recording.velocities.assign(recording.positions.size(), {});
    const auto settle = [&](RowIndex row, const Stride& before, const Stride& after) {
        const bool looksBack = after.start == noRow || (before.isPlain && !after.isPlain);
        recording.velocities[row] = looksBack ? before.arriving : after.leaving;
        motion.isUnsure[row] = !before.isPlain && !after.isPlain;
    };
    std::vector<Trail> trails(recording.balls.size());
    for (std::size_t frame = 0; frame < recording.frames(); ++frame) {
        const double time = recording.times[frame];
        for (RowIndex row = recording.frameStarts[frame]; row < recording.frameStarts[frame + 1]; ++row) {
            Trail& trail = trails[recording.rowBalls[row]];
            Stride next;
            if (trail.row != noRow) {
                const double span = time - trail.time;
                const Vec2 mean = (recording.positions[row] - recording.positions[trail.row]) / span;
                const Vec2 half = span / 2 * motion.law.accelerationAt(mean);
                next = {trail.row, mean - half, mean + half};
            }
            if (trail.last.start != noRow) {
                next.isPlain =
                    length(next.leaving - trail.last.arriving) <
                    certain * motion.velocityNoise + motion.law.drag * step / 2 * length(next.leaving);
                trail.last.isPlain = trail.last.isPlain || next.isPlain;
                settle(trail.last.start, trail.earlier, trail.last);
            }
            trail = {row, time, trail.last, next};
        }
    }
    for (const Trail& trail : trails) {
        if (trail.last.start != noRow) {
            settle(trail.last.start, trail.earlier, trail.last);
            settle(trail.row, trail.last, {});
        }
    }
}

} // namespace carom::audit
