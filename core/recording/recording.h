#pragma once

#include "core/base/bounds.h"
#include "core/scene/scene.h"

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace carom {

namespace limits {
inline constexpr std::size_t maxRecordedRows = 50'000'000;
/// Of a time, coordinate, velocity, radius or mass in a recording.
inline constexpr double maxRecordedValue = 1e15;
} // namespace limits

struct RecordedBall {
    BallId id = 0; ///< As in the file, so it may be 0.
    std::string name;
    double radius = 0; ///< 0 if it is not known.
    std::optional<double> mass;
    bool changesRadius = false; ///< `radius` is then the first.
    bool changesMass = false;
    bool hasOwnZero = false; ///< Its positions do not share an origin with the others'.

    bool changes() const { return changesRadius || changesMass; }
};

/// The worth of the last digit that the file gave each quantity.
struct Rounding {
    double time = 0;
    double position = 0;
    double velocity = 0;
    double mass = 0;
};

/// One ball in one frame.
using RowIndex = std::uint32_t;

/// Where some balls were, frame by frame, with y up. A frame has at most one row for a ball, in any order.
/// The lists are deques, so that a long one grows without being copied.
struct Recording {
    std::vector<RecordedBall> balls;
    std::optional<Box> box;
    Rounding rounding;
    bool isOnLine = false;             ///< The file gives one coordinate, and the other is constant.
    double startTime = 0;              ///< What the file's clock shows in the first frame.
    std::int64_t firstFrameNumber = 0; ///< Where the file numbers its frames.
    std::int64_t frameNumberStep = 1;

    std::deque<double> times;            ///< Of each frame; they rise from 0.
    std::deque<RowIndex> frameStarts{0}; ///< Each frame's first row, and then the number of rows.

    std::deque<BallIndex> rowBalls;
    std::deque<Vec2> positions;
    std::deque<Vec2> velocities; ///< Empty if the file has none.

    std::size_t frames() const { return times.size(); }

    /// What the file calls the frame.
    std::int64_t frameNumber(std::size_t frame) const {
        return firstFrameNumber + frameNumberStep * static_cast<std::int64_t>(frame);
    }

    /// Makes a frame of the rows added since the last one.
    void endFrame(double time);

    /// The last frame that is not after `time`, but for rounding.
    std::size_t frameAt(double time) const;

    /// The mean time from one frame to the next.
    double frameStep() const;

    /// A time in frames from the first; between two, their share of the way.
    double inFrames(double time) const;
    double timeOfFrame(double frame) const;

    /// Whether every ball has a row in `frameAt(time)`. Otherwise no total is known.
    bool hasAllAt(double time) const;

    /// Those that have a row in `frameAt(time)`, sorted.
    std::vector<BallIndex> ballsAt(double time) const;
};

/// The ball's name, or its id when it has none.
std::string labelOf(const RecordedBall& ball);

/// The smallest that holds every ball in every frame.
Bounds regionOf(const Recording& recording);

} // namespace carom
