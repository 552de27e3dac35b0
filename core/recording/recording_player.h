#pragma once

#include "core/recording/measured_collision.h"
#include "core/recording/recording.h"
#include "core/simulation/simulator.h"

namespace carom {

/// A recording with a velocity in every row and a mass for every ball, and its collisions in order.
struct Replay {
    Recording recording;
    std::deque<MeasuredCollision> collisions;
};

/// Each ball as it first appears, in the order of `Recording::balls`. If an id is 0, all are raised by 1 and
/// the balls are named as in the file. With no box, the walls are off.
Scene sceneOf(const Recording& recording);

/// Plays back the frames of `sceneOf(replay->recording)`, and goes from one to the next by way of the
/// collisions. A ball that `Recording::ballsAt` lacks stands still where it first appears.
std::unique_ptr<Simulator> playRecording(std::shared_ptr<const Replay> replay);

} // namespace carom
