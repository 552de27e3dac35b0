#pragma once

#include "core/scene/scene.h"

#include <span>

namespace carom {

/// A rectangle in the world.
struct Bounds {
    Vec2 low;
    Vec2 high;

    Vec2 centre() const { return (low + high) / 2; }

    /// Grows to hold a disk.
    void include(Vec2 centre, double radius);
};

/// An axis, as the member of Vec2 that lies along it.
using Axis = double Vec2::*;

/// Around the whole disks. Needs at least one ball.
Bounds boundsOf(std::span<const Ball> balls);

/// As much of `shift` as keeps `bounds` between the walls.
Vec2 shiftWithinWalls(Vec2 shift, const Bounds& bounds, const Box& box);

enum class Edge : std::int8_t { Low = -1, Centre = 0, High = 1 };

void align(std::span<Ball> balls, Axis axis, Edge edge);

/// Makes the gaps between neighbours equal; the outermost two stay.
void distribute(std::span<Ball> balls, Axis axis);

/// Reflects places and velocities about the middle of the balls.
void mirror(std::span<Ball> balls, Axis axis);

void reverseVelocities(std::span<Ball> balls);

/// Moves copies as a whole to the nearest free place beside where they are, if there is one.
void moveClearOf(std::span<Ball> copies, Scene scene);

} // namespace carom
